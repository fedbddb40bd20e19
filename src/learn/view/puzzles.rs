//! A puzzle or a step of a lesson, on its board.

use inarow::analysis::Goal;
use yew::prelude::*;

use super::Page;
use crate::analysis::view::hint;
use crate::board::{self, Picture, headline};
use crate::browser::focus;
use crate::controls::rules::preset_menu;
use crate::controls::{aside, busy, button, button_if, copy_link};
use crate::learn::lessons::Lesson;
use crate::learn::puzzle::{Source, Stage};
use crate::learn::{Action, DAILY, LEARN, Puzzle};
use crate::words::{self, Counted};

/// `link` is the fragment that leads to the puzzle's position, once it is set.
pub fn puzzles(page: &Page, link: Option<String>) -> Html {
    let Some(puzzle) = &page.learn.puzzle else {
        return Html::default();
    };
    let class = classes!(
        "view",
        page.learn.is_in_lesson().then_some("lesson"),
        match puzzle.stage {
            Stage::Solved => "won",
            Stage::Wrong(..) => "lost",
            _ => "",
        }
    );
    html! {
        <main {class}>
            { headline::headline(title(puzzle), status(puzzle), remark(page, puzzle)) }
            { if puzzle.goal.is_some() { position(page, puzzle) } else { board::placeholder() } }
            <div class="controls">
                { button_if(puzzle.takes_moves(), "", t!("control.hint"), page.on.reform(|_| Action::Hint)) }
                { next(page, puzzle) }
            </div>
            <div class="setup">
                if matches!(puzzle.source, Source::Position | Source::Daily) {
                    <div class="fields">
                        { preset_menu(puzzle.game.rules(), &page.on.reform(Action::NextPuzzle)) }
                        <a class="button" href={DAILY}>{ t!("puzzle.daily") }</a>
                    </div>
                    { aside(t!("puzzle.about")) }
                    { link.map(|link| copy_link(t!("puzzle.link"), &link, None)) }
                } else {
                    <a class="button quiet" href={LEARN}>{ t!("learn.all") }</a>
                }
            </div>
        </main>
    }
}

fn position(page: &Page, puzzle: &Puzzle) -> Html {
    let mut picture = Picture::of(&puzzle.game);
    picture.has_coordinates = true;
    picture.suggested = page.findings.hinted_cell();
    if let (Stage::Wrong(cell, replies), Some(solver), None) =
        (&puzzle.stage, puzzle.solver(), picture.suggested)
    {
        picture.refute(solver, *cell, replies);
    }
    picture.next.take_if(|_| !puzzle.takes_moves());
    board::board(picture, page.on.reform(Action::Attempt))
}

/// The way on from here.
fn next(page: &Page, puzzle: &Puzzle) -> Html {
    let is_over = matches!(puzzle.stage, Stage::Solved | Stage::Failed);
    let class = if is_over { "primary" } else { "" };
    let link = |key, href: String| {
        html! {
            <a class="button primary" {href} onclick={|_| focus::on(focus::BOARD)}>{ t!(key) }</a>
        }
    };
    let rules = Some(puzzle.game.rules()).filter(|it| it.players() == 2);
    match &puzzle.source {
        Source::Lesson(..) if !is_over => button_if(false, "", t!("learn.goOn"), Callback::noop()),
        &Source::Lesson(lesson, place) => match lesson.next() {
            _ if place + 1 < lesson.steps().len() => link("learn.goOn", lesson.address(place + 1)),
            Some(next) => link("learn.nextLesson", next.address(0)),
            None => link("learn.goOn", LEARN.to_owned()),
        },
        Source::Mistake(_) if page.library.progress().mistakes.is_empty() => {
            link("learn.goOn", LEARN.to_owned())
        }
        Source::Mistake(_) => button(
            class,
            t!("puzzle.next"),
            page.on.reform(|_| Action::NextMistake),
        ),
        Source::Position | Source::Daily => {
            let next = page
                .on
                .reform(move |_| Action::NextPuzzle(rules.unwrap_or_default()));
            button(class, t!("puzzle.next"), next)
        }
    }
}

fn title(puzzle: &Puzzle) -> Html {
    let rules = puzzle.game.rules();
    let named =
        |key| html! { <p class="in-use"><b>{ t!(key) }</b>{ " · " }{ words::game(rules) }</p> };
    match puzzle.source {
        Source::Position => headline::rules_in_use(rules),
        Source::Daily => named("puzzle.daily"),
        Source::Mistake(_) => named("learn.fromGames"),
        Source::Lesson(lesson, place) => step(lesson, place),
    }
}

fn step(lesson: Lesson, place: usize) -> Html {
    html! {
        <>
            <h2>{ lesson.title() }{ " " }<small>{ format!("{}/{}", place + 1, lesson.steps().len()) }</small></h2>
            <p class="sentence" aria-live="polite">{ lesson.sentence(place) }</p>
        </>
    }
}

fn status(puzzle: &Puzzle) -> Html {
    let friendly = match puzzle.goal_left() {
        None => return t!("page.puzzles").into(),
        _ if puzzle.stage == Stage::Solved => t!("puzzle.solved"),
        Some(Goal::Win(_)) if puzzle.once => t!("status.yourTurn"),
        Some(Goal::Win(moves)) => t!("puzzle.winIn", moves = moves),
        Some(Goal::Hold(_)) => t!("puzzle.hold"),
    };
    headline::status(&puzzle.game, None, Some(friendly))
}

fn remark(page: &Page, puzzle: &Puzzle) -> Html {
    let rules = puzzle.game.rules();
    let working = |key| {
        if page.is_down {
            t!("analysis.failed").into()
        } else {
            busy(t!(key))
        }
    };
    let player = puzzle
        .solver()
        .map(|it| words::player(rules, it))
        .unwrap_or_default();
    let remark = match (&puzzle.stage, puzzle.goal, &puzzle.source) {
        (Stage::Making(_), ..) => return working("puzzle.making"),
        (Stage::Judging, ..) => return working("review.checking"),
        (Stage::Set, Some(Goal::Win(count)), source) if !matches!(source, Source::Lesson(..)) => {
            let key = match Counted::under(rules) {
                Counted::Moves => "puzzle.find",
                Counted::Stones => "puzzle.stones",
                Counted::LosersMoves => "puzzle.misere",
            };
            t!(key, player = player, count = count)
        }
        (Stage::Set, ..) => t!("puzzle.youPlay", player = player),
        (Stage::Right, ..) => t!("puzzle.right"),
        (Stage::Wrong(_, replies), goal, _) => {
            let loses = matches!(goal, Some(Goal::Hold(_)));
            let plain = || {
                t!(if loses {
                    "puzzle.loses"
                } else {
                    "puzzle.wrong"
                })
            };
            let reply = words::reply(rules, replies, loses);
            reply.map_or_else(plain, |reply| t!("puzzle.refuted", reply = reply))
        }
        (Stage::Unsettled, ..) => t!("verdict.unknown"),
        (Stage::Solved, _, Source::Lesson(lesson, place)) if place + 1 == lesson.steps().len() => {
            t!("learn.finished")
        }
        (Stage::Solved, ..) => String::new(),
        (Stage::Failed, ..) => t!("puzzle.none"),
    };
    hint(page.findings, page.is_down).unwrap_or_else(|| remark.into())
}
