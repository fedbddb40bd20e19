//! The Connect Four opening book: the first player's fastest win wherever live search is too slow.
//!
//! `examples/opening_book.rs` generates it, and `docs/opening-book.md` says what it covers.

use crate::rules::Position;

/// A line for each position: the column digits that lead to it, then the digit of the move to play.
const BOOK: &str = include_str!("book.txt");

/// The book's move, if it has this Connect Four position or its mirror image.
pub(super) fn winning_move(position: &Position) -> Option<usize> {
    let mut lines = BOOK
        .lines()
        .filter(|line| line.len() == position.marks() + 1);
    lines.find_map(|line| {
        let columns = line.bytes().map(|digit| usize::from(digit - b'1'));
        let mirrored = columns.clone().map(|col| position.rules().cols() - 1 - col);
        move_after(position, columns).or_else(|| move_after(position, mirrored))
    })
}

/// The cell of the last of `columns`, if those before it make the marks of `position`.
fn move_after(position: &Position, mut columns: impl Iterator<Item = usize>) -> Option<usize> {
    let mut replay = Position::new(position.rules());
    for col in columns.by_ref().take(position.marks()) {
        let index = replay.board().landing(col)?;
        if position.board().at(index) != Some(replay.to_move()) {
            return None;
        }
        replay.place(index);
    }
    replay.board().landing(columns.next()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::rules::{FastPaths, Player, Rules};
    use crate::search::Budget;
    use crate::solver::{Solver, Verdict};

    fn game(moves: &str) -> Game {
        Game::from_moves(moves, Rules::CONNECT_FOUR).unwrap()
    }

    fn mirror(moves: &str) -> String {
        moves
            .bytes()
            .map(|digit| char::from(b'1' + b'7' - digit))
            .collect()
    }

    #[test]
    fn finds_each_line_and_its_mirror_image() {
        for line in BOOK
            .lines()
            .flat_map(|line| [line.to_owned(), mirror(line)])
        {
            let mut before = game(&line[..line.len() - 1]);
            assert_eq!(before.position().to_move(), Player::X);
            before
                .play(Rules::CONNECT_FOUR.cell(winning_move(before.position()).unwrap()))
                .unwrap();
            // In a symmetric position either image of the move will do.
            let images = [game(&line).board(), game(&mirror(&line)).board()];
            assert!(images.contains(&before.board()), "{line}");
        }
    }

    #[test]
    fn has_nothing_for_other_positions_or_rules() {
        for moves in ["4", "11", "1414"] {
            assert_eq!(winning_move(game(moves).position()), None);
        }
        let rules = Rules::CONNECT_FOUR;
        for rules in [
            rules.with_exact(true),
            rules.with_gravity(false),
            rules.with_players(3).unwrap(),
        ] {
            assert!(FastPaths::of(rules).perfect_play.is_none());
        }
    }

    /// If this fails, the solver has changed enough that the book must be generated again.
    #[test]
    fn live_search_takes_over_where_the_book_ends() {
        // Twice the generator's limit, as a mirror image is searched in another order.
        const NODES: u64 = 200_000;
        for line in BOOK.lines().step_by(25) {
            let mut game = game(line);
            for reply in game.legal_moves() {
                game.play(reply).unwrap();
                if winning_move(game.position()).is_none() {
                    let mut budget = Budget::unlimited().with_nodes(NODES);
                    let verdict = Solver::new().solve(&game, &mut budget).unwrap().verdict;
                    assert!(
                        matches!(
                            verdict,
                            Verdict::Win {
                                player: Player::X,
                                ..
                            }
                        ),
                        "{}",
                        game.moves()
                    );
                }
                game.undo();
            }
        }
    }
}
