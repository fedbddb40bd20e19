//! From a game tree to SGF.

use std::fmt::Write;

use super::syntax::may_hide_property;
use super::{AGREEMENT, COLOURS, LETTERS, REASONS, connect6, rule_name};
use crate::game::{GameResult, GameTree, Node, WinReason};
use crate::rules::{Cell, GamePart, Player, Variant};

/// What is still to be written.
enum Step {
    Node(usize),
    Text(&'static str),
}

pub(in crate::notation) fn write(tree: &GameTree) -> Result<String, GamePart> {
    let mut text = game_info(tree)?;
    // A tree can be too deep for recursion.
    let mut steps = vec![Step::Text(")\n"), Step::Node(GameTree::ROOT)];
    while let Some(step) = steps.pop() {
        let id = match step {
            Step::Text(brackets) => {
                text.push_str(brackets);
                continue;
            }
            Step::Node(id) => id,
        };
        let node = &tree.nodes()[id];
        if id != GameTree::ROOT {
            _ = write!(
                text,
                "\n;{}{}",
                COLOURS[node.player.index()],
                point(node.cell)
            );
        }
        write_notes(&mut text, node);
        let children = node.children.iter().rev().map(|&child| Step::Node(child));
        // A reader follows the first variation, so an empty one ends the main line before the rest.
        let ends_early = id == tree.end() && !node.children.is_empty();
        if ends_early || node.children.len() > 1 {
            steps.extend(children.flat_map(|child| [Step::Text(")"), child, Step::Text("(")]));
            steps.extend(ends_early.then_some(Step::Text("(;)")));
        } else {
            steps.extend(children);
        }
    }
    Ok(text)
}

fn game_info(tree: &GameTree) -> Result<String, GamePart> {
    let (start, rules) = (tree.game().start(), tree.game().rules());
    let (cols, rows, rule) = (rules.cols(), rules.rows(), rule_name(rules)?);
    if rows.max(cols) > LETTERS.len() {
        return Err(GamePart::Size);
    }
    let size = if rows == cols {
        cols.to_string()
    } else {
        format!("{cols}:{rows}")
    };
    let game = match rules.variant() {
        Variant::Connect6 => connect6::GAME,
        _ => "4",
    };
    let mut text = format!("(;FF[4]GM[{game}]CA[UTF-8]SZ[{size}]RU[{rule}]");
    for (player, colour) in [Player::X, Player::O].into_iter().zip(COLOURS) {
        if let Some(name) = &tree.names()[player.index()] {
            _ = write!(text, "P{colour}{}", value(name));
        }
        let stones = start.board().marks().filter(|mark| mark.1 == player);
        let stones: String = stones.map(|(index, _)| point(rules.cell(index))).collect();
        if !stones.is_empty() {
            _ = write!(text, "A{colour}{stones}");
        }
    }
    if rules.first() != Player::X {
        _ = write!(text, "PL[{}]", COLOURS[start.to_move().index()]);
    }
    match tree.result() {
        Some(GameResult::Win { player, by }) => {
            let by = if let WinReason::Foul(..) = by {
                WinReason::Forfeit
            } else {
                by
            };
            let reason: String = REASONS
                .iter()
                .filter(|known| known.1 == by)
                .map(|known| known.0)
                .collect();
            _ = write!(
                text,
                "RE[{}+{reason}]",
                COLOURS.get(player.index()).ok_or(GamePart::Players)?
            );
        }
        Some(GameResult::Draw) => text.push_str("RE[0]"),
        Some(GameResult::AgreedDraw) => _ = write!(text, "RE[0]RR[{AGREEMENT}]"),
        Some(GameResult::Void) => text.push_str("RE[Void]"),
        None => {}
    }
    Ok(text)
}

/// A node holds each property once, so a further comment gets a node of its own.
fn write_notes(text: &mut String, node: &Node) {
    for values in node.properties.chunk_by(|a, b| a.0 == b.0) {
        text.push_str(&values[0].0);
        text.extend(values.iter().map(|(_, text)| value(text)));
    }
    for (number, comment) in node.comments.iter().enumerate() {
        _ = write!(
            text,
            "{}C{}",
            if number > 0 { ";" } else { "" },
            value(comment)
        );
    }
}

fn point(Cell { row, col }: Cell) -> String {
    format!("[{}{}]", &LETTERS[col..=col], &LETTERS[row..=row])
}

fn value(text: &str) -> String {
    let mut escaped = text.replace('\\', "\\\\").replace(']', "\\]");
    if may_hide_property(&escaped) {
        escaped = escaped.replace('[', "\\[");
    }
    format!("[{escaped}]")
}
