//! What the manual says about the command is what the command does.

use std::process::Command;

fn output(arguments: &str) -> String {
    let run = Command::new(env!("CARGO_BIN_EXE_inarow"))
        .args(arguments.split(' '))
        .output();
    String::from_utf8(run.unwrap().stdout).unwrap()
}

/// Runs each `$ inarow …` line of a transcript, and compares the lines that follow it.
fn check(transcript: &str) {
    let runs: Vec<_> = transcript.split("$ inarow ").skip(1).collect();
    assert!(runs.len() > 1);
    for run in runs {
        let (arguments, expected) = run.split_once('\n').unwrap();
        assert_eq!(output(arguments), expected, "inarow {arguments}");
    }
}

#[test]
fn the_readme_shows_real_output() {
    let (_, rest) = include_str!("../../../README.md")
        .split_once("```console")
        .unwrap();
    check(rest.split_once("```").unwrap().0);
}

#[test]
fn the_committed_help_is_current() {
    check(include_str!("../../../docs/api/help.txt"));
}
