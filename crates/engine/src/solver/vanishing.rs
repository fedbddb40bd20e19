//! Every position of vanishing marks on a small board, solved at once by retrograde analysis.
//!
//! A search meets the same positions again and again on its way to the 200th move. This works back
//! from the lines, so each position is settled once, and what is never reached is a draw. It pays in
//! `inarow bench`, on the row for `vanishing`.

use std::collections::VecDeque;
use std::iter;

use super::Verdict;
use super::prover::{Inquiry, Prover};
use crate::rules::{MINIMAX_CELLS, Player, Position, Rules};
use crate::search::{Budget, Exhausted};

/// A position is a number with a digit for each mark: its cell plus one. The newest mark is the
/// last digit, so a move adds a digit at the end, and the oldest mark falls off the front.
const BASE: usize = MINIMAX_CELLS + 1;

pub(super) struct Retrograde {
    /// For each position, one more than the moves that best play lasts if the game has no limit, or
    /// 0 if it never ends. The last of those moves wins.
    lengths: Vec<u8>,
}

fn digits(position: usize) -> impl Iterator<Item = usize> {
    let prefixes = iter::successors(Some(position), |rest| Some(rest / BASE));
    prefixes
        .take_while(|&rest| rest > 0)
        .map(|rest| rest % BASE)
}

/// A bit for each of these digits.
fn set_of(digits: impl Iterator<Item = usize>) -> u16 {
    digits.map(|digit| 1 << digit).sum()
}

impl Retrograde {
    pub(super) fn new(rules: Rules) -> Self {
        let (area, size) = (rules.area(), BASE.pow(2 * rules.k() as u32));
        let free = move |position| {
            let marks = set_of(digits(position));
            (1..=area).filter(move |digit| marks >> digit & 1 == 0)
        };
        let windows = rules.lines().flat_map(|(_, line)| line.windows(rules.k()));
        let lines: Vec<_> = windows
            .map(|window| set_of(window.cells().map(|cell| cell + 1)))
            .collect();

        let (mut lengths, mut settled) = (vec![0; size], VecDeque::new());
        let mut unseen = vec![0];
        while let Some(position) = unseen.pop() {
            if lines.contains(&set_of(digits(position).step_by(2))) {
                lengths[position] = 1;
                settled.push_back(position);
            }
            if position < size / BASE {
                unseen.extend(free(position).map(|digit| position * BASE + digit));
            }
        }

        // Positions are settled from the shortest on. So the first win that is found is the
        // fastest, and the last move that is refuted is the longest defence.
        let mut refuted = vec![0_u8; size];
        while let Some(position) = settled.pop_front() {
            let (length, rest) = (lengths[position], position / BASE);
            let may_have_left = free(position).filter(|_| position >= size / BASE);
            for earlier in may_have_left
                .map(|digit| rest + digit * (size / BASE))
                .chain([rest])
            {
                if lengths[earlier] > 0 {
                    continue;
                }
                refuted[earlier] += 1;
                let is_lost = usize::from(refuted[earlier]) == area - digits(earlier).count();
                if length % 2 == 1 || is_lost {
                    lengths[earlier] = length + 1;
                    settled.push_back(earlier);
                }
            }
        }
        Self { lengths }
    }

    /// Who wins before the game is stopped, and with how many moves.
    fn win(&self, position: &Position) -> Option<(Player, u32)> {
        let marks = position.memory().into_iter().rev();
        let number = marks.fold(0, |number, cell| number * BASE + cell + 1);
        let plies = usize::from(self.lengths[number]).checked_sub(1)?;
        let winner = position.mover(position.ply() + plies - 1);
        (plies <= position.plies_left()).then_some((winner, plies.div_ceil(2) as u32))
    }
}

impl Prover for Retrograde {
    fn wins_within(
        &mut self,
        position: &Position,
        attacker: Player,
        moves: u32,
        _: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let win = self.win(position);
        Ok(win.is_some_and(|(winner, needed)| winner == attacker && needed <= moves))
    }

    fn verdict(&mut self, position: &Position, _: &mut Inquiry, _: &mut Budget) -> Verdict {
        self.win(position)
            .map_or(Verdict::Draw, |(player, moves)| Verdict::Win {
                player,
                moves: Some(moves),
            })
    }

    fn ranked_moves(
        &mut self,
        position: &Position,
        _: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        Ok(position.legal_moves())
    }
}
