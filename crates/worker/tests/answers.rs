//! Requests and their answers, with a clock that ticks each time it is read.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use inarow::analysis::{Outcome, Reason, Review, Value};
use inarow::{Level, Link};
use inarow_worker::{
    Analyst, Answer, Attempt, Host, Listing, Message, Request, Task, Valued, decode, encode,
};

#[derive(Default)]
struct Recorder {
    tick: Duration,
    now: Cell<Duration>,
    messages: RefCell<Vec<Message>>,
}

impl Host for Recorder {
    fn now(&self) -> Duration {
        self.now.replace(self.now.get() + self.tick)
    }

    fn seed(&self) -> u64 {
        1
    }

    fn send(&self, message: Message) {
        self.messages
            .borrow_mut()
            .push(decode(&encode(&message)).unwrap());
    }

    fn publish(&self, file: &[u8]) -> String {
        format!("{} lines", str::from_utf8(file).unwrap().lines().count())
    }
}

/// Small boards are settled long before this clock runs out.
const SLOW: Duration = Duration::from_micros(1);
/// This one leaves large boards unsettled.
const FAST: Duration = Duration::from_millis(5);

fn request(id: u32, task: Task, link: &str) -> Option<Request> {
    let game = link.parse::<Link>().unwrap().game;
    decode(&encode(&Some(Request { id, task, game }))).unwrap()
}

fn finish(analyst: &mut Analyst, host: &Recorder) -> Message {
    while analyst.is_busy() {
        analyst.work(host);
    }
    let mut messages = host.messages.take();
    let last = messages.pop().unwrap();
    assert!(!messages.iter().any(|it| matches!(it, Message::Done(..))));
    last
}

fn ask(task: Task, link: &str, tick: Duration) -> Answer {
    let (mut analyst, host) = (
        Analyst::default(),
        Recorder {
            tick,
            ..Recorder::default()
        },
    );
    analyst.follow(request(7, task, link), &host);
    match finish(&mut analyst, &host) {
        Message::Done(7, answer) => answer,
        other => panic!("{other:?}"),
    }
}

fn analysed(link: &str, tick: Duration) -> Vec<Valued> {
    match ask(Task::Analyse { seconds: 5 }, link, tick) {
        Answer::Analysed(analysis) => analysis.moves,
        other => panic!("{other:?}"),
    }
}

fn proved(moves: &[Valued]) -> Vec<((usize, usize), Outcome)> {
    let proof = |it: &Valued| Some(((it.cell.row, it.cell.col), it.value.outcome()?));
    let mut proofs: Vec<_> = moves.iter().filter_map(proof).collect();
    proofs.sort_by_key(|&(at, _)| at);
    proofs
}

