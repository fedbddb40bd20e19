//! Move lists without their rules, and PlayOK's records, which are such lists under tag lines.

use super::blank_lines;
use crate::game::{Game, GameResult, GameTree, WinReason};
use crate::notation::gomocup::FIVE;
use crate::notation::{ReadError, SyntaxErrorKind, normalize};
use crate::rules::{MoveError, Player, Rules};

/// PlayOK's number for Gomoku, which it plays with exactly five.
const PLAYOK_GOMOKU: &str = "61";

/// The sides of Gomoku's boards.
const SIDES: [usize; 3] = [15, 19, 20];

/// Whether the text has something like `h8`.
pub(super) fn has_coordinates(text: &str) -> bool {
    let plain = || text.chars().filter_map(normalize);
    let mut pairs = plain().zip(plain().skip(1));
    pairs.any(|(letter, digit)| letter.is_ascii_alphabetic() && matches!(digit, '1'..='9'))
}

/// Moves such as `h8`, on the smallest of the usual boards that has room for them.
pub(super) fn coordinates(text: &str) -> Result<GameTree, ReadError> {
    let usual = [Rules::TIC_TAC_TOE, Rules::CONNECT_FOUR];
    read(text, usual.into_iter().chain(gomoku_boards()))
}

/// The game under tag lines, if there are any. Chess and other games have such lines too.
pub(super) fn playok(text: &str) -> Option<Result<GameTree, ReadError>> {
    tags(text).next()?;
    let mut game_type = tag(text, "GameType").unwrap_or_default().split(',');
    if game_type.next() != Some(PLAYOK_GOMOKU) {
        return Some(Err(ReadError::syntax(SyntaxErrorKind::NotARecord)));
    }
    let side = game_type.next().and_then(|side| side.trim().parse().ok());
    let rules = Rules::new(side.unwrap_or(SIDES[0]), side.unwrap_or(SIDES[0]), FIVE);
    Some(
        rules
            .and_then(|rules| rules.with_exact(true))
            .map_err(ReadError::from)
            .and_then(|rules| read(text, [rules])),
    )
}

fn read(text: &str, boards: impl IntoIterator<Item = Rules>) -> Result<GameTree, ReadError> {
    let list = List::new(text);
    let mut tree = GameTree::new(&on_first_fitting(&list.moves, boards)?);

    // Tags and results name seats, and the first seat has White if the players have swapped.
    let seats = if list.has_swapped {
        [Player::O, Player::X]
    } else {
        [Player::X, Player::O]
    };
    for (player, name) in seats.into_iter().zip(["Black", "White"]) {
        tree.names_mut()[player.index()] = tag(text, name)
            .filter(|name| !matches!(*name, "" | "?"))
            .map(Into::into);
    }
    let win = |player| GameResult::Win {
        player,
        by: WinReason::Unknown,
    };
    tree.set_result(match list.result {
        "1-0" => Some(win(seats[0])),
        "0-1" => Some(win(seats[1])),
        "1/2-1/2" | "½-½" => Some(GameResult::Draw),
        _ => None,
    });
    Ok(tree)
}

pub(super) fn gomoku_boards() -> impl Iterator<Item = Rules> {
    SIDES
        .into_iter()
        .filter_map(|side| Rules::new(side, side, FIVE).ok())
}

pub(super) fn on_first_fitting(
    moves: &str,
    boards: impl IntoIterator<Item = Rules>,
) -> Result<Game, ReadError> {
    let mut read = Err(ReadError::syntax(SyntaxErrorKind::NotARecord));
    for rules in boards {
        read = Game::from_moves(moves, rules);
        let Err(ReadError::Move {
            reason: MoveError::OutOfBounds | MoveError::Floating,
            ..
        }) = read
        else {
            break;
        };
    }
    read
}

