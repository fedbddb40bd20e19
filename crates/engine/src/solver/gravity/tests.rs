//! The search and its parity bound against plain minimax.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::search::Bits;

/// Minimax over every legal move of a `Position`. It keeps each position that it meets.
#[derive(Default)]
struct Minimax {
    scores: HashMap<Vec<Option<Player>>, Score>,
    unfinished: Vec<(Position, Score)>,
}

impl Minimax {
    fn score(&mut self, position: &mut Position) -> Score {
        let rules = position.rules();
        if position.is_over() {
            let free = (rules.area() - position.marks()) as Score;
            return position.winner().map_or(0, |_| -free - 1);
        }
        let board: Vec<_> = rules.cells().map(|cell| position.at(cell)).collect();
        if let Some(&score) = self.scores.get(&board) {
            return score;
        }
        let scores = position.legal_moves().into_iter().map(|cell| {
            position.place(cell);
            let score = -self.score(position);
            position.take_back(cell);
            score
        });
        let score = scores.max().unwrap();
        self.scores.insert(board, score);
        self.unfinished.push((position.clone(), score));
        score
    }
}

/// Checks every position that can follow `start`. Returns how many had a follow-up bound.
fn check_from(shape: impl Shape, mut start: Position) -> usize {
    let mut minimax = Minimax::default();
    minimax.score(&mut start);
    let mut search = Search::new(shape, crate::solver::prover::TABLE_BYTES);
    let mut bounded = 0;
    // Parents first, so that the tables do not know the answers already.
    for (position, score) in minimax.unfinished.iter().rev() {
        let node = Node::new(&shape, position);
        if let Some(high) = follow_up::upper_bound(&shape, &node) {
            assert!(*score <= high, "{score} > {high} in {position:?}");
            bounded += 1;
        }
        for goal in [*score + 1, *score, 1, 0] {
            let answer = search
                .answer(&node, goal, &mut Budget::unlimited())
                .unwrap();
            let known = Bounds::UNKNOWN.with_answer(goal, answer);
            assert!(
                (known.low..=known.high).contains(score),
                "{goal} in {position:?}"
            );
        }
    }
    bounded
}

/// Plays moves that neither win nor lose at once, where there are any, until `free` cells are left.
/// Gives nothing if every move would win. The tests then draw another case, which does not count.
fn play_until(rules: Rules, free: usize, choices: &[usize]) -> Option<Position> {
    let shape = AnyShape::<u128>::new(rules);
    let mut position = Position::new(rules);
    for choice in choices.iter().take(rules.area().saturating_sub(free)) {
        let node = Node::new(&shape, &position);
        let safe = node.safe_moves(&shape);
        let mut moves = position.legal_moves();
        let turn = choice % moves.len();
        moves.rotate_left(turn);
        moves.retain(|&cell| !node.my_threats.meets(shape.bit(rules.cell(cell))));
        let quiet = moves
            .iter()
            .find(|&&cell| safe.meets(shape.bit(rules.cell(cell))));
        position.place(*quiet.or(moves.first())?);
    }
    Some(position)
}

fn gravity(rows: usize, cols: usize, k: usize) -> Rules {
    Rules::new(rows, cols, k.min(rows.max(cols)))
        .unwrap()
        .with_gravity(true)
        .unwrap()
}

#[test]
fn every_position_of_the_smallest_boards() {
    let mut bounded = 0;
    for (rows, cols) in (1..=12).flat_map(|rows| (1..=9).map(move |cols| (rows, cols))) {
        for k in (1..=rows.max(cols).min(5)).filter(|_| rows * cols <= 12) {
            let rules = gravity(rows, cols, k);
            bounded += check_from(AnyShape::<u64>::new(rules), Position::new(rules));
        }
    }
    assert!(
        bounded > 1_000,
        "only {bounded} follow-up bounds were checked"
    );
}

fn choices() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..1_000_usize, 128)
}

/// Random sizes, and those that use the last bit of a word.
fn sizes() -> impl Strategy<Value = (usize, usize)> {
    let full_words = [(7, 8), (3, 16), (31, 2), (7, 16), (15, 8), (63, 2), (1, 64)];
    prop_oneof![4 => (2..=9_usize, 2..=9_usize), 1 => prop::sample::select(full_words.to_vec())]
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn connect_four_endings(choices in choices()) {
        let start = play_until(Rules::CONNECT_FOUR, 13, &choices);
        prop_assume!(start.is_some());
        check_from(ConnectFour { has_book: false }, start.unwrap());
    }

    #[test]
    fn endings_on_any_board((rows, cols) in sizes(), k in 3..=7_usize, choices in choices()) {
        let rules = gravity(rows, cols, k);
        let free = if cols > 9 { 7 } else { 11 };
        let start = play_until(rules, free, &choices);
        prop_assume!(start.is_some());
        if (rows + 1) * cols <= 64 {
            check_from(AnyShape::<u64>::new(rules), start.unwrap());
        } else {
            check_from(AnyShape::<u128>::new(rules), start.unwrap());
        }
    }
}
