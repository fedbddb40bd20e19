//! Generates the Connect Four opening book: see `docs/opening-book.md`.
//!
//! It walks, a move at a time, through the positions that the first player's own play can reach.
//! One that a new solver does not settle quickly goes into the book, and play follows its one move.
//! Any other is left to live search, and play follows every fastest win.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::{env, process::ExitCode};

use inarow::search::{Budget, Solution, Solver, Verdict};
use inarow::{Cell, Game, Player, Rules};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Live search must prove the fastest win within this many nodes.
const LIVE_NODES: u64 = 100_000;

/// The walk does not go on from a position that takes at most this many nodes.
const TRIVIAL_NODES: u64 = 10_000;

/// What was learned about a position in which X is to move.
#[derive(Clone)]
enum Finding {
    Book { column: char },
    Live { columns: String },
    Trivial,
}

impl Finding {
    /// `warm` has kept its table, and is used only where live search has failed.
    fn of(game: &Game, warm: &mut Solver) -> Result<Self> {
        let mut cold = Solver::new();
        let mut budget = Budget::unlimited().with_nodes(LIVE_NODES);
        if fastest_win(cold.solve(game, &mut budget)?).is_none() {
            let best = fastest_win(warm.solve(game, &mut Budget::unlimited())?);
            let best = best.ok_or_else(|| format!("X does not win after {}", game.moves()))?;
            Ok(Self::Book {
                column: digit(best),
            })
        } else if budget.nodes() > TRIVIAL_NODES {
            let best = cold.best_moves(game, &mut Budget::unlimited())?;
            Ok(Self::Live {
                columns: best.moves.into_iter().map(digit).collect(),
            })
        } else {
            Ok(Self::Trivial)
        }
    }

    /// The moves that the walk follows.
    fn columns(&self) -> String {
        match self {
            Self::Book { column } => column.to_string(),
            Self::Live { columns } => columns.clone(),
            Self::Trivial => String::new(),
        }
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Book { .. } => "book",
            Self::Live { .. } => "live",
            Self::Trivial => "trivial",
        }
    }
}

fn fastest_win(solution: Solution) -> Option<Cell> {
    let proved = matches!(
        solution.verdict,
        Verdict::Win {
            player: Player::X,
            moves: Some(_)
        }
    );
    solution.best.filter(|_| proved)
}

fn digit(cell: Cell) -> char {
    char::from(b'1' + cell.col as u8)
}

/// The findings so far, a line of `MOVES,KIND,COLUMNS` each, so that a run can be resumed.
struct Journal {
    file: File,
    findings: HashMap<String, Finding>,
}

impl Journal {
    fn open(path: &str) -> Result<Self> {
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        // An interrupted run may have left half a line.
        let whole = text.rfind('\n').map_or(0, |end| end + 1);
        let findings = text[..whole].lines().map(|line| {
            Self::parse(line)
                .ok_or_else(|| format!("{path} is not a journal: it has the line {line:?}"))
        });
        let findings = findings.collect::<std::result::Result<_, _>>()?;
        file.set_len(whole as u64)?;
        Ok(Self { file, findings })
    }

    fn parse(line: &str) -> Option<(String, Finding)> {
        let (moves, rest) = line.split_once(',')?;
        let finding = match rest.split_once(',')? {
            ("book", column) => Finding::Book {
                column: column.parse().ok()?,
            },
            ("live", columns) => Finding::Live {
                columns: columns.to_owned(),
            },
            ("trivial", "") => Finding::Trivial,
            _ => return None,
        };
        Some((moves.to_owned(), finding))
    }

    fn finding(&mut self, moves: &str, warm: &mut Solver) -> Result<Finding> {
        if let Some(finding) = self.findings.get(moves) {
            return Ok(finding.clone());
        }
        let finding = Finding::of(&Game::from_moves(moves, Rules::CONNECT_FOUR)?, warm)?;
        let line = format!("{moves},{},{}\n", finding.kind(), finding.columns());
        self.file.write_all(line.as_bytes())?;
        Ok(finding)
    }
}

/// The same text for a position, however it was reached, and for its mirror image.
fn identity(game: &Game) -> String {
    let board = game.board();
    let mirrored: Vec<String> = board
        .split('/')
        .map(|row| row.chars().rev().collect())
        .collect();
    board.min(mirrored.join("/"))
}

/// The book's lines: the moves that lead to a position, and then the move to play in it.
fn walk(journal: &mut Journal) -> Result<Vec<String>> {
    let (mut book, mut warm) = (Vec::new(), Solver::new());
    let mut layer = vec![String::new()];
    while let Some(first) = layer.first() {
        let (mut next, mut kinds) = (BTreeMap::new(), BTreeMap::new());
        for moves in &layer {
            let finding = journal.finding(moves, &mut warm)?;
            *kinds.entry(finding.kind()).or_insert(0) += 1;
            if let Finding::Book { column } = finding {
                book.push(format!("{moves}{column}\n"));
            }
            for column in finding.columns().chars() {
                let mut game = Game::from_moves(&format!("{moves}{column}"), Rules::CONNECT_FOUR)?;
                for reply in game.legal_moves() {
                    game.play(reply)?;
                    next.entry(identity(&game)).or_insert_with(|| game.moves());
                    game.undo();
                }
            }
        }
        eprintln!("after {} moves: {kinds:?}", first.len());
        layer = next.into_values().collect();
        // Neighbours in this order share most of their proofs.
        layer.sort();
    }
    book.sort();
    Ok(book)
}

fn run() -> Result<()> {
    let arguments: Vec<_> = env::args_os()
        .skip(1)
        .map(std::ffi::OsString::into_string)
        .collect();
    let [Ok(journal), Ok(book)] = &arguments[..] else {
        return Err("usage: opening_book JOURNAL BOOK".into());
    };
    let lines = walk(&mut Journal::open(journal)?)?;
    Ok(fs::write(book, lines.concat())?)
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
