//! The 26 openings of Renju.

use inarow::{Cell, Game, Rules};

/// Where the second stone stands, right of and above the first in the centre. Then the third, for
/// each of the 13 openings of that kind, in the order of their numbers.
#[rustfmt::skip]
const KINDS: [(Offset, [Offset; 13]); 2] = [
    ((0, 1), [(0, 2), (1, 2), (2, 2), (1, 1), (2, 1), (1, 0), (2, 0), (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2)]),
    ((1, 1), [(2, 2), (2, 1), (2, 0), (2, -1), (2, -2), (1, 0), (1, -1), (1, -2), (0, -1), (0, -2), (-1, -1), (-1, -2), (-2, -2)]),
];

type Offset = (i8, i8);

/// Whether the opening is direct (0) or indirect (1), and its place among those.
fn find(game: &Game) -> Option<(usize, usize)> {
    let is_from_empty_board = || game.board().matches(['X', 'O']).count() == game.history().len();
    let opening = game.history().first_chunk::<3>();
    let opening = opening.filter(|_| game.rules() == Rules::RENJU && is_from_empty_board())?;
    let stones = opening.map(|Cell { row, col }| (col as i8 - 7, 7 - row as i8));
    (0..8).find_map(|symmetry| {
        let [first, second, third] = stones.map(|(x, y)| {
            let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
            (x * (1 - (symmetry & 1) * 2), y * (1 - (symmetry & 2)))
        });
        let kind = KINDS
            .iter()
            .position(|it| (first, second) == ((0, 0), it.0))?;
        Some((kind, KINDS[kind].1.iter().position(|&it| it == third)?))
    })
}

/// `Kagetsu, direct opening 4`.
pub fn opening(game: &Game) -> Option<String> {
    let (kind, place) = find(game)?;
    let (key, names) = [
        ("opening.direct", "opening.directNames"),
        ("opening.indirect", "opening.indirectNames"),
    ][kind];
    Some(t!(
        key,
        name = t!(names).split(' ').nth(place)?,
        number = place + 1
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(moves: &str) -> Option<(usize, usize)> {
        find(&Game::from_moves(moves, Rules::RENJU).unwrap())
    }

    #[test]
    fn an_opening_is_known_however_it_is_turned() {
        for kagetsu in ["h8h9i9", "h8h9g9", "h8g8g7k11", "h8h7i7"] {
            assert_eq!(found(kagetsu), Some((0, 3)), "{kagetsu}");
        }
        assert_eq!(
            [found("h8i9i7"), found("h8g7j10")],
            [Some((1, 6)), Some((1, 12))]
        );
        for none in ["h8h9", "h9h8i9", "h8h10i9", "h8h9k8"] {
            assert_eq!(found(none), None, "{none}");
        }
    }

    #[test]
    fn every_third_stone_in_the_central_square_makes_one_of_the_26() {
        let mut all = std::collections::HashSet::new();
        for start in ["h8h9", "h8i9", "h8g8", "h8i7"] {
            for third in (5..10).flat_map(|row| (5..10).map(move |col| Cell::new(row, col))) {
                let mut game = Game::from_moves(start, Rules::RENJU).unwrap();
                all.extend(game.play(third).is_ok().then(|| find(&game).unwrap()));
            }
        }
        assert_eq!(all.len(), 26);
    }
}
