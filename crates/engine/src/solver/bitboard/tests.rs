//! Zones of defence, shallow searches and threads.

use super::*;
use crate::game::Game;
use crate::search::Random;
use crate::solver::plain::Plain;
use crate::solver::prover::{EVER, TABLE_BYTES};
use crate::solver::tests::{describe, quiet_position};
use crate::solver::{Solver, Verdict};

/// The attacker's outcome with any number of moves, from an empty table.
fn attack(rules: Rules, [attacks, defences, empty]: [u64; 3]) -> Outcome<u64> {
    let mut prover = Bitboard::new(rules, TABLE_BYTES, 1);
    if prover.shared.lines.iter().any(|line| line & !attacks == 0) {
        return Outcome::Wins(0);
    }
    let sets = [attacks, defences, empty];
    prover
        .search(sets, true, ENDLESS, &mut Budget::unlimited())
        .unwrap()
}

#[test]
fn a_defence_holds_if_the_attacker_gets_every_cell_outside_its_zone() {
    let random = &mut Random::new(1);
    let mut narrow_zones = 0;
    for _ in 0..20_000 {
        let rules = Rules::new(
            3 + random.below(3),
            4 + random.below(3),
            3 + random.below(2),
        )
        .unwrap();
        let mut sets = [0; 3];
        for cell in 0..rules.area() {
            sets[random.below(7).min(2)] |= 1 << cell;
        }
        let [attacks, defences, empty] = sets;
        if geometry::lines::<u64>(rules)
            .iter()
            .any(|line| line & !defences == 0)
        {
            continue;
        }
        if let Outcome::Fails(zone) = attack(rules, sets)
            && empty & !zone != 0
        {
            narrow_zones += 1;
            let outcome = attack(rules, [attacks | empty & !zone, defences, empty & zone]);
            assert!(matches!(outcome, Outcome::Fails(_)), "{rules:?} {sets:?}");
        }
    }
    assert!(narrow_zones > 1_000, "{narrow_zones}");
}

/// Four marks into this defence, d6 is skipped because f6 dominates it. Nothing else needs f6.
#[test]
fn a_zone_keeps_the_cell_that_dominates_a_skipped_move() {
    let (board, f6) = ("OX--X-OOXXX--O--X--OOX-O-XX-OXX---O--O---O", 1 << 5);
    let cells = |mark| board.match_indices(mark).map(|(cell, _)| 1 << cell).sum();
    let outcome = attack(Rules::new(6, 7, 5).unwrap(), ['X', 'O', '-'].map(cells));
    assert!(matches!(outcome, Outcome::Fails(zone) if zone != u64::MAX && zone & f6 != 0));
}

/// A shallow search shares its table with the full one that follows it.
#[test]
fn a_shallow_search_gives_up_or_agrees_with_the_plain_search() {
    let (random, mut counts) = (&mut Random::new(2), [0; 3]);
    for _ in 0..300 {
        let rules = Rules::new(4, 4 + random.below(2), 3 + random.below(2)).unwrap();
        let position = quiet_position(rules, rules.area() - 13, 2, random);
        let (attacker, budget) = (position.to_move(), &mut Budget::unlimited());
        let wins = Plain::within(TABLE_BYTES).wins_within(&position, attacker, EVER, budget);
        let mut prover = Bitboard::<u64>::new(rules, TABLE_BYTES, 1);
        let (shared, sets) = (&prover.shared, read(&position, attacker));
        for depth in [Some(0), Some(1), Some(2), Some(4), None] {
            let outcome = shared.with_root(sets, ENDLESS, |node| {
                Search { shared, budget }.attack(Node { depth, ..node }, &mut prover.scratch)
            });
            let (kind, is_right) = match outcome.unwrap() {
                Outcome::Wins(_) => (0, wins == Ok(true)),
                Outcome::Fails(_) => (1, wins == Ok(false)),
                Outcome::Unsettled => (2, depth.is_some()),
            };
            assert!(is_right, "{depth:?} {}", describe(&position));
            counts[kind] += usize::from(depth.is_some());
        }
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

/// A win within five moves is found with no shallow search.
#[test]
fn shallow_searches_hide_no_win_on_an_open_board() {
    let (random, mut wins) = (&mut Random::new(3), 0);
    for _ in 0..500 {
        let position = quiet_position(
            Rules::new(7, 8, 5).unwrap(),
            10 + random.below(5),
            6,
            random,
        );
        for attacker in [Player::X, Player::O] {
            let wins_within = |moves| {
                let budget = &mut Budget::unlimited();
                prover(position.rules(), TABLE_BYTES, 1)
                    .wins_within(&position, attacker, moves, budget)
            };
            if wins_within(5) == Ok(true) && wins_within(3) == Ok(false) {
                assert_eq!(wins_within(EVER), Ok(true), "{}", describe(&position));
                wins += 1;
            }
        }
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn threads_and_a_small_table_change_no_verdict_and_no_best_move() {
    let (random, mut wins) = (&mut Random::new(4), 0);
    for _ in 0..40 {
        let rules = Rules::new(5, 5 + random.below(2), 4).unwrap();
        let game = Game::from_position(quiet_position(rules, 2 + random.below(4), 1, random));
        let best = |mut solver: Solver| solver.best_moves(&game, &mut Budget::unlimited()).unwrap();
        let alone = best(Solver::new());
        assert_eq!(
            best(Solver::new().with_threads(4).with_table_bytes(1 << 20)),
            alone
        );
        wins += usize::from(alone.verdict != Verdict::Draw);
    }
    assert!((10..35).contains(&wins), "{wins}");
}

/// With every attack claimed, as if by other threads, all that can be are put off.
#[test]
fn an_attack_that_is_put_off_is_still_searched() {
    let (random, mut wins) = (&mut Random::new(5), 0);
    for _ in 0..300 {
        let position = quiet_position(Rules::new(5, 6, 4).unwrap(), 6 + random.below(6), 1, random);
        let sets @ [attacks, defences, empty] = read::<u64>(&position, position.to_move());
        let mut prover = Bitboard::<u64>::new(position.rules(), TABLE_BYTES, 1);
        let Bitboard {
            shared, scratch, ..
        } = &mut prover;
        let claim = |cell| shared.claims.claim(attacks | cell, defences);
        let _claims: Vec<_> = empty.singles().map(claim).collect();
        let budget = &mut Budget::unlimited();
        let outcome = shared.with_root(sets, ENDLESS, |node| {
            Search { shared, budget }.attack(node, scratch)
        });
        let is_won = matches!(attack(position.rules(), sets), Outcome::Wins(_));
        assert_eq!(matches!(outcome, Ok(Outcome::Wins(_))), is_won);
        wins += usize::from(is_won);
    }
    assert!(wins > 50, "{wins}");
}
