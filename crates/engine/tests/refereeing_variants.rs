//! Renju, Caro and who starts, against a naive referee that follows the words of the rules.

mod random;
mod reference;

use std::collections::BTreeSet;

use inarow::enumerate::{count, games};
use inarow::{
    Cell, ErrorCode, Fault, Foul, Game, Link, MoveError, Player, Rules, RulesErrorKind, Status,
    Variant,
};
use proptest::prelude::*;

const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A game's board, and further marks of one player.
#[derive(Clone)]
struct Naive<'a> {
    game: &'a Game,
    player: Player,
    added: Vec<Cell>,
}

fn step(cell: Cell, (down, right): (isize, isize), steps: isize) -> Cell {
    Cell::new(
        cell.row.wrapping_add_signed(down * steps),
        cell.col.wrapping_add_signed(right * steps),
    )
}

impl Naive<'_> {
    fn with(&self, cell: Cell) -> Self {
        Self {
            added: [&self.added[..], &[cell]].concat(),
            ..*self
        }
    }

    fn is_own(&self, cell: Cell) -> bool {
        self.game.at(cell) == Some(self.player) || self.added.contains(&cell)
    }

    fn empty_near(&self, cell: Cell, way: (isize, isize)) -> impl Iterator<Item = Cell> {
        let near = (-4..=4).map(move |steps| step(cell, way, steps));
        near.filter(|&near| {
            self.game.rules().contains(near) && self.game.at(near).is_none() && !self.is_own(near)
        })
    }

    /// The run through a mark, and the cells beyond its ends.
    fn run(&self, cell: Cell, way: (isize, isize)) -> (BTreeSet<Cell>, [Cell; 2]) {
        let [back, on] = [-1, 1].map(|sign| {
            (1..200)
                .find(|&steps| !self.is_own(step(cell, way, sign * steps)))
                .unwrap()
        });
        (
            (1 - back..on).map(|steps| step(cell, way, steps)).collect(),
            [step(cell, way, -back), step(cell, way, on)],
        )
    }

    fn wins(&self, cell: Cell) -> bool {
        let rules = self.game.rules();
        let exact = rules.exact() || rules.variant() == Variant::Renju && self.player == Player::X;
        DIRECTIONS.into_iter().any(|way| {
            let (run, ends) = self.run(cell, way);
            let blocked = rules.variant() == Variant::Caro
                && ends.iter().all(|&end| self.game.at(end).is_some());
            run.len() == rules.k() && !blocked || run.len() > rules.k() && !exact
        })
    }

    /// For each cell that makes exactly five with the mark on `cell`, the other four marks.
    fn fours(&self, cell: Cell, way: (isize, isize)) -> Vec<BTreeSet<Cell>> {
        let four = |gap| {
            let (mut run, _) = self.with(gap).run(cell, way);
            (run.len() == 5 && run.remove(&gap)).then_some(run)
        };
        self.empty_near(cell, way).filter_map(four).collect()
    }

    fn foul(&self, cell: Cell) -> Option<Foul> {
        let after = self.with(cell);
        let is_three = |way| {
            after.empty_near(cell, way).any(|next| {
                let fours = after.with(next).fours(cell, way);
                matches!(&fours[..], [a, b] if a == b && a.contains(&next))
                    && !after.with(next).wins(next)
                    && after.foul(next).is_none()
            })
        };
        let fours: BTreeSet<_> = DIRECTIONS
            .iter()
            .flat_map(|&way| after.fours(cell, way))
            .collect();
        if after.wins(cell) {
            None
        } else if DIRECTIONS
            .iter()
            .any(|&way| after.run(cell, way).0.len() > 5)
        {
            Some(Foul::Overline)
        } else if fours.len() > 1 {
            Some(Foul::DoubleFour)
        } else {
            (DIRECTIONS.into_iter().filter(|&way| is_three(way)).count() > 1)
                .then_some(Foul::DoubleThree)
        }
    }
}

