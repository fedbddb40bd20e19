//! Every fast prover answers as the plain search does, under every mix of rules.

use super::plain::Plain;
use super::prover::{Inquiry, Prover, TABLE_BYTES};
use super::relevance::Relevance;
use super::{Solver, Verdict};
use crate::game::Game;
use crate::rules::{Family, FastPaths, FastProver, Player, Position, Rules, Run, Variant};
use crate::search::{Budget, Random};

/// How many times over each test runs. `INAROW_ROUNDS` sets it, for a long search for faults.
pub(super) fn rounds() -> usize {
    std::env::var("INAROW_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

/// Every mix of two-player rules on one board, in which a line is all that counts.
pub(super) fn every_mix(rows: usize, cols: usize, k: usize) -> impl Iterator<Item = Rules> {
    let rules = Rules::new(rows, cols, k.min(rows.max(cols))).unwrap();
    let all = (0..8).flat_map(move |bits| {
        let rules = rules
            .with_gravity(bits & 1 == 1)
            .unwrap()
            .with_exact(bits & 2 == 2)
            .unwrap();
        let rules = rules.with_first(Player::from_index(bits >> 2)).unwrap();
        [Variant::Plain, Variant::Renju, Variant::Caro].map(|variant| rules.with_variant(variant))
    });
    all.flatten()
}

/// Whether `player` would win at once, if it were to move.
pub(super) fn can_win(position: &Position, player: Player) -> bool {
    let mut moves = position.board().legal_moves(player, 0);
    moves.any(|index| position.board().winning_run(index, player).is_some())
}

/// The position after up to `moves` random moves, none of which leaves a win in one. A move is the
/// one of `choices` that makes the most of its lines, so more of them make a sharper position.
pub(super) fn quiet_position(
    rules: Rules,
    moves: usize,
    choices: usize,
    random: &mut Random,
) -> Position {
    let mut position = Position::new(rules);
    for _ in 0..20 * moves {
        let (legal, board, turn) = (position.legal_moves(), position.board(), position.to_move());
        let company = |&index: &usize| {
            let star = rules
                .star(index, rules.k() - 1)
                .into_iter()
                .flat_map(Run::cells);
            star.filter(|&near| board.at(near) == Some(turn)).count()
        };
        let index = (0..choices)
            .filter_map(|_| random.pick(&legal))
            .max_by_key(company)
            .unwrap();
        position.place(index);
        if position.is_over() || can_win(&position, Player::X) || can_win(&position, Player::O) {
            position.take_back(index);
        } else if position.marks() == moves {
            break;
        }
    }
    position
}

/// The fast prover on its own, so that no help from the plain search can hide a fault.
fn fast_prover(rules: Rules) -> Box<dyn Prover> {
    match FastPaths::of(rules).prover {
        Some(FastProver::Relevance(family)) => Box::new(Relevance::new(rules, family, TABLE_BYTES)),
        _ => Solver::without_book().fastest_prover(rules),
    }
}

/// The shortest win of each player, up to `most` moves.
fn shortest_wins(prover: &mut dyn Prover, position: &Position, most: u32) -> [Option<u32>; 2] {
    let mut wins =
        |player, moves| prover.wins_within(position, player, moves, &mut Budget::unlimited());
    [Player::X, Player::O].map(|player| (1..=most).find(|&moves| wins(player, moves).unwrap()))
}

/// The verdict, and the nodes that it took.
fn verdict(prover: &mut dyn Prover, position: &Position) -> (Verdict, u64) {
    let mut budget = Budget::unlimited();
    (
        prover.verdict(position, &mut Inquiry::new(position), &mut budget),
        budget.nodes(),
    )
}

fn shaped_like(board: &str, k: usize) -> Rules {
    Rules::new(board.split('/').count(), board.find('/').unwrap(), k).unwrap()
}

pub(super) fn describe(position: &Position) -> String {
    format!(
        "{} {:?}",
        Game::from_position(position.clone()).board(),
        position.rules()
    )
}

#[test]
fn every_mix_of_rules_has_a_fast_prover() {
    assert_eq!(every_mix(15, 15, 5).count(), 13);
    assert!(every_mix(15, 15, 5).all(|rules| FastPaths::of(rules).prover.is_some()));
}

pub(super) fn within(range: std::ops::RangeInclusive<usize>, random: &mut Random) -> usize {
    range.start() + random.below(range.end() + 1 - range.start())
}

/// The fast prover gives the plain search's verdict, and is not much slower about it.
fn check_ending(position: &Position) {
    let (expected, plain_nodes) = verdict(&mut Plain::within(TABLE_BYTES), position);
    assert_eq!(
        verdict(fast_prover(position.rules()).as_mut(), position).0,
        expected,
        "{}",
        describe(position)
    );
    let (found, nodes) = verdict(
        Solver::without_book()
            .fastest_prover(position.rules())
            .as_mut(),
        position,
    );
    assert_eq!(found, expected, "{}", describe(position));
    assert!(
        nodes < 5_000 + 10 * plain_nodes,
        "{nodes} nodes against {plain_nodes}: {}",
        describe(position)
    );
}

#[test]
fn endings_on_boards_of_any_shape() {
    let random = &mut Random::new(1);
    for _ in 0..40 * rounds() {
        let (rows, cols) = (within(1..=12, random), within(3..=13, random));
        let cols = if rows < 5 {
            cols * within(1..=3, random)
        } else {
            cols
        };
        for rules in every_mix(rows, cols, within(3..=6, random)) {
            let empty = within(4..=if rules.gravity() { 18 } else { 11 }, random);
            let position = quiet_position(rules, rules.area().saturating_sub(empty), 1, random);
            if position.board().empty() <= empty {
                check_ending(&position);
            }
        }
    }
}

#[test]
fn an_ending_with_many_free_columns() {
    let board = "---X-OO-XOOOXOO-X-XOXXO-X-OX---OX-O-X---/XXOO-XOOXOXOOXO-OXOXXOXXO-XOOXXXOXOXOXOO/\
        OXOXXOXOOOXXOXOOXOOXXOXOXXXOXXOOOXXOXOXX/OOXXXOOXXXOXOXXOXXOXOOXOOOXOOOXOXOXOXXXO";
    let game = Game::from_board(
        board,
        Rules::new(4, 40, 4).unwrap().with_gravity(true).unwrap(),
    )
    .unwrap();
    let (verdict, nodes) = verdict(
        Solver::without_book().fastest_prover(game.rules()).as_mut(),
        game.position(),
    );
    assert_eq!(verdict.to_string(), "O9");
    assert!(
        nodes < 1_000_000,
        "{nodes} nodes, where the plain search takes five million"
    );
}

#[test]
fn endings_with_few_free_columns() {
    for board in [
        "---/---/---/---/---/-X-/-O-/-X-/OO-/XX-/OO-/XO-/OX-/OO-/XX-/OX-/XO-/OOX/XXX/XOO/OXO/XXX/OOX",
        "-X----/-X----/-O-O--/-X-X--/-X-O--/OO-X--/XX-OO-/XO-OX-/OX-XX-/OX-XO-/XOOOXO/XOOXOX",
    ] {
        let rules = shaped_like(board, 4);
        check_ending(
            Game::from_board(
                board,
                rules.with_gravity(true).unwrap().with_exact(true).unwrap(),
            )
            .unwrap()
            .position(),
        );
    }
}

fn check_short_wins(position: &Position, most: u32) {
    let found = shortest_wins(fast_prover(position.rules()).as_mut(), position, most);
    assert_eq!(
        found,
        shortest_wins(&mut Plain::within(TABLE_BYTES), position, most),
        "{}",
        describe(position)
    );
}

#[test]
fn short_wins_on_open_boards() {
    let random = &mut Random::new(2);
    for _ in 0..8 * rounds() {
        for rules in every_mix(
            within(3..=6, random),
            within(5..=8, random),
            within(2..=4, random),
        ) {
            let position = quiet_position(rules, within(1..=14, random), 1, random);
            check_short_wins(&position, if rules.gravity() { 5 } else { 3 });
        }
    }
}

/// Crowded positions, where cells are forbidden and runs are blocked at both ends.
#[test]
fn short_wins_with_five_in_a_row() {
    let random = &mut Random::new(3);
    for _ in 0..12 * rounds() {
        let all = every_mix(within(6..=9, random), within(7..=9, random), 5);
        for rules in all.filter(|rules| !rules.gravity()) {
            for _ in 0..if rules.variant() == Variant::Renju {
                8
            } else {
                1
            } {
                let empty = within(14..=44, random).min(rules.area() - 1);
                let position =
                    quiet_position(rules, rules.area() - empty, within(1..=4, random), random);
                check_short_wins(&position, if position.board().empty() < 30 { 4 } else { 3 });
            }
        }
    }
}

/// The two share no pruning rule that depends on a zone, so each checks the other's, on boards too
/// open for the plain search.
#[test]
fn the_bitboard_and_relevance_provers_agree() {
    let random = &mut Random::new(4);
    for _ in 0..200 * rounds() {
        let rules = Rules::new(
            within(5..=11, random),
            within(6..=11, random),
            within(4..=5, random),
        )
        .unwrap();
        let moves = within(if rules.k() == 4 { 2..=11 } else { 20..=29 }, random);
        let position = quiet_position(rules, moves, 1, random);
        let found = shortest_wins(
            &mut Relevance::new(rules, Family::Freestyle, TABLE_BYTES),
            &position,
            5,
        );
        assert_eq!(
            found,
            shortest_wins(
                Solver::without_book().fastest_prover(rules).as_mut(),
                &position,
                5
            ),
            "{}",
            describe(&position)
        );
    }
}

#[test]
fn short_wins_with_vanishing_marks() {
    let random = &mut Random::new(5);
    for (rows, cols, k) in [(3, 3, 3), (2, 4, 3), (1, 7, 2), (3, 3, 2), (1, 3, 1)] {
        let rules = Rules::new(rows, cols, k).unwrap();
        let rules = rules.with_variant(Variant::Vanishing).unwrap();
        let (mut fast, mut plain) = (fast_prover(rules), Plain::within(TABLE_BYTES));
        for _ in 0..10 * rounds() {
            let mut position = Position::new(rules);
            while position.ply() < 20 && !position.is_over() {
                let expected = shortest_wins(&mut plain, &position, 8);
                assert_eq!(shortest_wins(fast.as_mut(), &position, 8), expected);
                position.place(random.pick(&position.legal_moves()).unwrap());
            }
        }
    }
}

/// A mark on a flank spoils its owner's line, so such a move cannot stand for a pass.
#[test]
fn under_the_exact_rule_a_flank_is_no_pass() {
    for (board, k) in [
        ("-O--OX-/XXO-XOX", 4),
        ("-OO-O-X--/-XXXXOXO-", 3),
        ("-O-OO-/XO-XOX/OO-XOX/XX-OXO/XXXOOX", 4),
    ] {
        let rules = shaped_like(board, k)
            .with_gravity(true)
            .unwrap()
            .with_exact(true)
            .unwrap();
        check_ending(Game::from_board(board, rules).unwrap().position());
    }
}

/// O can make a four that X may not block, but X then has no legal move at all.
#[test]
fn in_renju_a_threat_does_not_win_if_x_cannot_move() {
    let board = "XXX-XXX-XXXO/XOOOXOOXXOXO/OOXOOXOOXXOX/XOXOXOOOXOOX/XOO-OXOXOOXX";
    let rules = shaped_like(board, 5).with_variant(Variant::Renju).unwrap();
    let game = Game::from_board(board, rules).unwrap();
    assert_eq!(
        verdict(fast_prover(rules).as_mut(), game.position()).0,
        Verdict::Draw
    );
}

/// X's only win in three starts with an open three that crosses nothing. Whichever end is blocked,
/// X then has a fork past the other. Random boards seldom have this.
#[test]
fn a_win_may_start_on_a_line_between_two_forcing_cells() {
    let board = "-O-----O---/-X-----X---/-X-----X---/-XO---OX---/---X-X-----/\
                 -----------/-----------/-----------/OO-------OO";
    let freestyle = shaped_like(board, 5);
    let caro = freestyle.with_variant(Variant::Caro).unwrap();
    for rules in [freestyle, freestyle.with_exact(true).unwrap(), caro] {
        let game = Game::from_board(board, rules).unwrap();
        let wins = shortest_wins(fast_prover(rules).as_mut(), game.position(), 3);
        assert_eq!(wins, [Some(3), None], "{rules:?}");
    }
}

/// X's only wins in four start on a cell whose live lines are all blank. The wider board has too
/// many of those to score, and the narrower one goes to the bitboard prover.
#[test]
fn a_win_may_start_beside_the_lines_that_have_marks() {
    for cols in [25, 36] {
        let board = ["O", "", "", "XX", "O"]
            .map(|row| format!("{row:-<cols$}"))
            .join("/");
        let game = Game::from_board(&board, shaped_like(&board, 4)).unwrap();
        let wins = shortest_wins(fast_prover(game.rules()).as_mut(), game.position(), 4);
        assert_eq!(wins, [Some(4), None], "{cols} columns");
    }
}