fn reviewed(link: &str, tick: Duration) -> Review {
    match ask(Task::Review, link, tick) {
        Answer::Reviewed(review) => review,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_best_level_finds_the_only_move() {
    let answer = ask(Task::Move(Level::Best), "#moves=a1b2a2", SLOW);
    assert_eq!(answer, Answer::Move(inarow::Cell::new(0, 0)));
}

#[test]
fn a_long_search_comes_in_slices_and_gives_way_to_the_next_request() {
    for task in [
        Task::Move(Level::Best),
        Task::Analyse { seconds: 5 },
        Task::Review,
        Task::Hint,
        Task::Pose,
    ] {
        let (mut analyst, host) = (
            Analyst::default(),
            Recorder {
                tick: FAST / 5,
                ..Recorder::default()
            },
        );
        analyst.follow(request(1, task, "#rows=15&k=5&moves=h8h9i9"), &host);
        analyst.work(&host);
        assert!(analyst.is_busy(), "{task:?}");
        assert!(host.now() < Duration::from_millis(200), "{task:?}");

        analyst.follow(request(2, Task::Count, "#moves=a1b2a2"), &host);
        assert!(matches!(
            finish(&mut analyst, &host),
            Message::Done(2, Answer::Counted(_))
        ));
        analyst.follow(request(3, task, "#rows=15&k=5"), &host);
        analyst.follow(None, &host);
        assert!(!analyst.is_busy());
    }
}

#[test]
fn analysis_counts_the_move_itself_in_a_win_but_not_in_a_loss() {
    let loss = Outcome::Loss(Some(1));
    assert_eq!(
        proved(&analysed("#board=XX-/OO-/---", SLOW)),
        [
            ((0, 2), Outcome::Win(Some(1))),
            ((1, 2), Outcome::Draw),
            ((2, 0), loss),
            ((2, 1), loss),
            ((2, 2), loss)
        ]
    );
}

#[test]
fn analysis_of_a_hard_position_ends_with_estimates_and_no_proofs() {
    let moves = analysed("#rows=15&k=5&moves=h8i9", FAST);
    assert_eq!((proved(&moves), moves.len()), (vec![], 3));
}

#[test]
fn with_three_players_only_a_win_at_once_is_proved() {
    let moves = analysed("#rows=5&k=3&players=3&moves=a1e5e3a2c5c3", FAST);
    assert_eq!(proved(&moves), [((2, 0), Outcome::Win(Some(1)))]);
}

#[test]
fn review_blames_only_moves_that_worsen_the_result() {
    let review = reviewed("#moves=a1b2a2c1c3a3", SLOW);
    let mistakes = review
        .mistakes
        .iter()
        .map(|it| (it.ply, it.better_value, it.value));
    let [win, draw, loss] =
        [Outcome::Win(Some(1)), Outcome::Draw, Outcome::Loss(Some(1))].map(Value::Proved);
    assert_eq!(
        mistakes.collect::<Vec<_>>(),
        [(3, draw, loss), (4, win, loss)]
    );
    assert_eq!(review.unsettled, 0);
}

#[test]
fn review_says_what_it_cannot_prove() {
    let review = reviewed("#rows=15&k=5&moves=h8", FAST);
    assert_eq!((review.mistakes.len(), review.unsettled), (0, 1));
}

#[test]
fn the_best_line_is_as_long_as_the_verdict_says() {
    for (link, verdict, length) in [("#board=X-O------", "X3", 5), ("#board=XXXOO----", "X0", 0)] {
        let Answer::Analysed(analysis) = ask(Task::Analyse { seconds: 5 }, link, SLOW) else {
            panic!("{link} has no analysis");
        };
        let line = analysis.moves.first().map_or(0, |best| best.line.len());
        assert_eq!(
            (
                analysis.verdict.to_string().as_str(),
                line,
                analysis.is_complete
            ),
            (verdict, length, true)
        );
    }
}

#[test]
fn a_hint_says_why() {
    let Answer::Hint(hint) = ask(Task::Hint, "#moves=a1b2a2", SLOW) else {
        panic!("no hint")
    };
    assert_eq!(
        (hint.reason, hint.outcome),
        (Some(Reason::Blocks), Some(Outcome::Draw))
    );
}

#[test]
fn a_seed_gives_one_puzzle_at_any_speed_and_a_shorter_one_if_it_must() {
    let made = |link, moves, tick| match ask(Task::Puzzle { moves, seed: 9 }, link, tick) {
        Answer::Puzzle(Some(puzzle)) => puzzle,
        other => panic!("{other:?}"),
    };
    let connect_four = "#rows=6&cols=7&k=4&gravity=1";
    assert_eq!(made(connect_four, 3, SLOW), made(connect_four, 3, FAST));
    assert_eq!(made(connect_four, 3, SLOW).1, 3);
    assert!((2..=3).contains(&made("#rows=3", 4, SLOW).1));
}

#[test]
fn a_win_in_two_is_set_where_it_is_hard_to_find() {
    // The first 24 tries from this seed find none.
    let task = Task::Puzzle { moves: 2, seed: 90 };
    let answer = ask(task, "#rows=4&cols=4&k=4", FAST);
    assert!(matches!(answer, Answer::Puzzle(Some((_, 2)))), "{answer:?}");
}

#[test]
fn a_position_is_a_puzzle_only_if_its_mover_wins() {
    for (link, moves) in [
        ("#board=X-O------", Some(3)),
        ("#rows=3", None),
        ("#board=XX-X-O-O-", None),
        ("#players=3", None),
    ] {
        let Answer::Puzzle(puzzle) = ask(Task::Pose, link, SLOW) else {
            panic!("{link}")
        };
        assert_eq!(puzzle.map(|(_, moves)| moves), moves, "{link}");
    }
}

#[test]
fn an_attempt_must_win_in_time() {
    let judged = |link, moves| ask(Task::Judge { moves }, link, SLOW);
    assert_eq!(
        judged("#board=X-O------&moves=a1", 3),
        Answer::Judged(Attempt::Right(vec![inarow::Cell::new(1, 0)]))
    );
    assert_eq!(
        judged("#board=X-O------&moves=a1", 2),
        Answer::Judged(Attempt::Wrong)
    );
    assert_eq!(
        judged("#board=X-O------&moves=b3", 3),
        Answer::Judged(Attempt::Wrong)
    );
}

#[test]
fn the_list_is_of_tic_tac_toe_whatever_is_being_played() {
    assert_eq!(
        ask(
            Task::List(Listing::Csv),
            "#rows=6&cols=7&k=4&gravity=1&moves=4",
            SLOW
        ),
        Answer::File(Listing::Csv, "255169 lines".to_owned())
    );
}

#[test]
fn what_cannot_be_done_is_refused() {
    for (task, link) in [
        (Task::Puzzle { moves: 2, seed: 1 }, "#players=3"),
        (Task::Review, "#players=3"),
        (Task::Move(Level::Easy), "#rows=1&moves=a1"),
    ] {
        assert!(matches!(ask(task, link, SLOW), Answer::Refused), "{link}");
    }
}

#[test]
fn the_defence_is_a_whole_turn() {
    let replies = |link: &str, moves| match ask(Task::Judge { moves }, link, SLOW) {
        Answer::Judged(Attempt::Right(replies)) => Some(replies.len()),
        _ => None,
    };
    let connect6 = "#rows=5&k=4&variant=connect6&board=O---O/-----/-XX--/--X--/O---O&moves=";
    assert_eq!(replies(&format!("{connect6}d3"), 2), Some(0));
    let two_threes = "#rows=6&k=4&variant=connect6&board=O----O/------/-XX---/--X---/------/O----O";
    assert_eq!(replies(&format!("{two_threes}&moves=b3d5"), 3), Some(2));
    assert_eq!(
        replies("#variant=misere&moves=a3c3c2c1b2b3a1b1", 1),
        Some(1)
    );
    assert_eq!(replies("#variant=misere&moves=a3c3c2c1b2a1b3b1", 1), None);
}

#[test]
fn estimates_for_three_players_are_no_complete_proof() {
    let answer = ask(
        Task::Analyse { seconds: 5 },
        "rows=3&players=3&moves=b2a1c3",
        SLOW,
    );
    let Answer::Analysed(analysis) = answer else {
        panic!("{answer:?}")
    };
    assert!(analysis.moves.iter().any(|it| it.value.outcome().is_none()));
    assert!(!analysis.is_complete);
}

#[test]
fn the_hint_in_a_puzzle_is_its_solution() {
    let link = "rows=15&k=5&variant=renju&moves=h9i7i8j7h7h8j9k10i9g9l9k9j6k7k8";
    let Answer::Hint(hint) = ask(Task::Solution, link, SLOW) else {
        panic!()
    };
    assert_eq!(inarow::Rules::RENJU.cell_name(hint.cell), "j8");
}
