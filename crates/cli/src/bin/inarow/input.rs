//! Reads files and standard input in bounded memory.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Bytes, Read},
    path::Path,
};

use inarow::{Record, limits};

use crate::outcome::{Failure, complain};

/// The record in a file. What it leaves out is said on standard error.
pub fn record(path: &Path) -> Result<Record, Failure> {
    let name = path.display();
    let file = file(path).map_err(|error| Failure::input(&name, error))?;
    let record = Record::read(&file).map_err(|error| Failure::input(&name, error))?;
    for reason in &record.skipped {
        complain(format!("{name}: part of the record is left out: {reason}"));
    }
    record.form.notice().iter().for_each(complain);
    Ok(record)
}

/// How a position was read, and which rules were taken for it if it is larger than 3×3.
pub fn notices(record: &Record) -> Vec<String> {
    let rules = record.tree.game().rules();
    let taken = record
        .inferred_rules()
        .filter(|_| rules.rows().max(rules.cols()) > 3);
    record.form.notice().into_iter().chain(taken).collect()
}

/// All of standard input, as text.
pub fn text() -> Result<String, Failure> {
    let file = file(Path::new("-")).map_err(|error| Failure::input("standard input", error))?;
    Ok(inarow::decode(&file)?)
}

/// A file, or standard input for `-`. It stops one byte past the limit, so that the engine
/// refuses an endless file at once.
fn file(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source
        .take(limits::TEXT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The lines of a stream, each as a small file for [`inarow::decode`]. A line ends with LF, CRLF
/// or CR. One that is past the limit is cut short there, and its rest is skipped.
pub struct Lines<R> {
    bytes: Bytes<R>,
    after_cr: bool,
    skipping: bool,
}

/// The lines of standard input.
pub fn lines() -> io::Result<Lines<impl BufRead + Send>> {
    let stream = inarow::transcode(BufReader::new(io::stdin()))?;
    Ok(Lines {
        bytes: BufReader::new(stream).bytes(),
        after_cr: false,
        skipping: false,
    })
}

impl<R: BufRead> Lines<R> {
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while let Some(byte) = self.bytes.next().transpose()? {
            let ends_crlf = std::mem::replace(&mut self.after_cr, byte == b'\r') && byte == b'\n';
            let ends_line = matches!(byte, b'\r' | b'\n');
            if self.skipping || ends_crlf {
                self.skipping &= !ends_line;
                continue;
            }
            line.extend((!ends_line).then_some(byte));
            self.skipping = line.len() > limits::TEXT_BYTES;
            if ends_line || self.skipping {
                return Ok(Some(line));
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().transpose()
    }
}
