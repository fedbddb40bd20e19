//! The Learn page: the lessons, the ways to practise, and how far the learner has come.

use yew::prelude::*;

use super::Page;
use crate::board::thumbnail;
use crate::controls::{Icon, aside, busy, icon};
use crate::learn::lessons::{CHAPTERS, Lesson, Step};
use crate::learn::{DAILY, MISTAKES, PUZZLES, points};
use crate::library::Progress;
use crate::preset::Preset;
use crate::words;

pub fn overview(page: &Page) -> Html {
    let progress = page.library.progress();
    let is_done = |lesson: &Lesson| progress.lessons.iter().any(|id| id == lesson.id);
    let (done, all) = (Lesson::all().filter(is_done).count(), Lesson::all().count());
    let next = Lesson::all().find(|it| !is_done(it));
    let chapter = |(key, lessons): (&str, &[Lesson])| -> Html {
        let item =
            |(place, it): (usize, &Lesson)| lesson(*it, (place == 0).then(|| t!(key)), is_done(it));
        lessons.iter().enumerate().map(item).collect()
    };
    html! {
        <main class="article learn">
            <header class="stack">
                <h2>{ t!("page.learn") }</h2>
                <p role="status">{ t!("learn.done", done = done, all = all) }</p>
                <progress value={done.to_string()} max={all.to_string()} aria-hidden="true" />
                if let Some(next) = next {
                    <a class="button primary" href={next.address(0)}>{ t!("learn.next", lesson = next.title()) }</a>
                }
                { practice(page, &progress) }
            </header>
            <ul class="lessons" aria-label={t!("learn.lessons")}>{ for CHAPTERS.map(chapter) }</ul>
            { levels(page, &progress) }
        </main>
    }
}

/// The first lesson of a `chapter` has its heading.
fn lesson(lesson: Lesson, chapter: Option<String>, is_done: bool) -> Html {
    let first = lesson.steps().first().and_then(Step::game);
    html! {
        <li>
            if let Some(chapter) = chapter { <h3>{ chapter }</h3> }
            <a class={classes!("button", is_done.then_some("done"))} href={lesson.address(0)}>
                { first.as_ref().map(thumbnail) }{ lesson.title() }
                if is_done { { icon(Icon::Done) }<span class="unseen">{ " " }{ t!("learn.isDone") }</span> }
            </a>
        </li>
    }
}

fn practice(page: &Page, progress: &Progress) -> Html {
    let count = progress.mistakes.len();
    html! {
        <>
            <div class="actions">
                <a class="button" href={PUZZLES}>{ t!("page.puzzles") }</a>
                <a class="button" href={DAILY}>{ t!("puzzle.daily") }</a>
                if count > 0 {
                    <a class="button" href={MISTAKES}>{ t!("learn.mistakes", number = count) }</a>
                }
            </div>
            if page.learn.unreviewed.is_some() && !page.is_down {
                <p class="aside">{ busy(t!("learn.searching")) }</p>
            } else {
                { aside(t!("learn.mistakesAbout")) }
            }
        </>
    }
}

fn levels(page: &Page, progress: &Progress) -> Html {
    let row = |Preset { rules, .. }| {
        html! {
            <tr>
                <th scope="row">{ words::game(rules) }</th>
                <td>{ t!("puzzle.winIn", moves = points::length(rules, progress)) }</td>
                <td>{ page.library.level_beaten(rules).map_or("–".to_owned(), |it| it.number().to_string()) }</td>
            </tr>
        }
    };
    html! {
        <section>
            <h3 id="levels">{ t!("learn.levels") }</h3>
            <table class="counts" aria-labelledby="levels">
                <thead><tr>{ for ["puzzle.game", "page.puzzles", "learn.beaten"].map(|key| html! { <th scope="col">{ t!(key) }</th> }) }</tr></thead>
                <tbody>{ for Preset::for_two().map(row) }</tbody>
            </table>
        </section>
    }
}
