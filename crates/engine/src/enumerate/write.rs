//! The list of games as CSV or SQL.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use thiserror::Error;

use super::walk::Walk;
use crate::rules::{Player, Rules, Unsupported};

/// The size of a pipe's buffer on Linux: larger writes gain nothing.
const BUFFER_BYTES: usize = 64 << 10;

/// Many orders of play reach the same board, so the text of the endings from a board with this many
/// free cells is kept and used again. Four makes the fewest moves on 3×3.
const ENDING_CELLS: usize = 4;

/// The endings are forgotten when they have this much text. Those of 3×3 take about half of it.
const ENDING_BYTES: usize = 1 << 20;

/// How [`write_games`] writes the list.
///
/// ```
/// use inarow::{Rules, enumerate::{Format, write_games}};
///
/// let mut script = Vec::new();
/// write_games(Rules::new(1, 1, 1)?, Format::Sql, &mut script)?;
/// assert!(String::from_utf8(script)?.contains("VALUES ('1', 'X', 'X');"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The header `MOVES,BOARD,WINNER`, then a line for each game.
    Csv,
    /// A script that creates the table `TICTACTOE`, and fills it in one transaction.
    Sql,
}

/// Why [`write_games`] stopped.
///
/// ```
/// use inarow::{Rules, enumerate::{Format, WriteError, write_games}};
///
/// let mut small = [0; 100];
/// let result = write_games(Rules::TIC_TAC_TOE, Format::Csv, &mut small[..]);
/// assert!(matches!(result, Err(WriteError::Io(_))));
/// ```
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The rules have more than two players. Nothing was written.
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    /// The writer failed, for instance because a pipe was closed.
    #[error("cannot write the games: {0}")]
    Io(#[from] io::Error),
}

/// Writes each of the [`games`](super::games) as its moves, its board and its winner (`X`, `O` or
/// `D`).
///
/// The output is buffered here, and flushed at the end.
///
/// # Errors
/// The rules have more than two players, or `out` fails.
///
/// ```
/// use inarow::{Rules, enumerate::{Format, write_games}};
///
/// let mut csv = Vec::new();
/// write_games(Rules::new(1, 2, 2)?, Format::Csv, &mut csv)?;
/// assert_eq!(csv, b"MOVES,BOARD,WINNER\n12,XO,D\n21,OX,D\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_games(rules: Rules, format: Format, mut out: impl Write) -> Result<(), WriteError> {
    Ok(write_table(Walk::new(rules)?, format, &mut out)?)
}

fn write_table(walk: Walk, format: Format, out: &mut dyn Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    match format {
        Format::Csv => {
            writeln!(out, "MOVES,BOARD,WINNER")?;
            CSV.write_rows(walk, &mut out)?;
        }
        Format::Sql => {
            let (moves, board) = (walk.longest_moves(), walk.board().len());
            writeln!(
                out,
                "CREATE TABLE TICTACTOE (MOVES VARCHAR2({moves}) PRIMARY KEY, \
                 BOARD VARCHAR2({board}), WINNER VARCHAR2(1));"
            )?;
            // A savepoint starts a transaction in SQLite as BEGIN does, and is standard SQL.
            writeln!(out, "SAVEPOINT FILLING;")?;
            SQL.write_rows(walk, &mut out)?;
            writeln!(out, "COMMIT;")?;
        }
    }
    out.flush()
}

/// The text around a row's fields. A field holds only letters, digits and hyphens, so neither
/// format has anything to escape.
struct Punctuation {
    start: &'static str,
    between: &'static str,
    end: &'static str,
}

const CSV: Punctuation = Punctuation {
    start: "",
    between: ",",
    end: "\n",
};

const SQL: Punctuation = Punctuation {
    start: "INSERT INTO TICTACTOE VALUES ('",
    between: "', '",
    end: "');\n",
};

/// The rows of the games that go through one board, after some order of play.
#[derive(Default)]
struct Endings {
    text: Vec<u8>,
    /// Where the moves begin in each row.
    moves_at: Vec<usize>,
}

impl Endings {
    /// The rows after another order of the same moves, whose text is therefore as long.
    fn after(&mut self, moves: &[u8]) -> &[u8] {
        for &at in &self.moves_at {
            self.text[at..at + moves.len()].copy_from_slice(moves);
        }
        &self.text
    }
}

impl Punctuation {
    fn write_rows(&self, mut walk: Walk, out: &mut impl Write) -> io::Result<()> {
        let (mut kept, mut kept_bytes) = (BTreeMap::<Vec<u8>, Endings>::new(), 0);
        let (mut pass, mut key) = (walk.pass(ENDING_CELLS), Vec::new());
        while walk.advance(&mut pass).is_some() {
            walk.write_key(&mut key);
            if walk.winner().is_some() {
                self.write_row(&walk, out)?;
            } else if let Some(endings) = kept.get_mut(&key) {
                out.write_all(endings.after(walk.moves()))?;
            } else {
                if kept_bytes > ENDING_BYTES {
                    (kept, kept_bytes) = (BTreeMap::new(), 0);
                }
                let endings = self.endings(&mut walk)?;
                out.write_all(&endings.text)?;
                kept_bytes += endings.text.len();
                kept.insert(key.clone(), endings);
            }
        }
        Ok(())
    }

    fn endings(&self, walk: &mut Walk) -> io::Result<Endings> {
        let (mut endings, mut pass) = (Endings::default(), walk.pass(0));
        while walk.advance(&mut pass).is_some() {
            endings.moves_at.push(endings.text.len() + self.start.len());
            self.write_row(walk, &mut endings.text)?;
        }
        Ok(endings)
    }

    fn write_row(&self, walk: &Walk, out: &mut impl Write) -> io::Result<()> {
        let winner = [walk.winner().map_or('D', Player::letter) as u8];
        let [start, between, end] = [self.start, self.between, self.end].map(str::as_bytes);
        [
            start,
            walk.moves(),
            between,
            walk.board(),
            between,
            &winner,
            end,
        ]
        .into_iter()
        .try_for_each(|text| out.write_all(text))
    }
}
