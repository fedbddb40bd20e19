//! Puzzles: win in so many moves.

use inarow::Status;
use inarow_worker::Task;
use yew::prelude::*;

use super::board::{self, Picture};
use super::choosers::rules::preset_menu;
use super::controls::{aside, busy, button, button_if};
use super::links::copy_link;
use super::{Store, headline};
use crate::state::{Action, DAILY, Puzzle, Stage, target};
use crate::words;

pub fn view(store: &Store) -> Html {
    let Some(puzzle) = &store.puzzle else {
        return Html::default();
    };
    let rules = puzzle.game.rules();
    let next_rules = if rules.players() == 2 {
        rules
    } else {
        inarow::Rules::default()
    };
    let next_class = if matches!(puzzle.stage, Stage::Solved | Stage::Failed) {
        "primary"
    } else {
        ""
    };
    html! {
        <main class="view">
            { status(store, puzzle) }
            { if puzzle.is_set() { position(store, puzzle) } else { board::placeholder() } }
            <div class="controls">
                { button_if(puzzle.takes_moves(), "", t!("control.hint"), store.on(|_| Action::Hint)) }
                { button(next_class, t!("puzzle.next"), store.on(move |_| Action::NextPuzzle(next_rules))) }
            </div>
            <div class="setup">
                <div class="fields">
                    { preset_menu(rules, &store.on(Action::NextPuzzle)) }
                    <a class="button" href={DAILY}>{ t!("puzzle.daily") }</a>
                </div>
                { aside(t!("puzzle.about")) }
                if puzzle.is_set() {
                    { copy_link(store, t!("puzzle.link"), &store.fragment(), None) }
                }
            </div>
        </main>
    }
}

fn position(store: &Store, puzzle: &Puzzle) -> Html {
    let mut picture = Picture::of(&puzzle.game);
    picture.has_coordinates = true;
    picture.suggested = store.findings.hint.map(|hint| hint.cell);
    let (game, takes_moves) = (puzzle.game.clone(), puzzle.takes_moves());
    let target = move |cell| target(&game, cell).filter(|_| takes_moves);
    board::board(store, picture, target.into(), store.on(Action::Play))
}

fn status(store: &Store, puzzle: &Puzzle) -> Html {
    let rules = puzzle.game.rules();
    let working = |key| {
        if store.outage.is_some() {
            t!("analysis.failed").into()
        } else {
            busy(t!(key))
        }
    };
    let remark = match (puzzle.stage, store.findings.hint, puzzle.game.status()) {
        (_, Some(hint), _) => words::hint(rules, hint).into(),
        _ if store.is_working_on(Task::Hint) => busy(t!("hint.looking")),
        (Stage::Making(_), ..) => working("puzzle.making"),
        (Stage::Judging, ..) => working("review.checking"),
        (Stage::Set, _, Status::Turn { player, .. }) => t!(
            "puzzle.find",
            player = words::player(rules, player),
            count = puzzle.moves
        )
        .into(),
        (Stage::Right, ..) => t!("puzzle.right").into(),
        (Stage::Wrong, ..) => t!("puzzle.wrong").into(),
        (Stage::Unsettled, ..) => t!("verdict.unknown").into(),
        (Stage::Solved, ..) => t!("puzzle.winIn", moves = puzzle.moves).into(),
        (Stage::Failed | Stage::Set, ..) => t!("puzzle.none").into(),
    };
    let status = if puzzle.stage == Stage::Solved {
        headline::status(&puzzle.game, None, Some(t!("puzzle.solved")))
    } else if puzzle.is_set() {
        headline::status(
            &puzzle.game,
            None,
            Some(t!("puzzle.winIn", moves = puzzle.moves)),
        )
    } else {
        t!("page.puzzles").into()
    };
    headline::headline(store, headline::rules_in_use(rules), status, remark)
}
