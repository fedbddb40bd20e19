//! A best-first search for three or more players, in which each plays for itself.
//!
//! Alpha-beta needs two sides, and so takes the rivals for allies. The deeper it looks, the more
//! plots it sees that no rival would join, and the less it dares. This is Monte Carlo tree search
//! with an evaluation in place of playouts: each visit goes down by the moves that have served
//! their own mover best, and adds one position to the tree.
//!
//! The search uses only the floating-point operations that IEEE 754 rounds exactly, so that every platform
//! plays the same move.

#![expect(
    clippy::cast_precision_loss,
    reason = "weights and counts only feed guesses"
)]

mod shares;

use std::cmp::Reverse;
use std::ops::Range;

use self::shares::{Shares, Winners, calibrated, equal_share, evaluate};
use super::arena::Arena;
use super::estimator::restricted;
use super::move_stack::MoveStack;
use super::variation::{PrincipalVariation, as_estimate};
use super::windows::Windows;
use crate::rules::{Player, Position};
use crate::search::{Budget, Exhausted, Random};

/// The most urgent moves that are tried in a position, and at the root.
const MOVES: usize = 12;
const ROOT_MOVES: usize = 24;

/// How strongly visits are drawn to urgent moves that have had few, against the best so far.
const EXPLORATION: f32 = 1.0;

/// The search ends here even without a limit, before a sum of shares gets too coarse to add to.
const MAX_VISITS: u32 = 1 << 20;
const MAX_BYTES: usize = 16 << 20;

/// A move, and the position after it.
#[derive(Clone, Default)]
struct Node {
    cell: u16,
    /// The move's part of the urgency of all the moves tried beside it.
    prior: f32,
    visits: u32,
    /// Over all visits, the shares of the player who made the move.
    gained: f32,
    children: Range<u32>,
    /// Known once the position needs no more search.
    winners: Option<Winners>,
}

/// The tree of the last position searched, so that the search can go on if it is asked again.
pub(super) struct Crowd {
    /// The position, and its moves if they were restricted.
    root: Option<(Position, Option<Vec<usize>>)>,
    /// The root comes first.
    nodes: Vec<Node>,
    max_nodes: usize,
    /// Over all visits, the shares of each player.
    gained: Shares,
}

impl Crowd {
    /// It allocates nothing until it searches, and stops when its tree fills `bytes`.
    pub(super) fn within(bytes: usize) -> Self {
        Self {
            root: None,
            nodes: Vec::new(),
            max_nodes: bytes.clamp(1 << 20, MAX_BYTES) / size_of::<Node>(),
            gained: Shares::default(),
        }
    }

