//! What the opponent and the solver see in Connect6.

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
    let boards = [rules(4, 5, 4), rules(2, 9, 5), rules(4, 4, 3), rules(1, 7, 2), rules(1, 20, 16)];
    for (seed, &rules) in (0..20).zip(boards.iter().cycle()) {
        let mut game = Game::new(rules);
        while let Some(player) = mover(&game) {
            let has_win = can_win(&mut game);
            let has_defence = some_turn(&mut game, player, &|game| !can_win(game));
            for &level in &Level::LADDER[3..] {
                let mut after = after_turn(&game, level, seed);
                assert_eq!(has_won(&after, player), has_win, "{level} {}", after.board());
                assert_eq!(can_win(&mut after), !has_defence, "{level} {}", after.board());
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
    assert!((5..35).contains(&(0..40).filter(loses).count()));
}

#[test]
#[ignore]
fn measure() {
    let cpu = || std::fs::read_to_string("/proc/thread-self/schedstat").unwrap().split(' ').next().unwrap().parse::<u64>().unwrap() / 1000000;
    for seed in 0..4 {
        let mut game = Game::new(Rules::CONNECT6);
        while mover(&game).is_some() {
            game = after_turn(&game, if mover(&game) == Some(Player::X) {Level::Nine} else {Level::Medium}, seed * 100);
        }
        for _ in 0..14 {
            game.undo();
            let (t, b, s) = (cpu(), &mut Budget::unlimited().with_nodes(300_000), &mut Solver::new());
            let v = s.verdict(&game, b).unwrap();
            let (n, t1) = (b.nodes(), cpu());
            let m = s.best_moves(&game, b).unwrap();
            println!("{} {v} {n} {}ms; best {} {} {} {}ms {}", game.history().len(), t1 - t, m.moves.len(), m.complete, b.nodes(), cpu() - t1, if v.to_string() == "X6" || v.to_string() == "X?" { game.moves().to_string() } else { String::new() });
        }
    }
    for n in 1..=7 {
      for seed in 0..2 {
        let (t, b) = (cpu(), &mut Budget::unlimited().with_nodes(1_000_000));
        let p = inarow::analysis::Analyzer::new().puzzle(Rules::CONNECT6, n, seed, b).unwrap();
        println!("puzzle {n}: {:?} {} {}ms", p.map(|p| p.game.history().len()), b.nodes(), cpu() - t);
      }
    }
}
