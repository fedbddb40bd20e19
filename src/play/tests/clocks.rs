use inarow::{GameResult, Player, WinReason};

use crate::app::Action;
use crate::app::tests::tab::Tab;
use crate::play::Action::{Pause, PlayOn};
use crate::play::deadline;

/// Each action of a test takes a hundredth of a second, so this rounds up.
fn seconds(tab: &Tab) -> Vec<u64> {
    let ms = tab.table.played().clock().unwrap().ms();
    ms.into_iter().map(|it| it.div_ceil(1_000)).collect()
}

fn running(link: &str) -> Tab {
    let mut tab = Tab::at(link);
    tab.click("a1");
    tab.wait(99_000);
    tab.click("b1");
    tab
}

#[test]
fn time_that_runs_out_loses_and_scores_and_a_late_move_is_void() {
    let mut tab = running("#clock=60,0");
    assert_eq!(deadline(&tab.table), Some(tab.library.now() + 60_000));
    tab.wait(60_000);
    tab.click("c1 c2");
    let (player, by) = (Player::O, WinReason::Time);
    assert_eq!(
        tab.table.played().result(),
        Some(GameResult::Win { player, by })
    );
    assert_eq!((tab.moves().as_str(), tab.points()), ("a1b1", [0, 1, 0]));
    assert!(tab.variations().is_empty());
    tab.new_game();
    assert_eq!(seconds(&tab), [60, 60]);
}

#[test]
fn a_late_move_is_not_made_for_the_next_player() {
    let mut tab = running("#rows=5&players=3&clock=60,0");
    tab.click("c1");
    tab.wait(61_000);
    tab.click("d1");
    assert_eq!(
        (tab.moves().as_str(), tab.table.turn()),
        ("a1b1c1", Some(Player::O))
    );
    assert_eq!(tab.reloaded().table.played().remaining().count(), 2);
}

#[test]
fn a_pause_another_view_and_a_reload_stop_the_clock_and_give_no_time_back() {
    let mut tab = running("#clock=60,0");
    tab.wait(5_000);
    tab.play(Pause);
    tab.wait(99_000);
    tab.play(PlayOn);
    tab.wait(5_000);
    tab.visit("#games");
    tab.wait(99_000);
    tab.apply(Action::Tick);
    assert_eq!((seconds(&tab), deadline(&tab.table)), (vec![50, 60], None));
    let mut tab = tab.another("");
    assert!(tab.table.is_paused());
    tab.click("c1");
    assert!(seconds(&tab) == [50, 60] && !tab.table.is_paused());
}

#[test]
fn only_the_tab_that_moved_last_keeps_the_time() {
    let mut first = running("#clock=60,0");
    let mut second = first.another("");
    assert!(deadline(&first.table).is_some() && deadline(&second.table).is_none());
    second.click("c1");
    first.listen();
    assert!(deadline(&first.table).is_none() && deadline(&second.table).is_some());
}

#[test]
fn the_computer_is_told_its_time_and_never_loses_on_it() {
    let mut tab = Tab::at("#rows=9&clock=1,0&seats=person,best");
    for row in 1..=8 {
        tab.click(&format!("a{row}"));
        let left = tab.table.played().clock().unwrap().ms()[1];
        let most = tab.work.request.as_ref().unwrap().most_ms.unwrap();
        assert!(u64::from(most) <= left / 2 && deadline(&tab.table).is_none());
        tab.wait(99_000);
        tab.answer_move(&format!("c{row}"));
    }
    assert_eq!(
        (tab.table.played().result(), tab.table.timeline().ply()),
        (None, 16)
    );
    assert!(tab.table.played().clock().unwrap().ms()[1] < 1_000);
}

#[test]
fn looking_back_neither_stops_the_clock_nor_says_so() {
    let mut tab = Tab::at("#clock=60,0&seats=person,best");
    tab.click("a1");
    tab.answer_move("b2");
    tab.step_to(1);
    assert!(!tab.table.is_clock_paused() && deadline(&tab.table).is_some());
}
