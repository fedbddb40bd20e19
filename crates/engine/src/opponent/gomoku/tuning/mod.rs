//! Tunes the five-in-a-row weights by self-play. The `tune` example runs it.

mod fit;
mod samples;
mod self_play;

use std::fmt::Write;

use self::fit::Model;
pub use self::self_play::{Turn, play_game};
use super::evaluation::FINE;
use super::weights;

/// One table of `weights.rs`.
struct Section {
    name: &'static str,
    doc: &'static str,
    weights: &'static [i16],
    /// The length of the first row, and how much longer each row is than the one before.
    rows: (usize, usize),
    /// The table is in this many parts of a point.
    parts: i32,
}

macro_rules! section {
    ($name:ident, $rows:expr, $parts:expr, $doc:literal) => {
        Section {
            name: stringify!($name),
            doc: $doc,
            weights: &weights::$name,
            rows: $rows,
            parts: $parts,
        }
    };
}

const TRIANGLE: (usize, usize) = (1, 1);

static EVALUATION: [Section; 4] = [
    section!(
        MOVER,
        TRIANGLE,
        FINE,
        "Each pair of the mover's shapes at a cell, in eighths of a point."
    ),
    section!(
        WAITER,
        TRIANGLE,
        FINE,
        "Each pair of the other side's shapes at a cell, in eighths of a point."
    ),
    section!(
        STOCK,
        (4, 0),
        1,
        "Having 0, 1, 2 or more cells of each counted threat: the mover, then the other side."
    ),
    section!(
        STANDOFF,
        (8, 0),
        1,
        "The mover's greatest threat (row) against the other side's (column)."
    ),
];

static PRIORITY: [Section; 6] = [
    section!(
        ATTACK,
        TRIANGLE,
        1,
        "Each pair of shapes that a move makes."
    ),
    section!(
        DEFENCE,
        TRIANGLE,
        1,
        "Each pair of the other side's shapes that a move stops."
    ),
    section!(
        CLASH,
        (11, 0),
        1,
        "The threat that a move makes (row) and stops (column), under each degree of pressure."
    ),
    section!(
        NEAR_LAST,
        (16, 0),
        1,
        "A move's distance from the last one: for a quiet move, then for a threat."
    ),
    section!(
        NEAR_OWN,
        (16, 0),
        1,
        "A move's distance from the mover's last one: for a quiet move, then for a threat."
    ),
    section!(
        NEAR_DANGER,
        (16, 0),
        1,
        "A move's distance from a cell where the other side would make a four and a three."
    ),
];

const HEADER: &str = "\
//! Weights for five in a row, fitted to self-play by `scripts/tune`, which writes this file.
//!
//! 200 points multiply the odds by e: the odds of winning in the first four tables, and of being
//! the best move in the rest. A triangle has a row and a column for each `Shape` below a five.
";

/// Fits the weights to `games`, starting from the present ones, and returns the text of
/// `weights.rs`. `report` is told how well each model fits games that it was not trained on.
///
/// # Errors
///
/// The text could not be formatted.
pub fn fit_weights(
    games: &[Vec<Turn>],
    report: &mut dyn FnMut(&str),
) -> Result<String, std::fmt::Error> {
    let (positions, choices) = samples::collect(games);
    let mut source = HEADER.to_owned();
    for (name, sections, samples, epochs) in [
        ("evaluation", &EVALUATION[..], positions, 30),
        ("priority", &PRIORITY[..], choices, 4),
    ] {
        let mut model = Model::new(sections);
        let (training, held_out) = samples.split_at(samples.len() - samples.len() / 20);
        let before = model.loss(held_out);
        model.train(training, epochs);
        let after = model.loss(held_out);
        report(&format!(
            "{name}: {} samples, loss {before:.4} -> {after:.4}",
            samples.len()
        ));
        let mut weights = model.weights();
        for section in sections {
            write_table(&mut source, section, &mut weights)?;
        }
    }
    Ok(source)
}

fn write_table(
    source: &mut String,
    section: &Section,
    weights: &mut impl Iterator<Item = i16>,
) -> std::fmt::Result {
    let Section {
        name,
        doc,
        rows: (mut row, growth),
        ..
    } = *section;
    let mut left = section.weights.len();
    writeln!(
        source,
        "\n/// {doc}\n#[rustfmt::skip]\npub(super) static {name}: [i16; {left}] = ["
    )?;
    while left > 0 {
        source.push_str("   ");
        for weight in weights.take(row) {
            write!(source, "{weight:5},")?;
        }
        source.push('\n');
        left -= row;
        row += growth;
    }
    writeln!(source, "];")
}
