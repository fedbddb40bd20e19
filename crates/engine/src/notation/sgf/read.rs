//! From SGF to a game tree.

use super::go::is_go;
use super::info::{check_game, colour, game_info, size, stone};
use super::points::{is_resignation, point, turn};
use super::syntax::{Property, Token, last};
use super::{connect6, rule_name};
use crate::error::{ErrorCode, Fault};
use crate::game::GameTree;
use crate::notation::gomocup::FIVE;
use crate::notation::rule::{self, Extent, Stated};
use crate::notation::{ReadError, Record};
use crate::rules::{MoveError, PartialRules, Rules, UnsupportedKind, Variant};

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
    let is_named = connect6::is_named(&main_line);
    let is_connect6 = match given.variant {
        Some(variant) => variant == Variant::Connect6,
        None => is_named || connect6::has_its_turns(&main_line),
    };
    if !is_named {
        check_game(&main_line)?;
    }
    let usual = if is_connect6 || is_named {
        Rules::CONNECT6
    } else {
        Rules::GOMOKU
    };
    let (rows, cols) = size(text, &main_line)?.unwrap_or((usual.rows(), usual.cols()));
    let stated = Stated {
        format: "sgf",
        rule_name,
        board: if is_connect6 {
            Rules::new(rows, cols, usual.k())?.with_variant(usual.variant())?
        } else {
            Rules::new(rows, cols, FIVE)?
        },
        rule: name.as_deref().map(str::trim),
    };
    let record = rule::read(&stated, given, &|rules, extent| {
        let tokens = match extent {
            Extent::MainLine => &tokens[..main_len],
            Extent::Whole => tokens,
        };
        let mut record = game_info(text, &main_line, rules)?;
        add_nodes(&mut record, text, tokens, main_len)?;
        record.rules_are_inferred = is_connect6 && !is_named && given.variant.is_none();
        Ok(record)
    });
    if !is_connect6 && is_go(&main_line, &record) {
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
                node = match add_node(tree, skipped, parent, properties, text) {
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
                    add_node(tree, skipped, parent, properties, text)
                };
                node = added.map_err(|error| skipped.push(error)).ok();
            }
        }
        skipped.truncate(Record::MOST_SKIPPED);
    }
    tree.end_main_line(end);
    tree.back_to(GameTree::ROOT);
    Ok(())
}

/// Adds a node's move after `parent`, and its notes to that. Returns where the line then is.
fn add_node(
    tree: &mut GameTree,
    skipped: &mut Vec<ReadError>,
    parent: usize,
    properties: &[Property],
    text: &str,
) -> Result<usize, ReadError> {
    let mut node = parent;
    for property in properties {
        let (rules, ply) = (tree.game().rules(), tree.game().history().len());
        if stone(property).is_some() && node != GameTree::ROOT {
            return Err(ReadError::unsupported(UnsupportedKind::LateSetup {
                number: ply,
            }));
        }
        let Some(player) = colour(&property.name).filter(|_| !is_resignation(property.value))
        else {
            continue;
        };
        if let Some(foul) = tree.foul_at(node) {
            return Err(foul);
        }
        let value = property.value.trim();
        if value.is_empty() || value == "tt" && rules.rows().max(rules.cols()) <= 19 {
            let number = ply + 1;
            return Err(ReadError::unsupported(UnsupportedKind::Pass { number }));
        }
        let points = match rules.variant() {
            Variant::Connect6 => turn(value).collect(),
            _ => vec![property.value],
        };
        for written in points {
            let (position, ply) = (tree.game().position(), tree.game().history().len());
            let (to_move, number) = (position.to_move(), ply + 1);
            if !position.is_over() && player != to_move {
                return Err(ReadError::unsupported(UnsupportedKind::OutOfTurn {
                    number,
                    player,
                    to_move,
                }));
            }
            let cell = point(text, rules, written, property.offset)?;
            // Most programs finish a turn whose first stone has already won.
            if player == to_move && position.winner() == Some(player) {
                skipped.push(ReadError::refused(ply, written, MoveError::GameOver));
            } else {
                node = tree.add_written(Ok(cell), written)?;
            }
        }
    }
    let notes = tree.node_mut(node);
    for property in properties {
        match &*property.name {
            "C" => notes.comments.extend(property.words()),
            // The tree holds these in its own way, or they describe the file and not the game.
            "B" | "W" | "AB" | "AW" | "AE" | "PL" | "PB" | "PW" | "RE" | "GM" | "SZ" | "RU"
            | "RR" | "FF" | "CA" | "AP" => {}
            name => notes.properties.push((name.into(), property.text())),
        }
    }
    Ok(node)
}