    /// The best move found, if there was budget for a search. The mover must have no win in one.
    pub(super) fn choose(
        &mut self,
        board: &Windows,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<usize> {
        if budget.is_spent() {
            return None;
        }
        let arena = Arena::new(board, ROOT_MOVES, random);
        self.grow(board, &arena, None, budget);
        // Visits show which move has served best, until it is known how the game ends.
        let is_settled = self.nodes[0].winners.is_some();
        let rank = |node: &&Node| {
            let stake = node.winners.map(|winners| stake(winners, board));
            Reverse((stake.filter(|_| is_settled), stake != Some(0), node.visits))
        };
        Some(self.children(0).iter().min_by_key(rank)?.cell.into())
    }

    /// Whether `player` has more than an equal share, if there was budget for a search.
    pub(super) fn is_ahead(
        &mut self,
        board: &Windows,
        player: Player,
        budget: &mut Budget,
    ) -> Option<bool> {
        let arena = Arena::new(board, ROOT_MOVES, &mut Random::new(0));
        self.grow(board, &arena, None, budget);
        let (root, position) = (&self.nodes[0], board.position());
        let share = match root.winners {
            Some(winners) => winners.shares(position)[player.index()],
            None => self.gained[player.index()] / root.visits as f32,
        };
        (root.visits > 0).then(|| share > equal_share(position))
    }

    /// The `count` most visited of the legal moves `among`, each with the most visited play after it.
    pub(super) fn variations(
        &mut self,
        board: &Windows,
        among: &[usize],
        count: usize,
        budget: &mut Budget,
    ) -> Vec<PrincipalVariation> {
        let arena = Arena::new(board, count.max(ROOT_MOVES), &mut Random::new(0));
        let moves = restricted(
            arena.root_moves(count.max(ROOT_MOVES)).to_vec(),
            among,
            count,
            board,
        );
        self.grow(board, &arena, Some(&moves), budget);
        let mut best: Vec<_> = self.children(0).iter().collect();
        best.sort_by_key(|node| {
            Reverse((
                node.winners == Some(Winners::only(board.mover())),
                node.visits,
            ))
        });
        best.into_iter()
            .take(count)
            .map(|node| self.variation(node, board))
            .collect()
    }

    fn variation(&self, first: &Node, board: &Windows) -> PrincipalVariation {
        let (rules, position) = (board.rules(), board.position());
        let line = std::iter::successors(Some(first), |node| {
            self.children_of(node)
                .iter()
                .filter(|child| child.visits > 0)
                .max_by_key(|child| child.visits)
        });
        let share = match first.winners {
            Some(winners) => winners.shares(position)[board.mover().index()],
            None => calibrated(
                (first.gained + equal_share(position)) / (first.visits as f32 + 1.0),
                position,
            ),
        };
        PrincipalVariation {
            line: line.map(|node| rules.cell(node.cell.into())).collect(),
            // The tree has no one depth. This grows with the search, as a depth would.
            depth: if first.visits == 0 {
                0
            } else {
                self.nodes[0].visits.ilog2() + 1
            },
            expected_score: as_estimate(share.into()),
        }
    }

    /// Searches the moves `among`, or else the most urgent. Asked the same again, it goes on.
    fn grow(
        &mut self,
        board: &Windows,
        arena: &Arena,
        among: Option<&[usize]>,
        budget: &mut Budget,
    ) {
        let is_same = |(root, moves): &(Position, Option<Vec<usize>>)| {
            root == board.position() && moves.as_deref() == among
        };
        if !self.root.as_ref().is_some_and(is_same) {
            self.root = Some((board.position().clone(), among.map(<[usize]>::to_vec)));
            (self.nodes, self.gained) = (vec![Node::default()], Shares::default());
            self.add_children(0, among.unwrap_or(arena.root_moves(ROOT_MOVES)), board);
        }
        let mut walked = board.clone();
        while self.nodes[0].winners.is_none()
            && self.nodes[0].visits < MAX_VISITS
            && self.nodes.len() + MOVES <= self.max_nodes
            && self.visit(&mut walked, arena, budget).is_ok()
        {}
    }

    /// Goes down to a new position and values it. After an error `board` is spent.
    fn visit(
        &mut self,
        board: &mut Windows,
        arena: &Arena,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut path = Vec::new();
        let mut node = 0;
        let shares = loop {
            if self.children(node).is_empty() && self.nodes[node].winners.is_none() {
                self.expand(node, board, arena);
            }
            if let Some(winners) = self.nodes[node].winners {
                break winners.shares(board.position());
            }
            let Some(child) = self.most_promising(node, board) else {
                break evaluate(board);
            };
            budget.spend(board.move_cost())?;
            board.place(self.nodes[child].cell.into());
            path.push((node, child));
            node = child;
        };
        for (parent, child) in path.into_iter().rev() {
            board.take_back(self.nodes[child].cell.into());
            self.nodes[child].visits += 1;
            self.nodes[child].gained += shares[board.mover().index()];
            if self.nodes[child].winners.is_some() {
                self.nodes[parent].winners = self.settled(parent, board);
            }
        }
        self.nodes[0].visits += 1;
        for (sum, share) in self.gained.iter_mut().zip(shares) {
            *sum += share;
        }
        Ok(())
    }

    /// Settles a leaf or gives it moves. A quiet one gets them only on its second visit, as most
    /// never have one.
    fn expand(&mut self, node: usize, board: &Windows, arena: &Arena) {
        let (position, next) = (board.position(), board.next());
        if position.is_over() {
            self.nodes[node].winners = Some(
                position
                    .winner()
                    .map_or_else(Winners::default, Winners::only),
            );
        } else if arena.threats(board, board.mover()).next().is_some() {
            self.nodes[node].winners = Some(Winners::only(board.mover()));
        } else if arena.threats(board, next).next().is_some() {
            // Any other move than a block loses at once.
            let blocks: Vec<_> = board
                .board()
                .blocks(arena.threats(board, next), next)
                .collect();
            self.nodes[node].winners = blocks.is_empty().then(|| Winners::only(next));
            self.add_children(node, &blocks, board);
        } else if self.nodes[node].visits > 0 {
            let mut moves = MoveStack::default();
            for cell in arena.legal_moves(board) {
                moves.push(cell, board.urgency(cell));
            }
            let moves: Vec<_> = std::iter::from_fn(|| Some(moves.take_best(0)?.0))
                .take(MOVES)
                .collect();
            self.add_children(node, &moves, board);
        }
    }

    fn add_children(&mut self, node: usize, moves: &[usize], board: &Windows) {
        let urgency = |cell| board.urgency(cell) as f32 + 1.0;
        let total: f32 = moves.iter().copied().map(urgency).sum();
        let first = self.nodes.len() as u32;
        self.nodes.extend(moves.iter().map(|&cell| Node {
            cell: cell as u16,
            prior: urgency(cell) / total,
            ..Node::default()
        }));
        self.nodes[node].children = first..self.nodes.len() as u32;
    }

    fn children(&self, node: usize) -> &[Node] {
        self.children_of(&self.nodes[node])
    }

    fn children_of(&self, node: &Node) -> &[Node] {
        let Range { start, end } = node.children;
        &self.nodes[start as usize..end as usize]
    }

    /// The child to visit next, by the PUCT rule. Each begins with one visit's fair share.
    fn most_promising(&self, node: usize, board: &Windows) -> Option<usize> {
        let fair_share = equal_share(board.position());
        let curiosity = EXPLORATION * (self.nodes[node].visits as f32 + 1.0).sqrt();
        let promise = |child: &Node| match child.winners {
            Some(winners) if stake(winners, board) == 0 => 0.0,
            _ => {
                (child.gained + fair_share + curiosity * child.prior) / (child.visits as f32 + 1.0)
            }
        };
        let promises = self.children(node).iter().map(promise).enumerate();
        let (place, _) = promises.min_by(|(_, a), (_, b)| b.total_cmp(a))?;
        Some(self.nodes[node].children.start as usize + place)
    }

    /// Who may win at `node`, if one of its moves wins or the end of them all is known.
    fn settled(&self, node: usize, board: &Windows) -> Option<Winners> {
        let ends = self.children(node).iter().map(|child| child.winners);
        let win = Some(Winners::only(board.mover()));
        if ends.clone().any(|end| end == win) {
            return win;
        }
        let ends: Vec<_> = ends.collect::<Option<_>>()?;
        let best = ends.iter().map(|&end| stake(end, board)).max()?;
        let choices = ends.into_iter().filter(|&end| stake(end, board) == best);
        choices.reduce(Winners::union)
    }
}

/// The mover's stake in that end of the game.
fn stake(winners: Winners, board: &Windows) -> u16 {
    winners.stake(board.mover(), board.position())
}
