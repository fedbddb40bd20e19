//! Games of the search against itself.

use super::super::board::Board;
use super::super::{Tables, root, root_moves};
use crate::game::Game;
use crate::opponent::deepening::{Deepening, Scope};
use crate::opponent::table::Table;
use crate::rules::{Cell, Rules};
use crate::search::{Budget, Random};

pub(super) const RULES: Rules = Rules::GOMOKU;
/// An opening is kept if neither side leads by more than this.
const BALANCE: i32 = 300;
/// One move in this many is any plausible one, because most of the positions that a search
/// evaluates follow a poor move.
const SLIP_ODDS: usize = 12;
/// A game this long is heading for a draw, and teaches little more.
const MAX_MOVES: usize = 90;

/// One move of a game. Cells are numbered row by row.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// The cell that was played.
    pub played: usize,
    /// The search's choice and its score. An opening move has none.
    pub searched: Option<(usize, i32)>,
}

/// Plays from a random, balanced opening until the outcome is plain, with `nodes` for each move.
pub fn play_game(seed: u64, nodes: u64) -> Vec<Turn> {
    let tables = Tables::new(RULES);
    let random = &mut Random::new(seed);
    let mut table = Table::within(usize::MAX);
    let mut think = |game: &Game, nodes, random: &mut Random| {
        let budget = &mut Budget::unlimited().with_nodes(nodes);
        let scope = Scope::deepest(game, 1);
        let (mut tree, moves) = root(game, &tables, &mut table, scope, random, budget);
        let best = Deepening::default().run(&mut tree, &moves, scope);
        best.first().map(|best| (best.cell, best.score))
    };
    let mut game = loop {
        let game = opening(random);
        if think(&game, nodes / 4, random).is_some_and(|(_, score)| score.abs() < BALANCE) {
            break game;
        }
    };
    let unsearched = |&cell| Turn {
        played: RULES.index(cell),
        searched: None,
    };
    let mut turns: Vec<_> = game.history().iter().map(unsearched).collect();
    while turns.len() < MAX_MOVES {
        let mut board = Board::new(&game, &tables);
        if board.outcome(0).is_some() {
            break;
        }
        let plausible = root_moves(&mut board, 12, random);
        let nodes = if plausible.len() == 1 {
            nodes / 4
        } else {
            nodes
        };
        let Some((best, score)) = think(&game, nodes, random) else {
            break;
        };
        let slip = random
            .pick(&plausible)
            .filter(|_| random.below(SLIP_ODDS) == 0);
        let played = slip.unwrap_or(best);
        turns.push(Turn {
            played,
            searched: Some((best, score)),
        });
        if game
            .play(Cell::new(played / RULES.cols(), played % RULES.cols()))
            .is_err()
        {
            break;
        }
    }
    turns
}

/// Two to seven marks in a square of five to nine cells, anywhere on the board.
fn opening(random: &mut Random) -> Game {
    let mut game = Game::new(RULES);
    let (marks, side) = (2 + random.below(6), 5 + random.below(5));
    let [top, left] = [RULES.rows(), RULES.cols()].map(|length| random.below(length - side + 1));
    while game.history().len() < marks {
        // A cell that is taken is simply drawn again.
        game.play(Cell::new(
            top + random.below(side),
            left + random.below(side),
        ))
        .ok();
    }
    game
}
