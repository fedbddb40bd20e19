//! What the opponent and the solver see in Connect6.

use inarow::analysis::Analyzer;
use inarow::opponent::Opponent;
use inarow::search::{Budget, Solver};
use inarow::{Game, Level, Player, Rules, Status, Variant};

fn rules(rows: usize, cols: usize, k: usize) -> Rules {
    let rules = Rules::new(rows, cols, k).unwrap();
    rules.with_variant(Variant::Connect6).unwrap()
}

fn mover(game: &Game) -> Option<Player> {
    match game.status() {
        Status::Turn { player, .. } => Some(player),
        _ => None,
    }
}

fn has_won(game: &Game, player: Player) -> bool {
    matches!(game.status(), Status::Won { player: winner, .. } if winner == player)
}

fn after_turn(game: &Game, level: Level, seed: u64) -> Game {
    let (mut after, mut opponent) = (game.clone(), Opponent::new());
    while mover(&after) == mover(game) {
        let (seed, budget) = (seed + after.history().len() as u64, Budget::unlimited());
        let cell = opponent.best_move(&after, level, seed, &mut budget.with_nodes(500));
        after.play(cell.unwrap()).unwrap();
    }
    after
}

/// Whether some way to finish the turn of `player` leads to a position that `is_good`.
fn some_turn(game: &mut Game, player: Player, is_good: &dyn Fn(&mut Game) -> bool) -> bool {
    if mover(game) != Some(player) {
        return is_good(game);
    }
    game.legal_moves().into_iter().any(|cell| {
        game.play(cell).unwrap();
        let found = some_turn(game, player, is_good);
        game.undo();
        found
    })
}

fn can_win(game: &mut Game) -> bool {
    mover(game).is_some_and(|player| some_turn(game, player, &|game| has_won(game, player)))
}

#[test]
fn from_medium_up_a_turn_wins_if_it_can_and_else_stops_every_threat_if_it_can() {
    let (mut wins, mut defences) = (0, 0);
    let boards = [
        rules(4, 5, 4),
        rules(2, 9, 5),
        rules(4, 4, 3),
        rules(1, 7, 2),
        rules(1, 20, 16),
    ];
    for (seed, &rules) in (0..20).zip(boards.iter().cycle()) {
        let mut game = Game::new(rules);
        while let Some(player) = mover(&game) {
            let has_win = can_win(&mut game);
            let has_defence = some_turn(&mut game, player, &|game| !can_win(game));
            for &level in &Level::LADDER[3..] {
                let mut after = after_turn(&game, level, seed);
                assert_eq!(
                    has_won(&after, player),
                    has_win,
                    "{level} {}",
                    after.board()
                );
                assert_eq!(
                    can_win(&mut after),
                    !has_defence,
                    "{level} {}",
                    after.board()
                );
            }
            let next = after_turn(&game, Level::One, 100 * seed);
            wins += usize::from(has_win);
            defences += usize::from(has_defence && can_win(&mut next.clone()));
            game = next;
        }
    }
    assert!(wins > 5 && defences > 2, "{wins} {defences}");
}

#[test]
fn level_1_sometimes_overlooks_an_open_four() {
    let game = Game::from_moves("j10 a1 a19 k10 l10 s1 s19 m10 c17", Rules::CONNECT6).unwrap();
    let loses = |&seed: &u64| {
        let game = after_turn(&after_turn(&game, Level::One, seed), Level::Medium, 0);
        has_won(&game, Player::X)
    };
    assert!((10..40).contains(&(0..40).filter(loses).count()));
}

/// X wins in its next three turns.
const WIN_IN_SIX: &str = "j11i11j10k9i10k12l12i9j9h9n9j8k8l7m8";

fn verdict(game: &Game) -> (String, u64) {
    let budget = &mut Budget::unlimited().with_nodes(20_000);
    let verdict = Solver::new().verdict(game, budget).unwrap();
    (verdict.to_string(), budget.nodes())
}

#[test]
fn a_short_win_is_proved_as_cheaply_on_the_largest_board() {
    let proofs = [Rules::CONNECT6, rules(100, 100, 6)]
        .map(|rules| verdict(&Game::from_moves(WIN_IN_SIX, rules).unwrap()));
    for (verdict, nodes) in proofs {
        assert_eq!(verdict, "X6");
        assert!(nodes < 1_000, "{nodes}");
    }
}

#[test]
fn best_carries_out_a_long_win_by_double_threats() {
    let mut game = Game::from_moves("j11i11j10k9i10k12l12i9j9h9n9", Rules::CONNECT6).unwrap();
    assert_eq!(verdict(&game).0, "X?");
    let mut opponent = Opponent::new();
    while mover(&game).is_some() {
        let budget = &mut Budget::unlimited().with_nodes(20_000);
        game.play(opponent.best_move(&game, Level::Best, 0, budget).unwrap())
            .unwrap();
    }
    assert!(has_won(&game, Player::X), "{}", game.moves());
}

#[test]
fn the_expected_line_has_both_stones_of_a_turn() {
    let game = Game::from_moves("j10k11i11", Rules::CONNECT6).unwrap();
    let (mut opponent, budget) = (Opponent::new(), &mut Budget::unlimited().with_nodes(10_000));
    let cell = opponent.best_move(&game, Level::Best, 0, budget).unwrap();
    let line = opponent.principal_variation(&game).unwrap().line;
    assert!(line[0] == cell && line.len() >= 2, "{line:?}");
}

#[test]
fn the_stones_of_the_best_turn_have_one_estimate_in_either_order() {
    // X must block in the first, and is free in the second.
    for moves in ["l16j14l14g15m10k14i14", "j10k11i11"] {
        let game = Game::from_moves(moves, Rules::CONNECT6).unwrap();
        let budget = &mut Budget::unlimited().with_nodes(30_000);
        let found = Analyzer::new().analyze(&game, 3, budget, &mut |_| {});
        let second = found.iter().find(|it| it.cell == found[0].line[1]).unwrap();
        assert!(second.value.is_some(), "{moves}");
        assert_eq!(second.value, found[0].value, "{moves}");
    }
}
