//! The lessons. Each is a file in `lessons/`, and has its words in the catalogue.

use inarow::analysis::Goal;
use inarow::{Game, Link};
use serde::Deserialize;

use crate::browser::from_json;

/// How the address of a lesson begins.
pub const LESSON: &str = "#learn=";

macro_rules! lessons {
    ($($id:literal),*) => {
        &[$(Lesson { id: $id, file: include_str!(concat!("../../lessons/", $id, ".json")) }),*]
    };
}

/// The key of each chapter's title, and its lessons, in the order in which they are taken.
pub const CHAPTERS: [(&str, &[Lesson]); 6] = [
    (
        "game.ticTacToe",
        lessons!["win", "block", "fork", "stopFork", "neverLose"],
    ),
    (
        "game.connectFour",
        lessons!["centre", "doubleThreat", "stackedThreats", "oddEven"],
    ),
    (
        "game.gomoku",
        lessons![
            "fours",
            "openThree",
            "doubleThree",
            "fourThree",
            "vcf",
            "defence"
        ],
    ),
    ("game.renju", lessons!["forbidden", "useForbidden"]),
    ("game.ultimate", lessons!["sending", "givingUp"]),
    ("game.more", lessons!["vanishing", "misere", "connect6"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: &'static str,
    pub(super) file: &'static str,
}

/// One position of a lesson.
#[derive(Deserialize)]
pub struct Step {
    link: String,
    pub goal: Goal,
    /// Whether one right turn solves it. Otherwise the game is played to its end.
    #[serde(default)]
    pub once: bool,
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        CHAPTERS.into_iter().flat_map(|it| it.1).copied()
    }

    /// The lesson that an address names, and the place of its step.
    pub fn at(fragment: &str) -> Option<(Self, usize)> {
        let named = fragment.strip_prefix(LESSON)?;
        let (id, step) = named.split_once("&step=").unwrap_or((named, "1"));
        let place = step.parse::<usize>().ok()?.checked_sub(1)?;
        Some((Self::all().find(|it| it.id == id)?, place))
    }

    pub fn address(self, place: usize) -> String {
        match place {
            0 => format!("{LESSON}{}", self.id),
            _ => format!("{LESSON}{}&step={}", self.id, place + 1),
        }
    }

    pub fn steps(self) -> Vec<Step> {
        from_json(self.file).unwrap_or_default()
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|it| it.id != self.id).nth(1)
    }

    pub fn title(self) -> String {
        t!(&format!("lesson.{}", self.id))
    }

    /// What is said of the step in this place.
    pub fn sentence(self, place: usize) -> String {
        t!(&format!("lesson.{}.{}", self.id, place + 1))
    }
}

impl Step {
    pub fn game(&self) -> Option<Game> {
        Some(self.link.parse::<Link>().ok()?.game)
    }
}
