//! The list of games as CSV or SQL.

use std::io::{self, BufWriter, Write};

use thiserror::Error;

use super::list::{Games, games};
use crate::{Player, Rules, Unsupported};

/// The size of a pipe's buffer on Linux: larger writes gain nothing.
const BUFFER_BYTES: usize = 64 << 10;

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

/// Writes each of the [`games`] as its moves, its board and its winner (`X`, `O` or `D`).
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
    Ok(write_table(games(rules)?, rules, format, &mut out)?)
}

fn write_table(games: Games, rules: Rules, format: Format, out: &mut dyn Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    match format {
        Format::Csv => {
            writeln!(out, "MOVES,BOARD,WINNER")?;
            write_rows(games, &mut out, b"", b",", b"\n")?;
        }
        Format::Sql => {
            let (moves, board) = (games.longest_moves(), rules.area());
            writeln!(
                out,
                "CREATE TABLE TICTACTOE (MOVES VARCHAR2({moves}) PRIMARY KEY, \
                 BOARD VARCHAR2({board}), WINNER VARCHAR2(1));"
            )?;
            // A savepoint starts a transaction in SQLite as BEGIN does, and is standard SQL.
            writeln!(out, "SAVEPOINT FILLING;")?;
            write_rows(
                games,
                &mut out,
                b"INSERT INTO TICTACTOE VALUES ('",
                b"', '",
                b"');\n",
            )?;
            writeln!(out, "COMMIT;")?;
        }
    }
    out.flush()
}

/// A field holds only letters, digits and hyphens, so neither format has anything to escape.
/// The fixed text has its length in its type, which makes copying it a few instructions.
fn write_rows<const S: usize, const B: usize, const E: usize>(
    mut games: Games,
    out: &mut impl Write,
    start: &[u8; S],
    between: &[u8; B],
    end: &[u8; E],
) -> io::Result<()> {
    while let Some(row) = games.next_row() {
        out.write_all(start)?;
        out.write_all(row.moves)?;
        out.write_all(between)?;
        out.write_all(row.board)?;
        out.write_all(between)?;
        out.write_all(&[row.winner.map_or('D', Player::letter) as u8])?;
        out.write_all(end)?;
    }
    Ok(())
}
