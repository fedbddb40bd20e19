//! An alpha-beta search for any rules, on [`Windows`].
//!
//! With three or more players, all the others form one side against the player at the root. Given
//! a free hand they would win nearly every position, and the search would only ever defend. So each
//! of them still blocks the next player's win, and otherwise keeps to its own most urgent moves.

use super::deepening::{Candidate, Scope, Tree, deepen};
use super::greedy::{urgent_moves, winning_moves};
use super::move_stack::MoveStack;
use super::score::{DECIDED, MAX_EVALUATION, MAX_PLY, WIN, win_at};
use super::table::{Entry, Table};
use super::windows::{NOBODY, Windows};
use crate::search::{Budget, Exhausted, Random, scramble};

/// Without gravity, the whole search keeps to this many of the root's most urgent cells, so that
/// a node costs no more on 100×100 than on 16×16.
const ARENA: usize = 256;
/// The most moves tried at the root, unless more are asked for.
const ROOT_MOVES: usize = 32;

/// Plies of unbroken threats that a leaf follows.
const THREAT_PLIES: i32 = 4;
/// Window weight to a point of score. A window that lacks one mark is then worth about 130 points.
const WEIGHT_PER_POINT: i32 = 32;
/// Under gravity, a threat on a row that its owner can expect to get as the board fills.
const WELL_PLACED_THREAT: i32 = 220;

/// The best moves on `board`, best first.
pub(super) fn search(
    board: &Windows,
    table: &mut Table,
    scope: Scope,
    random: &mut Random,
    budget: &mut Budget,
) -> Vec<Candidate> {
    let mut arena = winning_moves(board, board.mover());
    arena.extend(winning_moves(board, board.after(board.mover())));
    arena.extend(urgent_moves(board, ARENA.max(scope.moves), random));
    let mut seen = vec![false; board.rules().rows() * board.rules().cols()];
    arena.retain(|&cell| !std::mem::replace(&mut seen[cell], true));
    let moves = arena[..arena.len().min(ROOT_MOVES.max(scope.moves))].to_vec();
    let mut search = Search {
        board: board.clone(),
        root_player: board.mover(),
        rival_moves: scope.rival_moves,
        arena,
        stack: MoveStack::default(),
        table,
        budget,
    };
    deepen(&mut search, &moves, scope)
}

struct Search<'a, 'b> {
    board: Windows,
    root_player: usize,
    rival_moves: i32,
    arena: Vec<usize>,
    stack: MoveStack,
    table: &'a mut Table,
    budget: &'a mut Budget<'b>,
}

impl Tree for Search<'_, '_> {
    fn prepare(&mut self) {
        self.table.make_room();
    }

    fn score(&mut self, cell: usize, depth: i32, alpha: i32, beta: i32) -> Result<i32, Exhausted> {
        if self.board.worth(cell, self.root_player).wins() {
            return Ok(win_at(1));
        }
        self.try_move(cell, 0, depth, alpha, beta)
    }
}

impl Search<'_, '_> {
    /// Whether the next player is on the other side from the mover.
    fn sides_change(&self) -> bool {
        let mover = self.board.mover();
        mover == self.root_player || self.board.after(mover) == self.root_player
    }

    fn playable(&self) -> impl Iterator<Item = usize> {
        let rules = self.board.rules();
        let (cols, arena) = if rules.gravity() {
            (rules.cols(), &[][..])
        } else {
            (0, &self.arena[..])
        };
        let landings = (0..cols).filter_map(|col| self.board.landing(col));
        landings.chain(
            arena
                .iter()
                .copied()
                .filter(|&cell| self.board.is_empty(cell)),
        )
    }

    fn winning_move(&self, player: usize) -> Option<usize> {
        if !self.board.total(player).wins() {
            return None;
        }
        self.playable()
            .find(|&cell| self.board.worth(cell, player).wins())
    }

    /// The score of a move that does not win, for the side that makes it.
    fn try_move(
        &mut self,
        cell: usize,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        // A move sweeps lines of about 2k cells.
        self.budget.spend(4 * self.board.rules().k() as u32)?;
        let sides_change = self.sides_change();
        self.board.place(cell);
        let score = if sides_change {
            -self.visit(ply + 1, depth, -beta, -alpha)?
        } else {
            self.visit(ply + 1, depth, alpha, beta)?
        };
        self.board.take_back(cell);
        Ok(score)
    }

