//! The points that make puzzles longer as one succeeds.

use inarow::{Game, Link, Rules};

use crate::library::Progress;
use crate::preset::Preset;

/// A puzzle is one move longer for every two points. A clean solution gains one, and a miss loses one.
const LEAST: u8 = 2;
const MOST: u8 = 10;
/// So many puzzles are remembered, so that none counts twice.
const REMEMBERED: usize = 100;

fn points(rules: Rules, progress: &Progress) -> u8 {
    let stored = Preset::of(rules).map_or(0, |preset| progress.points(preset.name));
    stored.clamp(LEAST, MOST)
}

/// The length of the win that the next puzzle of a game asks for.
pub fn length(rules: Rules, progress: &Progress) -> u32 {
    rules.moves_per_turn() as u32 + u32::from(points(rules, progress) / 2)
}

/// Counts the first outcome of a puzzle that is won in so many `moves`.
pub fn count(start: &Game, moves: u32, is_solved: bool, progress: &mut Progress) {
    let (rules, link) = (start.rules(), Link::new(start.clone(), &[]).to_string());
    let Some(preset) = Preset::of(rules).filter(|_| !progress.counted.contains(&link)) else {
        return;
    };
    // A puzzle that is shorter than one's points ask for earns nothing.
    let gain = u8::from(is_solved && moves >= length(rules, progress));
    let points = points(rules, progress) + gain - u8::from(!is_solved);
    progress.set_points(preset.name, points);
    progress.counted.insert(0, link);
    progress.counted.truncate(REMEMBERED);
}
