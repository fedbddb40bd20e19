//! An alpha-beta search on [`Windows`], for players who take turns of one move and must block each
//! other's lines. It follows threats, which pays in `examples/levels.rs`.
//!
//! With three or more players, all the others form one side against the player at the root. Given
//! a free hand they would win nearly every position, and the search would only ever defend. So each
//! of them still blocks the next player's win, and otherwise keeps to its own most urgent moves.

use super::arena::Arena;
use super::deepening::{Scope, Tree};
use super::move_stack::MoveStack;
use super::score::{DECIDED, MAX_EVALUATION, MAX_PLY, WIN, win_at};
use super::scout::scout;
use super::table::{Entry, Table, table_key};
use super::windows::{WEIGHT_PER_POINT, Windows};
use crate::rules::Player;
use crate::search::{Budget, Exhausted, Random};

/// The most moves tried at the root, unless more are asked for.
const ROOT_MOVES: usize = 32;

/// Plies of unbroken threats that a leaf follows.
const THREAT_PLIES: i32 = 4;
/// Under gravity, a threat on a row that its owner can expect to get as the board fills.
const WELL_PLACED_THREAT: i32 = 220;

/// The tree below `board`, and the moves to try at its root.
pub(super) fn root<'a, 'b>(
    board: &Windows,
    table: &'a Table,
    scope: Scope,
    random: &mut Random,
    budget: &'a mut Budget<'b>,
) -> (impl Tree + use<'a, 'b>, Vec<usize>) {
    let arena = Arena::new(board, scope.moves, random);
    let moves = arena.root_moves(ROOT_MOVES.max(scope.moves)).to_vec();
    let search = Search {
        board: board.clone(),
        root_player: board.mover(),
        rival_moves: scope.rival_moves,
        arena,
        stack: MoveStack::default(),
        table,
        budget,
    };
    (search, moves)
}

struct Search<'a, 'b> {
    board: Windows,
    root_player: Player,
    rival_moves: i32,
    arena: Arena,
    stack: MoveStack,
    table: &'a Table,
    budget: &'a mut Budget<'b>,
}

impl Tree for Search<'_, '_> {
    fn key(&self) -> u64 {
        self.board.key()
    }

    fn score(&mut self, cell: usize, depth: i32, alpha: i32, beta: i32) -> Result<i32, Exhausted> {
        self.try_move(cell, 0, depth, alpha, beta)
    }
}

impl Search<'_, '_> {
    /// Whether the next player is on the other side from the mover.
    fn sides_change(&self) -> bool {
        [self.board.mover(), self.board.next()].contains(&self.root_player)
    }

    fn threats(&self, player: Player) -> impl Iterator<Item = usize> {
        self.arena.threats(&self.board, player)
    }

    /// The score of a move, for the side that makes it.
    fn try_move(
        &mut self,
        cell: usize,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        self.budget.spend(self.board.move_cost())?;
        let sides_change = self.sides_change();
        self.board.place(cell);
        let score = if self.board.position().winner().is_some() {
            win_at(ply + 1)
        } else if sides_change {
            -self.visit(ply + 1, depth, -beta, -alpha)?
        } else {
            self.visit(ply + 1, depth, alpha, beta)?
        };
        self.board.take_back(cell);
        Ok(score)
    }

    fn visit(&mut self, ply: i32, depth: i32, alpha: i32, beta: i32) -> Result<i32, Exhausted> {
        let mover = self.board.mover();
        if self.threats(mover).next().is_some() {
            return Ok(win_at(ply + 1));
        }
        if ply >= MAX_PLY {
            return Ok(self.evaluate());
        }
        // Any other move loses at once, so only blocks are tried, and they cost no depth.
        let next = self.board.next();
        if self.threats(next).next().is_some() {
            let mut best = -WIN;
            for block in self.board.board().blocks(self.threats(next), next) {
                if best < beta {
                    best = best.max(self.try_move(block, ply, depth, alpha.max(best), beta)?);
                }
            }
            let unblocked = win_at(ply + 2) * if self.sides_change() { -1 } else { 1 };
            return Ok(if best == -WIN { unblocked } else { best });
        }
        if depth <= 0 {
            return self.follow_threats(ply, depth, beta);
        }
        let key = table_key(&self.board, self.root_player);
        let known = self.table.get(key, ply);
        if let Some(score) = known.answer(depth, alpha, beta) {
            return Ok(score);
        }
        let base = self.list_moves(known.best(), false);
        let in_crowd = self.board.rules().players() > 2 && mover != self.root_player;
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
            let search = |depth, alpha, beta| self.try_move(cell, ply, depth, alpha, beta);
            let score = scout(tried == 0, depth - 1, reduction, floor, beta, search)?;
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
        let forcing = self.board.rules().players() == 2 && !self.board.rules().gravity();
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
        for cell in self.arena.legal_moves(&self.board) {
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
        if board.owners().all(|owner| board.total(owner).weight() == 0) {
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
        let rivals = board
            .owners()
            .flatten()
            .filter(|&player| player != self.root_player);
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
    fn well_placed_threats(&self, player: Player) -> i32 {
        /// Threats higher than this above a column's top are too far off to count.
        const HEIGHT: usize = 6;
        let board = &self.board;
        let rules = board.rules();
        if !rules.gravity()
            || rules.players() > 2
            || rules.rows() % 2 == 1
            || !board.total(player).wins()
        {
            return 0;
        }
        let owners = [rules.first().other(), rules.first()];
        let is_well_placed = |landing: usize| {
            let column = std::iter::successors(Some(landing), |&cell| board.board().above(cell));
            let rows = (0..=rules.cell(landing).row).rev();
            let mut owned = column
                .zip(rows)
                .take(HEIGHT)
                .skip(1)
                .map(|(cell, row)| (cell, owners[row % 2]));
            let lowest = owned.find(|&(cell, owner)| board.worth(cell, owner).wins());
            lowest.is_some_and(|(_, owner)| owner == player)
        };
        self.arena
            .playable(board)
            .filter(|&landing| is_well_placed(landing))
            .count() as i32
    }
}
