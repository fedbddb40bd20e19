//! One game between devices: who sits where, and what each may do. The engine judges the moves.
//!
//! Every change here can be asked for twice in a row, and is made once.

use inarow::{Game, Link, Player, Status};
use inarow_protocol::{
    Move, NewGame, Offer, Presence, Proposal, Snapshot, Takeback, seat_in_rematch,
    winner_by_resignation,
};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::secret::TokenHash;

/// It is stored as JSON, so a change to its fields needs a migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveGame {
    /// The game as text, which is far smaller than a board with its counters.
    link: String,
    pub version: u32,
    /// The version in which moves were last taken back.
    taken_back: u32,
    seats: Vec<Option<TokenHash>>,
    resigned: Option<u8>,
    offer: Option<Offer>,
    /// As in [`Snapshot`].
    score: Vec<u32>,
    next: Option<String>,
}

impl LiveGame {
    /// The game of the link, and the maker's seat in it. The link's computers are ignored.
    pub fn new(call: &NewGame, maker: TokenHash) -> Result<(Self, u8), Error> {
        let game = call.link.parse::<Link>()?.game;
        let (players, player) = (game.rules().players(), call.player.unwrap_or(1));
        let mut seats = vec![None; players];
        let seat = seats.get_mut(usize::from(player).wrapping_sub(1));
        *seat.ok_or(Error::NoSuchPlayer { players })? = Some(maker);
        Ok((Self::at(game, seats, vec![0; players + 1]), player))
    }

    fn at(game: Game, seats: Vec<Option<TokenHash>>, score: Vec<u32>) -> Self {
        Self {
            link: link_to(game),
            version: 0,
            taken_back: 0,
            seats,
            resigned: None,
            offer: None,
            score,
            next: None,
        }
    }

    pub fn link_bytes(&self) -> usize {
        self.link.len()
    }

    pub fn player_of(&self, token: &TokenHash) -> Option<u8> {
        let mut seats = (1..).zip(&self.seats);
        seats.find_map(|(player, seat)| (seat.as_ref() == Some(token)).then_some(player))
    }

    /// The token's seat, which is the first free one unless it has one.
    pub fn seat(&mut self, token: TokenHash) -> Result<u8, Error> {
        if let Some(player) = self.player_of(&token) {
            return Ok(player);
        }
        let free = (1..).zip(&mut self.seats).find(|(_, seat)| seat.is_none());
        let (player, seat) = free.ok_or(Error::SeatsTaken)?;
        *seat = Some(token);
        Ok(player)
    }

    pub fn play(&mut self, player: u8, call: &Move) -> Result<(), Error> {
        let game = self.game()?;
        let ply = game.history().len();
        if is_repeat(&game, player, call) {
            return Ok(());
        }
        let to_move = self.to_move(&game).ok_or(Error::GameOver)?;
        if call.ply != ply || call.version.is_some_and(|seen| seen < self.taken_back) {
            return Err(Error::Stale { ply });
        }
        if to_move.number() != player {
            return Err(Error::OutOfTurn(to_move));
        }
        let game = game.after_moves(&call.name)?;
        if game.history().len() != ply + 1 {
            return Err(Error::NotOneMove);
        }
        match game.status() {
            Status::Turn { .. } => {}
            Status::Won { .. } => self.score[usize::from(player)] += 1,
            Status::Draw => self.score[0] += 1,
        }
        (self.link, self.offer) = (link_to(game), None);
        Ok(())
    }

    pub fn resign(&mut self, player: u8) -> Result<(), Error> {
        if self.resigned != Some(player) {
            self.to_move(&self.game()?).ok_or(Error::GameOver)?;
            let winner = winner_by_resignation(player, self.seats.len()).unwrap_or(0);
            self.score[usize::from(winner)] += 1;
            (self.resigned, self.offer) = (Some(player), None);
        }
        Ok(())
    }

