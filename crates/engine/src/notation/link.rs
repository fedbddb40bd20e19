use std::fmt;
use std::str::FromStr;

use super::moves::Play;
use super::{ReadError, SyntaxErrorKind, board};
use crate::error::{NameKind, UnknownName};
use crate::game::{Game, Seat};
use crate::rules::{PartialRules, Player, RulesError, Variant};

/// A game and its seats, as the part of a web address from `#` on.
///
/// Any field may be left out, and a whole address is read too.
///
/// ```
/// use inarow::{Level, Link, Seat};
///
/// let link: Link = "#rows=6&cols=7&k=4&gravity=1&moves=4453&seats=person,hard".parse()?;
/// assert_eq!(link.game.history().len(), 4);
/// assert_eq!(link.seats, [Seat::Person, Seat::Computer(Level::Hard)]);
/// # Ok::<(), inarow::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The rules, the starting board and the moves. Undone moves are not written.
    pub game: Game,
    /// One for each player. They are written only if a computer has one.
    pub seats: Vec<Seat>,
    /// Whether a computer that is to move waits to be asked.
    pub paused: bool,
    /// The name of the tool that the page opens the game in.
    pub show: Option<String>,
    /// What the page that wrote the link calls the game.
    pub id: Option<String>,
    /// In a game that is played by sending links, the player whom this one is sent to.
    pub you: Option<Player>,
    /// A match's clock, such as `300,5`. Like the next two, it is kept as text and not checked.
    pub clock: Option<String>,
    /// A match's opening rule, such as `swap2`.
    pub opening: Option<String>,
    /// The choices made so far under that rule.
    pub swap: Option<String>,
}

const FIELDS: [&str; 19] = [
    "rows", "cols", "k", "players", "gravity", "exact", "variant", "first", "board", "moves",
    "seats", "paused", "show", "game", "you", "left", "clock", "opening", "swap",
];

impl Link {
    /// A link to `game`. A player beyond the end of `seats` is a person.
    pub fn new(game: Game, seats: &[Seat]) -> Self {
        let mut seats = seats.to_vec();
        seats.resize(game.rules().players(), Seat::Person);
        Self {
            game,
            seats,
            paused: false,
            show: None,
            id: None,
            you: None,
            clock: None,
            opening: None,
            swap: None,
        }
    }

    /// Reads a link that you have stored, by [`Game::play_stored`]. For any other, use `parse`.
    ///
    /// # Errors
    ///
    /// The text cannot be read, or a move is illegal.
    pub fn from_stored(text: &str) -> Result<Self, ReadError> {
        Self::read(text, Game::play_stored)
    }

    fn read(text: &str, play: Play) -> Result<Self, ReadError> {
        let [
            rows,
            cols,
            k,
            players,
            gravity,
            exact,
            variant,
            first,
            board,
            moves,
            seats,
            paused,
            show,
            id,
            you,
            left,
            clock,
            opening,
            swap,
        ] = fields(text)?;
        let rules = PartialRules {
            rows: number("rows", rows.as_deref())?,
            cols: number("cols", cols.as_deref())?,
            k: number("k", k.as_deref())?,
            players: number("players", players.as_deref())?,
            gravity: switch("gravity", gravity.as_deref())?,
            exact: switch("exact", exact.as_deref())?,
            variant: variant
                .map(|name| name.trim().to_ascii_lowercase().parse())
                .transpose()?,
            first: number("first", first.as_deref())?,
        };
        let mut start = match board {
            Some(board) => Game::from_board(&board, rules)?,
            None => Game::new(rules.resolve()?),
        };
        if let Some(left) = left {
            let left = read_departures(&left).and_then(|left| start.with_departures(left));
            start = left.ok_or_else(|| ReadError::syntax(SyntaxErrorKind::Departures))?;
        }
        let game = start.after_moves_by(play, &moves.unwrap_or_default())?;
        let seats = seats
            .map(|names| read_seats(&names, game.rules().players()))
            .transpose()?;
        Ok(Self {
            paused: switch("paused", paused.as_deref())?.unwrap_or(false),
            show,
            id,
            clock,
            opening,
            swap,
            you: read_player(you.as_deref(), game.rules().players())?,
            ..Self::new(game, &seats.unwrap_or_default())
        })
    }
}

impl FromStr for Link {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text, Game::play)
    }
}

