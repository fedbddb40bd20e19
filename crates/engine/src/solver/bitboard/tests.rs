//! A zone of defence means what [`Outcome::Fails`] says.

use super::*;
use crate::search::Random;

/// The attacker's outcome with any number of moves, from an empty table.
fn attack(rules: Rules, [attacks, defences, empty]: [u64; 3]) -> Outcome<u64> {
    let mut prover = Bitboard::new(rules);
    if prover.lines.iter().any(|line| line & !attacks == 0) {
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