/// Moves of one digit each, if the text has nothing else. A repeated digit shows that they are
/// Connect Four's columns, and one too large for a column that they are tic-tac-toe's cells.
pub(super) fn digits(text: &str) -> Option<Result<GameTree, ReadError>> {
    // Rows, pairs, negative numbers and dates are something else.
    let is_row = |line: &str| line.trim().len() > 1;
    let has_rows =
        text.lines().filter(|line| is_row(line)).count() > 1 && !text.contains(['.', '[']);
    let is_grouped = |part: &str| part.trim().len() != 1;
    if has_rows
        || text.matches(['[', '(']).count() > 1
        || text.contains('-') && List::new(text).moves.split('-').skip(1).any(is_grouped)
    {
        return None;
    }
    let plain: String = List::new(text)
        .moves
        .chars()
        .filter_map(normalize)
        .collect();
    let words = plain
        .split([' ', '\t', '\n', ',', ';', '-'])
        .filter(|word| !is_move_number(word));
    let digits = words
        .flat_map(|word| word.trim_end_matches('.').chars())
        .map(|c| c.to_digit(10));
    let mut digits: Vec<u32> = digits.collect::<Option<_>>()?;
    if digits.contains(&0) {
        // `10 11` are numbers.
        let words = plain
            .split([' ', ',', '\n', '\t', ';', '-'])
            .filter(|word| !word.trim().is_empty());
        if words.clone().count() > 1 && words.filter(|word| !is_move_number(word)).any(is_grouped) {
            return None;
        }
        digits = digits.iter().map(|digit| digit + 1).collect();
    }
    let repeats = (1..=10).any(|digit| digits.iter().filter(|&&it| it == digit).count() > 1);
    let rules = match *digits.iter().max()? {
        10.. => return None,
        _ if repeats => Rules::CONNECT_FOUR,
        8.. => Rules::TIC_TAC_TOE,
        _ => return Some(Err(ReadError::syntax(SyntaxErrorKind::AmbiguousDigits))),
    };
    let moves: String = digits
        .into_iter()
        .filter_map(|digit| char::from_digit(digit, 10))
        .collect();
    Some(read(
        &format!("{moves} {}", List::new(text).result),
        [rules],
    ))
}

/// A move list, apart from what is written around and between its moves.
struct List<'a> {
    moves: String,
    result: &'a str,
    has_swapped: bool,
}

impl<'a> List<'a> {
    fn new(text: &'a str) -> Self {
        // Digits that hyphens join are moves, so a result is a word of its own.
        let last = text.split_whitespace().next_back().unwrap_or_default();
        let result = Some(last).filter(|it| ["1-0", "0-1", "1/2-1/2", "½-½", "*"].contains(it));
        let text = text
            .trim_end()
            .strip_suffix(result.unwrap_or_default())
            .unwrap_or(text);
        let text = blank_lines(text, |line| tag_of(line).is_some()).replace(['_', '[', ']'], " ");
        let text = if text.contains('(') {
            text.replace(['(', ')'], " ")
        } else {
            text
        };

        // Each of these takes a seat's turn, and puts no stone on the board.
        let is_choice = |word: &str| {
            ["white", "black", "--"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(word))
        };
        let choices = text
            .split_whitespace()
            .filter(|word| is_choice(word))
            .count();
        let without_choices = text.split_inclusive(char::is_whitespace).map(|piece| {
            let word = piece.trim_end();
            let is_noise = choices > 0 && (is_choice(word) || is_move_number(word));
            if is_noise {
                blank_lines(piece, |_| true)
            } else {
                piece.to_owned()
            }
        });
        Self {
            moves: without_choices.collect(),
            result: result.unwrap_or_default(),
            has_swapped: choices % 2 == 1,
        }
    }
}

/// A long number before a stop is a list of moves at the end of a sentence.
fn is_move_number(word: &str) -> bool {
    let number = word.strip_suffix('.');
    number.is_some_and(|number| number.len() <= 2 && number.parse::<u8>().is_ok())
}

/// The value in a line such as `[Black "alder"]`.
fn tag<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    tags(text).find_map(|(found, value)| (found == name).then_some(value))
}

fn tags(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split(['\n', '\r']).filter_map(tag_of)
}

fn tag_of(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line
        .trim()
        .strip_prefix('[')?
        .strip_suffix(']')?
        .split_once(' ')?;
    let value = value.strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])?;
    name.chars()
        .all(char::is_alphabetic)
        .then_some((name, value))
}