    fn visit(&mut self, ply: i32, depth: i32, alpha: i32, beta: i32) -> Result<i32, Exhausted> {
        let mover = self.board.mover();
        if self.winning_move(mover).is_some() {
            return Ok(win_at(ply + 1));
        }
        if ply >= MAX_PLY {
            return Ok(self.evaluate());
        }
        // Any other move loses at once, so a block is the only one and costs no depth.
        if let Some(block) = self.winning_move(self.board.after(mover)) {
            return self.try_move(block, ply, depth, alpha, beta);
        }
        if depth <= 0 {
            return self.follow_threats(ply, depth, beta);
        }
        // Who is the ally of whom depends on the root, so it is part of the key.
        let alliance = if self.board.players() > 2 {
            scramble(!(self.root_player as u64))
        } else {
            0
        };
        let key = self.board.key() ^ alliance;
        let known = self.table.get(key, ply);
        if let Some(entry) = known.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(entry.score);
        }
        let base = self.list_moves(known.and_then(|entry| entry.best), false);
        let in_crowd = self.board.players() > 2 && mover != self.root_player;
        let (mut best, mut best_cell, mut tried) = (-WIN, None, 0);
        while let Some((cell, _)) = self.stack.take_best(base) {
            // A guess, not a proof: the least urgent moves are skipped once some move holds out.
            if (tried >= 6 + 2 * depth && best > -DECIDED)
                || (in_crowd && tried == self.rival_moves)
            {
                break;
            }
            let floor = alpha.max(best);
            let reduction =
                i32::from(tried >= 3 && depth >= 3) + i32::from(tried >= 8 && depth >= 4);
            let mut score = WIN;
            if tried > 0 {
                score = self.try_move(cell, ply, depth - 1 - reduction, floor, floor + 1)?;
            }
            if score > floor && (tried == 0 || reduction > 0 || score < beta) {
                score = self.try_move(cell, ply, depth - 1, floor, beta)?;
            }
            tried += 1;
            if score > best {
                (best, best_cell) = (score, Some(cell));
            }
            if best >= beta {
                break;
            }
        }
        self.stack.truncate(base);
        let best = if tried == 0 { 0 } else { best };
        self.table
            .put(key, ply, Entry::new(best_cell, best, depth, alpha, beta));
        Ok(best)
    }

    /// Values a leaf: a win if a short run of threats forces one, or else the evaluation.
    fn follow_threats(&mut self, ply: i32, depth: i32, beta: i32) -> Result<i32, Exhausted> {
        let mut score = self.evaluate();
        // Under gravity, or with more players, few threats force the reply that this relies on.
        let forcing = self.board.players() == 2 && !self.board.rules().gravity();
        let mover = self.board.mover();
        if score >= beta
            || depth <= -THREAT_PLIES
            || !forcing
            || !self.board.total(mover).threatens()
        {
            return Ok(score);
        }
        let base = self.list_moves(None, true);
        for _ in 0..2 {
            let Some((cell, _)) = self.stack.take_best(base) else {
                break;
            };
            let result = self.try_move(cell, ply, depth - 1, DECIDED, DECIDED + 1)?;
            if result > DECIDED {
                score = result;
                break;
            }
        }
        self.stack.truncate(base);
        Ok(score)
    }

    /// Pushes the mover's moves, and returns where they begin.
    fn list_moves(&mut self, first: Option<usize>, only_threats: bool) -> usize {
        let mut stack = std::mem::take(&mut self.stack);
        let base = stack.len();
        for cell in self.playable() {
            if Some(cell) == first {
                stack.push(cell, i32::MAX);
            } else if !only_threats || self.board.worth(cell, self.board.mover()).threatens() {
                stack.push(cell, self.board.urgency(cell));
            }
        }
        self.stack = stack;
        base
    }

    /// The root player's windows against the strongest rival's, for the mover's side.
    fn evaluate(&self) -> i32 {
        let board = &self.board;
        if (NOBODY..=board.players()).all(|owner| board.total(owner).weight() == 0) {
            return 0;
        }
        let strength = |player| {
            let points = board.total(player).weight() / WEIGHT_PER_POINT;
            let tempo = if player == board.mover() {
                points / 4
            } else {
                0
            };
            points + tempo + WELL_PLACED_THREAT * self.well_placed_threats(player)
        };
        let rivals = (1..=board.players()).filter(|&player| player != self.root_player);
        let lead = strength(self.root_player) - rivals.map(strength).max().unwrap_or(0);
        let lead = lead.clamp(-MAX_EVALUATION, MAX_EVALUATION);
        if board.mover() == self.root_player {
            lead
        } else {
            -lead
        }
    }

    /// With gravity and two players, waiting moves run out. On an even number of rows the first
    /// player then tends to get the odd rows, counted from the bottom, and the second the even
    /// ones. Counts the columns whose lowest threat is `player`'s and on such a row.
    fn well_placed_threats(&self, player: usize) -> i32 {
        /// Threats higher than this above a column's top are too far off to count.
        const HEIGHT: usize = 6;
        let board = &self.board;
        let rules = board.rules();
        if !rules.gravity()
            || board.players() > 2
            || rules.rows() % 2 == 1
            || !board.total(player).wins()
        {
            return 0;
        }
        let is_well_placed = |landing: usize| {
            let column = std::iter::successors(Some(landing), |&cell| board.opens(cell));
            let rows = (0..=board.cell(landing).row).rev();
            let mut owned = column
                .zip(rows)
                .take(HEIGHT)
                .skip(1)
                .map(|(cell, row)| (cell, 2 - row % 2));
            let lowest = owned.find(|&(cell, owner)| board.worth(cell, owner).wins());
            lowest.is_some_and(|(_, owner)| owner == player)
        };
        self.playable()
            .filter(|&landing| is_well_placed(landing))
            .count() as i32
    }
}
