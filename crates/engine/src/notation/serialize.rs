//! Serde's forms of the types that must be checked as they are read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Link, board};
use crate::game::{Game, Level, Seat};
use crate::rules::{Cell, PartialRules, Rules, Variant};

/// These are written by their names, as in a link.
macro_rules! by_name {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

by_name!(Variant, Level, Seat);

#[derive(Serialize, Deserialize)]
struct RulesFields {
    rows: usize,
    cols: usize,
    k: usize,
    players: usize,
    gravity: bool,
    exact: bool,
    variant: Variant,
    first: usize,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = RulesFields {
            rows: self.rows(),
            cols: self.cols(),
            k: self.k(),
            players: self.players(),
            gravity: self.gravity(),
            exact: self.exact(),
            variant: self.variant(),
            first: self.first().number().into(),
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = RulesFields::deserialize(deserializer)?;
        let rules = PartialRules {
            rows: Some(fields.rows),
            cols: Some(fields.cols),
            k: Some(fields.k),
            players: Some(fields.players),
            gravity: Some(fields.gravity),
            exact: Some(fields.exact),
            variant: Some(fields.variant),
            first: Some(fields.first),
        };
        rules.resolve().map_err(D::Error::custom)
    }
}

/// The rules, the starting board unless it is empty, and the history. If a player has left, a link
/// to the start takes the board's place.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = if self.departures().next().is_some() {
            Some(Link::new(Game::from_position(self.start()), &[]).to_string())
        } else {
            board::of_start(self)
        };
        (self.rules(), start, self.history()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (rules, start, history) =
            <(Rules, Option<String>, Vec<Cell>)>::deserialize(deserializer)?;
        let start = match start.as_deref() {
            Some(link) if link.starts_with('#') => Link::from_stored(link).map(|it| it.game),
            board => board::start(rules, board),
        };
        let mut game = start.map_err(D::Error::custom)?;
        for cell in history {
            game.play_stored(cell).map_err(D::Error::custom)?;
        }
        Ok(game)
    }
}
