//! What the brain writes to the manager.

use std::fmt;

use inarow::Cell;
use inarow::opponent::PrincipalVariation;

use crate::refusal::Refusal;

#[derive(Debug)]
pub enum Reply {
    Nothing,
    Ok,
    /// With the line that begins with this move, if it is to be reported.
    Move(Cell, Option<PrincipalVariation>),
    /// Stones of a Swap2 opening, after which the opponent chooses.
    Stones(Vec<Cell>),
    /// The brain takes Black.
    Swap,
    Forbidden(Vec<Cell>),
    About,
    Unknown(String),
    Error(Refusal),
}

impl fmt::Display for Reply {
    /// The reply's lines, if it has any.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => Ok(()),
            Self::Ok => writeln!(f, "OK"),
            Self::Move(cell, variation) => {
                if let Some(variation) = variation {
                    write_message(f, variation)?;
                }
                writeln!(f, "{},{}", cell.col, cell.row)
            }
            Self::Stones(cells) => {
                let cells = cells.iter().map(|it| format!("{},{}", it.col, it.row));
                writeln!(f, "{}", cells.collect::<Vec<_>>().join(" "))
            }
            Self::Swap => writeln!(f, "SWAP"),
            Self::Forbidden(cells) => {
                f.write_str("FORBID ")?;
                cells
                    .iter()
                    .try_for_each(|cell| write!(f, "{:02}{:02}", cell.col, cell.row))?;
                writeln!(f, ".")
            }
            Self::About => writeln!(
                f,
                r#"name="inarow", version="{}""#,
                env!("CARGO_PKG_VERSION")
            ),
            Self::Unknown(line) => writeln!(f, "UNKNOWN command {line}"),
            Self::Error(refusal) => writeln!(f, "ERROR {refusal}"),
        }
    }
}

fn write_message(f: &mut fmt::Formatter<'_>, variation: &PrincipalVariation) -> fmt::Result {
    write!(
        f,
        "MESSAGE depth {}, estimated score {:.3}, line",
        variation.depth, variation.expected_score
    )?;
    for cell in &variation.line {
        write!(f, " {},{}", cell.col, cell.row)?;
    }
    writeln!(f)
}
