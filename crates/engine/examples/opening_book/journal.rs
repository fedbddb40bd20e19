//! A file of verdicts, a line of `MOVES VERDICT` each, which grows as they are proved.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};

use inarow::Player;
use inarow::search::Verdict;

use crate::Result;

pub struct Journal {
    file: File,
    verdicts: HashMap<String, Verdict>,
}

impl Journal {
    pub fn open(path: &str) -> Result<Self> {
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        // An interrupted run may have left half a line.
        let whole = text.rfind('\n').map_or(0, |end| end + 1);
        let verdicts = text[..whole].lines().map(|line| {
            parse(line).ok_or_else(|| format!("{path} is not a journal: it has the line {line:?}"))
        });
        let verdicts = verdicts.collect::<std::result::Result<_, _>>()?;
        file.set_len(whole as u64)?;
        Ok(Self { file, verdicts })
    }

    pub fn get(&self, moves: &str) -> Option<Verdict> {
        self.verdicts.get(moves).copied()
    }

    pub fn add(&mut self, moves: &str, verdict: Verdict) -> Result<()> {
        if self.verdicts.insert(moves.to_owned(), verdict).is_none() {
            self.file
                .write_all(format!("{moves} {verdict}\n").as_bytes())?;
        }
        Ok(())
    }
}

fn parse(line: &str) -> Option<(String, Verdict)> {
    let (moves, verdict) = line.split_once(' ')?;
    let win = |player, length: &str| {
        let moves = Some(length.parse().ok()?);
        Some(Verdict::Win { player, moves })
    };
    let verdict = match verdict.split_at_checked(1)? {
        ("D", "") => Verdict::Draw,
        ("X", length) => win(Player::X, length)?,
        ("O", length) => win(Player::O, length)?,
        _ => return None,
    };
    Some((moves.to_owned(), verdict))
}
