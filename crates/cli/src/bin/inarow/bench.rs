//! `inarow bench`. The node counts repeat exactly, so they show whether a change to the code
//! changed the search.

use std::{
    io::{self, Write},
    time::Instant,
};

use inarow::{
    Link,
    search::{Budget, Solver},
};

use crate::outcome::Failure;

/// Positions for each of the provers.
const SUITE: &[&str] = &[
    "rows=3",
    "variant=vanishing",
    "rows=4&k=3&variant=misere",
    "rows=5&k=4",
    "rows=5&cols=6&k=4",
    "rows=4&cols=8&k=4",
    "rows=6&cols=7&k=5",
    "rows=4&k=3&exact=1",
    "rows=4&cols=5&k=4&exact=1",
    "rows=12&k=4",
    "rows=30&k=3&gravity=1",
    "rows=15&k=5&moves=h8a1i8a15h9o1i9o15",
    "rows=5&cols=6&k=4&gravity=1",
    "rows=6&cols=7&k=4&gravity=1&moves=44444123",
    "variant=ultimate&moves=a2a4a1b3f9h9e9e8e6f7g2b4f2i5g6c8i6h8e5e4d2a5a6c7h2f5h5f6h7e2f4i2i4i1i3g8c4g1",
];

pub fn run() -> Result<(), Failure> {
    let mut out = io::stdout();
    writeln!(out, "position\tverdict\tnodes\tseconds")?;
    let (mut all_nodes, mut all_seconds) = (0, 0.0);
    for position in SUITE {
        let Link { game, .. } = position.parse()?;
        let mut budget = Budget::unlimited();
        let start = Instant::now();
        let verdict = Solver::without_book().verdict(&game, &mut budget)?;
        let (nodes, seconds) = (budget.nodes(), start.elapsed().as_secs_f64());
        writeln!(out, "{position}\t{verdict}\t{nodes}\t{seconds:.6}")?;
        all_nodes += nodes;
        all_seconds += seconds;
    }
    Ok(writeln!(out, "total\t\t{all_nodes}\t{all_seconds:.6}")?)
}