/// Checks every move of a position against the naive referee.
fn check_moves(game: &Game) {
    let (rules, mut fouls) = (game.rules(), Vec::new());
    let Status::Turn { player, .. } = game.status() else {
        return;
    };
    let naive = Naive {
        game,
        player,
        added: Vec::new(),
    };
    for cell in rules.cells().filter(|&cell| game.at(cell).is_none()) {
        let foul = (rules.variant() == Variant::Renju && player == Player::X)
            .then(|| naive.foul(cell))
            .flatten();
        let played = game
            .clone()
            .play(cell)
            .map(|status| matches!(status, Status::Won { .. }));
        let expected = foul.map_or(Ok(naive.with(cell).wins(cell)), |foul| {
            Err(MoveError::Forbidden(foul))
        });
        assert_eq!(played, expected, "{cell:?} in {} {rules:?}", game.board());
        assert_eq!(game.legal_moves().contains(&cell), foul.is_none());
        fouls.extend(foul.map(|foul| (cell, foul)));
    }
    assert_eq!(game.forbidden_moves(), fouls);
}

fn renju(rows: usize, cols: usize) -> Rules {
    Rules::new(rows, cols, 5)
        .unwrap()
        .with_variant(Variant::Renju)
        .unwrap()
}

fn caro() -> impl Strategy<Value = Rules> {
    (
        1..=7_usize,
        5..=8_usize,
        2..=5_usize,
        any::<bool>(),
        1..=2_u8,
    )
        .prop_map(|(rows, cols, k, exact, first)| {
            let rules = Rules::new(rows, cols, k)
                .unwrap()
                .with_exact(exact)
                .unwrap();
            rules
                .with_first(Player::new(first).unwrap())
                .unwrap()
                .with_variant(Variant::Caro)
                .unwrap()
        })
}

proptest! {
    #![proptest_config(random::seeded(150))]

    #[test]
    fn moves_are_judged_as_the_rules_say(
        mut game in random::game(prop_oneof![caro(), (1..=9_usize, 7..=9_usize).prop_map(|(rows, cols)| renju(rows, cols))], 70),
    ) {
        let copy = Game::from_board(&game.board(), game.rules()).unwrap();
        prop_assert_eq!(copy.legal_moves(), game.legal_moves());
        prop_assert_eq!(&Link::new(game.clone(), &[]).to_string().parse::<Link>().unwrap().game, &game);
        for _ in 0..8 {
            check_moves(&game);
            game.undo();
        }
    }

    #[test]
    fn the_others_follow_whoever_starts(rules in random::rules(6), first: prop::sample::Index, moves in 0..20_usize) {
        let first = 1 + first.index(rules.players());
        let mut game = Game::new(rules.with_first(Player::new(first as u8).unwrap()).unwrap());
        for turn in 0..moves {
            let Some(&cell) = game.legal_moves().last() else { break };
            game.play(cell).unwrap();
            prop_assert_eq!(usize::from(game.at(cell).unwrap().number()), (first - 1 + turn) % rules.players() + 1);
            prop_assert_eq!(Game::from_board(&game.board(), game.rules()).unwrap().legal_moves(), game.legal_moves());
        }
    }
}

#[test]
fn forbidden_cells_match_the_reference() {
    let table = reference::table("renju.tsv");
    assert_eq!(table.len(), 200);
    for row in table {
        let game = Game::from_board(row.text("board"), Rules::RENJU).unwrap();
        let found = game
            .forbidden_moves()
            .into_iter()
            .map(|(cell, _)| Rules::RENJU.cell_name(cell));
        let expected = row
            .text("forbidden")
            .split(',')
            .filter(|&name| name != "-")
            .map(str::to_owned);
        assert_eq!(
            found.collect::<BTreeSet<_>>(),
            expected.collect(),
            "{}",
            game.board()
        );
    }
}

