//! The opening Swap2: stones that leave the game even, and the choice of a side.

use super::Opponent;
use super::deepening::Scope;
use super::score::{WIN, is_decided};
use crate::game::Game;
use crate::rules::{Cell, Player};
use crate::search::{Budget, Random};

/// The stones on the board when the second seat chooses.
const PROPOSAL: usize = 3;
/// The stones on the board when it has handed the choice back.
const COUNTERPROPOSAL: usize = 5;

/// A score within this is no reason to prefer a side. It is an expected score of 47% to 53%.
const CLOSE: i32 = 50;

/// How many openings are drawn to choose from.
const DRAWN: usize = 96;
/// The first stone is at most this far from the centre. That reaches the edge of 15×15, which
/// hampers Black, and keeps the stones in view on a larger board.
const FIRST_REACH: usize = 7;
/// Each later stone is at most this far from an earlier one.
const REACH: usize = 4;
/// A score is taken to be off by this much, divided by the depth of its search.
const ERROR: i32 = 1_200;

/// The openings that are being compared, kept so that the comparison can go on if it is asked for
/// again.
#[derive(Default)]
pub(super) struct Openings {
    question: Option<(Game, u64)>,
    drawn: Vec<Opening>,
}

struct Opening {
    stones: Vec<Cell>,
    /// How far either side is ahead after them, or 0 before any search.
    lead: i32,
    depth: i32,
    /// Whether a deeper search would tell nothing new.
    is_settled: bool,
}

impl Opponent {
    /// The stones that bring `game` to the next choice of a Swap2 opening, in the order of play:
    /// up to three stones, or from three up to five. They leave the game as even as the search can
    /// tell, and `seed` varies them. They are legal however small the budget is, and there are
    /// none once the board has five. On a large board the budget needs a limit.
    ///
    /// ```
    /// # use inarow::opponent::Opponent;
    /// # use inarow::search::Budget;
    /// # use inarow::{Game, Rules};
    /// let mut game = Game::new(Rules::GOMOKU);
    /// let mut budget = Budget::unlimited().with_nodes(20_000);
    /// for stone in Opponent::new().swap2_stones(&game, 7, &mut budget) {
    ///     game.play(stone)?;
    /// }
    /// assert_eq!(game.history().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn swap2_stones(&mut self, game: &Game, seed: u64, budget: &mut Budget) -> Vec<Cell> {
        let mut openings = std::mem::take(&mut self.openings);
        openings.draw(game, seed);
        // The opening that looks most even is the one worth a closer look.
        while let Some(opening) = openings.drawn.iter_mut().min_by_key(|it| it.lead)
            && !opening.is_settled
            && !budget.is_spent()
        {
            self.deepen(opening, game, budget);
        }
        let surest = openings.drawn.iter().min_by_key(|it| it.greatest_lead());
        let stones = surest.map(|it| it.stones.clone()).unwrap_or_default();
        self.openings = openings;
        stones
    }

    /// The side to take in a Swap2 opening, which is the one that the search finds ahead. `None`
    /// means to add [two stones](Self::swap2_stones) and let the other seat choose. It is the
    /// answer only to three stones that leave the game close. On a large board the budget needs a
    /// limit.
    ///
    /// ```
    /// # use inarow::opponent::Opponent;
    /// # use inarow::search::Budget;
    /// # use inarow::{Game, Player, Rules};
    /// let game = Game::from_moves("h8a1h9", Rules::GOMOKU)?;
    /// let mut budget = Budget::unlimited().with_nodes(20_000);
    /// assert_eq!(Opponent::new().swap2_side(&game, &mut budget), Some(Player::X));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn swap2_side(&mut self, game: &Game, budget: &mut Budget) -> Option<Player> {
        let position = game.position();
        let may_add = position.marks() == PROPOSAL
            // A board that the two stones fill would leave nothing to choose.
            && position.plies_left() > COUNTERPROPOSAL - PROPOSAL;
        match self.score(game, Scope::deepest(game, 1), budget) {
            Some(score) if score.abs() <= CLOSE && may_add => None,
            Some(score) if score > 0 => Some(position.to_move()),
            // With no search to go on, the side with the extra stone is the better guess.
            _ => Some(position.after(position.to_move())),
        }
    }

    /// Searches two plies deeper, so that each search ends on the same side's move.
    fn deepen(&mut self, opening: &mut Opening, game: &Game, budget: &mut Budget) {
        let mut game = game.clone();
        for &stone in &opening.stones {
            game.push(stone);
        }
        let deepest = Scope::deepest(&game, 1);
        let depth = deepest.depth.min(opening.depth + 2);
        let score = self.score(&game, Scope { depth, ..deepest }, budget);
        if !budget.is_spent() {
            // Stones that the search cannot value are the last to be chosen.
            opening.lead = score.map_or(WIN, i32::abs);
            opening.depth = depth;
            opening.is_settled =
                score.is_none() || depth == deepest.depth || is_decided(opening.lead);
        }
    }
}

impl Openings {
    /// Draws new ones, unless these answer the same question.
    fn draw(&mut self, game: &Game, seed: u64) {
        let question = Some((game.clone(), seed));
        if self.question == question {
            return;
        }
        let count = match game.position().marks() {
            marks @ ..PROPOSAL => PROPOSAL - marks,
            marks => COUNTERPROPOSAL.saturating_sub(marks),
        };
        let (mut game, random) = (game.clone(), &mut Random::new(seed));
        let board = game.position().board();
        let placed: Vec<_> = board.marks().map(|it| game.rules().cell(it.0)).collect();
        (self.question, self.drawn) = (question, Vec::new());
        for _ in 0..DRAWN {
            let stones = scatter(&mut game, &placed, count, random);
            if self.drawn.iter().all(|other| other.stones != stones) {
                self.drawn.push(Opening {
                    is_settled: stones.is_empty(),
                    stones,
                    lead: 0,
                    depth: 0,
                });
            }
        }
    }
}

impl Opening {
    /// The lead, with all that its search may have missed.
    fn greatest_lead(&self) -> i32 {
        match self.depth {
            _ if self.is_settled => self.lead,
            0 => WIN,
            depth => self.lead + ERROR / depth,
        }
    }
}

/// Up to `count` random legal moves near those `placed`. The game is left as it was.
fn scatter(game: &mut Game, placed: &[Cell], count: usize, random: &mut Random) -> Vec<Cell> {
    let (rules, mut stones) = (game.rules(), Vec::new());
    while stones.len() < count {
        let (centre, reach) = match random.pick(&[placed, &stones].concat()) {
            Some(stone) => (stone, 1 + random.below(REACH)),
            None => (Cell::new(rules.rows() / 2, rules.cols() / 2), FIRST_REACH),
        };
        let span = |at: usize, side: usize| at.saturating_sub(reach)..side.min(at + reach + 1);
        let near: Vec<_> = span(centre.row, rules.rows())
            .flat_map(|row| span(centre.col, rules.cols()).map(move |col| Cell::new(row, col)))
            .filter(|&cell| game.position().is_legal(rules.index(cell)))
            .collect();
        let Some(stone) = (random.pick(&near)).or_else(|| random.pick(&game.legal_moves())) else {
            break;
        };
        game.push(stone);
        stones.push(stone);
    }
    for _ in &stones {
        game.undo();
    }
    stones
}
