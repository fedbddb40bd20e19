//! What a learner has done.

use std::collections::HashSet;

use inarow::analysis::Goal;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the lessons that are done.
    pub lessons: Vec<String>,
    /// The points that set the length of puzzles, by the name of each game that has been tried.
    pub puzzles: Vec<(String, u8)>,
    /// The links of the last puzzles that have counted for those points.
    pub counted: Vec<String>,
    /// The ids of the games that have been searched for mistakes.
    pub reviewed: Vec<String>,
    /// Those of their mistakes that have yet to be solved without help.
    pub mistakes: Vec<SavedMistake>,
}

/// A position in which the learner went wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMistake {
    /// The id of its game.
    pub game: String,
    pub link: String,
    pub goal: Goal,
}

impl Progress {
    /// Adds what was done elsewhere.
    pub fn merge(&mut self, other: Self) {
        self.add_reviewed(other.reviewed, other.mistakes);
        add_missing(&mut self.lessons, other.lessons);
        add_missing(&mut self.counted, other.counted);
        for (game, points) in other.puzzles {
            self.set_points(&game, points.max(self.points(&game)));
        }
    }

    /// Adds games with their mistakes. Those of a game that is known already may have been solved.
    pub fn add_reviewed(&mut self, games: Vec<String>, mistakes: Vec<SavedMistake>) {
        let known: HashSet<_> = self.reviewed.iter().cloned().collect();
        let mut links: HashSet<_> = self.mistakes.iter().map(|it| it.link.clone()).collect();
        let is_new = |it: &SavedMistake| !known.contains(&it.game) && links.insert(it.link.clone());
        self.mistakes.extend(mistakes.into_iter().filter(is_new));
        add_missing(&mut self.reviewed, games);
    }

    pub fn add_lesson(&mut self, id: &str) {
        add_missing(&mut self.lessons, vec![id.to_owned()]);
    }

    pub fn points(&self, game: &str) -> u8 {
        let found = self.puzzles.iter().find(|it| it.0 == game);
        found.map_or(0, |it| it.1)
    }

    pub fn set_points(&mut self, game: &str, points: u8) {
        match self.puzzles.iter_mut().find(|it| it.0 == game) {
            Some(found) => found.1 = points,
            None => self.puzzles.push((game.to_owned(), points)),
        }
    }
}

fn add_missing(own: &mut Vec<String>, others: Vec<String>) {
    let mut known: HashSet<_> = own.iter().cloned().collect();
    own.extend(others.into_iter().filter(|it| known.insert(it.clone())));
}