/// X's threes here depend on each other in chains, as in `slow-renju.link`, but short ones.
#[test]
fn chains_of_threes_are_followed_to_their_ends() {
    let lattice =
        |row: usize, col: usize| ["--X-X-", "-X---X", "----XX"][row % 3].as_bytes()[col % 6];
    let mut cells = vec![[b'-'; 32]; 12];
    let mut marks = 0;
    for (row, line) in cells.iter_mut().enumerate() {
        for (col, cell) in line[..15].iter_mut().enumerate() {
            *cell = lattice(row, col);
            marks += usize::from(*cell == b'X');
        }
    }
    let far = (0..12).flat_map(|row| (22..32).map(move |col| (row, col)));
    for (row, col) in far.filter(|(row, col)| (col + 2 * row) % 5 < 3).take(marks) {
        cells[row][col] = b'O';
    }
    let board = String::from_utf8(cells.concat()).unwrap();
    let game = Game::from_board(&board, renju(12, 32)).unwrap();
    assert!(!game.forbidden_moves().is_empty());
    check_moves(&game);
}

#[test]
fn a_forbidden_move_is_refused_with_its_reason() {
    for (board, col, foul) in [
        ("XXX-XX---OOOO-O", 3, Foul::Overline),
        ("X-X-X-X--OO-OO-", 3, Foul::DoubleFour),
    ] {
        let mut game = Game::from_board(board, renju(1, 15)).unwrap();
        let (before, error) = (game.clone(), game.play(Cell::new(0, col)).unwrap_err());
        assert_eq!(
            (error, error.code(), &game),
            (MoveError::Forbidden(foul), ErrorCode::Forbidden, &before)
        );
        assert!(error.to_string().contains(&foul.to_string()));
    }
}

#[test]
fn renju_is_drawn_when_x_has_no_legal_move() {
    let mut game = Game::from_board("OOXXX-XXOO-", renju(1, 11)).unwrap();
    assert_eq!(game.play(Cell::new(0, 10)), Ok(Status::Draw));
    assert_eq!(
        (game.legal_moves(), game.forbidden_moves()),
        (vec![], vec![])
    );
    assert_eq!(game.play(Cell::new(0, 5)), Err(MoveError::GameOver));
    assert_eq!(
        Game::from_board(&game.board(), game.rules())
            .unwrap()
            .status(),
        Status::Draw
    );
}

