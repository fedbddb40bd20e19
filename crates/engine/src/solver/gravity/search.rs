//! Alpha-beta search with a null window.
//!
//! Every search asks whether a score reaches a `goal`. Its *answer* is a bound that settles this:
//! a lower bound that is at least `goal`, or an upper bound that is less. For the other player the
//! same question has the goal `1 - goal`, and the answer is negated.

use super::node::{Bounds, Node, Score};
use super::order::Order;
use super::shape::Shape;
use super::table::{Key, Tables};
use super::{Progress, book, follow_up};
use crate::search::{Bits, Budget, Exhausted};

/// What a position comes to once its forced moves have been played.
enum Settled<B> {
    Answer(Score),
    /// The first position in which a player has a choice.
    Choice(Node<B>),
}

/// A move that needs searching.
#[derive(Clone, Copy)]
struct Branch<B> {
    cell: B,
    /// The mover's threats just after the move.
    threats: B,
    promise: i32,
    /// The next choice that it leads to.
    node: Node<B>,
    key: Key<B>,
}

pub(super) struct Search<S: Shape> {
    pub(super) shape: S,
    tables: Tables<S::Bits>,
    order: Order,
    /// A stack with the branches of every position on the current path.
    branches: Vec<Branch<S::Bits>>,
    /// The last verdict that the clock or a stop cut short, under its position's key.
    pub(super) paused: Option<(S::Bits, Progress)>,
}

impl<S: Shape> Search<S> {
    pub(super) fn new(shape: S, table_bytes: usize) -> Self {
        Self {
            shape,
            tables: Tables::new(&shape, table_bytes),
            order: Order::new(&shape),
            branches: Vec::new(),
            paused: None,
        }
    }

    /// Whether the score of `node` reaches `goal`.
    pub(super) fn answer(
        &mut self,
        node: &Node<S::Bits>,
        goal: Score,
        budget: &mut Budget,
    ) -> Result<Score, Exhausted> {
        if node.my_threats.meets(node.playable(&self.shape)) {
            return Ok(node.win_in(1));
        }
        if let Some(score) = self.shape.book_score(node) {
            return Ok(score);
        }
        self.branches.clear();
        match self.settle(*node, goal) {
            Settled::Answer(answer) => Ok(answer),
            Settled::Choice(next) => {
                let key = self.tables.key(&self.shape, &next, goal);
                self.descend(node, &next, key, goal, budget)
            }
        }
    }

    /// How good a move on `cell` looks.
    pub(super) fn promise(&self, node: &Node<S::Bits>, cell: S::Bits) -> i32 {
        if node.my_threats.meets(cell) {
            i32::MAX
        } else if node.safe_moves(&self.shape).meets(cell) {
            let threats = node.play(&self.shape, cell).their_threats;
            self.order.promise(&self.shape, node, cell, threats)
        } else {
            i32::MIN
        }
    }

    /// Plays forced moves, and answers if no search is needed.
    ///
    /// Here and below, the player to move has no winning move, as only safe moves are played.
    #[inline]
    fn settle(&self, mut node: Node<S::Bits>, mut goal: Score) -> Settled<S::Bits> {
        let mut sign = 1;
        let answer = loop {
            let moves = node.safe_moves(&self.shape);
            if !moves.any() {
                break -node.win_in(2);
            }
            // With a safe move and no winning one, nobody wins with their next mark.
            let bounds = Bounds {
                low: -node.win_in(4),
                high: node.win_in(3),
            };
            if let Some(answer) = bounds.answer(goal) {
                break answer;
            }
            if node.free >= book::FEWEST_FREE
                && let Some(score) = self.shape.book_score(&node)
            {
                break score;
            }
            // A player wins only on a line that has none of the other's marks.
            let blockers = if goal > 0 { node.theirs() } else { node.mine };
            if S::LINES_RUN_OUT && !self.shape.has_line(self.shape.board() ^ blockers) {
                break 0;
            }
            if moves.several() {
                match follow_up::upper_bound(&self.shape, &node) {
                    Some(high) if high < goal => break high,
                    _ => return Settled::Choice(node),
                }
            }
            node = node.play(&self.shape, moves);
            (sign, goal) = (-sign, 1 - goal);
        };
        Settled::Answer(sign * answer)
    }

