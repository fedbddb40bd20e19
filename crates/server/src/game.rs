//! One game between devices: whose call may do what to its match, and what they have to agree on.
//!
//! Every change here can be asked for twice in a row, and is made once.

use inarow::{Game, GameTree, Link, Player};
use inarow_match::{Match, Score, seat_index};
use inarow_protocol::{Move, NewGame, Offer, Presence, Proposal, Snapshot, Takeback};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::limits::{LINK_BYTES_PER_CALL, MOVE_BYTES};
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
    /// In this game and those that it is a rematch of.
    score: Score,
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
        Ok((Self::at(&game, seats, Score::nil(players)), player))
    }

    fn at(game: &Game, seats: Vec<Option<TokenHash>>, score: Score) -> Self {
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

    /// How many calls its length is worth.
    pub fn extra_calls(&self) -> u32 {
        (self.link.len() / LINK_BYTES_PER_CALL) as u32
    }

    pub fn player_of(&self, token: &TokenHash) -> Option<Player> {
        let mut seats = (1..).zip(&self.seats);
        Player::new(seats.find(|(_, seat)| seat.as_ref() == Some(token))?.0)
    }

    /// The token's seat, which is the first free one unless it has one.
    pub fn seat(&mut self, token: TokenHash) -> Result<u8, Error> {
        if let Some(player) = self.player_of(&token) {
            return Ok(player.number());
        }
        let free = (1..).zip(&mut self.seats).find(|(_, seat)| seat.is_none());
        let (player, seat) = free.ok_or(Error::SeatsTaken)?;
        *seat = Some(token);
        Ok(player)
    }

    pub fn play(&mut self, player: Player, call: &Move) -> Result<(), Error> {
        if call.name.len() > MOVE_BYTES {
            return Err(Error::NotOneMove);
        }
        let mut current = self.to_match()?;
        let ply = current.game().history().len();
        if is_repeat(current.game(), player, call) {
            return Ok(());
        }
        let to_move = current.to_move().ok_or(Error::GameOver)?;
        if call.ply != ply || call.version.is_some_and(|seen| seen < self.taken_back) {
            return Err(Error::Stale { ply });
        }
        if to_move != player {
            return Err(Error::OutOfTurn(to_move));
        }
        let [chosen] = current.game().clone().after_moves(&call.name)?.history()[ply..] else {
            return Err(Error::NotOneMove);
        };
        current.play(chosen).map_err(|_| Error::GameOver)?;
        self.record(&current);
        Ok(())
    }

    pub fn resign(&mut self, player: Player) -> Result<(), Error> {
        if self.resigned != Some(player.number()) {
            let mut current = self.to_match()?;
            current.resign(player).map_err(|_| Error::GameOver)?;
            self.resigned = Some(player.number());
            self.record(&current);
        }
        Ok(())
    }

    /// Asks to take back the player's last turn and any moves that follow it, or agrees to another's.
    pub fn take_back(&mut self, player: Player, call: Takeback) -> Result<(), Error> {
        let (mut current, proposal) = (self.to_match()?, Proposal::Takeback(call));
        let (ply, own_last) = (current.game().history().len(), current.last_ply_of(player));
        current.take_back(call.ply).map_err(|_| Error::GameOver)?;
        if call.ply == ply {
            return Ok(());
        }
        if !self.is_offered(proposal) && own_last != Some(call.ply) {
            return Err(Error::NotYourLastMove);
        }
        if self.agree(player, proposal) {
            self.taken_back = self.version + 1;
            self.record(&current);
        }
        Ok(())
    }

    /// Asks for a rematch, or agrees to it. Once all have, returns the game to store as `id`.
    pub fn rematch(&mut self, player: Player, id: &str) -> Result<Option<Self>, Error> {
        let current = self.to_match()?;
        if !current.is_over() {
            return Err(Error::NotOver);
        }
        if self.next.is_some() || !self.agree(player, Proposal::Rematch) {
            return Ok(None);
        }
        let (next, score) = (current.rematch(), self.score.clone().in_rematch());
        self.next = Some(id.to_owned());
        Ok(Some(Self::at(next.game(), next.seats().to_vec(), score)))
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
            you: visitor.and_then(|token| Some(self.player_of(token)?.number())),
            seats: self.seats.iter().map(presence).collect(),
            watchers: all_sockets - self.seats.iter().flatten().map(&sockets).sum::<usize>(),
            resigned: self.resigned,
            offer: self.offer.clone(),
            score: self.score.0.clone(),
            next: self.next.clone(),
        }
    }

    fn to_match(&self) -> Result<Match<Option<TokenHash>>, Error> {
        let game = Link::from_stored(&self.link).map_err(Error::database)?.game;
        let seat = |player| self.seats.get(seat_index(player)).cloned().flatten();
        let mut current = Match::new(GameTree::new(&game), seat);
        if let Some(loser) = self.resigned.and_then(Player::new) {
            current.resign(loser).map_err(Error::database)?;
        }
        Ok(current)
    }

    /// Writes down a match that has just changed, which ends any offer.
    fn record(&mut self, current: &Match<Option<TokenHash>>) {
        (self.link, self.offer) = (link_to(current.game()), None);
        if let Some(result) = current.result() {
            self.score.add(result);
        }
    }

    fn is_offered(&self, proposal: Proposal) -> bool {
        self.offer
            .as_ref()
            .is_some_and(|it| it.proposal == proposal)
    }

    /// Adds the player to those who want this, in place of any other offer. Returns whether
    /// everyone with a seat now does, which ends the offer.
    fn agree(&mut self, player: Player, proposal: Proposal) -> bool {
        let same = self.offer.take().filter(|it| it.proposal == proposal);
        let mut agreed = same.map(|offer| offer.agreed).unwrap_or_default();
        if !agreed.contains(&player.number()) {
            agreed.push(player.number());
        }
        let is_unanimous = agreed.len() == self.seats.iter().flatten().count();
        self.offer = (!is_unanimous).then_some(Offer { proposal, agreed });
        is_unanimous
    }
}

/// Whether the game has this very move, by this player at this ply, however it was spelt.
fn is_repeat(game: &Game, player: Player, call: &Move) -> bool {
    let mut moves = game.history().iter().zip(game.movers());
    moves.nth(call.ply).is_some_and(|(&cell, mover)| {
        let mut before = game.clone();
        while before.history().len() > call.ply && before.undo() {}
        let again = before.after_moves(&call.name);
        mover == player && again.is_ok_and(|it| it.history()[call.ply..] == [cell])
    })
}

fn link_to(game: &Game) -> String {
    Link::new(game.clone(), &[]).to_string()
}
