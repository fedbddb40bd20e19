//! A game of self-play, and its line of text.

use std::fmt;
use std::str::FromStr;

use crate::rules::Rules;

/// The games that are played. All are on 15×15.
pub(super) const GAMES: [(&str, Rules); 4] = [
    ("freestyle", Rules::GOMOKU),
    ("renju", Rules::RENJU),
    ("standard", Rules::STANDARD),
    ("caro", Rules::CARO),
];
pub(super) const CELLS: usize = 15 * 15;

/// Written as the game's name, and then each turn as `played,best,score` or `played`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its place in [`GAMES`].
    pub(super) game: usize,
    pub(super) turns: Vec<Turn>,
}

/// Cells are numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub(super) played: usize,
    /// The search's choice and its score. An opening move has none.
    pub(super) searched: Option<(usize, i32)>,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(GAMES[self.game].0)?;
        self.turns.iter().try_for_each(|turn| match turn.searched {
            Some((best, score)) => write!(f, " {},{best},{score}", turn.played),
            None => write!(f, " {}", turn.played),
        })
    }
}

impl FromStr for Record {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let (mut words, mut is_taken) = (line.split(' '), [false; CELLS]);
        let name = words.next().unwrap_or_default();
        let game = GAMES.iter().position(|game| game.0 == name);
        let mut turn = |word: &str| {
            let (played, searched) = match word.split(',').collect::<Vec<_>>()[..] {
                [played] => (played, None),
                [played, best, score] => (
                    played,
                    Some((best.parse().ok()?, score.parse::<i16>().ok()?.into())),
                ),
                _ => return None,
            };
            let played: usize = played.parse().ok()?;
            let was_taken = std::mem::replace(is_taken.get_mut(played)?, true);
            (!was_taken).then_some(Turn { played, searched })
        };
        Ok(Self {
            game: game.ok_or(format!("{name:?} is not a game"))?,
            turns: words
                .map(|word| turn(word).ok_or_else(|| format!("{word:?} is not a turn")))
                .collect::<Result<_, _>>()?,
        })
    }
}
