//! The `inarow` command, run as its users run it.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    thread,
};

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let (mut child, input) = (start(arguments), input.into());
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn analyze_lists_each_move_with_a_verdict_or_an_estimate() {
    let table = "move\tverdict\testimate\tline\nc1\tO0\t\tc1\nb1\tX1\t\tb1 c1\n";
    let expected = (0, table.to_owned(), String::new());
    assert_eq!(run("analyze XXO/OXO/X--", ""), expected);
    assert_eq!(run("analyze -", "X X O\r\nO X O\r\nX - -\r\n"), expected);

    let (status, out, _) = run("analyze --rows 15 -k 5 --moves h8i9 --time 0 --top 2", "");
    let has_estimate = |line: &&str| line.contains("\t?\t0.");
    assert_eq!((status, out.lines().count()), (3, 1 + 223));
    assert_eq!(out.lines().filter(has_estimate).count(), 2);
}

/// Standard output after Ctrl-C during a search. Standard input stays open.
#[cfg(unix)]
fn interrupted(arguments: &str, input: &str) -> String {
    let mut wait = std::time::Duration::from_millis(50);
    loop {
        let mut child = start(arguments);
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        thread::sleep(wait);
        let kill = format!("kill -INT {}", child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        if let Some(status) = output.status.code() {
            assert_eq!(status, 130);
            return String::from_utf8(output.stdout).unwrap();
        }
        // The signal came before the search, and so ended the program.
        assert!(wait.as_secs() < 30, "Ctrl-C is never caught");
        wait *= 2;
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_answer_so_far() {
    assert_eq!(interrupted("solve --rows 15 -k 5", ""), "?\n");
    let batch = "solve --rows 15 -k 5 --moves - --threads 2";
    assert_eq!(interrupted(batch, "h8\n"), "?\n");
    let table = interrupted("analyze --rows 15 -k 5 --time 600", "");
    assert_eq!(table.lines().count(), 1 + 225);
    assert_eq!(table.matches("\t?\t0.").count(), 3);
}

#[test]
fn analyze_takes_a_number_of_threads() {
    let analyze = |threads| run(&format!("analyze --rows 4 --threads {threads}"), "");
    let verdicts = |threads| analyze(threads).1.matches("\tD\t").count();
    assert_eq!([1, 3].map(verdicts), [16, 16]);
    for threads in [0, 65] {
        let (status, _, error) = analyze(threads);
        assert!(status == 2 && error.contains("1..=64"), "{error}");
    }
}

#[test]
fn review_prints_a_line_for_each_mistake() {
    let mistakes = "Move 4: O played c1, which loses in 1. Better is a3, which draws.\n\
                    Move 5: X played c3, which loses in 1. Better is a3, which wins in 1.\n";
    assert_eq!(
        run("review - --time 600", "#moves=a1b2a2c1c3a3"),
        (0, mistakes.to_owned(), String::new())
    );
    let (status, _, error) = run("review -", "#rows=5&k=3&players=3&moves=a1");
    assert!(status == 2 && error.contains("two players"));
}

#[test]
fn results_go_to_standard_output() {
    for (arguments, expected) in [
        ("solve", "D\n"),
        ("solve X-0------", "X3\n"),
        ("solve --X------", "D\n"),
        ("solve -xo------ --best", "D\tb2,c2,a1,c1\n"),
        ("solve --rows 4 -k 3 ----------------", "X3\n"),
        ("solve --best XX-OO----", "X1\tc3\n"),
        (
            "solve --rows 6 --cols 7 -k 4 --gravity --moves 4455 --best",
            "X2\t3,6\n",
        ),
        (
            "games --rows 1 --cols 2 -k 2",
            "MOVES,BOARD,WINNER\n12,XO,D\n21,OX,D\n",
        ),
        (
            "count",
            "rows\tcols\tk\tgames\tx_wins\to_wins\tdraws\tpositions\tfinal_boards\n3\t3\t3\t255168\t131184\t77904\t46080\t5478\t958\n",
        ),
        ("tiles 2,A,9 C,3", "2\n"),
        ("solve O-X------ --first 2", "O3\n"),
        (
            "solve --rows 15 -k 5 --variant renju --moves f8e5g8f6h9d4h10o15c3 --best",
            "O2\tg7\n",
        ),
        ("solve --variant caro --rows 1 --cols 6 -k 2 -OX-OX", "D\n"),
    ] {
        assert_eq!(
            run(arguments, ""),
            (0, expected.into(), String::new()),
            "{arguments}"
        );
    }
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        ("solve XX-------", "2 X and 0 O"),
        ("solve --gravty", "neither a board nor an option"),
        ("solve --players 3", "two players"),
        ("solve --time -1", "number of seconds"),
        ("solve - --rows 0", "rows must be"),
        ("solve --variant go", "is not a variant"),
        ("solve - --variant renju -k 4", "renju needs k = 5"),
        ("count --first 3", "first must be from 1 to 2"),
        ("games --players 3", "two players"),
        ("count --rows 100", "too many"),
        ("show no-such-file.psq", "no-such-file.psq"),
        ("tiles 2,D 3", "unknown tile \"D\""),
    ] {
        let (status, out, errors) = run(arguments, "");
        assert_eq!((status, out.as_str()), (2, ""), "{arguments}");
        assert!(errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn an_unsettled_verdict_exits_with_3() {
    assert_eq!(
        run("solve --rows 15 -k 5 --time 0.01", ""),
        (3, "?\n".into(), String::new())
    );
}

#[test]
fn a_batch_keeps_its_order_and_goes_on_after_a_bad_line() {
    let text = "\u{feff}X-O------ \r\n\r\n---------\rnonsense\nXX-OO----";
    let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    for input in [
        text.as_bytes().to_vec(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let (status, out, errors) = run("solve - --threads 3", input);
        assert_eq!((status, out.as_str()), (2, "X3\nD\nerror\nX1\n"));
        assert!(
            errors.starts_with("inarow: line 4: character 1:"),
            "{errors}"
        );
    }
    assert_eq!(
        run("solve --moves -", "13\n5\n".repeat(2000)).1,
        "X3\nD\n".repeat(2000)
    );
}

#[test]
fn an_oversized_line_is_one_error() {
    let (status, out, errors) = run("solve -", "X".repeat(5 << 20) + "\nX-O------\n");
    assert_eq!((status, out.as_str()), (2, "error\nX3\n"));
    assert!(errors.contains("line 1: too large"), "{errors}");
}

#[test]
fn show_prints_the_board_and_the_result() {
    assert_eq!(
        run("show -", "#moves=152397").1,
        "XXO/-O-/O-X\n6 moves, O wins\n"
    );
    assert_eq!(
        run("show -", "(;SZ[5];B[aa])").1,
        "X----/-----/-----/-----/-----\n1 move, O to move\n"
    );
}

#[test]
fn a_record_without_a_rule_says_which_was_taken_or_which_flags_settle_it() {
    let six = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]";
    let (status, out, errors) = run("show -", format!("(;RE[W+F]{six})"));
    assert!(status == 0 && out.ends_with("d15 (overline)\n"), "{out}");
    assert!(errors.contains("rules taken: 15×15, 5 in a row, renju"));

    let (status, out, errors) = run("show -", format!("({six})"));
    assert_eq!((status, out.as_str()), (2, ""));
    let flags = errors.trim().rsplit_once("Give the rule with ").unwrap().1;
    let ends = flags.split(", or ").map(|flags| {
        let (_, out, errors) = run(&format!("show - {flags}"), format!("({six})"));
        assert_eq!(errors, "");
        out.lines()
            .last()
            .unwrap()
            .split(':')
            .next()
            .unwrap()
            .to_owned()
    });
    assert!(ends.eq([
        "11 moves, X wins",
        "11 moves, O to move",
        "10 moves, O wins"
    ]));
}

#[test]
fn show_draws_the_same_picture_as_the_engine() {
    let record = "(;PB[<b>]PW[&]RE[W+R];B[hh];W[ig])";
    let game = record.parse::<inarow::Record>().unwrap().tree.main_line();
    let mut options = inarow::diagram::Svg::default();
    assert_eq!(run("show - --svg", record).1, game.to_svg(&options));
    (options.numbers, options.coordinates) = (true, true);
    options.theme = inarow::diagram::Theme::Dark;
    let flags = "show - --svg --numbers --coordinates --theme dark";
    assert_eq!(run(flags, record).1, game.to_svg(&options));

    let (status, out, errors) = run("show - --svg", record.repeat(2));
    assert_eq!((status, out.as_str()), (2, ""));
    assert!(errors.contains("2 games"), "{errors}");
    assert!(run("show - --numbers", record).2.contains("--svg"));
}

#[test]
fn each_game_of_a_collection_is_shown_and_reviewed() {
    let file = "(;SZ[5:1]RU[0];B[aa])\n(;B[?])\n(;SZ[5:1]RU[0];B[ba])";
    let (status, out, errors) = run("show -", file);
    let shown = "Game 1 of 3\nX----\n1 move, O to move\nGame 2 of 3\n\
                 Game 3 of 3\n-X---\n1 move, O to move\n";
    assert_eq!((status, out.as_str()), (2, shown));
    assert!(errors.starts_with("inarow: -, game 2: line 2,"), "{errors}");
    assert_eq!(run("review -", file).1.matches("Game").count(), 3);
}

#[test]
fn show_gives_a_result_that_the_board_does_not() {
    for (record, result) in [
        ("(;RE[W+R];B[aa])", "1 move, O wins by resignation"),
        (
            "(;RU[Renju];B[fh];W[ao];B[gh];W[an];B[hg];W[am];B[hf];W[oa];B[hh])",
            "8 moves, O wins: X lost by the forbidden move h8 (double three)",
        ),
    ] {
        assert_eq!(run("show -", record).1.lines().last(), Some(result));
    }
    let (status, _, errors) = run("show -", "(;B[aa](;W[bb])(;W[]))");
    assert!(
        status == 0 && errors.contains("part of the record is left out: move 2 is a pass"),
        "{errors}"
    );
}

#[test]
fn listing_ends_quietly_on_a_closed_pipe() {
    let mut child = start("games --rows 15 -k 5");
    let first = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (first.as_str(), output.status.code(), output.stderr),
        ("MOVES,BOARD,WINNER", Some(0), vec![])
    );
}

/// A change that only moves code leaves these counts alone. After a change to a search, write the
/// first three columns of `inarow bench` to the file, without the total.
#[test]
fn bench_searches_the_pinned_number_of_nodes() {
    let (_, out, _) = run("bench", "");
    let rows = out.lines().filter(|line| !line.starts_with("total"));
    let counts: Vec<_> = rows.map(|row| row.rsplit_once('\t').unwrap().0).collect();
    assert_eq!(
        counts,
        include_str!("bench.tsv").lines().collect::<Vec<_>>()
    );
}

#[test]
fn solve_goes_on_alone_when_no_thread_can_start() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
    command
        .args(["solve", "-", "--threads", "64"])
        .env("RUST_MIN_STACK", (1_u64 << 60).to_string());
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(b"X-O------\n---------\n")
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stdout[..]),
        (Some(0), &b"X3\nD\n"[..])
    );
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot start 64 threads"));
}

#[test]
fn positions_agree_with_the_reference_table() {
    let name = |number: &str| {
        let index: u8 = number.parse::<u8>().unwrap() - 1;
        format!("{}{}", char::from(b'a' + index % 3), 3 - index / 3)
    };
    let in_order = |board, verdict, mut moves: Vec<String>| {
        moves.sort();
        format!("{board},{verdict},{}", moves.join(" "))
    };
    let table = include_str!("../../engine/tests/fixtures/3x3.tsv")
        .lines()
        .skip(1);
    let mut wanted: Vec<_> = table
        .map(|line| line.split('\t').collect::<Vec<_>>())
        .map(|row| {
            in_order(
                row[0],
                row[1],
                row[2]
                    .trim_matches('-')
                    .split_terminator(',')
                    .map(name)
                    .collect(),
            )
        })
        .collect();
    let (status, out, _) = run("positions", "");
    let rows = out.strip_prefix("BOARD,VERDICT,BEST\n").unwrap().lines();
    let mut found: Vec<_> = rows
        .map(|line| line.split(',').collect::<Vec<_>>())
        .map(|row| {
            in_order(
                row[0],
                row[1],
                row[2].split_terminator(' ').map(Into::into).collect(),
            )
        })
        .collect();
    wanted.sort();
    found.sort();
    assert_eq!((status, found), (0, wanted));
}

#[test]
fn a_large_game_gives_a_sample_that_its_seed_repeats() {
    let positions = |flags| {
        run(
            &format!("positions --rows 6 --cols 7 -k 4 --gravity{flags}"),
            "",
        )
    };
    let (status, out, error) = positions("");
    assert!(status == 2 && out.is_empty() && error.contains("--sample"));
    let boards = |flags| -> Vec<String> {
        positions(flags)
            .1
            .lines()
            .skip(1)
            .map(|row| row[..42].into())
            .collect()
    };
    let sample = boards(" --sample 5 --seed 1 --time 0");
    assert_eq!(
        (sample.len(), &sample),
        (5, &boards(" --sample 5 --seed 1 --time 0"))
    );
    assert_ne!(sample, boards(" --sample 5 --seed 2 --time 0"));

    let (_, out, error) = run("positions --rows 1 --sample 9", "");
    assert!(out.lines().count() == 3 && error.contains("only 2"));
}

#[test]
fn show_says_which_rules_it_took() {
    let shown = "-------/-------/-------/-------/---O---/---X---\n2 moves, X to move\n\
                 rules taken: 6×7, 4 in a row, gravity, 2 players, X first\n";
    assert_eq!(run("show -", "44"), (0, shown.into(), String::new()));
}

#[test]
fn solve_takes_a_board_s_rules_and_says_which_once() {
    let won = "-------/-------/-------/-------/OOO----/XXXX---";
    let rules = "rules taken: 6×7, 4 in a row, gravity, 2 players, X first\n";
    assert_eq!(
        run(&format!("solve {won}"), ""),
        (0, "X0\n".into(), format!("inarow: {rules}"))
    );
    assert_eq!(
        run("solve -", format!("X-O------\n{won}\n{won}\n")),
        (0, "X3\nX0\nX0\n".into(), format!("inarow: line 2: {rules}"))
    );
    assert_eq!(
        run(&format!("solve {won} -k 4"), ""),
        (0, "X0\n".into(), String::new())
    );
}

#[test]
fn solve_does_not_play_a_score() {
    for flags in [
        "",
        " --rows 6 --cols 7",
        " --rows 6 --cols 7 -k 4 --gravity",
    ] {
        let (status, out, errors) = run(&format!("solve --moves -{flags}"), "121212 2\n4455 -1\n");
        assert_eq!((status, out.as_str()), (0, "X1\nX2\n"), "{flags}");
        assert_eq!(errors.matches("read as columns and a score").count(), 1);
    }
    let (status, out, _) = run("solve --moves -", "121212 2\n44 5\n");
    assert_eq!((status, out.as_str()), (0, "X1\nX20\n"));
}

#[test]
fn move_prints_one_move_in_any_game() {
    for (arguments, expected) in [
        ("XX-OO----", "c3"),
        (
            "--rows 6 --cols 7 -k 4 --gravity --moves 12121 --level 4",
            "1",
        ),
        ("--variant misere", "b2"),
        ("--variant vanishing --moves b3a1b2b1c1a3c3c2a1b2a2b3", "a3"),
        (
            "--variant connect6 --rows 2 --cols 4 -k 3 --moves a1a2b2d1b1",
            "c2",
        ),
        ("--moves a1b1a2b2a3", "error"),
    ] {
        let (status, out, _) = run(&format!("move {arguments}"), "");
        let answer = if status == 2 { "error" } else { out.trim_end() };
        assert_eq!(answer, expected, "{arguments}");
    }
    let seeded = || run("move --rows 9 --level 1 --moves - --seed 5", "a1\nb2\nc3\n").1;
    assert_eq!(seeded(), seeded());
}

#[test]
fn move_answers_each_line_as_it_comes() {
    let mut child = start("move --variant ultimate --moves - --level easy");
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut moves = "-".to_owned();
    for _ in 0..82 {
        writeln!(stdin, "{moves}").unwrap();
        match answers.next().unwrap().unwrap() {
            over if over == "error" => break,
            answer => moves += &answer,
        }
    }
    drop(stdin);
    let errors = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(errors.ends_with("the game is over\n"), "{errors}");
}

#[test]
fn review_takes_moves_and_counts_them_truly_in_misere() {
    let first = "Move 1: X played a1, which loses in 5. Better is b2, which draws.\n";
    let second = "Move 2: O played b2, which draws. Better is a2, which wins in 4.\n";
    let one = run("review --variant misere --moves a1b2", "").1;
    assert_eq!(one, format!("{first}{second}"));
    let (status, two, _) = run("review --variant misere --moves -", "a1\r\n\r\nb2\r\n");
    assert_eq!(
        (status, two),
        (0, format!("Game 1 of 2\n{first}Game 2 of 2\n"))
    );
}

#[test]
fn a_batch_refuses_lines_that_are_no_positions() {
    let (status, out, error) = run("solve - --variant vanishing", "X--------\nXO-------\n");
    assert_eq!((status, &*out, error.lines().count()), (2, "", 1));
    assert!(error.contains("--moves -"), "{error}");
    assert_eq!(
        run("solve --moves - --variant vanishing", "-\nb3\n").1,
        "X7\nX6\n"
    );

    assert_eq!(
        run("solve -", "XO--\n----\nXO/--\n").1,
        "error\nerror\nX1\n"
    );
    assert_eq!(run("solve - --rows 2", "XO--\n").1, "X1\n");
}
