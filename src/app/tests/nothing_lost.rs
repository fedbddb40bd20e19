//! Whatever two tabs do, every line that was played stays in the library, and no finished game
//! changes.

use std::collections::HashMap;

use inarow::{Cell, Game, GameResult, Link, Seat};
use inarow_worker::{Answer, Task};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::app::tests::tab::Tab;
use crate::app::{Action, View};
use crate::table::Timeline;
use crate::{analysis, play};

const SEATS: [&str; 4] = ["person,person", "person,1", "person,best", "1,person"];

/// The moves, the result, the seats, whose result it is, the score that it counts for, and the date.
type Ending = (
    Vec<Cell>,
    GameResult,
    Vec<Seat>,
    Option<inarow::Player>,
    Option<(Vec<Seat>, u32)>,
    u64,
);

fn endings(tab: &Tab) -> HashMap<String, Ending> {
    let games = tab.library.games().filter_map(|game| {
        let (moves, result) = (game.tree.to_tree()?.main_line(), game.tree.result()?);
        let seats = game.played_by().to_vec();
        let ending = (
            moves.history().to_vec(),
            result,
            seats,
            game.you(),
            game.series.clone(),
            game.updated,
        );
        Some((game.id.clone(), ending))
    });
    games.collect()
}

/// `game` and then some more moves.
fn continued(game: &Game, choices: &[Index]) -> Game {
    let mut game = game.clone();
    for choice in choices {
        let moves = game.legal_moves();
        if !moves.is_empty() {
            game.play(*choice.get(&moves)).unwrap();
        }
    }
    game
}

#[derive(Default)]
struct Past {
    addresses: Vec<String>,
    exports: Vec<String>,
    lines: Vec<Game>,
}

fn act(tab: &mut Tab, kind: u8, choices: &[Index], past: &mut Past) {
    let (choice, seats) = (choices[0], *choices[0].get(&SEATS));
    let further = continued(tab.table.game(), &choices[1..]);
    match kind {
        0 => tab.apply(Action::Undo),
        1 => tab.play(play::Action::Redo),
        2 => tab.step_to(choice.index(9)),
        3 => tab.new_game(),
        4 => tab.play(play::Action::Rematch(None)),
        5 => tab.promote(),
        6 => tab.seat(seats),
        7 => *tab = tab.reloaded(),
        8 | 9 => tab.listen(),
        10 => tab.visit(choice.get(&past.addresses).as_str()),
        11 => tab.paste(choice.get(&past.exports).as_str()),
        12 => past.exports.push(tab.library.export()),
        13 => {
            let line = further.history()[tab.table.timeline().ply()..].to_vec();
            tab.analyse(analysis::Action::ShowLine(line, choice.index(4)));
        }
        // Someone else goes on from this tab's address, and sends back a link, an address or a file.
        14..17 => {
            let mut elsewhere = Tab::at(&tab.address());
            elsewhere.seat("person,person");
            for cell in continued(elsewhere.table.game(), choices).history() {
                elsewhere.apply(Action::Choose(*cell));
            }
            let link = Link::new(elsewhere.table.game().clone(), &[]);
            match kind {
                14 => tab.visit(&format!("{link}&seats={seats}&game={}", tab.table.id())),
                15 => tab.visit(&elsewhere.address()),
                _ => tab.paste(&elsewhere.library.export()),
            }
            past.lines.push(elsewhere.table.game().clone());
        }
        17 => tab.paste(&further.moves()),
        18 => tab.play(play::Action::ResetScore),
        19 => {
            let id = tab.table.id().to_owned();
            tab.delete(&id);
            tab.undo_delete();
        }
        _ => {
            tab.play(play::Action::PlayOn);
            let next = continued(tab.table.game(), &choices[..1]);
            let Some(&cell) = next.history().get(tab.table.timeline().ply()) else {
                return;
            };
            match tab.task() {
                Some(Task::Move(_)) => tab.answer(Answer::Move(cell), true),
                _ => tab.apply(Action::Choose(cell)),
            }
            past.lines.push(next);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_line_is_lost_and_no_finished_game_changes(
        steps in prop::collection::vec((0..2usize, 0..42u8, prop::collection::vec(any::<Index>(), 1..6)), 0..70),
    ) {
        let first = Tab::at("#rows=3");
        let mut past = Past { exports: vec![first.library.export()], ..Past::default() };
        let (mut tabs, mut ended) = ([first.another(""), first], HashMap::new());
        for (which, kind, choices) in steps {
            let tab = &mut tabs[which];
            past.addresses.push(tab.address());
            act(tab, kind, &choices, &mut past);
            if tab.view != View::Play {
                tab.visit("");
            }
            let now = endings(&tab.another("#games"));
            for (id, ending) in &ended {
                prop_assert_eq!(now.get(id), Some(ending));
            }
            ended = now;
        }
        let later = tabs[0].another("#games");
        let trees: Vec<_> = later.library.games().map(|it| Timeline::new(it.tree.to_tree().unwrap())).collect();
        for line in past.lines.iter().filter(|it| !it.history().is_empty()) {
            let has_it = |tree: &Timeline| tree.game().rules() == line.rules() && tree.node_after(line.history()).is_some();
            prop_assert!(trees.iter().any(has_it), "{} is lost", line.moves());
        }
    }
}
