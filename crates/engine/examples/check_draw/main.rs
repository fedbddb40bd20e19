//! Checks the solver's proof that an empty freestyle board is a draw.
//!
//! `check_draw ROWS COLS K` plays the solver's defence against every attack. If the first player
//! cannot win, neither can the second, whose strategy the first could steal.

mod checker;

use std::error::Error;

use inarow::Rules;
use inarow::search::Defender;

use self::checker::{Flaw, Strategy, check};

fn main() -> Result<(), Box<dyn Error>> {
    let numbers = std::env::args().skip(1).map(|number| number.parse());
    let [rows, cols, k] = numbers.collect::<Result<Vec<_>, _>>()?[..] else {
        return Err("usage: check_draw ROWS COLS K".into());
    };
    let answers = check(rows, cols, k, strategy(Rules::new(rows, cols, k)?)?)
        .map_err(|flaw: Flaw| format!("the draw is not confirmed: {flaw:?}"))?;
    println!("The draw is confirmed, from {answers} of the defender's answers.");
    Ok(())
}

fn strategy(rules: Rules) -> Result<impl Strategy, &'static str> {
    let mut defender = Defender::new(rules).ok_or("the board must have at most 128 cells")?;
    Ok(move |attacks, defences, attack| defender.answer(attacks, defences, attack))
}

#[cfg(test)]
mod tests {
    use super::checker::Answer;
    use super::*;

    /// Checks 6×7 with five in a row, with the last answer that has pairs spoiled.
    fn check_spoiled(spoil: impl Fn(&mut Answer, usize)) -> Result<u64, Flaw> {
        let run = |spoiled| {
            let (mut sound, mut pairings) = (strategy(Rules::new(6, 7, 5).unwrap()).unwrap(), 0);
            let result = check(6, 7, 5, |attacks, defences, attack| {
                let mut answer = sound(attacks, defences, attack)?;
                pairings += usize::from(answer.1.is_some());
                if answer.1.is_some() && pairings == spoiled {
                    spoil(&mut answer, attack);
                }
                Some(answer)
            });
            (result, pairings)
        };
        let (sound, pairings) = run(0);
        assert!(sound.is_ok() && pairings > 100);
        run(pairings).0
    }

    #[test]
    fn published_draws_are_confirmed_and_wins_are_not() {
        for (rows, cols, k, is_draw) in [
            (3, 3, 3, true),
            (4, 4, 4, true),
            (5, 5, 4, true),
            (7, 7, 5, true),
            (3, 4, 3, false),
            (5, 6, 4, false),
        ] {
            let strategy = strategy(Rules::new(rows, cols, k).unwrap()).unwrap();
            assert_eq!(check(rows, cols, k, strategy).is_ok(), is_draw);
        }
    }

    #[test]
    fn one_spoiled_answer_is_rejected() {
        let lost_pair = check_spoiled(|answer, _| _ = answer.1.as_mut().unwrap().pop());
        assert_eq!(lost_pair, Err(Flaw::UnpairedLine));
        let used_twice =
            check_spoiled(|answer, _| answer.1.as_mut().unwrap().extend_from_within(..1));
        assert_eq!(used_twice, Err(Flaw::BadPair));
        let taken_cell = check_spoiled(|answer, attack| answer.0 = attack);
        assert_eq!(taken_cell, Err(Flaw::IllegalMove));
    }

    #[test]
    fn one_poor_move_is_rejected() {
        let mut sound = strategy(Rules::TIC_TAC_TOE).unwrap();
        let edge_against_centre = |attacks, defences, attack| match (attacks, attack) {
            (0, 4) => Some((1, None)),
            _ => sound(attacks, defences, attack).or_else(|| {
                let empty = !(attacks | defences | 1 << attack);
                Some((u128::trailing_zeros(empty) as usize, None))
            }),
        };
        assert_eq!(check(3, 3, 3, edge_against_centre), Err(Flaw::AttackerWins));
    }
}
