//! The pieces, and what is shown with them: the last move, the line and the numbers.

use super::Drawing;
use super::canvas::{CELL, centre, length};
use super::palette::{BLACK, CARD, Colour, RED, SOFT, WHITE};
use crate::diagram::Look;
use crate::game::Status;
use crate::rules::Player;

impl Drawing<'_> {
    /// What lies under the pieces that were played last.
    pub(super) fn last_turn(&mut self) {
        let Some(mover) = self.game.movers().next_back() else {
            return;
        };
        for &cell in self.game.last_turn() {
            let area = [
                length(cell.col) + 1,
                length(cell.row) + 1,
                CELL - 2,
                CELL - 2,
            ];
            match self.look {
                Look::Rack => self.canvas.circles(&[cell], WHITE, "23"),
                Look::Stones => self.canvas.circles(&[cell], RED, "26"),
                Look::Tiles | Look::Paper => {
                    self.canvas
                        .rectangle(area, 3, Colour::of(self.look, mover), ".18");
                }
            }
        }
    }

    pub(super) fn pieces(&mut self, player: Player) {
        let (mut cells, colour) = (self.cells_of(player), Colour::of(self.look, player));
        match self.look {
            Look::Rack => {
                self.canvas.circles(&cells, colour, "20");
                // Among many, colours alone are hard to tell apart.
                if self.rules.players() > 2 && !self.has_numbers {
                    self.canvas.marks(&cells, player, 50, BLACK, "");
                }
            }
            Look::Stones => {
                self.canvas.circles(&cells, BLACK, "22");
                self.canvas.circles(
                    if player == Player::X { &[] } else { &cells },
                    colour,
                    "20.6",
                );
            }
            Look::Tiles | Look::Paper => {
                let leaving: Vec<_> = cells
                    .extract_if(.., |it| Some(*it) == self.game.leaves_next())
                    .collect();
                let size = if self.has_numbers { 60 } else { 75 };
                self.canvas.marks(&cells, player, size, colour, "");
                self.canvas
                    .marks(&leaving, player, size, colour, r#" opacity=".35""#);
            }
        }
    }

    /// A won board has one large mark. Where the next move is not free, its board is tinted.
    pub(super) fn small_boards(&mut self) {
        let boards = self.game.small_boards();
        let is_sent = boards.iter().filter(|it| it.is_playable).count() == 1;
        for board in boards {
            let (x, y) = centre(board.centre);
            let area = [x - 34, y - 34, 68, 68];
            if let Some(player) = board.winner {
                self.canvas.rectangle(area, 3, CARD, ".75");
                self.canvas.marks(
                    &[board.centre],
                    player,
                    300,
                    Colour::of(self.look, player),
                    "",
                );
            } else if board.is_playable && is_sent {
                self.canvas.rectangle(
                    area,
                    3,
                    Colour::of(self.look, self.game.position().to_move()),
                    ".12",
                );
            }
        }
    }

    pub(super) fn line(&mut self) {
        let Status::Won { player, line } = self.game.status() else {
            return;
        };
        let Some((from, to)) = line.first().zip(line.last()) else {
            return;
        };
        let ((x, y), (to_x, to_y)) = (centre(*from), centre(*to));
        let (colour, dashes) = match self.look {
            _ if self.rules.line_loses() => (SOFT, r#" stroke-dasharray="3 5""#),
            Look::Rack => (WHITE, ""),
            Look::Stones => (RED, ""),
            Look::Tiles | Look::Paper => (Colour::of(self.look, player), ""),
        };
        let width = if self.rules.rows().max(self.rules.cols()) > 5 {
            "3"
        } else {
            "1.5"
        };
        self.canvas.stroke(
            &format!("M{x} {y}L{to_x} {to_y}"),
            colour,
            width,
            &format!(r#" opacity=".8"{dashes}"#),
        );
    }

    pub(super) fn numbers(&mut self, player: Player) {
        // With vanishing marks, a cell may have been played before.
        let mut numbers = vec![None; self.rules.rows() * self.rules.cols()];
        for (number, &cell) in (1_u32..).zip(self.game.history()) {
            numbers[self.rules.index(cell)] = Some(number);
        }
        let is_long = self.game.history().len() > 999;
        let (size, shift, colour) = match self.look {
            Look::Tiles | Look::Paper => (if self.rules.rows() > 7 { 6 } else { 4 }, 8, SOFT),
            Look::Stones if player == Player::X => (if is_long { 8 } else { 11 }, 0, WHITE),
            Look::Rack | Look::Stones => (if is_long { 8 } else { 11 }, 0, BLACK),
        };
        let label = |cell| {
            let (x, y) = centre(cell);
            Some(((x, y + shift), numbers[self.rules.index(cell)]?.to_string()))
        };
        let labels: Vec<_> = self
            .cells_of(player)
            .into_iter()
            .filter_map(label)
            .collect();
        // An outline in the colour behind them keeps the winning line off the digits.
        let (behind, width) = match self.look {
            Look::Tiles | Look::Paper => (CARD, size / 3),
            Look::Rack | Look::Stones => (Colour::of(self.look, player), 4),
        };
        let outline = format!(
            r#" stroke="{}" stroke-width="{width}" paint-order="stroke""#,
            behind.under(self.canvas.theme)
        );
        self.canvas.labels(&labels, size, colour, &outline);
    }
}
