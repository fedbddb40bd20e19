//! Runs `pbrain-inarow`, and reads and writes its notation.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use inarow::Cell;

/// A node limit keeps these tests quick, and their games the same.
pub const QUICK: &str = "INFO max_node 2000\n";

pub fn spawn() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-inarow"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Every reply to `script`.
pub fn replies(script: impl AsRef<[u8]>) -> Vec<String> {
    let mut brain = spawn();
    let input = [QUICK.as_bytes(), script.as_ref()].concat();
    brain.stdin.take().unwrap().write_all(&input).unwrap();
    let output = brain.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect()
}

/// A `BOARD` command. Each list holds cells as `x,y`, split by spaces.
pub fn board(own: &str, rival: &str) -> String {
    let lines = |cells: &str, owner| -> Vec<_> {
        cells
            .split_whitespace()
            .map(|cell| format!("{cell},{owner}\n"))
            .collect()
    };
    format!(
        "BOARD\n{}{}DONE\n",
        lines(own, 1).concat(),
        lines(rival, 2).concat()
    )
}

pub fn cell(reply: &str) -> Cell {
    let (x, y) = reply.split_once(',').unwrap();
    Cell::new(y.parse().unwrap(), x.parse().unwrap())
}