#[test]
fn impossible_boards_are_explained() {
    let o_first = Rules::TIC_TAC_TOE.with_first(Player::O).unwrap();
    for (board, rules, reason) in [
        ("X--------", o_first, "1 X and 0 O, but O moves first"),
        (
            "XXXXXX-OOO-OOO",
            renju(1, 14),
            "six or more in a row from a1",
        ),
    ] {
        let error = Game::from_board(board, rules).unwrap_err();
        assert_eq!(error.code(), ErrorCode::IllegalPosition);
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn rules_that_do_not_go_together_are_refused() {
    for (link, message) in [
        ("rows=15&variant=renju", "renju needs k = 5, not 15"),
        (
            "rows=15&k=5&variant=renju&first=2",
            "renju needs first = 1, not 2",
        ),
        (
            "rows=15&k=5&variant=renju&exact=1",
            "renju needs exact to be off",
        ),
        ("variant=caro&gravity=1", "caro needs gravity to be off"),
        ("variant=caro&players=3", "caro needs players = 2, not 3"),
        ("first=3", "first must be from 1 to 2, not 3"),
        ("first=0", "first must be from 1 to 2, not 0"),
        (
            "variant=go",
            "\"go\" is not a variant: use plain, renju, caro, misere, vanishing, ultimate or connect6",
        ),
    ] {
        let error = link.parse::<Link>().unwrap_err();
        assert_eq!(
            (error.code(), error.to_string()),
            (ErrorCode::InvalidArgument, message.into())
        );
    }
    let kind = RulesErrorKind::VariantNeeds {
        variant: Variant::Caro,
        field: "players",
        needed: 2,
        value: 3,
    };
    assert_eq!(Rules::CARO.with_players(3).unwrap_err().kind(), &kind);
    for (refused, variant, field) in [
        (Rules::CARO.with_gravity(true), Variant::Caro, "gravity"),
        (Rules::RENJU.with_gravity(true), Variant::Renju, "gravity"),
        (Rules::RENJU.with_exact(true), Variant::Renju, "exact"),
    ] {
        let kind = RulesErrorKind::VariantExcludes { variant, field };
        assert_eq!(refused.unwrap_err().kind(), &kind);
    }
    assert_eq!(Rules::RENJU.with_exact(false), Ok(Rules::RENJU));
}

#[test]
fn a_link_names_the_new_rules_only_where_they_differ() {
    let link = |rules| Link::new(Game::new(rules), &[]).to_string();
    let size = "#rows=15&cols=15&k=5&players=2&gravity=0";
    assert_eq!(link(Rules::GOMOKU), format!("{size}&exact=0"));
    assert_eq!(
        link(Rules::CARO.with_first(Player::O).unwrap()),
        format!("{size}&exact=1&variant=caro&first=2")
    );
}

/// The games that follow, by winner: nobody, X and O.
fn endings(game: &mut Game) -> [u128; 3] {
    let mut sums = [0; 3];
    match game.status() {
        Status::Draw => sums[0] = 1,
        Status::Won { player, .. } => sums[usize::from(player.number())] = 1,
        Status::Turn { .. } => {
            for cell in game.legal_moves() {
                game.play(cell).unwrap();
                sums.iter_mut()
                    .zip(endings(game))
                    .for_each(|(sum, more)| *sum += more);
                game.undo();
            }
        }
    }
    sums
}

#[test]
fn games_are_counted_and_listed_under_the_new_rules() {
    let strip = Rules::new(1, 7, 2)
        .unwrap()
        .with_variant(Variant::Caro)
        .unwrap();
    let o_first = Rules::new(2, 3, 2).unwrap().with_first(Player::O).unwrap();
    let mut starts = Vec::from([strip, strip.with_exact(true).unwrap(), o_first].map(Game::new));
    starts.push(Game::from_board("O-XX--XX-OO-O-", renju(1, 14)).unwrap());
    starts.push(Game::from_board("O-X-X-X-OO-", renju(1, 11)).unwrap());
    for mut game in starts {
        let (counts, expected) = (count(&game).unwrap(), endings(&mut game));
        assert_eq!(
            [counts.draws, counts.x_wins, counts.o_wins],
            expected,
            "{:?}",
            game.rules()
        );
        if game == Game::new(game.rules()) {
            let won_by = |winner| {
                games(game.rules())
                    .unwrap()
                    .filter(|game| game.winner == winner)
                    .count() as u128
            };
            assert_eq!(
                [None, Some(Player::X), Some(Player::O)].map(won_by),
                expected
            );
        }
    }
    for listed in games(renju(2, 8)).unwrap().take(2_000) {
        assert!(
            Game::from_moves(&listed.moves, renju(2, 8))
                .unwrap()
                .legal_moves()
                .is_empty()
        );
    }
}

#[test]
fn only_the_winning_move_may_have_made_an_overline() {
    let rules = renju(7, 9);
    let apart = "XXXXXX---/---------/XXXXX----/---------/OO-OO-OO-/---------/OO-OO----";
    assert_eq!(
        Game::from_board(apart, rules).unwrap_err().code(),
        ErrorCode::IllegalPosition
    );
    let crossing = "XXXXXX---/--X------/--X----OO/--X------/--X-OO-OO/---------/OO-O-----";
    assert!(matches!(
        Game::from_board(crossing, rules).unwrap().status(),
        Status::Won { .. }
    ));
}
