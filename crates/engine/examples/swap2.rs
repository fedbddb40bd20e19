//! Plays `best` against itself with the opening Swap2, and prints how the seat that proposes fares.
//!
//! `cargo run --release -p inarow --example swap2 [GAMES [NODES [LINK]]]`. Each move, each choice
//! and each set of stones gets `NODES`. A link such as `variant=renju` picks the game. Game n has
//! seed n, so the table is the same on every machine.

use std::collections::{BTreeMap, HashSet};
use std::error::Error;

use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Game, Level, Link, Player, Rules, Status};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The proposer's wins, draws and losses.
type Tally = [u32; 3];

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let games = arguments.first().map_or(Ok(200), |text| text.parse())?;
    let nodes = arguments.get(1).map_or(Ok(50_000), |text| text.parse())?;
    let rules = match arguments.get(2) {
        Some(link) => link.parse::<Link>()?.game.rules(),
        None => Rules::GOMOKU,
    };
    let (mut rows, mut all) = (BTreeMap::<_, Tally>::new(), Tally::default());
    let mut proposals = HashSet::new();
    for seed in 0..games {
        let mut table = Table {
            game: Game::new(rules),
            seats: [Opponent::new(), Opponent::new()],
            nodes,
            seed,
        };
        let (choice, proposer) = table.open()?;
        let column = match table.play_out(proposer)? {
            Some(winner) if winner == proposer => 0,
            None => 1,
            Some(_) => 2,
        };
        rows.entry(choice).or_default()[column] += 1;
        all[column] += 1;
        proposals.insert(table.game.history()[..3].to_vec());
    }
    println!("| Choice | Proposer won | Drawn | Lost | Score |");
    println!("|---|--:|--:|--:|--:|");
    for (choice, [won, drawn, lost]) in rows.into_iter().chain([("All".into(), all)]) {
        let score = 50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost);
        println!("| {choice} | {won} | {drawn} | {lost} | {score:.1}% |");
    }
    println!("\n{} different proposals", proposals.len());
    Ok(())
}

struct Table {
    game: Game,
    /// The proposer is first. Neither sees what the other has searched.
    seats: [Opponent; 2],
    nodes: u64,
    seed: u64,
}

impl Table {
    fn budget(&self) -> Budget<'static> {
        Budget::unlimited().with_nodes(self.nodes)
    }

    /// Plays the opening, and returns who chose what, and the proposer's side.
    fn open(&mut self) -> Result<(String, Player)> {
        for (placer, chooser) in [(0, 1), (1, 0)] {
            let budget = &mut self.budget();
            for stone in self.seats[placer].swap2_stones(&self.game, self.seed, budget) {
                self.game.play(stone)?;
            }
            let budget = &mut self.budget();
            if let Some(side) = self.seats[chooser].swap2_side(&self.game, budget) {
                let stones = self.game.history().len();
                let is_x = (side == Player::X) == (chooser == 0);
                let proposer = if is_x { Player::X } else { Player::O };
                return Ok((format!("{side} after {stones} stones"), proposer));
            }
        }
        Err("nobody chose a side".into())
    }

    /// Plays to the end, and returns the winner.
    fn play_out(&mut self, proposer: Player) -> Result<Option<Player>> {
        loop {
            let seat = match self.game.status() {
                Status::Turn { player, .. } => usize::from(player != proposer),
                Status::Won { player, .. } => return Ok(Some(player)),
                Status::Draw => return Ok(None),
            };
            let seed = self.seed << 16 | self.game.history().len() as u64;
            let budget = &mut self.budget();
            let cell = self.seats[seat].best_move(&self.game, Level::Best, seed, budget)?;
            self.game.play(cell)?;
        }
    }
}
