//! Puzzles: win in so many moves.

use inarow::Status;
use yew::prelude::*;

use super::Page;
use crate::analysis::view::hint;
use crate::board::{self, Picture, headline};
use crate::controls::rules::preset_menu;
use crate::controls::{aside, busy, button, button_if, copy_link};
use crate::learn::puzzle::Stage;
use crate::learn::{Action, DAILY, Puzzle};
use crate::words::{self, Counted};

/// `link` is the fragment that leads to the puzzle, once it is set.
pub fn puzzles(page: &Page, link: Option<String>) -> Html {
    let Some(puzzle) = &page.learn.puzzle else {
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
            { status(page, puzzle) }
            { if puzzle.is_set() { position(page, puzzle) } else { board::placeholder() } }
            <div class="controls">
                { button_if(puzzle.takes_moves(), "", t!("control.hint"), page.on.reform(|_| Action::Hint)) }
                { button(next_class, t!("puzzle.next"), page.on.reform(move |_| Action::NextPuzzle(next_rules))) }
            </div>
            <div class="setup">
                <div class="fields">
                    { preset_menu(rules, &page.on.reform(Action::NextPuzzle)) }
                    <a class="button" href={DAILY}>{ t!("puzzle.daily") }</a>
                </div>
                { aside(t!("puzzle.about")) }
                if let Some(link) = link {
                    { copy_link(t!("puzzle.link"), &link, None) }
                }
            </div>
        </main>
    }
}

fn position(page: &Page, puzzle: &Puzzle) -> Html {
    let mut picture = Picture::of(&puzzle.game);
    picture.has_coordinates = true;
    picture.suggested = page.findings.hint.map(|hint| hint.cell);
    picture.next.take_if(|_| !puzzle.takes_moves());
    board::board(picture, page.on.reform(Action::Attempt))
}

fn status(page: &Page, puzzle: &Puzzle) -> Html {
    let rules = puzzle.game.rules();
    let working = |key| {
        if page.is_down {
            t!("analysis.failed").into()
        } else {
            busy(t!(key))
        }
    };
    let remark = match (puzzle.stage, puzzle.game.status()) {
        (Stage::Making(_), _) => working("puzzle.making"),
        (Stage::Judging, _) => working("review.checking"),
        (Stage::Set, Status::Turn { player, .. }) => t!(
            match Counted::under(rules) {
                Counted::Moves => "puzzle.find",
                Counted::Stones => "puzzle.stones",
                Counted::LosersMoves => "puzzle.misere",
            },
            player = words::player(rules, player),
            count = puzzle.moves
        )
        .into(),
        (Stage::Right, _) => t!("puzzle.right").into(),
        (Stage::Wrong, _) => t!("puzzle.wrong").into(),
        (Stage::Unsettled, _) => t!("verdict.unknown").into(),
        (Stage::Solved, _) => t!("puzzle.winIn", moves = puzzle.moves).into(),
        (Stage::Failed | Stage::Set, _) => t!("puzzle.none").into(),
    };
    let remark = hint(page.findings, page.is_down).unwrap_or(remark);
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
    headline::headline(headline::rules_in_use(rules), status, remark)
}
