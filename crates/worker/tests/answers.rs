//! Requests and their answers, with a clock that ticks each time it is read.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use inarow_worker::{Analyst, Answer, Host, Message, Mistake, Request, Reviewed, Task, Value};

struct Recorder {
    tick: Duration,
    now: Cell<Duration>,
    answers: RefCell<Vec<Answer>>,
}

impl Host for Recorder {
    fn now(&self) -> Duration {
        self.now.replace(self.now.get() + self.tick)
    }

    fn seed(&self) -> u64 {
        1
    }

    fn send(&self, message: Message) {
        let Message::Answer(7, answer) = message else {
            panic!("{message:?} is not an answer to request 7");
        };
        self.answers.borrow_mut().push(answer);
    }

    fn publish(&self, file: &[u8]) -> String {
        format!("{} lines", str::from_utf8(file).unwrap().lines().count())
    }
}

/// Small boards are settled long before this clock runs out.
const SLOW: Duration = Duration::from_micros(1);
/// This one leaves large boards unsettled.
const FAST: Duration = Duration::from_millis(20);

fn ask(task: Task, position: &str, tick: Duration) -> Vec<Answer> {
    let host = Recorder {
        tick,
        now: Cell::default(),
        answers: RefCell::default(),
    };
    let position = position.to_owned();
    Analyst::default().answer(
        &Request {
            id: 7,
            position,
            task,
        },
        &host,
    );
    let answers = host.answers.into_inner();
    let first_last = answers.iter().position(Answer::is_last);
    assert_eq!(
        first_last,
        Some(answers.len() - 1),
        "only the last answer ends the task"
    );
    answers
}

fn proved(answers: &[Answer]) -> Vec<((usize, usize), Value)> {
    let batches = answers.iter().filter_map(|answer| match answer {
        Answer::Proved(values) => Some(values.clone()),
        _ => None,
    });
    let mut values: Vec<_> = batches.flatten().collect();
    values.sort_by_key(|&(at, _)| at);
    values
}

#[test]
fn a_hint_is_the_best_move() {
    assert_eq!(
        ask(Task::Move, "#moves=a1b2a2", SLOW),
        [Answer::Move((0, 0))]
    );
}

#[test]
fn analysis_counts_the_move_itself_in_a_win_but_not_in_a_loss() {
    let loss = Value::Loss(Some(1));
    assert_eq!(
        proved(&ask(Task::Analyse, "#board=XX-/OO-/---", SLOW)),
        [
            ((0, 2), Value::Win(Some(1))),
            ((1, 2), Value::Draw),
            ((2, 0), loss),
            ((2, 1), loss),
            ((2, 2), loss)
        ]
    );
}

#[test]
fn analysis_of_a_hard_position_ends_with_estimates_and_no_proofs() {
    let answers = ask(Task::Analyse, "#rows=15&k=5&moves=h8i9", FAST);
    assert_eq!(proved(&answers), []);
    assert!(
        answers
            .iter()
            .any(|answer| matches!(answer, Answer::Candidates(cells) if !cells.is_empty()))
    );
}

#[test]
fn with_three_players_only_a_win_at_once_is_proved() {
    let answers = ask(
        Task::Analyse,
        "#rows=5&k=3&players=3&moves=a1e5e3a2c5c3",
        FAST,
    );
    assert_eq!(proved(&answers), [((2, 0), Value::Win(Some(1)))]);
}

fn reviewed(position: &str, tick: Duration) -> Reviewed {
    match &ask(Task::Review, position, tick)[..] {
        [.., Answer::Reviewed(last), Answer::Done] => last.clone(),
        answers => panic!("{answers:?}"),
    }
}

#[test]
fn review_blames_only_moves_that_worsen_the_result() {
    let mistake = |ply, had, led_to| Mistake {
        ply,
        had: Some(had),
        led_to: Some(led_to),
        better: (0, 0),
    };
    let review = reviewed("#moves=a1b2a2c1c3a3", SLOW);
    let (win, loss) = (Value::Win(Some(1)), Value::Loss(Some(1)));
    assert_eq!(
        review.mistakes,
        [mistake(3, Value::Draw, loss), mistake(4, win, loss)]
    );
    assert_eq!(review.unsettled, 0);
}

#[test]
fn review_says_what_it_cannot_prove() {
    let review = reviewed("#rows=15&k=5&moves=h8", FAST);
    assert_eq!((review.mistakes.len(), review.unsettled), (0, 1));
}

#[test]
fn a_solution_has_a_line_as_long_as_its_verdict_says() {
    let [Answer::Solved(solved)] = &ask(Task::Solve, "#board=X-O------", SLOW)[..] else {
        panic!("a solution is one answer");
    };
    assert_eq!((solved.verdict.as_str(), solved.line.len()), ("X3", 5));
    assert_eq!(solved.for_x, Some(Value::Win(Some(3))));
}

#[test]
fn the_list_holds_every_game_whatever_has_been_played() {
    assert_eq!(
        ask(Task::ListCsv, "#moves=b2", SLOW),
        [Answer::File("255169 lines".to_owned())]
    );
}

#[test]
fn what_cannot_be_done_is_refused() {
    for (task, position) in [
        (Task::Solve, "#players=3"),
        (Task::Move, "#rows=1&moves=a1"),
        (Task::Count, "#rows=0"),
    ] {
        assert!(
            matches!(ask(task, position, SLOW)[..], [Answer::Refused(_)]),
            "{position}"
        );
    }
}