    /// Searches `next`, with the goal and the answer of the player to move in `node`.
    #[inline]
    fn descend(
        &mut self,
        node: &Node<S::Bits>,
        next: &Node<S::Bits>,
        key: Key<S::Bits>,
        goal: Score,
        budget: &mut Budget,
    ) -> Result<Score, Exhausted> {
        let (sign, goal) = if next.has_turn_of(node) {
            (1, goal)
        } else {
            (-1, 1 - goal)
        };
        Ok(sign * self.search(next, key, goal, budget)?)
    }

    fn search(
        &mut self,
        node: &Node<S::Bits>,
        key: Key<S::Bits>,
        goal: Score,
        budget: &mut Budget,
    ) -> Result<Score, Exhausted> {
        let known = self.tables.get(key);
        if let Some(answer) = known.answer(goal) {
            return Ok(answer);
        }
        let nodes_before = budget.nodes();
        budget.spend(2)?;
        let first = self.branches.len();
        let mut answer = self.settle_moves(node, goal);
        if answer < goal {
            answer = answer.max(self.look_up_branches(node, first, goal));
        }
        if answer < goal {
            answer = answer.max(self.search_branches(node, first, goal, budget)?);
        }
        self.branches.truncate(first);
        self.tables.put(
            key,
            known.with_answer(goal, answer),
            budget.nodes() - nodes_before,
        );
        Ok(answer)
    }

    /// The best answer among the moves that settle. The others become branches.
    ///
    /// This step and the next two stop at the first answer that reaches the goal.
    #[inline]
    fn settle_moves(&mut self, node: &Node<S::Bits>, goal: Score) -> Score {
        let mut best = Score::MIN;
        for cell in node.safe_moves(&self.shape).singles() {
            let child = node.play(&self.shape, cell);
            match self.settle(child, 1 - goal) {
                Settled::Answer(answer) if -answer >= goal => return -answer,
                Settled::Answer(answer) => best = best.max(-answer),
                Settled::Choice(next) => self.branches.push(Branch {
                    cell,
                    threats: child.their_threats,
                    promise: 0,
                    node: next,
                    key: self.tables.key(&self.shape, &next, goal),
                }),
            }
        }
        best
    }

    /// The best answer among the branches from `first` on that the tables know. Those are dropped.
    #[inline]
    fn look_up_branches(&mut self, node: &Node<S::Bits>, first: usize, goal: Score) -> Score {
        let mut best = Score::MIN;
        for index in (first..self.branches.len()).rev() {
            let branch = &mut self.branches[index];
            let known = self.tables.get(branch.key);
            let known = if branch.node.has_turn_of(node) {
                known
            } else {
                known.for_other_player()
            };
            match known.answer(goal) {
                Some(answer) if answer >= goal => return answer,
                Some(answer) => {
                    best = best.max(answer);
                    self.branches.swap_remove(index);
                }
                None => {
                    let Branch { cell, threats, .. } = *branch;
                    branch.promise = self.order.promise(&self.shape, node, cell, threats);
                }
            }
        }
        best
    }

    /// The best answer among the branches from `first` on, searched most promising first.
    #[inline]
    fn search_branches(
        &mut self,
        node: &Node<S::Bits>,
        first: usize,
        goal: Score,
        budget: &mut Budget,
    ) -> Result<Score, Exhausted> {
        let mut best = Score::MIN;
        for index in first..self.branches.len() {
            // The first branch usually suffices, so sorting them all would be wasted.
            let untried = &mut self.branches[index..];
            let pick = (0..untried.len()).max_by_key(|&pick| untried[pick].promise);
            untried.swap(0, pick.unwrap_or(0));
            let branch = untried[0];
            best = best.max(self.descend(node, &branch.node, branch.key, goal, budget)?);
            if best >= goal {
                self.order.learn(node, branch.cell, (index - first) as i32);
                for failed in &self.branches[first..index] {
                    self.order.learn(node, failed.cell, -1);
                }
                break;
            }
        }
        Ok(best)
    }
}
