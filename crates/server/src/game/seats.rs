//! Who sits where: taking a seat, giving it up, and moving it to another device.

use inarow::Player;
use inarow_match::{read_name, seat_index};
use inarow_protocol::{Join, Reason};
use serde::{Deserialize, Serialize};

use super::LiveGame;
use crate::error::Error;
use crate::secret::TokenHash;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub token: TokenHash,
    /// The secret that moves the seat to another token.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    key: Option<TokenHash>,
}

impl Seat {
    pub fn of(token: TokenHash) -> Self {
        Self { token, key: None }
    }
}

impl LiveGame {
    pub fn player_of(&self, token: &TokenHash) -> Option<Player> {
        Some(self.seated().find(|(_, seat)| seat.token == *token)?.0)
    }

    /// The token of the player whose turn it is.
    pub fn awaited(&self) -> Option<&TokenHash> {
        let seat = self.written.seats.get(seat_index(self.turn()?))?;
        Some(&seat.as_ref()?.token)
    }

    /// The token's seat, which gets the name if it has none. Unless the token has a seat, that is the
    /// key's, or else a free one.
    pub fn join(&mut self, token: TokenHash, call: &Join) -> Result<Player, Error> {
        let name = read_name(call.name.as_deref().unwrap_or_default())?;
        if let Some(player) = self.player_of(&token) {
            let own = &mut self.written.names[seat_index(player)];
            *own = own.take().or(name);
            return Ok(player);
        }
        if let Some(key) = &call.key {
            let key = Some(TokenHash::of(key));
            let seat = self.seated().find(|(_, seat)| seat.key == key);
            let (player, _) = seat.ok_or(Error::WrongKey)?;
            self.written.seats[seat_index(player)] = Some(Seat::of(token));
            return Ok(player);
        }
        let first_free = self.written.seats.iter().position(Option::is_none);
        let first_free = first_free.ok_or(Error::SeatsTaken)? as u8 + 1;
        let player = self.player(call.player.unwrap_or(first_free))?;
        if self.written.seats[seat_index(player)].is_some() {
            return Err(Error::SeatTaken(player));
        }
        if self.has_ended_by(Reason::Abandoned) {
            return Err(Error::GameOver);
        }
        self.sit(player, token, name);
        Ok(player)
    }

    /// Frees the seat of a player who has done nothing in it. Any offer goes too.
    pub fn give_up(&mut self, player: Player) -> Result<(), Error> {
        let current = self.written.to_match()?;
        if current.is_over() {
            return Err(Error::GameOver);
        }
        if !current.is_unused(player) {
            return Err(Error::HasMoved);
        }
        self.decline(player)?;
        self.written.seats[seat_index(player)] = None;
        self.written.names[seat_index(player)] = None;
        Ok(())
    }

    /// Lets whoever first brings the key have the seat. An earlier key no longer does.
    pub fn hand_over(&mut self, player: Player, key: TokenHash) {
        if let Some(seat) = &mut self.written.seats[seat_index(player)] {
            seat.key = Some(key);
        }
    }

    pub(super) fn forget_keys(&mut self) {
        let seats = self.written.seats.iter_mut().flatten();
        seats.for_each(|seat| seat.key = None);
    }

    pub(super) fn sit(&mut self, player: Player, token: TokenHash, name: Option<String>) {
        self.written.seats[seat_index(player)] = Some(Seat::of(token));
        self.written.names[seat_index(player)] = name;
    }

    /// The player of this number, if the game has one.
    pub(super) fn player(&self, number: u8) -> Result<Player, Error> {
        let players = self.written.seats.len();
        let player = Player::new(number).filter(|_| usize::from(number) <= players);
        player.ok_or(Error::NoSuchPlayer { players })
    }

    /// How many players have a seat and are not out.
    pub(super) fn present(&self) -> usize {
        self.seated().filter(|it| !self.is_out(it.0)).count()
    }

    fn seated(&self) -> impl Iterator<Item = (Player, &Seat)> {
        let seats = (1..).zip(&self.written.seats);
        seats.filter_map(|(number, seat)| Player::new(number).zip(seat.as_ref()))
    }
}
