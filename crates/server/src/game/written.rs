//! A match as it is stored, and the way there and back.

use std::sync::Arc;

use inarow::{Game, GameTree, Link, Player};
use inarow_match::{Match, State, seat_index};
use inarow_protocol::Outcome;
use serde::{Deserialize, Serialize};

use super::{Current, Seat};
use crate::error::Error;

/// A position takes several times the memory of its link, so that of a longer game is not kept.
const KEPT_MOVES: usize = 1_000;

/// A match, and what it says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written {
    pub link: String,
    pub seats: Vec<Option<Seat>>,
    pub names: Vec<Option<String>>,
    pub state: State,
    pub result: Option<Outcome>,
    pub turn: Option<u8>,
    /// Every player has had a turn. A seat that has had one stays taken, so none is free.
    pub has_begun: bool,
    pub left: Vec<u8>,
    #[serde(skip)]
    position: Kept,
}

/// The link's position, which saves the next change from playing every move again. It adds
/// nothing to the link, so it makes no two games differ.
#[derive(Clone, Debug, Default, Eq)]
struct Kept(Option<Arc<Game>>);

impl PartialEq for Kept {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Written {
    pub fn of(current: &Current) -> Self {
        let game = current.game();
        Self {
            link: current.link().to_string(),
            seats: current.seats().to_vec(),
            names: current.tree().names().to_vec(),
            state: current.state().clone(),
            result: current.result().map(Outcome::from),
            turn: current.turn().map(Player::number),
            has_begun: current.has_begun(),
            left: game.departures().map(|it| it.0.number()).collect(),
            position: Kept((game.history().len() <= KEPT_MOVES).then(|| game.clone().into())),
        }
    }

    pub fn to_match(&self) -> Result<Current, Error> {
        let mut tree = match &self.position.0 {
            Some(game) => GameTree::new(game),
            None => GameTree::new(&Link::from_stored(&self.link).map_err(Error::database)?.game),
        };
        tree.set_result(self.result.map(Into::into));
        let seat = |player| self.seats.get(seat_index(player)).cloned().flatten();
        let mut current = Match::new(tree, seat);
        current.set_names(&self.names);
        (current.with_state(self.state.clone())).map_err(Error::database)
    }
}

#[cfg(test)]
mod tests {
    use inarow::WinReason;
    use inarow_match::Choice;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// One change of any kind, which the match may refuse.
    fn change(current: &mut Current, random: &mut StdRng) {
        let (Some(turn), ply) = (current.turn(), current.game().history().len()) else {
            return;
        };
        _ = match random.random_range(0..20) {
            0 => current.lose(turn, WinReason::Time),
            1 => current.offer_draw(turn),
            2..5 => current.take_back(ply.saturating_sub(2)),
            5..8 => current.choose(*[Choice::X, Choice::O, Choice::More].choose(random).unwrap()),
            _ => current.play(*current.game().legal_moves().choose(random).unwrap()),
        };
    }

    #[test]
    fn a_kept_position_goes_on_like_one_that_is_read_from_the_link() {
        for link in [
            "#rows=5&players=4&clock=60,1",
            "#rows=9&k=5&variant=renju&opening=swap2",
            "#variant=vanishing",
            "#variant=ultimate",
            "#variant=connect6",
        ] {
            for seed in 0..20 {
                let start = Match::from_link(&link.parse().unwrap(), |_| None).unwrap();
                let mut kept = Written::of(&start);
                let mut random = [seed; 2].map(StdRng::seed_from_u64);
                for _ in 0..40 {
                    let read = serde_json::from_value(serde_json::json!(kept)).unwrap();
                    let mut both = [kept, read].map(|it| it.to_match().unwrap());
                    both.iter_mut()
                        .zip(&mut random)
                        .for_each(|(it, random)| change(it, random));
                    kept = Written::of(&both[0]);
                    assert_eq!(kept, Written::of(&both[1]), "{link}, seed {seed}");
                }
            }
        }
    }
}