    /// Asks to take back the player's last move and any that follow it, or agrees to another's.
    pub fn take_back(&mut self, player: u8, call: Takeback) -> Result<(), Error> {
        let game = self.game()?;
        self.to_move(&game).ok_or(Error::GameOver)?;
        let (proposal, mut moves) = (Proposal::Takeback(call), game.history().iter());
        if call.ply == moves.len() {
            return Ok(());
        }
        let own_last = moves.rposition(|&cell| game.at(cell).map(Player::number) == Some(player));
        if !self.is_offered(proposal) && own_last != Some(call.ply) {
            return Err(Error::NotYourLastMove);
        }
        if self.agree(player, proposal) {
            (self.link, self.taken_back) = (link_to(back_to(game, call.ply)), self.version + 1);
        }
        Ok(())
    }

    /// Asks for a rematch, or agrees to it. Once all have, returns the game to store as `id`.
    pub fn rematch(&mut self, player: u8, id: &str) -> Result<Option<Self>, Error> {
        let game = self.game()?;
        if self.to_move(&game).is_some() {
            return Err(Error::NotOver);
        }
        if self.next.is_some() || !self.agree(player, Proposal::Rematch) {
            return Ok(None);
        }
        let (mut seats, mut score) = (self.seats.clone(), self.score.clone());
        for (before, token) in (1..).zip(&self.seats) {
            let seat = usize::from(seat_in_rematch(before, self.seats.len()));
            (seats[seat - 1], score[seat]) = (token.clone(), self.score[usize::from(before)]);
        }
        self.next = Some(id.to_owned());
        Ok(Some(Self::at(Game::new(game.rules()), seats, score)))
    }

    /// Declines the offer, or withdraws it.
    pub fn decline(&mut self) {
        self.offer = None;
    }

    /// The game as `visitor` sees it, while so many sockets are open with each token.
    pub fn snapshot(
        &self,
        visitor: Option<&TokenHash>,
        sockets: impl Fn(&TokenHash) -> usize,
        all_sockets: usize,
    ) -> Snapshot {
        let presence = |seat: &Option<TokenHash>| match seat.as_ref().map(&sockets) {
            None => Presence::Free,
            Some(0) => Presence::Away,
            Some(_) => Presence::Connected,
        };
        Snapshot {
            link: self.link.clone(),
            version: self.version,
            you: visitor.and_then(|token| self.player_of(token)),
            seats: self.seats.iter().map(presence).collect(),
            watchers: all_sockets - self.seats.iter().flatten().map(&sockets).sum::<usize>(),
            resigned: self.resigned,
            offer: self.offer.clone(),
            score: self.score.clone(),
            next: self.next.clone(),
        }
    }

    fn game(&self) -> Result<Game, Error> {
        Ok(self.link.parse::<Link>().map_err(Error::database)?.game)
    }

    fn to_move(&self, game: &Game) -> Option<Player> {
        match game.status() {
            Status::Turn { player, .. } if self.resigned.is_none() => Some(player),
            _ => None,
        }
    }

    fn is_offered(&self, proposal: Proposal) -> bool {
        self.offer
            .as_ref()
            .is_some_and(|it| it.proposal == proposal)
    }

    /// Adds the player to those who want this, in place of any other offer. Returns whether
    /// everyone with a seat now does, which ends the offer.
    fn agree(&mut self, player: u8, proposal: Proposal) -> bool {
        let same = self.offer.take().filter(|it| it.proposal == proposal);
        let mut agreed = same.map(|offer| offer.agreed).unwrap_or_default();
        if !agreed.contains(&player) {
            agreed.push(player);
        }
        let is_unanimous = agreed.len() == self.seats.iter().flatten().count();
        self.offer = (!is_unanimous).then_some(Offer { proposal, agreed });
        is_unanimous
    }
}

/// Whether the game has this very move, by this player at this ply, however it was spelt.
fn is_repeat(game: &Game, player: u8, call: &Move) -> bool {
    game.history().get(call.ply).is_some_and(|&cell| {
        let again = back_to(game.clone(), call.ply).after_moves(&call.name);
        game.at(cell).map(Player::number) == Some(player)
            && again.is_ok_and(|again| again.history()[call.ply..] == [cell])
    })
}

fn back_to(mut game: Game, ply: usize) -> Game {
    while game.history().len() > ply && game.undo() {}
    game
}

fn link_to(game: Game) -> String {
    Link::new(game, &[]).to_string()
}
