//! Times verdicts under plain rules, each from a cold table, for `bench/solver.mjs`.
//!
//! `time_solver ROWS COLS K BOARD...` prints `verdict <TAB> nodes <TAB> seconds` for each board.

use std::env;
use std::error::Error;
use std::time::Instant;

use inarow::search::{Budget, Solver};
use inarow::{Game, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [rows, cols, k, boards @ ..] = &arguments[..] else {
        return Err("usage: time_solver ROWS COLS K BOARD...".into());
    };
    let rules = Rules::new(rows.parse()?, cols.parse()?, k.parse()?)?;
    for board in boards {
        let game = Game::from_board(board, rules)?;
        let mut budget = Budget::unlimited();
        let start = Instant::now();
        let verdict = Solver::new().verdict(&game, &mut budget)?;
        println!(
            "{verdict}\t{}\t{:.6}",
            budget.nodes(),
            start.elapsed().as_secs_f64()
        );
    }
    Ok(())
}
