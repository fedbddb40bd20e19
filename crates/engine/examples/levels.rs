//! Plays each level against the one below, and prints a Markdown table.
//!
//! `cargo run --release -p inarow --example levels [GAMES [LINK [LEVEL RIVAL]]]`. A link such as
//! `rows=6&k=4` picks the game, and two levels pick one match, with 0 for random play. Seeds and
//! node budgets are fixed, so the table is the same on every machine.

use std::error::Error;

use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Game, Level, Link, Player, Rules, Status};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// For each move. Only level 10 uses it up.
const NODES: u64 = 100_000;

/// A level, or else random play.
type Entrant = Option<Level>;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let games = arguments.first().map_or(Ok(100), |text| text.parse())?;
    let starts = match arguments.get(1) {
        Some(link) => vec![(link.as_str(), link.parse::<Link>()?.game)],
        None => vec![
            ("Connect Four", Game::new(Rules::CONNECT_FOUR)),
            ("Gomoku", Game::new(Rules::GOMOKU)),
            ("Ultimate", Game::new(Rules::ULTIMATE)),
            ("Connect6", Game::new(Rules::CONNECT6)),
        ],
    };
    let ladder = Level::LADDER.iter().copied().map(Some);
    let matches: Vec<_> = match arguments.get(2..).unwrap_or_default() {
        [] => ladder
            .clone()
            .zip([None].into_iter().chain(ladder))
            .collect(),
        [level, rival] => vec![(entrant(level)?, entrant(rival)?)],
        _ => return Err("a match needs two levels".into()),
    };
    println!("| Game | Level | Against | Won | Drawn | Lost | Score |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (name, start) in &starts {
        for &(level, rival) in &matches {
            let [won, drawn, lost] = play_match(start, level, rival, games)?;
            // The players share a draw.
            let players = start.rules().players() as u32;
            let score = 100.0 * f64::from(won * players + drawn) / f64::from(games * players);
            let [level, rival] = [level, rival].map(|entrant| entrant.map_or(0, Level::number));
            println!("| {name} | {level} | {rival} | {won} | {drawn} | {lost} | {score:.0}% |");
        }
    }
    Ok(())
}

fn entrant(text: &str) -> Result<Entrant> {
    Ok((text != "0").then(|| text.parse()).transpose()?)
}

/// The wins, draws and losses of `level`. It takes each seat in turn, and `rival` all the others.
fn play_match(start: &Game, level: Entrant, rival: Entrant, games: u32) -> Result<[u32; 3]> {
    let players = start.rules().players();
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    for seed in 0..games {
        let (mut seats, seat) = (vec![rival; players], seed as usize % players);
        seats[seat] = level;
        match winner(start.clone(), &seats, seed.into())? {
            Some(winner) if winner == seat => won += 1,
            Some(_) => lost += 1,
            None => drawn += 1,
        }
    }
    Ok([won, drawn, lost])
}

/// Plays one game, in which the first seat moves next, and returns the seat that won.
fn winner(mut game: Game, seats: &[Entrant], seed: u64) -> Result<Option<usize>> {
    let mut opponents: Vec<_> = seats.iter().map(|_| Opponent::new()).collect();
    let Status::Turn { player: first, .. } = game.status() else {
        return Err("the game is over".into());
    };
    let seat_of = |player: Player| {
        (seats.len() + usize::from(player.number()) - usize::from(first.number())) % seats.len()
    };
    let (mut seat, mut ply) = (0, 0);
    loop {
        let seed = seed << 16 | ply;
        let cell = if let Some(level) = seats[seat] {
            let mut budget = Budget::unlimited().with_nodes(NODES);
            opponents[seat].best_move(&game, level, seed, &mut budget)?
        } else {
            let moves = game.legal_moves();
            let choice = scrambled(seed).checked_rem(moves.len());
            moves[choice.ok_or("the game is over")?]
        };
        match game.play(cell)? {
            Status::Turn { player, .. } => (seat, ply) = (seat_of(player), ply + 1),
            Status::Won { player, .. } => return Ok(Some(seat_of(player))),
            Status::Draw => return Ok(None),
        }
    }
}

/// Near seeds give unrelated numbers.
fn scrambled(seed: u64) -> usize {
    let round = |word: u64| (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (round(round(round(seed))) >> 32) as usize
}
