//! Piskvork's records: a header, one `x,y[,ms]` a line from 1 at the top left, then other lines.
//!
//! Those are two names and an error code. Gomocup adds `RESULT,LEAGUE`, and the league's name is the
//! only place for the rule.

use std::fmt::Write;

use super::gomocup::{FIVE, rule_name};
use super::rule::{self, Stated};
use super::{Expected, Form, ReadError, Record};
use crate::game::{Game, GameResult, GameTree, WinReason};
use crate::rules::{Cell, GamePart, MoveError, PartialRules, Player, Rules};

/// With a number, this stands for a person. Piskvork takes any other name for an engine's path.
const PERSON: &str = "homo-";

const HEADER: &str = "Piskvorky";

pub(super) fn has_header(text: &str) -> bool {
    lines(text)
        .next()
        .is_some_and(|(_, line)| after_header_word(line).is_some())
}

pub(super) fn read(text: &str, given: PartialRules) -> Result<Record, ReadError> {
    let mut lines = lines(text);
    let (offset, header) = lines.next().unwrap_or_default();
    let (cols, rows) =
        size(header).ok_or_else(|| ReadError::found(text, offset, Expected::PsqHeader, header))?;
    let lines: Vec<_> = lines.collect();
    let is_move = |line| coordinates(line).is_some() || looks_like_move(line);
    let (moves, closing) = lines.split_at(lines.iter().take_while(|it| is_move(it.1)).count());
    let league = closing.iter().rev().find_map(|(_, line)| league(line));
    let file = File {
        text,
        // The header ends with 1 if the second player began.
        second_began: fields(header).nth(2) == Some("1"),
        moves,
        closing,
        result: league.and_then(|(number, _)| number.try_into().ok()),
    };
    let stated = Stated {
        format: "psq",
        rule_name,
        board: Rules::new(rows, cols, FIVE)?,
        rule: league.map(|(_, name)| name),
    };
    rule::read(&stated, given, &|rules, _| play(&file, rules))
}

/// The parts of a record. Each line comes with its byte offset in `text`.
#[derive(Clone, Copy)]
struct File<'a> {
    text: &'a str,
    second_began: bool,
    moves: &'a [(usize, &'a str)],
    closing: &'a [(usize, &'a str)],
    result: Option<usize>,
}

fn play(file: &File, rules: Rules) -> Result<Record, ReadError> {
    let File {
        text,
        second_began,
        moves,
        closing,
        result,
    } = *file;
    // Where X must begin, the player who began is X.
    let with_o_first = rules.with_first(Player::O).ok().filter(|_| second_began);
    let mut tree = GameTree::new(&Game::new(with_o_first.unwrap_or(rules)));
    let (closing, mut skipped) = (closing.iter().copied(), Vec::new());

    let bad_move = |(offset, line)| ReadError::found(text, offset, Expected::PsqMove, line);
    for &(offset, line) in moves {
        if let Some(foul) = tree.foul_at(tree.end()) {
            skipped.push(foul);
            break;
        }
        let (x, y) = coordinates(line).ok_or_else(|| bad_move((offset, line)))?;
        let cell = y
            .checked_sub(1)
            .zip(x.checked_sub(1))
            .map(|(row, col)| Cell::new(row, col));
        tree.add_written(cell.ok_or(MoveError::OutOfBounds), line)?;
    }
    // A move among the closing lines means that the first of them was a damaged move.
    if let Some(first) = closing.clone().next()
        && closing.clone().any(|(_, line)| coordinates(line).is_some())
    {
        return Err(bad_move(first));
    }

    let mut names = closing
        .map(|(_, line)| line)
        .take_while(|line| line.parse::<i32>().is_err());
    if let (Some(x), Some(o)) = (names.next(), names.next()) {
        tree.names_mut()
            .clone_from_slice(&[x, o].map(|name| is_name(name).then(|| name.into())));
        if second_began && with_o_first.is_none() {
            tree.names_mut().reverse();
        }
    }
    let opening = moves
        .iter()
        .take_while(|(_, line)| fields(line).nth(2).is_none_or(|time| time == "0"));
    let results = results(&tree, opening.count());
    tree.set_result(result.and_then(|number| results.get(number).copied()));
    Ok(Record {
        skipped,
        ..Record::new(tree, Form::Psq)
    })
}

