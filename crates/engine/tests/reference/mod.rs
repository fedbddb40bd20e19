//! Reference data: our own tables in `tests/fixtures`, and other people's in `../shared/data`
//! beside the checkout, which a clone need not have.

#![allow(dead_code, reason = "each test program uses a different part")]

use std::{
    collections::HashMap,
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
};

use inarow::{Rules, Variant};

/// One line of a table, by column name.
pub struct Row(HashMap<String, String>);

impl Row {
    pub fn text(&self, column: &str) -> &str {
        &self.0[column]
    }

    pub fn number(&self, column: &str) -> usize {
        self.text(column).parse().unwrap()
    }

    /// The rules in the row's columns. A missing column has its value in tic-tac-toe.
    pub fn rules(&self) -> Rules {
        let field = |column, default| self.0.get(column).map_or(default, |_| self.number(column));
        Rules::new(field("rows", 3), field("cols", 3), field("k", 3))
            .and_then(|rules| rules.with_players(field("players", 2)))
            .unwrap()
            .with_gravity(field("gravity", 0) == 1)
            .unwrap()
            .with_exact(field("exact", 0) == 1)
            .unwrap()
            .with_variant(
                self.0
                    .get("variant")
                    .map_or(Variant::Plain, |name| name.parse().unwrap()),
            )
            .unwrap()
    }
}

/// The rows of a tab-separated file in `tests/fixtures`.
pub fn table(name: &str) -> Vec<Row> {
    let text = fs::read_to_string(package().join("tests/fixtures").join(name)).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header = lines.next().unwrap();
    lines
        .map(|values| Row(header.clone().zip(values).collect()))
        .collect()
}

/// The path of outside data, or `None` after saying that the calling test is skipped.
/// `INAROW_TEST_DATA` names another folder to look in.
pub fn outside(name: &str) -> Option<PathBuf> {
    let folder = env::var_os("INAROW_TEST_DATA")
        .map_or_else(|| package().join("../../../shared/data"), PathBuf::from);
    let path = folder.join(name);
    if !path.exists() {
        // The test harness hides `eprintln!` from a passing test, but not a direct write.
        let test = thread::current().name().unwrap_or("a test").to_owned();
        let notice = format!("SKIPPED {test}: no {}\n", path.display());
        io::stderr().write_all(notice.as_bytes()).unwrap();
        return None;
    }
    Some(path)
}

fn package() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}
