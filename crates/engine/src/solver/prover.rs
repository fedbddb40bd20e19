//! The question that every prover answers, and how its answers become a verdict.

use super::Verdict;
use crate::rules::{FastPaths, Player, Position};
use crate::search::{Budget, Exhausted};

/// As a number of moves: however many it takes.
pub(super) const EVER: u32 = u32::MAX;

/// The most memory that a prover's table takes, unless the solver is told otherwise.
pub(super) const TABLE_BYTES: usize = 64 << 20;

/// A search gives up this many marks from its root, which keeps it well within the 1 MB stack of
/// WebAssembly.
pub(super) const MOST_DEPTH: usize = 512;

/// With more empty cells than this, a search seldom reaches the end of the game.
pub(super) const FEW_CELLS: usize = 40;

/// The fewest nodes that a question is given in one turn.
const LEAST_TURN: u64 = 2_000;

/// The nodes, for each of its shares, that go to short wins before anything else is asked.
const HEAD_START: u64 = 500;

/// A proof search for one set of two-player rules. It may keep a table between calls.
///
/// Every position passed in has those rules, and its game is not over.
pub(super) trait Prover: Send {
    /// Whether `attacker` can force a win within `moves`, whoever is to move. These are the moves
    /// of the [line's maker](crate::rules::Rules::line_maker). `moves` is at least 1, and may be far more than the board holds.
    fn wins_within(
        &mut self,
        position: &Position,
        attacker: Player,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted>;

    /// Who wins, and how soon. `inquiry` has what earlier calls found out about this position.
    fn verdict(
        &mut self,
        position: &Position,
        inquiry: &mut Inquiry,
        budget: &mut Budget,
    ) -> Verdict {
        let shares = self.shares(position);
        while let Some(question) = inquiry.next_question(shares) {
            let Question {
                attacker,
                moves,
                spent,
            } = inquiry.questions[question];
            let (start, turn) = (budget.nodes(), spent.max(LEAST_TURN));
            let answer = budget.capped(turn, |budget| {
                self.wins_within(position, attacker, moves, budget)
            });
            let used = budget.nodes() - start;
            inquiry.questions[question].spent += used;
            match answer {
                Ok(wins) => inquiry.learn(attacker, moves, wins),
                Err(Exhausted) if budget.is_spent() => break,
                // The prover gave up with nodes to spare, so it would give up again.
                Err(Exhausted) if used < turn => drop(inquiry.questions.remove(question)),
                Err(Exhausted) => {}
            }
        }
        inquiry.verdict()
    }

    /// How the default [`Self::verdict`] divides its effort.
    fn shares(&self, _position: &Position) -> Shares {
        Shares::NEAR_THE_END
    }

    /// Every legal move, the likeliest to be best first. Forbidden ones may be among them.
    fn ranked_moves(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted>;
}

/// [`Prover::wins_within`], also for a game that is over and for no moves.
pub(super) fn wins_within(
    prover: &mut dyn Prover,
    position: &Position,
    attacker: Player,
    moves: u32,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    if position.is_over() || moves == 0 {
        Ok(position.winner() == Some(attacker))
    } else {
        prover.wins_within(position, attacker, moves, budget)
    }
}

/// What is proved about one attacker in one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Proved {
    /// Zero while no win is known.
    pub(super) wins_within: u16,
    fails_within: u16,
}

impl Proved {
    /// Whether the attacker wins within `moves`, if that follows.
    pub(super) fn answer(self, moves: usize) -> Option<bool> {
        if moves <= self.fails_within.into() {
            Some(false)
        } else {
            (self.wins_within > 0 && moves >= self.wins_within.into()).then_some(true)
        }
    }

    /// Adds the result of a search within `moves`, which was no more than a known win takes.
    pub(super) fn with(self, moves: usize, wins: bool) -> Self {
        if wins {
            Self {
                wins_within: moves as u16,
                ..self
            }
        } else {
            Self {
                fails_within: moves as u16,
                ..self
            }
        }
    }
}

/// The parts of the effort that go to whether a player wins soon, and to whether it ever does.
#[derive(Clone, Copy)]
pub(super) struct Shares {
    soon: u64,
    ever: u64,
    /// Where one player's wins are ruled out further than the other's, its part is halved for each
    /// move of the difference, at most this often.
    halvings: u32,
}

impl Shares {
    /// Where a search can reach the end of the game, the second question settles most positions.
    const NEAR_THE_END: Self = Self {
        soon: 1,
        ever: 3,
        halvings: 0,
    };

    /// Where it cannot, nearly every verdict is a short win.
    const FAR_FROM_THE_END: Self = Self {
        soon: 15,
        ever: 1,
        halvings: 3,
    };

    /// For a game that has room for so many more moves.
    pub(super) const fn with_room(moves: usize) -> Self {
        if moves > FEW_CELLS {
            Self::FAR_FROM_THE_END
        } else {
            Self::NEAR_THE_END
        }
    }
}

/// Can `attacker` win within `moves`? The inquiry has `spent` nodes on this and on the shorter
/// questions that it grew from.
#[derive(Clone, Copy)]
struct Question {
    attacker: Player,
    moves: u32,
    spent: u64,
}

/// The open questions about a position. For each player there are two: whether it wins within
/// the fewest moves not yet ruled out, which finds short wins, and whether it ever wins, which
/// finds draws. Either may be hopeless while the other is easy, so they take turns.
pub(super) struct Inquiry {
    questions: Vec<Question>,
    /// The players who are not yet proved unable to win.
    hopefuls: usize,
    /// The most moves that either player has left.
    longest: u32,
    known: Verdict,
}

impl Inquiry {
    pub(super) fn new(position: &Position) -> Self {
        // Where an extra mark never hurts, a winning strategy for the second player would serve
        // the first too, one move sooner. This holds on the empty board alone.
        let only_first = position.ply() == 0 && FastPaths::of(position.rules()).strategy_stealing;
        let players = [position.to_move(), position.to_move().other()];
        let hopefuls = if only_first { 1 } else { 2 };
        let ask = |moves| {
            players[..hopefuls].iter().map(move |&attacker| Question {
                attacker,
                moves,
                spent: 0,
            })
        };
        Self {
            questions: ask(1).chain(ask(EVER)).collect(),
            hopefuls,
            longest: position.most_moves_left() as u32,
            known: Verdict::Unknown,
        }
    }

    fn next_question(&self, shares: Shares) -> Option<usize> {
        let fewest = self.questions.iter().map(|open| open.moves).min()?;
        (0..self.questions.len()).min_by_key(|&index| {
            let Question { moves, spent, .. } = self.questions[index];
            if moves == EVER {
                HEAD_START + spent / shares.ever
            } else {
                (spent / shares.soon) << (moves - fewest).min(shares.halvings)
            }
        })
    }

    fn learn(&mut self, attacker: Player, moves: u32, wins: bool) {
        if wins {
            let moves = (moves != EVER).then_some(moves);
            self.known = Verdict::Win {
                player: attacker,
                moves,
            };
            self.questions
                .retain(|open| moves.is_none() && open.attacker == attacker && open.moves != EVER);
        } else if moves >= self.longest {
            self.hopefuls -= 1;
            self.questions.retain(|open| open.attacker != attacker);
        } else {
            for open in &mut self.questions {
                if (open.attacker, open.moves) == (attacker, moves) {
                    open.moves += 1;
                }
            }
        }
    }

    fn verdict(&self) -> Verdict {
        if self.hopefuls == 0 {
            Verdict::Draw
        } else {
            self.known
        }
    }
}
