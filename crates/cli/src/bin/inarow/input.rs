//! Reads files and standard input in bounded memory.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufRead, BufReader, Bytes, Read, Write},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytes;
use inarow::{ReadError, Record, limits};

use crate::{
    arguments::RuleFlags,
    interrupt,
    outcome::{Failure, Outcome, complain},
};

/// Hands each game of a file to `act`, under a heading if there are several. Standard error says
/// what a game leaves out, which rule was taken for a record, and why a game is passed over.
pub fn each_game(
    path: &Path,
    rules: RuleFlags,
    act: impl Fn(&Record) -> Result<(), Failure>,
) -> Result<Outcome, Failure> {
    each_record(
        &path.display(),
        Record::parse_all(&text_of(path)?, rules),
        act,
    )
}

/// The same, but a file with several games is refused.
pub fn one_game(
    path: &Path,
    rules: RuleFlags,
    act: impl Fn(&Record) -> Result<(), Failure>,
) -> Result<Outcome, Failure> {
    each_record(
        &path.display(),
        [Record::parse_with(&text_of(path)?, rules)].into_iter(),
        act,
    )
}

fn text_of(path: &Path) -> Result<String, Failure> {
    let file = file(path).map_err(|error| Failure::input(path.display(), error))?;
    let text = inarow::decode(&file).map_err(|error| Failure::input(path.display(), error))?;
    Ok(text.into_owned())
}

/// The same, for the move list on each line of standard input that is not blank.
pub fn each_list(
    rules: RuleFlags,
    act: impl Fn(&Record) -> Result<(), Failure>,
) -> Result<Outcome, Failure> {
    let text = text()?;
    let lines: Vec<_> = text
        .split(['\n', '\r'])
        .filter(|it| !is_blank(it))
        .collect();
    let games = lines.iter().map(|line| rules.read(line, true));
    each_record(&"standard input", games, act)
}

pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || c == '\u{feff}')
}

fn each_record(
    name: &impl Display,
    games: impl ExactSizeIterator<Item = Result<Record, ReadError>>,
    act: impl Fn(&Record) -> Result<(), Failure>,
) -> Result<Outcome, Failure> {
    let (count, mut outcome) = (games.len(), Outcome::Done);
    for (number, game) in (1..).zip(games).take_while(|_| !interrupt::has_come()) {
        let mut place = name.to_string();
        if count > 1 {
            writeln!(io::stdout(), "Game {number} of {count}")?;
            place = format!("{name}, game {number}");
        }
        match game {
            Ok(record) => {
                for reason in &record.skipped {
                    complain(format!("{place}: part of the record is left out: {reason}"));
                }
                if let Some(rules) = record
                    .inferred_rules()
                    .filter(|_| record.form.is_psq_or_sgf())
                {
                    complain(format!("{place}: {rules}"));
                }
                if let Some(form) = record.form.notice() {
                    complain(format!("{place}: {form}"));
                }
                act(&record)?;
            }
            Err(error) => {
                complain(format!("{place}: {error}{}", flags(&error)));
                outcome = Outcome::BadInput;
            }
        }
    }
    Ok(outcome)
}

/// The rules that were taken for a board or a move list.
pub fn rules_of_pasted(record: &Record) -> Option<String> {
    record
        .inferred_rules()
        .filter(|_| !record.form.is_psq_or_sgf())
}

/// The flags that select each rule of an ambiguous record.
fn flags(error: &ReadError) -> String {
    let readings = match error {
        ReadError::Ambiguous(readings) if readings.iter().all(|it| it.form.is_psq_or_sgf()) => {
            readings
        }
        _ => return String::new(),
    };
    let each = readings.iter().map(|record| {
        let rules = record.tree.game().rules();
        let exact = if rules.exact() { " --exact" } else { "" };
        format!("--variant {}{exact}", rules.variant())
    });
    format!(" with {}", each.collect::<Vec<_>>().join(", or "))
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
    Ok(inarow::decode(&file)?.into_owned())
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

/// The lines of standard input. UTF-16 becomes UTF-8 first, so that its line breaks can be found.
pub fn lines() -> Lines<impl BufRead + Send> {
    // The decoder waits for three bytes, and a caller who has written `4\n` waits for the answer.
    let may_be_utf16 = matches!(io::stdin().lock().fill_buf(), Ok([0xfe | 0xff, ..]));
    let source: Box<dyn Read + Send> = if may_be_utf16 {
        Box::new(DecodeReaderBytes::new(io::stdin()))
    } else {
        Box::new(io::stdin())
    };
    Lines {
        bytes: BufReader::new(source).bytes(),
        after_cr: false,
        skipping: false,
    }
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
