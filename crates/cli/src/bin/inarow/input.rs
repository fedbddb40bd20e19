//! Reads files and standard input in bounded memory.

use std::{
    fs::File,
    io::{self, BufRead, Bytes, Read},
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
    Ok(record)
}

/// All of standard input, as text.
pub fn text() -> Result<String, Failure> {
    let file = file(Path::new("-")).map_err(|error| Failure::input("standard input", error))?;
    Ok(inarow::decode(&file)?.to_string())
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
pub struct Lines<R: BufRead> {
    bytes: Bytes<R>,
    encoding: Encoding,
    after_cr: bool,
    skipping: bool,
}

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16Le,
    Utf16Be,
}

impl<R: BufRead> Lines<R> {
    pub fn new(mut stream: R) -> io::Result<Self> {
        let encoding = match stream.fill_buf()? {
            [0xff, ..] | [1..=255, 0, ..] => Encoding::Utf16Le,
            [0xfe, ..] | [0, 1..=255, ..] => Encoding::Utf16Be,
            _ => Encoding::Bytes,
        };
        Ok(Self {
            bytes: stream.bytes(),
            encoding,
            after_cr: false,
            skipping: false,
        })
    }

    /// Appends one code unit to `line` and returns it.
    fn read_unit(&mut self, line: &mut Vec<u8>) -> io::Result<Option<u16>> {
        let width = if matches!(self.encoding, Encoding::Bytes) {
            1
        } else {
            2
        };
        let start = line.len();
        for byte in self.bytes.by_ref().take(width) {
            line.push(byte?);
        }
        Ok(match (self.encoding, &line[start..]) {
            (Encoding::Bytes, &[byte]) => Some(byte.into()),
            (Encoding::Utf16Le, &[low, high]) | (Encoding::Utf16Be, &[high, low]) => {
                Some(u16::from_le_bytes([low, high]))
            }
            _ => None,
        })
    }

    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        const CR: u16 = 13;
        const LF: u16 = 10;
        let byte_order_mark: &[u8] = match self.encoding {
            Encoding::Bytes => b"",
            Encoding::Utf16Le => b"\xff\xfe",
            Encoding::Utf16Be => b"\xfe\xff",
        };
        let mut line = byte_order_mark.to_vec();
        loop {
            let length = line.len();
            let Some(unit) = self.read_unit(&mut line)? else {
                return Ok(Some(line).filter(|line| line.len() > byte_order_mark.len()));
            };
            let second_half_of_crlf =
                std::mem::replace(&mut self.after_cr, unit == CR) && unit == LF;
            let ends_line = unit == CR || unit == LF;
            if self.skipping || second_half_of_crlf {
                line.truncate(length);
                self.skipping &= !ends_line;
            } else if ends_line {
                line.truncate(length);
                return Ok(Some(line));
            } else if line.len() > limits::TEXT_BYTES {
                self.skipping = true;
                return Ok(Some(line));
            }
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().transpose()
    }
}
