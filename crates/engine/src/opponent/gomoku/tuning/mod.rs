//! Tunes the five-in-a-row priorities and network by self-play. The `tune` example runs it.

#![allow(
    clippy::cast_precision_loss,
    reason = "scores and counts are far below 2^24"
)]

mod adam;
mod fit;
mod samples;
mod self_play;
mod train;

use std::fmt::Write;

use self::fit::Model;
pub use self::self_play::{Turn, play_game};
use self::train::Trainer;
use super::{network, weights};

/// One table of `weights.rs`.
struct Section {
    name: &'static str,
    doc: &'static str,
    weights: &'static [i16],
    /// The length of the first row, and how much longer each row is than the one before.
    rows: (usize, usize),
}

macro_rules! section {
    ($name:ident, $rows:expr, $doc:literal) => {
        Section {
            name: stringify!($name),
            doc: $doc,
            weights: &weights::$name,
            rows: $rows,
        }
    };
}

const TRIANGLE: (usize, usize) = (1, 1);

static PRIORITY: [Section; 6] = [
    section!(ATTACK, TRIANGLE, "Each pair of shapes that a move makes."),
    section!(
        DEFENCE,
        TRIANGLE,
        "Each pair of the other side's shapes that a move stops."
    ),
    section!(
        CLASH,
        (11, 0),
        "The threat that a move makes (row) and stops (column), under each degree of pressure."
    ),
    section!(
        NEAR_LAST,
        (16, 0),
        "A move's distance from the last one: for a quiet move, then for a threat."
    ),
    section!(
        NEAR_OWN,
        (16, 0),
        "A move's distance from the mover's last one: for a quiet move, then for a threat."
    ),
    section!(
        NEAR_DANGER,
        (16, 0),
        "A move's distance from a cell where the other side would make a four and a three."
    ),
];

const HEADER: &str = "\
//! Weights for the priorities of moves, fitted to self-play by `scripts/tune`, which writes this file.
//!
//! 200 points multiply the odds of being the best move by e. A triangle has a row and a column for
//! each `Shape` below a five.
";

/// Fits the priorities to `games`, starting from the present ones, and returns the text of
/// `weights.rs`. `report` is told how well they fit games that they were not fitted to.
///
/// # Errors
///
/// The text could not be formatted.
pub fn fit_weights(
    games: &[Vec<Turn>],
    report: &mut dyn FnMut(&str),
) -> Result<String, std::fmt::Error> {
    let samples = samples::for_priorities(games);
    let (training, held_out) = split(&samples);
    let mut model = Model::new(&PRIORITY);
    let before = model.loss(held_out);
    model.train(training, 2);
    let after = model.loss(held_out);
    report(&format!(
        "{} samples, loss {before:.4} -> {after:.4}",
        samples.len()
    ));
    let (mut source, mut weights) = (HEADER.to_owned(), model.weights());
    for section in &PRIORITY {
        write_table(&mut source, section, &mut weights)?;
    }
    Ok(source)
}

/// Trains a new network on `games`, and returns the bytes of `weights.bin`. `report` is told how
/// well the present one and the new one fit games that it was not trained on.
pub fn train_network(games: &[Vec<Turn>], epochs: usize, report: &mut dyn FnMut(&str)) -> Vec<u8> {
    let samples = samples::for_network(games);
    let (training, held_out) = split(&samples);
    let mut trainer = Trainer::new(samples::empty_board());
    trainer.train(training, epochs);
    let [old, new] = [network::trained_weights(), trainer.weights()]
        .map(|weights| trainer.loss(&weights, held_out));
    report(&format!(
        "{} samples, loss of the value {:.4} -> {:.4}, of the policy {:.4} -> {:.4}",
        samples.len(),
        old.value,
        new.value,
        old.policy,
        new.policy
    ));
    trainer
        .weights()
        .into_iter()
        .flat_map(i16::to_le_bytes)
        .collect()
}

/// Samples to learn from, and the last few to test on.
fn split<T>(samples: &[T]) -> (&[T], &[T]) {
    samples.split_at(samples.len() - samples.len() / 40)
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