fn is_name(line: &str) -> bool {
    line != "?" && !line.starts_with(PERSON)
}

/// What RESULT means, by its number. 1 is a win for the side to move after the opening: the first
/// moves, which took no time.
fn results(tree: &GameTree, opening: usize) -> [GameResult; 3] {
    let next = tree.game().position().mover(opening);
    let win = |player| GameResult::Win {
        player,
        by: WinReason::Unknown,
    };
    [GameResult::Draw, win(next), win(next.other())]
}

/// The main line, the names and the result, as far as a reader gets them back.
pub(super) fn write(tree: &GameTree) -> Result<String, GamePart> {
    let rules = tree.game().rules();
    let rule = rule_name(rules)?;
    league(&format!("0,{rule}")).ok_or(GamePart::Variant)?;
    if tree.game().start().marks() > 0 {
        return Err(GamePart::StartingBoard);
    }
    // A player with a level other than 0 would be a computer.
    let mut text = format!(
        "{HEADER} {}x{}, 0:0, {}\n",
        rules.cols(),
        rules.rows(),
        rules.first().index()
    );
    for node in tree.main_nodes().skip(1) {
        _ = writeln!(text, "{},{},0", node.cell.col + 1, node.cell.row + 1);
    }
    for (number, name) in (1..).zip(tree.names()) {
        _ = match name {
            Some(name) => writeln!(text, "{name}"),
            None => writeln!(text, "{PERSON}{number}"),
        };
    }
    let results = results(tree, tree.main_nodes().count() - 1);
    let result = tree.result().filter(|&it| it != GameResult::Void);
    let number = result.and_then(|result| {
        results
            .iter()
            .position(|known| known.winner() == result.winner())
    });
    Ok(match number {
        Some(number) => format!("{text}-1\n{number},{rule}\n"),
        None => format!("{text}-1\n-1,{rule}\n"),
    })
}

/// The RESULT and LEAGUE of a line such as `1,Standard2`.
fn league(line: &str) -> Option<(i32, &str)> {
    let mut fields = fields(line);
    Some((
        fields.next()?.parse().ok()?,
        fields.next().filter(|name| is_word(name))?,
    ))
}

fn is_word(field: &str) -> bool {
    field.chars().take_while(|c| c.is_alphabetic()).count() > 1
}

/// The trimmed lines that are not blank, with their byte offsets.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let with_offset = |offset: &mut usize, line| {
        let start = *offset;
        *offset += str::len(line);
        Some((start, str::trim(line)))
    };
    text.split_inclusive(['\n', '\r'])
        .scan(0, with_offset)
        .filter(|(_, line)| !line.is_empty())
}

fn after_header_word(line: &str) -> Option<&str> {
    let (word, rest) = line
        .trim_start_matches('"')
        .split_at_checked(HEADER.len())?;
    word.eq_ignore_ascii_case(HEADER).then_some(rest)
}

/// The width and height in a header.
fn size(header: &str) -> Option<(usize, usize)> {
    let size = fields(after_header_word(header)?).next()?;
    let (width, height) = size.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '\t'])
        .map(|field| field.trim_matches(|c: char| c == '"' || c.is_whitespace()))
}

/// Closing lines hold names, a single number, or a number and a word (`1,Freestyle`).
fn looks_like_move(line: &str) -> bool {
    let is_number = |field: &str| field.parse::<i64>().is_ok();
    let mut fields = line
        .split([',', ';', '\t', ' '])
        .filter(|field| !field.is_empty())
        .map(|field| field.trim_matches('"'));
    match (fields.next(), fields.next()) {
        (Some(first), Some(second)) if is_number(first) => {
            !is_word(second) || fields.next().is_some_and(is_number)
        }
        (Some(_), Some(second)) => is_number(second) && line.contains(','),
        (Some(first), None) => {
            is_number(first) && line.ends_with(',') && !matches!(first, "-1" | "0")
        }
        _ => false,
    }
}

fn coordinates(line: &str) -> Option<(usize, usize)> {
    let mut numbers = fields(line).map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}
