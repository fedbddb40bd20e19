//! From SGF to a game tree.

use super::go::is_go;
use super::syntax::{Property, Token, last};
use super::{COLOURS, LETTERS, REASONS};
use crate::error::{ErrorCode, Fault};
use crate::game::{Game, GameResult, GameTree, WinReason};
use crate::notation::gomocup::FIVE;
use crate::notation::rule::{self, Extent, Stated};
use crate::notation::{Expected, Form, ReadError, Record, SyntaxErrorKind};
use crate::rules::{Cell, PartialRules, Player, Position, Rules, UnsupportedKind};

/// The game with these tokens. Its main line must be whole, as far as any forbidden move.
pub(super) fn read(text: &str, tokens: &[Token], given: PartialRules) -> Result<Record, ReadError> {
    // The main line takes the first branch each time, so it ends at the first `)`.
    let main_len = tokens
        .iter()
        .take_while(|token| !matches!(token, Token::Close))
        .count();
    let main_line: Vec<_> = tokens[..main_len]
        .iter()
        .flat_map(Token::properties)
        .collect();
    let name = last(&main_line, "RU").and_then(Property::words);
    let stated = Stated {
        format: "sgf",
        board: board(text, &main_line)?,
        rule: name.as_deref().map(str::trim),
    };
    let record = rule::read(&stated, given, &|rules, extent| {
        let tokens = match extent {
            Extent::MainLine => &tokens[..main_len],
            Extent::Whole => tokens,
        };
        let mut record = game_info(text, &main_line, rules)?;
        add_nodes(&mut record, text, tokens, main_len)?;
        Ok(record)
    });
    if is_go(&main_line, &record) {
        return Err(ReadError::unsupported(UnsupportedKind::Go));
    }
    record
}

/// Adds the moves and notes of `tokens`, of which the first `main_len` are the main line.
fn add_nodes(
    Record { tree, skipped, .. }: &mut Record,
    text: &str,
    tokens: &[Token],
    main_len: usize,
) -> Result<(), ReadError> {
    let is_setup = |token: &Token| {
        token
            .properties()
            .iter()
            .any(|property| stone(property).is_some())
    };
    let last_setup = tokens[..main_len].iter().rposition(is_setup).unwrap_or(0);

    // The node that the line has reached, unless it was cut short; and the same at each open `(`.
    let (mut node, mut branches) = (Some(GameTree::ROOT), Vec::new());
    let (mut end, mut parted_at) = (GameTree::ROOT, usize::MAX);
    for (place, token) in tokens.iter().enumerate() {
        match (token, node) {
            (Token::Open, _) => branches.push((node, place)),
            (Token::Close, _) => {
                (node, parted_at) = branches.pop().unwrap_or_default();
                tree.back_to(node.unwrap_or(usize::MAX));
            }
            (Token::Node(_), None) => {}
            (Token::Node(properties), Some(parent)) if place < main_len => {
                node = match add_node(tree, parent, properties, text) {
                    // Players do go on after a foul that nobody noticed.
                    Err(foul) if foul.code() == ErrorCode::Forbidden => {
                        skipped.push(foul);
                        None
                    }
                    added => Some(added?),
                };
                // The main line is read first, so it ends at the latest node.
                end = tree.nodes().len() - 1;
            }
            (Token::Node(properties), Some(parent)) => {
                // Finding an error's line takes a pass over the text, so only those kept get one.
                let text = if skipped.len() < Record::MOST_SKIPPED {
                    text
                } else {
                    ""
                };
                let added = if parted_at < last_setup || is_setup(token) {
                    Err(ReadError::unsupported(UnsupportedKind::SetupInVariation))
                } else {
                    add_node(tree, parent, properties, text)
                };
                node = added.map_err(|error| skipped.push(error)).ok();
                skipped.truncate(Record::MOST_SKIPPED);
            }
        }
    }
    tree.end_main_line(end);
    tree.back_to(GameTree::ROOT);
    Ok(())
}

/// Freestyle on the board that the main line gives.
fn board(text: &str, main_line: &[&Property]) -> Result<Rules, ReadError> {
    // Gomoku is 4, but common editors write 1 (Go) or 5.
    if let Some(game) = last(main_line, "GM")
        .map(|game| game.value.trim())
        .filter(|game| !matches!(*game, "1" | "4" | "5"))
    {
        return Err(ReadError::unsupported(UnsupportedKind::OtherGame {
            game: game.into(),
        }));
    }
    let Some(size) = last(main_line, "SZ") else {
        return Ok(Rules::GOMOKU);
    };
    let (cols, rows) = size
        .value
        .split_once(':')
        .unwrap_or((size.value, size.value));
    let bad = |_| ReadError::found(text, size.offset, Expected::Size, size.value);
    let number = |digits: &str| digits.trim().parse().map_err(bad);
    Ok(Rules::new(number(rows)?, number(cols)?, FIVE)?)
}

/// A record with the starting board, names and result that the main line gives.
fn game_info(text: &str, main_line: &[&Property], rules: Rules) -> Result<Record, ReadError> {
    let first_move = main_line
        .iter()
        .position(|property| colour(&property.name).is_some());
    let (setup, moves) = main_line.split_at(first_move.unwrap_or(main_line.len()));
    let by_pl = last(setup, "PL").and_then(|to_move| colour(to_move.value));
    let next = moves.first().map_or(by_pl, |first| colour(&first.name));
    let start = starting_board(text, rules, setup, next)?;
    let (to_move, mut skipped) = (start.to_move(), Vec::new());
    if let Some(player) = by_pl.filter(|&player| !start.is_over() && player != to_move) {
        skipped.push(ReadError::unsupported(UnsupportedKind::PlayerToMove {
            player,
            to_move,
        }));
    }
    let mut tree = GameTree::new(&Game::from_position(start));
    for (name, colour) in tree.names_mut().iter_mut().zip(COLOURS) {
        *name = last(main_line, &format!("P{colour}")).and_then(Property::words);
    }
    tree.set_result(last(main_line, "RE").and_then(|stated| result(stated.value)));
    Ok(Record {
        skipped,
        ..Record::new(tree, Form::Sgf)
    })
}

