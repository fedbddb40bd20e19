//! Requests and their answers, with a clock that ticks each time it is read.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use inarow::analysis::{Goal, Outcome, Reason, Review, Value};
use inarow::{Level, Link, Player};
use inarow_worker::{
    Analyst, Answer, Attempt, Cause, Host, Listing, Message, Request, Task, Valued, decode, encode,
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
/// With this one, ten seconds are too few for a review.
const BUSY: Duration = Duration::from_micros(2_500);

fn request(id: u32, task: Task, link: &str) -> Option<Request> {
    let request = Request {
        id,
        task,
        game: link.parse::<Link>().unwrap().game,
        most_ms: None,
    };
    decode(&encode(&Some(request))).unwrap()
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
    ask_within(None, task, link, tick).0
}

/// The answer, and the time on the clock when it came.
fn ask_within(most_ms: Option<u32>, task: Task, link: &str, tick: Duration) -> (Answer, Duration) {
    let (mut analyst, host) = (
        Analyst::default(),
        Recorder {
            tick,
            ..Recorder::default()
        },
    );
    let request = request(7, task, link).map(|it| Request { most_ms, ..it });
    analyst.follow(request, &host);
    match finish(&mut analyst, &host) {
        Message::Done(7, answer) => (answer, host.now.get()),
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
        Answer::Reviewed(review, _) => review,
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
        Task::Swap2Stones,
        Task::Swap2Side,
        Task::Draw(Player::X),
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
    let judged = |link, moves| ask(Task::Judge(Goal::Win(moves)), link, SLOW);
    assert_eq!(
        judged("#board=X-O------&moves=a1", 3),
        Answer::Judged(Attempt::Right(vec![inarow::Cell::new(1, 0)]))
    );
    for (link, moves) in [
        ("#board=X-O------&moves=a1", 2),
        ("#board=X-O------&moves=b3", 3),
    ] {
        let answer = judged(link, moves);
        assert!(
            matches!(&answer, Answer::Judged(Attempt::Wrong(reply)) if reply.len() == 1),
            "{answer:?}"
        );
    }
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
    let replies = |link: &str, moves| match ask(Task::Judge(Goal::Win(moves)), link, SLOW) {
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
    let Answer::Puzzle(Some((_, moves))) = ask(Task::Pose, link, SLOW) else {
        panic!()
    };
    let Answer::Hint(hint) = ask(Task::Solution(Goal::Win(moves)), link, SLOW) else {
        panic!()
    };
    assert_eq!(inarow::Rules::RENJU.cell_name(hint.cell), "j8");
}

#[test]
fn a_slow_machine_takes_longer_over_a_review_and_blames_no_later_move() {
    let link = "rows=15&k=5&moves=i8h8h9g10j9i9k10h7j10l11i10l10j11g8j8j7j12";
    let (answer, time) = ask_within(None, Task::Review, link, BUSY);
    let Answer::Reviewed(review, _) = answer else {
        panic!()
    };
    assert!((15..65).contains(&time.as_secs()), "{time:?}");
    // O is all but lost after move 4, and surely lost after move 6.
    let blamed = review.mistakes.last().map(|it| it.ply + 1);
    assert!(matches!(blamed, Some(4 | 6)), "{blamed:?}");
}

#[test]
fn a_mistake_is_explained_by_the_win_that_it_allowed_or_missed() {
    let Answer::Reviewed(_, explanations) = ask(Task::Review, "#moves=a1b2a2b1c1", SLOW) else {
        panic!()
    };
    let told = explanations
        .iter()
        .map(|it| match it.cause.as_ref().unwrap() {
            Cause::Allowed(win) => ("allowed", win.player, win.threats.len(), it.goal),
            Cause::Missed(win) => ("missed", win.player, win.threats.len(), it.goal),
        });
    let wanted = [
        ("allowed", Player::X, 1, Some(Goal::Hold(None))),
        ("missed", Player::X, 1, Some(Goal::Win(1))),
    ];
    assert_eq!(told.collect::<Vec<_>>(), wanted);
}

const OPENING: &str = "rows=15&k=5&moves=h8h9j10";

#[test]
fn a_clock_shortens_the_thinking_and_never_lengthens_it() {
    for task in [
        Task::Move(Level::Best),
        Task::Swap2Stones,
        Task::Swap2Side,
        Task::Draw(Player::X),
    ] {
        for (most_ms, expected) in [(0, 0), (40, 40), (300, 300), (60_000, 1_000)] {
            let (answer, time) = ask_within(Some(most_ms), task, OPENING, FAST / 5);
            assert_ne!(answer, Answer::Refused);
            assert!(time.as_millis() < expected + 20, "{task:?}: {time:?}");
        }
    }
    let (_, time) = ask_within(Some(10), Task::Move(Level::Nine), OPENING, FAST / 5);
    assert!(time.as_millis() < 20, "{time:?}");
}

#[test]
fn with_no_time_a_level_still_wins_and_blocks() {
    for (link, row, col) in [
        ("rows=15&k=5&moves=a15h8b15h9c15h10d15", 0, 4),
        ("rows=15&k=5&moves=a15h8b15h9c15h10d15h11", 0, 4),
        ("rows=6&cols=7&k=4&gravity=1&moves=12121", 2, 0),
        ("rows=5&k=3&players=3&moves=a5c1e2b5e4", 0, 2),
        ("variant=vanishing&moves=a3b2b3", 0, 2),
    ] {
        for level in [Level::Medium, Level::Hard, Level::Nine, Level::Best] {
            let (answer, _) = ask_within(Some(0), Task::Move(level), link, FAST);
            assert_eq!(
                answer,
                Answer::Move(inarow::Cell::new(row, col)),
                "{link}, {level}"
            );
        }
    }
}

#[test]
fn swap2_gets_three_legal_stones_and_then_two() {
    for (link, total) in [("rows=15&k=5", 3), (OPENING, 5)] {
        for most_ms in [Some(0), None] {
            let (answer, _) = ask_within(most_ms, Task::Swap2Stones, link, FAST);
            let Answer::Stones(stones) = answer else {
                panic!("{answer:?}")
            };
            let mut game = link.parse::<Link>().unwrap().game;
            for stone in stones {
                game.play(stone).unwrap();
            }
            assert_eq!(game.history().len(), total);
        }
    }
}

#[test]
fn swap2_gets_the_better_side_or_two_more_stones() {
    for (link, side) in [
        ("rows=15&k=5&moves=h8a1h9", Some(Player::X)),
        ("rows=15&k=5&moves=a1h8o1", Some(Player::O)),
        ("rows=15&k=5&moves=b5c7b6", None),
    ] {
        assert_eq!(
            ask(Task::Swap2Side, link, FAST),
            Answer::Side(side),
            "{link}"
        );
    }
}

#[test]
fn a_draw_is_accepted_by_whoever_cannot_expect_more() {
    for (link, answers) in [
        ("moves=b2a1", [true, true]),
        ("moves=b2b1", [false, true]),
        ("rows=15&k=5&moves=h8h9", [false, false]),
    ] {
        let answer = |player| ask(Task::Draw(player), link, FAST);
        assert_eq!(
            [Player::X, Player::O].map(answer),
            answers.map(Answer::Draw),
            "{link}"
        );
    }
}

#[test]
fn a_hint_blocks_only_a_player_who_is_still_there() {
    for (gone, blocks) in [(2, true), (3, false)] {
        let link = format!("rows=9&k=4&players=3&moves=f4i1a9e3i9b9h2a1c9&left={gone}@9");
        let Answer::Hint(hint) = ask(Task::Hint, &link, FAST) else {
            panic!("no hint")
        };
        assert_eq!(hint.cell == inarow::Cell::new(0, 3), blocks);
        assert_eq!(hint.reason == Some(Reason::Blocks), blocks);
    }
}
