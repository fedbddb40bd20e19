//! Trains the five-in-a-row network by self-play. The `tune` example runs it.

#![allow(
    clippy::cast_precision_loss,
    reason = "scores and counts are far below 2^24"
)]

mod adam;
mod arithmetic;
mod gradient;
mod record;
mod samples;
mod self_play;
mod train;

pub use self::record::Record;
pub use self::self_play::Player;
pub use self::train::{first_weights, train};
use super::network::{self, Weights, vector::WIDTH};

/// Reads the bytes of a `weights.bin`.
fn read_weights(bytes: &[u8]) -> Result<Weights, String> {
    let expected = network::VECTORS * WIDTH * size_of::<i16>();
    if bytes.len() == expected {
        Ok(network::read_weights(bytes))
    } else {
        Err(format!(
            "weights have {expected} bytes, not {}",
            bytes.len()
        ))
    }
}

/// The chance that a logarithm of odds stands for.
fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_small_round_from_nothing_gives_weights_that_win() {
        let start = first_weights();
        let old = Player::new(&start).unwrap();
        let games: Vec<_> = (0..150).map(|seed| old.play(seed, 200)).collect();
        for game in &games {
            assert_eq!(game.to_string().parse().as_ref(), Ok(game));
        }
        let trained = train(&start, &games, (1, 60_000, 0.02), &mut |_| {}).unwrap();
        let new = Player::new(&trained).unwrap();
        let score: f64 = (0..30)
            .map(|seed| new.score_against(&old, 1_000 + seed, 200))
            .sum();
        assert!(score > 20.0, "{score} of 30");
    }

    #[test]
    fn bad_games_and_weights_are_refused() {
        for line in [
            "",
            "chess 1",
            "renju 225",
            "renju 1 1",
            "renju 1,2",
            "renju 1,2,99999",
        ] {
            assert!(line.parse::<Record>().is_err(), "{line}");
        }
        assert!(Player::new(&[0; 64]).is_err());
        assert!(train(&first_weights(), &[], (1, 1, 0.1), &mut |_| {}).is_err());
    }
}
