//! What is chosen in the opponent's dialog, which counts only once it is sent.

use inarow::{Game, Level, Player, Rules, Seat};
use inarow_match::{SetupError, Terms, read_name, seat_index};

use super::seats;
use super::terms::TermsForm;
use crate::library::{Friend, Library};
use crate::table::{Setup, Table};

#[derive(Clone, PartialEq)]
pub(super) struct Form {
    pub rules: Rules,
    pub seats: Vec<Seat>,
    /// The level that the computer has, or would have.
    pub level: Level,
    /// Your place, if the others are elsewhere.
    pub elsewhere: Option<usize>,
    /// Whether chance takes the place of the side that is chosen.
    pub is_random: bool,
    pub own_name: String,
    /// One for each player, where several people are here.
    pub names: Vec<String>,
    pub terms: TermsForm,
    pub from_position: bool,
    /// The table's terms, and the position shown if a game could go on from it.
    before: (Terms, Option<Game>),
    /// Whether the table's match goes on, and its players have their colours.
    has_colours: bool,
}

impl Form {
    pub fn of(table: &Table, library: &Library) -> Self {
        let (entry, played, game) = (table.entry(), table.played(), table.game());
        let last_played = || {
            let levels = library.games();
            let levels = levels.filter_map(|it| Some((it.updated, seats::level(&it.seats)?)));
            levels.max().map(|(_, level)| level)
        };
        let level = seats::level(table.seats()).or_else(last_played);
        let are_others = entry.is_record || entry.friend.is_some();
        let name = |it: &Option<String>| it.clone().filter(|_| !are_others).unwrap_or_default();
        let goes_on = table.timeline().to_move().is_some() && table.stated_result().is_none();
        let has_marks = game.rules().cells().any(|cell| game.at(cell).is_some());
        let seat = |friend: Friend| friend.you().and_then(Player::new).map_or(0, seat_index);
        Self {
            rules: table.rules(),
            seats: table.seats().to_vec(),
            level: level.unwrap_or(seats::FIRST_LEVEL),
            elsewhere: entry.friend.map(seat),
            is_random: false,
            own_name: library.settings().name,
            names: played.tree().names().iter().map(name).collect(),
            terms: played.terms().into(),
            has_colours: played.step().is_none() && !played.is_over(),
            from_position: !table.is_playing_friend(),
            before: (played.terms(), (goes_on && has_marks).then(|| game.clone())),
        }
    }

    pub fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut form = self.clone();
        change(&mut form);
        form
    }

    /// Other seats on this device.
    pub fn with(&self, seats: Vec<Seat>) -> Self {
        self.changed(|it| {
            it.level = seats::level(&seats).unwrap_or(it.level);
            (it.seats, it.elsewhere) = (seats, None);
        })
    }

    pub fn with_rules(&self, rules: Rules) -> Self {
        self.changed(|it| {
            it.seats = seats::for_players(&it.seats, rules.players());
            it.names.resize(rules.players(), String::new());
            it.elsewhere = it.elsewhere.map(|place| place % rules.players());
            it.rules = rules;
        })
    }

    /// One person in this place, and computers in all others.
    pub fn alone_at(&self, place: usize) -> Self {
        let mut seats = self.seats.clone();
        if let Some(own) = self.own_place().filter(|_| self.elsewhere.is_none()) {
            seats.swap(own, place);
        } else {
            seats.fill(Seat::Computer(self.level));
            seats[place] = Seat::Person;
        }
        self.with(seats)
    }

    /// The same opponents, with you in this place.
    pub fn at(&self, place: usize) -> Self {
        match self.elsewhere {
            Some(_) => self.changed(|it| it.elsewhere = Some(place)),
            None => self.alone_at(place),
        }
    }

    /// The place of the one person at this device, if there is just one.
    pub fn own_place(&self) -> Option<usize> {
        let mut people = (0..self.seats.len()).filter(|&it| self.seats[it] == Seat::Person);
        let alone = people.next().filter(|_| people.next().is_none());
        self.elsewhere.or(alone)
    }

    /// Whether you have a say in your place. Whoever invites to Swap2 opens it.
    pub fn offers_sides(&self) -> bool {
        let must_open = self.elsewhere.is_some() && self.terms.has_swap2(self.rules);
        self.own_place().is_some() && !must_open
    }

    /// Whether the seats are the first and the second of Swap2, and not colours.
    pub fn is_by_turn(&self) -> bool {
        self.terms.has_swap2(self.rules) && (self.begins_game() || !self.has_colours)
    }

    fn begins_game(&self) -> bool {
        self.elsewhere.is_some() || self.terms.terms(self.rules) != Ok(self.before.0)
    }

    /// The position on the board, if this begins a game that could start from it.
    pub fn position(&self) -> Option<&Game> {
        let fits = |game: &&Game| game.rules() == self.rules && !self.terms.has_swap2(self.rules);
        (self.before.1.as_ref().filter(fits)).filter(|_| self.begins_game())
    }

    /// `chance` is a random number.
    pub fn setup(&self, chance: usize) -> Result<Setup, SetupError> {
        let form = match self.own_place() {
            Some(_) if !self.offers_sides() => &self.at(0),
            Some(_) if self.is_random => &self.at(chance % self.seats.len()),
            _ => self,
        };
        let name = |place: usize| match form.own_place() {
            Some(own) if own == place => read_name(&self.own_name),
            None if form.seats[place] == Seat::Person => read_name(&self.names[place]),
            _ => Ok(None),
        };
        let position = self.position().filter(|_| self.from_position);
        Ok(Setup {
            game: position.cloned().unwrap_or_else(|| Game::new(self.rules)),
            seats: form.seats.clone(),
            names: (0..self.seats.len()).map(name).collect::<Result<_, _>>()?,
            terms: self.terms.terms(self.rules)?,
            you: form
                .elsewhere
                .and_then(|place| self.rules.each_player().nth(place)),
        })
    }
}
