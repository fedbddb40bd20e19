//! Adds the single positions that are too dear for a solver with the book as it was compiled.

use std::collections::BTreeMap;

use inarow::search::{Budget, Solver, Verdict};
use inarow::{Cell, Game, Player};

use crate::journal::Journal;
use crate::{Result, game, next_layer, table};

/// A new solver must prove a verdict, and X's fastest win, within this many nodes.
const LIVE_NODES: u64 = 150_000;

/// The walk does not go on from a position that takes at most this many nodes.
const TRIVIAL_NODES: u64 = 10_000;

/// `best` looks for other fastest wins with the nodes that the first took, and fewer than this more.
const VARIETY_NODES: u64 = 20_000;

pub fn extend(path: &str) -> Result<()> {
    let (mut lines, mut warm) = (Journal::open(path)?, Solver::new());
    add_short_wins(&mut lines, &mut warm)?;
    let mut layer = vec![String::new()];
    while let Some(first) = layer.first() {
        let (mut played, mut kinds) = (Vec::new(), BTreeMap::new());
        for moves in &layer {
            let game = game(moves)?;
            let (kind, cells) = visit(&game, &mut lines, &mut warm)?;
            *kinds.entry(kind).or_insert(0) += 1;
            played.extend(
                cells
                    .iter()
                    .map(|&cell| moves.clone() + &game.rules().move_name(cell)),
            );
        }
        eprintln!("after {} moves: {kinds:?}", first.len());
        layer = next_layer(&played)?;
    }
    Ok(())
}

/// The table leaves out short wins, and a few of those are dear.
fn add_short_wins(lines: &mut Journal, warm: &mut Solver) -> Result<()> {
    for moves in table::layers()?.pop().unwrap_or_default() {
        let (game, budget) = (
            game(&moves)?,
            &mut Budget::unlimited().with_nodes(LIVE_NODES),
        );
        if !Solver::new().verdict(&game, budget)?.is_settled() {
            lines.add(&moves, warm.verdict(&game, &mut Budget::unlimited())?)?;
        }
    }
    Ok(())
}

/// Makes sure that X finds a fastest win in `game`. Returns how, and the moves that it may play.
fn visit(game: &Game, lines: &mut Journal, warm: &mut Solver) -> Result<(&'static str, Vec<Cell>)> {
    let (mut cold, mut budget) = (Solver::new(), Budget::unlimited().with_nodes(LIVE_NODES));
    let solution = cold.solve(game, &mut budget)?;
    let nodes = budget.nodes();
    if !matches!(
        solution.verdict,
        Verdict::Win {
            player: Player::X,
            moves: Some(_)
        }
    ) {
        let solution = warm.solve(game, &mut Budget::unlimited())?;
        let (
            Verdict::Win {
                player: Player::X,
                moves,
            },
            Some(cell),
        ) = (solution.verdict, solution.best)
        else {
            return Err(format!("X does not win after {}", game.moves()).into());
        };
        let after = Verdict::Win {
            player: Player::X,
            moves: moves.map(|moves| moves - 1),
        };
        lines.add(&game.moves(), solution.verdict)?;
        lines.add(&(game.moves() + &game.rules().move_name(cell)), after)?;
        return Ok(("added", vec![cell]));
    }
    // A position that the book makes cheap may still lead to dear ones.
    if nodes <= TRIVIAL_NODES && is_trivial_without_book(game)? {
        return Ok(("trivial", Vec::new()));
    }
    let budget = &mut Budget::unlimited().with_nodes(nodes + VARIETY_NODES);
    Ok(("live", cold.best_moves(game, budget)?.moves))
}

fn is_trivial_without_book(game: &Game) -> Result<bool> {
    let budget = &mut Budget::unlimited().with_nodes(TRIVIAL_NODES);
    Ok(Solver::without_book()
        .solve(game, budget)?
        .verdict
        .is_settled())
}
