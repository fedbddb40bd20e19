use std::collections::BTreeSet;

use inarow::analysis::{Analyzer, Goal};
use inarow::search::Budget;
use inarow::{Cell, Status};
use inarow_match::to_move;
use inarow_worker::{Analyst, Answer, Request};
use serde_json::Value;

use crate::app::View;
use crate::app::tests::tab::{Tab, ask};
use crate::learn::Puzzle;
use crate::learn::lessons::Lesson;
use crate::learn::puzzle::Stage;
use crate::words::Problem;

/// No move of a lesson may need more than this to be judged.
const NODES: u64 = 200_000;

struct Checker {
    analyzer: Analyzer,
    analyst: Analyst,
    tab: Tab,
}

impl Checker {
    /// The puzzle after a move, as the page and its worker leave it.
    fn after(&mut self, puzzle: &Puzzle, cell: Cell) -> Puzzle {
        let (mut puzzle, library) = (puzzle.clone(), &mut self.tab.state.library);
        puzzle.attempt(cell, library).unwrap();
        if let Some(task) = puzzle.task() {
            let request = Request {
                id: 0,
                task,
                game: puzzle.game.clone(),
                most_ms: None,
            };
            let Answer::Judged(attempt) = ask(&mut self.analyst, request) else {
                panic!("{task:?}")
            };
            puzzle.judge(attempt, library);
        }
        puzzle
    }

    /// Has the solver settle every move, and follows each accepted one to the end. Returns those.
    fn accepted(&mut self, puzzle: &Puzzle) -> Vec<Cell> {
        let (game, goal) = (&puzzle.game, puzzle.goal_left().unwrap());
        let (right, wrong): (Vec<_>, Vec<_>) = game.legal_moves().into_iter().partition(|&cell| {
            let budget = &mut Budget::unlimited().with_nodes(NODES);
            self.analyzer
                .meets(game, cell, goal, budget)
                .unwrap()
                .expect("a proof")
        });
        assert!(!right.is_empty(), "no way on after {}", game.moves());
        if let (Goal::Win(moves), true) = (goal, game.history() == puzzle.start.history()) {
            let sooner =
                self.analyzer
                    .solution(game, Goal::Win(moves - 1), &mut Budget::unlimited());
            assert_eq!(sooner, Ok(None), "{}", game.moves());
        }
        for &cell in &right {
            let budget = &mut Budget::unlimited().with_nodes(NODES / 10);
            let holds = self.analyzer.meets(game, cell, Goal::Hold(None), budget);
            assert_ne!(
                holds,
                Ok(Some(false)),
                "{cell:?} loses after {}",
                game.moves()
            );
            let next = self.after(puzzle, cell);
            match (&next.stage, next.game.status(), goal) {
                (Stage::Right, ..) => _ = self.accepted(&next),
                (Stage::Solved, Status::Won { player, .. }, _) => {
                    assert_eq!(Some(player), puzzle.solver());
                }
                (Stage::Solved, Status::Draw, Goal::Hold(_)) => {}
                (stage, ..) => assert!(
                    *stage == Stage::Solved && puzzle.once,
                    "{}",
                    next.game.moves()
                ),
            }
        }
        // Finding a reply takes a search, so a large board has only a sample of its refusals shown.
        let samples = if game.history() == puzzle.start.history() {
            9
        } else {
            0
        };
        for &cell in wrong.iter().step_by(wrong.len() / 9 + 1).take(samples) {
            self.check_refusal(puzzle, cell);
        }
        right
    }

    fn check_refusal(&mut self, puzzle: &Puzzle, cell: Cell) {
        let (next, mut game) = (self.after(puzzle, cell), puzzle.game.clone());
        let Stage::Wrong(_, replies) = &next.stage else {
            panic!("{cell:?} is accepted")
        };
        assert_eq!(next.game.history(), game.history());
        game.play(cell).unwrap();
        let is_answered = to_move(&game).is_some_and(|it| Some(it) != puzzle.solver());
        assert_eq!(!replies.is_empty(), is_answered, "{}", game.moves());
        if let Some((reply, Goal::Hold(moves))) = replies.first().zip(puzzle.goal) {
            let win = Goal::Win(moves.unwrap_or(21));
            let wins = self
                .analyzer
                .meets(&game, reply.cell, win, &mut Budget::unlimited());
            assert_eq!(wins, Ok(Some(true)), "{}", game.moves());
        }
    }
}

#[test]
fn the_solver_confirms_every_position_every_accepted_move_and_every_refusal() {
    let mut checker = Checker {
        analyzer: Analyzer::new(),
        analyst: Analyst::default(),
        tab: Tab::at(""),
    };
    for lesson in Lesson::all() {
        let steps: Vec<Value> = serde_json::from_str(lesson.file).unwrap();
        assert!(steps.len() >= 2, "{}", lesson.id);
        for (place, step) in steps.iter().enumerate() {
            let puzzle = Puzzle::of_lesson(lesson, place).unwrap();
            let name = |cell| puzzle.game.rules().move_name(cell);
            let accepted: BTreeSet<_> = checker.accepted(&puzzle).into_iter().map(name).collect();
            assert!(accepted.len() < puzzle.game.legal_moves().len());
            assert_eq!(
                Vec::from_iter(accepted).join(" "),
                step["answers"],
                "{} {}",
                lesson.id,
                place + 1
            );
        }
    }
    assert_eq!(
        checker.tab.library.progress().lessons.len(),
        Lesson::all().count()
    );
}

#[test]
fn each_file_is_a_lesson() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons")).unwrap();
    let files: BTreeSet<_> = files
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    assert_eq!(
        files,
        Lesson::all().map(|it| format!("{}.json", it.id)).collect()
    );
}

#[test]
fn a_lesson_is_done_with_its_last_step_and_an_export_knows_that() {
    let mut tab = Tab::at("#learn=block");
    tab.attempt("a2");
    tab.work();
    assert_eq!(
        (tab.stage(), tab.library.progress().lessons.len()),
        (Stage::Solved, 0)
    );
    tab.visit("#learn=block&step=2");
    let mut tab = tab.reloaded();
    for name in ["a2", "a1"] {
        tab.attempt(name);
        tab.work();
    }
    let mut elsewhere = Tab::at("");
    elsewhere.paste(&tab.another("").library.export());
    assert_eq!(elsewhere.reloaded().library.progress().lessons, ["block"]);
    assert!(tab.games().is_empty());
}

#[test]
fn two_tabs_keep_each_others_lessons() {
    let mut one = Tab::at("#learn=win&step=3");
    let mut other = one.another("#learn=block&step=2");
    one.attempt("c3");
    other.attempt("a1");
    other.work();
    assert_eq!(one.reloaded().library.progress().lessons, ["win", "block"]);
}

#[test]
fn an_address_without_its_lesson_leads_to_the_list() {
    for wrong in ["", "chess", "win&step=0", "win&step=4", "win&step=x"] {
        let tab = Tab::at(&format!("#learn={wrong}"));
        assert_eq!(
            (tab.view, &tab.problem),
            (View::Learn, &Some(Problem::NoSuchLesson))
        );
    }
}