/// Whoever has a stone more moved first. With equal counts it is whoever is `next`. In Renju it is
/// always X.
fn starting_board(
    text: &str,
    rules: Rules,
    setup: &[&Property],
    next: Option<Player>,
) -> Result<Position, ReadError> {
    let mut cells = vec![None; rules.area()];
    for (property, mark) in setup
        .iter()
        .filter_map(|property| Some((property, stone(property)?)))
    {
        let (first, last) = property
            .value
            .split_once(':')
            .unwrap_or((property.value, property.value));
        let corner = |letters| point(text, rules, letters, property.offset);
        let (first, last) = (corner(first)?, corner(last)?);
        if !rules.contains(last) || first.row > last.row || first.col > last.col {
            let kind = SyntaxErrorKind::StoneOffBoard {
                point: property.value.into(),
            };
            return Err(ReadError::syntax_at(text, property.offset, kind));
        }
        for row in cells
            .chunks_mut(rules.cols())
            .take(last.row + 1)
            .skip(first.row)
        {
            row[first.col..=last.col].fill(mark.0);
        }
    }
    let [x, o] = [Player::X, Player::O]
        .map(|player| cells.iter().filter(|&&mark| mark == Some(player)).count());
    let first = match o.checked_sub(x) {
        Some(0) => next.unwrap_or(Player::X),
        Some(1) => Player::O,
        _ => Player::X,
    };
    Position::from_cells(rules.with_first(first).unwrap_or(rules), &cells)
        .map_err(ReadError::Position)
}

/// Adds a node's move after `parent`, and its notes to that. Returns where the line then is.
fn add_node(
    tree: &mut GameTree,
    parent: usize,
    properties: &[Property],
    text: &str,
) -> Result<usize, ReadError> {
    let mut node = parent;
    for property in properties {
        let (position, ply) = (tree.game().position(), tree.game().history().len());
        let (rules, to_move, number) = (position.rules(), position.to_move(), ply + 1);
        if stone(property).is_some() && node != GameTree::ROOT {
            return Err(ReadError::unsupported(UnsupportedKind::LateSetup {
                number: ply,
            }));
        }
        let Some(player) = colour(&property.name) else {
            continue;
        };
        if let Some(foul) = tree.foul_at(node) {
            return Err(foul);
        }
        let value = property.value.trim();
        if value.is_empty() || value == "tt" && rules.rows().max(rules.cols()) <= 19 {
            return Err(ReadError::unsupported(UnsupportedKind::Pass { number }));
        }
        if !position.is_over() && player != to_move {
            return Err(ReadError::unsupported(UnsupportedKind::OutOfTurn {
                number,
                player,
                to_move,
            }));
        }
        node = tree.add_written(
            Ok(point(text, rules, value, property.offset)?),
            property.value,
        )?;
    }
    let notes = tree.node_mut(node);
    for property in properties {
        match &*property.name {
            "C" => notes.comments.extend(property.words()),
            // The tree holds these in its own way, or they describe the file and not the game.
            "B" | "W" | "AB" | "AW" | "AE" | "PL" | "PB" | "PW" | "RE" | "GM" | "SZ" | "RU"
            | "FF" | "CA" | "AP" => {}
            name => notes.properties.push((name.into(), property.text())),
        }
    }
    Ok(node)
}

/// What a setup property puts on its points.
struct Stone(Option<Player>);

fn stone(property: &Property) -> Option<Stone> {
    let what = property.name.strip_prefix('A')?;
    (what == "E" || colour(what).is_some()).then(|| Stone(colour(what)))
}

fn colour(text: &str) -> Option<Player> {
    let letter = text.trim().parse::<char>().ok()?.to_ascii_uppercase();
    COLOURS
        .iter()
        .position(|&colour| colour == letter)
        .map(Player::from_index)
}

/// `0` or `Draw`, or else the winner's colour, `+`, and a reason or a score.
fn result(text: &str) -> Option<GameResult> {
    let text = text.trim().to_ascii_uppercase();
    if matches!(text.as_str(), "0" | "DRAW") {
        return Some(GameResult::Draw);
    }
    let (winner, reason) = text.split_once('+')?;
    let reason = REASONS
        .iter()
        .find(|known| reason.trim().starts_with(known.0));
    Some(GameResult::Win {
        player: colour(winner)?,
        by: reason.map_or(WinReason::Unknown, |known| known.1),
    })
}

/// Capitals name the lines past the 26th, so a smaller board may use them for its own.
fn point(text: &str, rules: Rules, letters: &str, offset: usize) -> Result<Cell, ReadError> {
    let alphabet = if rules.rows().max(rules.cols()) <= 26 {
        26
    } else {
        LETTERS.len()
    };
    let mut lines = letters
        .trim()
        .chars()
        .map(|c| Some(LETTERS.find(c)? % alphabet));
    match (lines.next(), lines.next(), lines.next()) {
        (Some(Some(col)), Some(Some(row)), None) => Ok(Cell::new(row, col)),
        _ => Err(ReadError::found(
            text,
            offset.min(text.len()),
            Expected::Point,
            letters,
        )),
    }
}
