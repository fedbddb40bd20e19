//! Games of the search against itself, and between two networks.

use std::sync::Arc;

use super::super::board::Board;
use super::super::network::Network;
use super::super::{Tables, root, root_moves};
use super::read_weights;
use super::record::{GAMES, Record, Turn};
use crate::game::Game;
use crate::opponent::deepening::{Deepening, Scope};
use crate::opponent::table::Table;
use crate::rules::{Cell, Rules};
use crate::search::{Budget, Random};

/// The places in [`GAMES`] that seeds take in turn. Exact fives and Caro need few games, as they
/// differ little from freestyle in what the shapes do not show.
const MIX: [usize; 10] = [0, 1, 0, 1, 2, 0, 1, 0, 1, 3];
/// An opening is kept if neither side leads by more than this.
const BALANCE: i32 = 300;
/// One move in this many is any plausible one, because most of the positions that a search
/// evaluates follow a poor move.
const SLIP_ODDS: usize = 12;
/// A game this long is heading for a draw, and teaches little more.
const MAX_MOVES: usize = 130;

/// The search with one set of weights.
pub struct Player {
    /// For each of [`GAMES`].
    tables: [Tables; GAMES.len()],
}

/// A player in one game.
struct Seat<'a> {
    tables: &'a Tables,
    table: Table,
}

impl Player {
    /// From the bytes of a `weights.bin`.
    ///
    /// # Errors
    ///
    /// There are too few bytes or too many.
    pub fn new(weights: &[u8]) -> Result<Self, String> {
        let network = Arc::new(Network::new(&read_weights(weights)?));
        let tables = GAMES.map(|(_, rules)| Tables {
            network: Arc::clone(&network),
            ..Tables::new(rules)
        });
        Ok(Self { tables })
    }

    /// Plays itself from a random opening until the outcome is plain, with `nodes` for each move.
    pub fn play(&self, seed: u64, nodes: u64) -> Record {
        let (kind, mut game, mut random) = self.opening(seed, nodes);
        let (seat, rules, random) = (self.seat(kind), game.rules(), &mut random);
        let unsearched = |&cell| Turn {
            played: rules.index(cell),
            searched: None,
        };
        let mut turns: Vec<_> = game.history().iter().map(unsearched).collect();
        while turns.len() < MAX_MOVES {
            let mut board = Board::new(&game, seat.tables);
            if board.outcome(0).is_some() {
                break;
            }
            let plausible = root_moves(&mut board, 12, random);
            let nodes = nodes / if plausible.len() == 1 { 4 } else { 1 };
            let Some((best, score)) = seat.think(&game, nodes, random) else {
                break;
            };
            let slip = random.pick(&plausible);
            let played = slip
                .filter(|_| random.below(SLIP_ODDS) == 0)
                .unwrap_or(best);
            let searched = Some((best, score));
            turns.push(Turn { played, searched });
            if game.play(rules.cell(played)).is_err() {
                break;
            }
        }
        Record { game: kind, turns }
    }

    /// Its score, from 0 to 1, in two games against `rival`, from both sides of one opening.
    pub fn score_against(&self, rival: &Self, seed: u64, nodes: u64) -> f64 {
        let (kind, opening, mut random) = rival.opening(seed, nodes);
        let mut score_as = |side: usize| {
            let (mut game, seats) = (opening.clone(), [self.seat(kind), rival.seat(kind)]);
            while game.history().len() < MAX_MOVES && !game.position().is_over() {
                let seat = &seats[game.position().to_move().index() ^ side];
                let best = seat.think(&game, nodes, &mut random);
                let cell = best.map(|(cell, _)| game.rules().cell(cell));
                if cell.is_none_or(|cell| game.play(cell).is_err()) {
                    break;
                }
            }
            let winner = game.position().winner();
            winner.map_or(0.5, |winner| f64::from(winner.index() == side))
        };
        score_as(0).midpoint(score_as(1))
    }

    fn seat(&self, kind: usize) -> Seat<'_> {
        Seat {
            tables: &self.tables[kind],
            table: Table::within(usize::MAX, 1),
        }
    }

    /// A place in [`GAMES`], a balanced opening of that game, and what is left of the seed's chance.
    fn opening(&self, seed: u64, nodes: u64) -> (usize, Game, Random) {
        let (kind, mut random) = (MIX[(seed % MIX.len() as u64) as usize], Random::new(seed));
        // The test grows looser, so it ends even for weights that find nothing balanced.
        let mut balance = BALANCE;
        loop {
            let game = random_marks(GAMES[kind].1, &mut random);
            let best = self.seat(kind).think(&game, nodes / 4, &mut random);
            if best.is_some_and(|(_, score)| score.abs() < balance) {
                return (kind, game, random);
            }
            balance += 1;
        }
    }
}

impl Seat<'_> {
    /// The best move and its score.
    fn think(&self, game: &Game, nodes: u64, random: &mut Random) -> Option<(usize, i32)> {
        let budget = &mut Budget::unlimited().with_nodes(nodes);
        let scope = Scope::deepest(game, 1);
        let (mut tree, moves) = root(game, self.tables, &self.table, scope, random, budget);
        let best = Deepening::default().run(&mut tree, &moves, scope);
        best.first().map(|best| (best.cell, best.score))
    }
}

/// Two to seven marks in a square of five to nine cells, anywhere on the board.
fn random_marks(rules: Rules, random: &mut Random) -> Game {
    let mut game = Game::new(rules);
    let (marks, side) = (2 + random.below(6), 5 + random.below(5));
    let [top, left] = [rules.rows(), rules.cols()].map(|length| random.below(length - side + 1));
    while game.history().len() < marks {
        // A cell that is taken is simply drawn again.
        let cell = Cell::new(top + random.below(side), left + random.below(side));
        game.play(cell).ok();
    }
    game
}