/// The values of [`FIELDS`], in that order. An empty value counts as left out.
fn fields(text: &str) -> Result<[Option<String>; FIELDS.len()], ReadError> {
    ReadError::check_size(text.len())?;
    let text = text
        .trim()
        .trim_matches(['"', '\'', '“', '”', '<', '>', '\u{feff}']);
    let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
    let mut values = [const { None }; FIELDS.len()];
    for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
        // Mail and chat programs leave `&amp;` for `&`.
        let name = name.trim().trim_start_matches("amp;");
        let Some(index) = FIELDS
            .iter()
            .position(|field| field.eq_ignore_ascii_case(name))
        else {
            return Err(UnknownName::new(name, NameKind::LinkField).into());
        };
        if !value.trim().is_empty() && values[index].replace(value.into_owned()).is_some() {
            return Err(ReadError::syntax(SyntaxErrorKind::RepeatedField {
                field: FIELDS[index],
            }));
        }
    }
    Ok(values)
}

fn number(field: &'static str, value: Option<&str>) -> Result<Option<usize>, ReadError> {
    let bad = |found: &str| {
        ReadError::syntax(SyntaxErrorKind::NotANumber {
            field,
            found: found.into(),
        })
    };
    value
        .map(|value| {
            value
                .trim()
                .parse::<u32>()
                .map(|n| n as usize)
                .map_err(|_| bad(value))
        })
        .transpose()
}

fn switch(field: &'static str, value: Option<&str>) -> Result<Option<bool>, ReadError> {
    let read = |value: &str| match value.trim() {
        "1" | "true" => Ok(true),
        "0" | "false" => Ok(false),
        _ => Err(ReadError::syntax(SyntaxErrorKind::NotASwitch {
            field,
            found: value.into(),
        })),
    };
    value.map(read).transpose()
}

fn read_player(value: Option<&str>, players: usize) -> Result<Option<Player>, ReadError> {
    let Some(number) = number("you", value)? else {
        return Ok(None);
    };
    RulesError::check("you", number, 1..=players)?;
    Ok(Player::new(number as u8))
}

fn read_departures(list: &str) -> Option<Vec<(Player, usize)>> {
    let read = |item: &str| {
        let (player, moves) = item.trim().split_once('@')?;
        Some((Player::new(player.parse().ok()?)?, moves.parse().ok()?))
    };
    list.split(',').map(read).collect()
}

fn read_seats(names: &str, players: usize) -> Result<Vec<Seat>, ReadError> {
    let count = names.split(',').count();
    if count != players {
        return Err(ReadError::syntax(SyntaxErrorKind::SeatCount {
            players,
            seats: count,
        }));
    }
    names
        .split(',')
        .map(|name| Ok(name.trim().to_ascii_lowercase().parse()?))
        .collect()
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, rules) = (&self.game, self.game.rules());
        write!(
            f,
            "#rows={}&cols={}&k={}",
            rules.rows(),
            rules.cols(),
            rules.k()
        )?;
        write!(f, "&players={}", rules.players())?;
        write!(
            f,
            "&gravity={}&exact={}",
            u8::from(rules.gravity()),
            u8::from(rules.exact())
        )?;
        if rules.variant() != Variant::Plain {
            write!(f, "&variant={}", rules.variant())?;
        }
        if rules.first() != Player::X {
            write!(f, "&first={}", rules.first().number())?;
        }
        if let Some(board) = board::of_start(game) {
            write!(f, "&board={board}")?;
        }
        if !game.history().is_empty() {
            write!(f, "&moves={}", game.moves())?;
        }
        for (place, (player, moves)) in game.all_departures().enumerate() {
            let before = if place == 0 { "&left=" } else { "," };
            write!(f, "{before}{}@{moves}", player.number())?;
        }
        if self.seats.iter().any(|&seat| seat != Seat::Person) {
            let names: Vec<_> = self.seats.iter().map(Seat::to_string).collect();
            write!(f, "&seats={}", names.join(","))?;
        }
        if self.paused {
            f.write_str("&paused=1")?;
        }
        for (field, value) in [
            ("clock", &self.clock),
            ("opening", &self.opening),
            ("swap", &self.swap),
            ("show", &self.show),
            ("game", &self.id),
        ] {
            if let Some(value) = value {
                let value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
                write!(f, "&{field}={}", value.replace("%2C", ","))?;
            }
        }
        if let Some(you) = self.you {
            write!(f, "&you={}", you.number())?;
        }
        Ok(())
    }
}
