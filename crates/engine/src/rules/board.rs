//! What the rules say of marks on a board, whoever's turn it is.

use std::array;
use std::iter::Flatten;

use super::{MoveError, Player, Rules, Ruling, Run, ruleset};

/// Marks on a board. Cells go by their index in reading order.
///
/// A search may add and remove marks in any order, and ask what is legal and what wins. Here, to
/// win is to make a line. Whatever depends on the order of play, and who gains by a line, is for
/// the [`Position`](super::Position) to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    rules: Rules,
    marks: Box<[Option<Player>]>,
    /// Under gravity, the number of empty cells in each column.
    room: Box<[u8]>,
    empty: usize,
}

impl Board {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            rules,
            marks: vec![None; rules.area()].into(),
            room: vec![rules.rows; if rules.gravity { rules.cols() } else { 0 }].into(),
            empty: rules.area(),
        }
    }

    #[inline]
    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    pub(crate) fn at(&self, index: usize) -> Option<Player> {
        self.marks[index]
    }

    /// Each marked cell and its owner, in reading order.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (usize, Player)> {
        let marks = self.marks.iter().enumerate();
        marks.filter_map(|(index, &mark)| Some((index, mark?)))
    }

    /// The number of empty cells.
    #[inline]
    pub(crate) fn empty(&self) -> usize {
        self.empty
    }

    /// Marks an empty cell.
    #[inline]
    pub(crate) fn put(&mut self, index: usize, player: Player) {
        self.marks[index] = Some(player);
        self.empty -= 1;
        if self.rules.gravity {
            self.room[self.action_of(index)] -= 1;
        }
    }

    /// Empties a marked cell.
    #[inline]
    pub(crate) fn remove(&mut self, index: usize) {
        self.marks[index] = None;
        self.empty += 1;
        if self.rules.gravity {
            self.room[self.action_of(index)] += 1;
        }
    }

    /// The number of actions. An action is what a player chooses: a column under gravity, and
    /// otherwise a cell.
    #[inline]
    pub(crate) fn actions(&self) -> usize {
        if self.rules.gravity {
            self.rules.cols()
        } else {
            self.marks.len()
        }
    }

    #[inline]
    pub(crate) fn action_of(&self, index: usize) -> usize {
        if self.rules.gravity {
            self.rules.cell(index).col
        } else {
            index
        }
    }

    /// The cell that an action fills, if there is room.
    #[inline]
    pub(crate) fn landing(&self, action: usize) -> Option<usize> {
        if self.rules.gravity {
            Some(usize::from(self.room[action].checked_sub(1)?) * self.rules.cols() + action)
        } else {
            self.marks[action].is_none().then_some(action)
        }
    }

    /// Whether a mark on this cell would stay there, and not fall.
    #[inline]
    pub(crate) fn is_supported(&self, index: usize) -> bool {
        !self.rules.gravity
            || self
                .marks
                .get(index + self.rules.cols())
                .is_none_or(Option::is_some)
    }

    /// The cell that this one supports, under gravity.
    #[inline]
    pub(crate) fn above(&self, index: usize) -> Option<usize> {
        index
            .checked_sub(self.rules.cols())
            .filter(|_| self.rules.gravity)
    }

    /// Whether another mark rests on this cell.
    pub(crate) fn is_covered(&self, index: usize) -> bool {
        self.above(index)
            .is_some_and(|above| self.at(above).is_some())
    }

    /// Whether `player` may mark this empty cell.
    #[inline]
    pub(crate) fn ruling(&self, index: usize, player: Player) -> Ruling {
        if self.rules.can_foul(player) {
            ruleset!(self.rules.variant, ruling(self, index))
        } else {
            Ruling::LEGAL
        }
    }

    /// Whether a mark of `player` on this empty cell is accepted. A proof needs the
    /// [ruling](Self::ruling), since a move that is refused need not be forbidden.
    #[inline]
    pub(crate) fn accepts(&self, index: usize, player: Player) -> bool {
        self.ruling(index, player).answer.is_ok()
    }

    /// Whether `player` has a legal move, unless that rests on undecided ones. It looks first from
    /// the action `near` on, which spares a board that fills in reading order a long scan.
    pub(crate) fn has_legal_move(&self, player: Player, near: usize) -> Option<bool> {
        let actions = (near..self.actions()).chain(0..near);
        let mut cells = actions.filter_map(|action| self.landing(action));
        if cells.any(|index| !self.may_be_forbidden(index, player)) {
            return Some(true);
        }
        let mut has_move = Some(false);
        for index in self.playable() {
            match self.ruling(index, player).answer {
                Ok(()) => return Some(true),
                Err(MoveError::Undecided) => has_move = None,
                Err(_) => {}
            }
        }
        has_move
    }

    /// Whether this empty cell is forbidden to `player`, or could be after marks of the other's.
    #[inline]
    pub(crate) fn may_be_forbidden(&self, index: usize, player: Player) -> bool {
        self.rules.can_foul(player) && ruleset!(self.rules.variant, may_be_forbidden(self, index))
    }

    /// The first mark of a run that is longer than its owner may make.
    pub(super) fn overline(&self) -> Option<usize> {
        ruleset!(self.rules.variant, overline(self))
    }

    /// The cells where a mark would stay, forbidden or not.
    #[inline]
    pub(crate) fn playable(&self) -> impl Iterator<Item = usize> {
        (0..self.actions()).filter_map(|action| self.landing(action))
    }

    /// The cells that `player` may mark, in the order of their actions from `first` on.
    #[inline]
    pub(crate) fn legal_moves(&self, player: Player, first: usize) -> impl Iterator<Item = usize> {
        (first..self.actions())
            .filter_map(|action| self.landing(action))
            .filter(move |&index| self.accepts(index, player))
    }

    /// The first run that a mark of `player` on this cell wins with, or has won with.
    #[inline]
    pub(crate) fn winning_run(&self, index: usize, player: Player) -> Option<Run> {
        let lines = self.rules.lines_through(index);
        lines.iter().find_map(|&(line, place)| {
            let (run, flanks) = self.run(line, place, player)?;
            self.wins(run, flanks, player).then_some(run)
        })
    }

    /// Every winning run on the board.
    pub(super) fn winning_runs(&self) -> impl Iterator<Item = (Run, Player)> {
        self.marks().flat_map(move |(index, player)| {
            let lines = self.rules.lines_through(index).into_iter();
            lines
                .filter(move |&(line, place)| {
                    place == 0 || self.at(line.cell(place - 1)) != Some(player)
                })
                .filter_map(move |(line, place)| self.run(line, place, player))
                .filter(move |&(run, flanks)| self.wins(run, flanks, player))
                .map(move |(run, _)| (run, player))
        })
    }

    /// Those of the [`stops`](Self::stops) that the defender may mark.
    #[inline]
    pub(crate) fn blocks(
        &self,
        threats: impl IntoIterator<Item = usize>,
        attacker: Player,
    ) -> Flatten<array::IntoIter<Option<usize>, 2>> {
        self.stops(threats, attacker)
            .map(|stop| stop.filter(|&index| self.accepts(index, attacker.other())))
            .into_iter()
            .flatten()
    }

    /// The cells where a mark, forbidden or not, stops `attacker` from winning on any of `threats`:
    /// empty cells, each of which would win, and may be listed twice.
    #[inline]
    pub(crate) fn stops(
        &self,
        threats: impl IntoIterator<Item = usize>,
        attacker: Player,
    ) -> [Option<usize>; 2] {
        let mut threats = threats.into_iter();
        let mut blocks = threats
            .next()
            .map_or([None; 2], |first| self.blocks_of(first, attacker));
        for threat in threats {
            let these = self.blocks_of(threat, attacker);
            blocks = blocks.map(|block| block.filter(|_| these.contains(&block)));
            if blocks == [None; 2] {
                break;
            }
        }
        blocks
    }

    #[inline]
    fn blocks_of(&self, threat: usize, attacker: Player) -> [Option<usize>; 2] {
        let other = ruleset!(self.rules.variant, other_block(self, threat, attacker));
        [Some(threat), other]
    }

    /// The unbroken run that `player` has with a mark at `place`, and its flanks, if it has at
    /// least `k` marks.
    #[inline]
    pub(super) fn run(
        &self,
        line: Run,
        place: usize,
        player: Player,
    ) -> Option<(Run, [Option<usize>; 2])> {
        if line.len < self.rules.k() {
            return None;
        }
        let is_own = |place| self.at(line.cell(place)) == Some(player);
        let (mut start, mut end) = (place, place + 1);
        while start > 0 && is_own(start - 1) {
            start -= 1;
        }
        while end < line.len && is_own(end) {
            end += 1;
        }
        let len = end - start;
        (len >= self.rules.k()).then(|| (line.part(start, len), line.flanks(start, len)))
    }

    pub(super) fn wins(&self, run: Run, flanks: [Option<usize>; 2], player: Player) -> bool {
        let ends = if run.len > self.rules.k() {
            [Some(player), None]
        } else {
            flanks.map(|flank| self.at(flank?))
        };
        self.rules.wins(player, ends)
    }
}
