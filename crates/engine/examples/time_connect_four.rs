//! Solves the Connect Four position on each line of standard input, each with a new solver and no
//! book, and prints its verdict, the nodes searched and the microseconds taken.
//! `bench/connect-four.mjs` runs it.

use std::{error::Error, io, time::Instant};

use inarow::search::{Budget, Solver};
use inarow::{Game, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let game = Game::from_moves(&line?, Rules::CONNECT_FOUR)?;
        let mut budget = Budget::unlimited();
        let start = Instant::now();
        let verdict = Solver::without_book().verdict(&game, &mut budget)?;
        println!(
            "{verdict} {} {}",
            budget.nodes(),
            start.elapsed().as_micros()
        );
    }
    Ok(())
}
