//! Move lists: pairs, digits, coordinates, and PlayOK's records, which are such lists under tags.

use super::board::RACK;
use super::sheet::Sheet;
use super::tokens::{has, only};
use super::{Attempt, Reading, caption, has_variant, record, settle};
use crate::game::{Game, GameResult, WinReason};
use crate::notation::gomocup::FIVE;
use crate::notation::{Form, Grid, ReadError, Record, SyntaxErrorKind, normalize};
use crate::rules::{Cell, MoveError, PartialRules, Player, Rules};

/// PlayOK's number for Gomoku, which it plays with exactly five.
const PLAYOK_GOMOKU: &str = "61";
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];
const GAPS: [char; 5] = [' ', '\t', '\n', ',', ';'];

/// The moves in a text that is given as moves.
pub(in crate::notation) fn under_rules(text: &str, given: PartialRules) -> Attempt {
    let rules = given.resolve()?;
    let plain = plain(text, rules, 1);
    let sheet = text.contains(GAPS).then(|| Sheet::new(text).ok()).flatten();
    // With gravity, bare digits are columns however they are spaced.
    let sheet = sheet.filter(|_| !rules.gravity() || plain.is_err());
    let mut pairs = sheet.and_then(|it| pairs(&it, given)).unwrap_or_default();
    // Pairs that need another board than the caller's do not compete with moves that fit it.
    pairs.retain(|it| plain.is_err() || it.as_ref().is_ok_and(|it| it.0.rules() == rules));
    settle([pairs, with_score(text, given, vec![plain])].concat())
}

fn plain(text: &str, rules: Rules, from: u8) -> Attempt {
    let form = match rules.gravity() {
        _ if has_coordinates(text) => Form::Coordinates,
        true => Form::Columns { from },
        false => Form::Cells { from },
    };
    if is_diagram(text) {
        return Err(ReadError::syntax(SyntaxErrorKind::NotARecord));
    }
    Ok((Game::new(rules).after_moves(text)?, form))
}

/// Whether its digits stand among empty cells, as numbered stones do.
fn is_diagram(text: &str) -> bool {
    !has_coordinates(text) && words(text).filter(|&it| it == ".").count() > 2
}

fn has_coordinates(text: &str) -> bool {
    let plain = || text.chars().filter_map(normalize);
    let mut pairs = plain().zip(plain().skip(1));
    pairs.any(|(letter, digit)| letter.is_ascii_alphabetic() && matches!(digit, '1'..='9'))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(GAPS).filter(|it| !it.is_empty())
}

/// The `others`, and the text as one of Pascal Pons's `MOVES SCORE` lines if it can be one.
fn with_score(text: &str, given: PartialRules, mut others: Vec<Attempt>) -> Vec<Attempt> {
    let text: String = text.chars().filter_map(normalize).collect();
    let is_sized = given.rows.or(given.cols).is_some() || has_variant(given);
    let size = if is_sized { given.shape() } else { RACK };
    if let [moves, score] = words(&text).take(3).collect::<Vec<_>>()[..]
        && let Ok(score) = score.parse::<isize>()
        && let Ok(rules) = Grid::rules_of_size(size, given)
        && only(moves, "0123456789") && rules.has_column_digits() && rules.players() == 2
        // A score counts the discs that the winner has left, and one more.
        && score <= ((rules.area() + 1).saturating_sub(moves.len().max(2 * rules.k() - 2)) / 2).cast_signed()
    {
        // `44 12` may as well be two rounds, but nobody groups moves as in `4453 12`.
        let is_sure = moves.len() > 2 || score <= 0;
        others.retain(|it| !is_sure || it.as_ref().is_ok_and(|it| it.0.rules() != rules));
        let scored = plain(moves, rules, 1).map(|it| (it.0, Form::ScoredColumns));
        others.insert(0, scored);
    }
    others
}

/// The usual boards, from the smallest, unless the rules are given.
fn boards(given: PartialRules) -> Vec<Rules> {
    if given.rows.or(given.cols).or(given.k).is_some() || has_variant(given) {
        return Vec::from_iter(Grid::rules_of_size(given.shape(), given));
    }
    let shapes = [(3, 3), RACK].into_iter();
    let shapes = shapes.chain(Grid::GOMOKU_SIDES.map(|side| (side, side)));
    let rules = |size| Grid::rules_of_size(size, given).ok();
    shapes.filter_map(rules).collect()
}

fn needs_other_board(attempt: &Attempt) -> bool {
    use MoveError::{Floating, OutOfBounds};
    matches!(attempt, Err(ReadError::Move { reason, .. }) if [OutOfBounds, Floating].contains(reason))
}

/// If no reading fits, the fault to report is that of one whose moves lie on its board.
fn on_board_first(readings: impl IntoIterator<Item = Attempt>) -> Vec<Attempt> {
    let (off, mut on): (Vec<_>, _) = readings.into_iter().partition(needs_other_board);
    on.extend(off);
    on
}

/// Coordinates on the first of the usual boards that has room for them, from this height on.
pub(super) fn on_first_fitting(moves: &str, least_rows: usize, given: PartialRules) -> Attempt {
    let mut boards = boards(given);
    boards.retain(|it| it.rows() >= least_rows);
    let attempts = boards.into_iter().map(|rules| plain(moves, rules, 1));
    settle(attempts.reduce(|it, next| if needs_other_board(&it) { next } else { it }))
}

/// The readings of a list of `[row, col]` pairs, if the sheet is one.
pub(super) fn pairs(sheet: &Sheet, given: PartialRules) -> Option<Vec<Attempt>> {
    let number = |word: &str| {
        let digits = word.trim_end_matches(".0");
        digits.parse::<u8>().ok().filter(|_| digits.len() < 3)
    };
    let pair = |text: &str| match words(text).take(3).collect::<Vec<_>>()[..] {
        [row, col] => number(row).zip(number(col)),
        _ => None,
    };
    let lines = || sheet.lines.iter().filter(|it| words(&it.0).count() > 0);
    // Pairs that share a line are set apart by something else than their two numbers are.
    let pairs: Vec<_> = ["\n", ";", ", ", ",", " "].iter().find_map(|gap| {
        let parts = lines().flat_map(|it| it.0.split(gap));
        parts.filter(|it| words(it).count() > 0).map(pair).collect()
    })?;
    let last = lines().next_back()?.1;
    let goes_on = sheet
        .captions
        .iter()
        .any(|it| it.1 > last && has(&it.0, "0123456789"));
    if goes_on || pairs.len() < 2 && sheet.text.matches(['[', '(']).count() < 2 {
        return None;
    }
    let play = |rules: Rules, from: u8| {
        let mut game = Game::new(rules);
        for &(row, col) in &pairs {
            let cell = Cell::new(row.wrapping_sub(from).into(), col.wrapping_sub(from).into());
            game.play_written(Game::play, Ok(cell), &format!("{row}, {col}"))?;
        }
        Ok((game, Form::Pairs { from }))
    };
    let on_boards: Vec<_> = boards(given)
        .into_iter()
        .map(|it| [play(it, 0), play(it, 1)])
        .collect();
    // Five in a row begins at the centre, which shows both the board and the first number.
    let centred = on_boards.iter().flatten().flatten().find(|(game, _)| {
        let rules = game.rules();
        rules.k() >= FIVE && rules.distance_from_centre(rules.index(game.history()[0])) == 0
    });
    let roomy = on_boards
        .iter()
        .find(|it| !it.iter().all(needs_other_board));
    let readings = on_board_first(roomy.or(on_boards.last())?.clone());
    Some(centred.map_or(readings, |it| vec![Ok(it.clone())]))
}

/// A move list. What is written round and between its moves becomes spaces, so that an error
/// still points at the right place.
pub(super) struct List<'a> {
    text: &'a str,
    moves: String,
    result: &'a str,
    has_swapped: bool,
    known: PartialRules,
}

impl<'a> List<'a> {
    pub fn new(text: &'a str, known: PartialRules) -> Self {
        let blank = |text: &str| text.replace(|c| !matches!(c, '\n' | '\r'), " ");
        let is_caption = |line: &&str| {
            let has_word = line
                .split(|c: char| !c.is_alphabetic())
                .any(|it| it.len() > 2);
            !line.contains(char::is_numeric) && (has_word || only(line.trim(), "`"))
                || tag_of(line).is_some()
                || caption::variant(line).is_some()
        };
        let lines = text.split_inclusive(['\n', '\r']);
        let mut start: usize = lines.take_while(is_caption).map(str::len).sum();
        let name = text[start..].split_inclusive([':', '=']).next();
        start += name.filter(is_caption).map_or(0, str::len);
        let lines = text[start..].split_inclusive(['\n', '\r']).rev();
        let end = text.len() - lines.take_while(is_caption).map(str::len).sum::<usize>();
        // Digits that hyphens join are moves, so a result is a word of its own.
        let body = text[start..end].trim_end();
        let last = body.split_whitespace().next_back();
        let result = last.filter(|it| RESULTS.contains(it)).unwrap_or_default();
        let body = &body[..body.len() - result.len()];
        let brackets = if body.contains('(') { "_[]()" } else { "_[]" };
        let body = body.replace(|c| brackets.contains(c), " ");

        // Each of these takes a seat's turn, and puts no stone on the board.
        let is_choice =
            |word: &str| ["white", "black", "--"].contains(&&*word.to_ascii_lowercase());
        let choices = body.split_whitespace().filter(|it| is_choice(it)).count();
        let mut moves = blank(&text[..start]);
        for piece in body.split_inclusive(char::is_whitespace) {
            let word = piece.trim_end();
            let is_noise = choices > 0 && (is_choice(word) || is_move_number(word));
            moves += &if is_noise { blank(piece) } else { piece.into() };
        }
        Self {
            text,
            moves,
            result,
            has_swapped: choices % 2 == 1,
            known,
        }
    }

    /// The game under tag lines, if there are any. Chess and other games have such lines too.
    pub fn playok(&self) -> Option<Attempt> {
        self.text.split(['\n', '\r']).find_map(tag_of)?;
        let mut game_type = tag(self.text, "GameType").unwrap_or_default().split(',');
        if game_type.next() != Some(PLAYOK_GOMOKU) {
            return Some(Err(ReadError::syntax(SyntaxErrorKind::NotARecord)));
        }
        let side = game_type.next().and_then(|side| side.trim().parse().ok());
        let side = side.unwrap_or(Rules::GOMOKU.rows());
        let rules = || Rules::new(side, side, FIVE)?.with_exact(true);
        let read = || Ok((plain(&self.moves, rules()?, 1)?.0, Form::PlayOk));
        Some(read())
    }

    pub fn coordinates(&self) -> Vec<Attempt> {
        let read = || match on_first_fitting(&self.moves, 0, self.known) {
            // Only its numbers tell a list of Connect6, as in Little Golem's `1.j10 2.i9l10 3.j8l8`.
            Err(ReadError::Syntax(fault))
                if matches!(fault.kind, SyntaxErrorKind::MoveNumber { .. })
                    && !has_variant(self.known)
                    && (self.moves.trim_start().strip_prefix("1."))
                        .is_some_and(|it| words(it).next() == Some("j10")) =>
            {
                plain(&self.moves, Rules::CONNECT6, 1).or(Err(fault.into()))
            }
            attempt => attempt,
        };
        Vec::from_iter(has_coordinates(&self.moves).then(read))
    }

    /// The readings of one flat list of digits, as Connect Four's columns and tic-tac-toe's cells.
    /// They count from 0 if one is 0.
    pub fn digits(&self) -> Vec<Attempt> {
        let text: String = self.moves.chars().filter_map(normalize).collect();
        let words = words(&text).flat_map(|it| it.split_terminator('-'));
        let words = words.filter(|it| !is_move_number(it));
        let words: Vec<_> = words.map(|it| it.trim_end_matches('.')).collect();
        let from = u8::from(!words.concat().contains('0'));
        let shift = |c: char| char::from_digit(c.to_digit(10)? + 1 - u32::from(from), 10);
        let digits: Option<String> = words.concat().chars().map(shift).collect();
        // Rows, lists of lists, dates and numbers such as `10 11` are something else.
        let lists = self.text.matches(['[', '(']).count();
        let has_rows =
            text.lines().filter(|it| it.trim().len() > 1).count() > 1 && !has(&text, ".");
        let is_grouped = words.len() > 1 && words.iter().any(|it| it.len() != 1);
        let is_flat = (lists == 1 || lists == 0 && !has_rows) && !(is_grouped && has(&text, "0-"));
        let digits = digits.filter(|it| is_flat && !it.is_empty() && !is_diagram(&text));
        let read = |rules| Some(plain(digits.as_ref()?, rules, from));
        let boards = if has_variant(self.known) {
            boards(self.known)
        } else {
            vec![Rules::CONNECT_FOUR, Rules::TIC_TAC_TOE]
        };
        let readings = on_board_first(boards.into_iter().filter_map(read));
        let line = if lists == 0 { &text } else { "" };
        with_score(line, self.known, readings)
    }

    /// The record of a reading. One of moves has the list's names and result.
    pub fn record(&self, reading: &Reading) -> Record {
        let mut record = record(reading);
        // Tags and results name seats, and the first seat has White if the players have swapped.
        let first = Player::from_index(self.has_swapped.into());
        for (player, name) in [(first, "Black"), (first.other(), "White")] {
            let name = tag(self.text, name).filter(|name| !matches!(*name, "" | "?"));
            record.tree.names_mut()[player.index()] = name.map(Into::into);
        }
        let by = WinReason::Unknown;
        let win = |player| Some(GameResult::Win { player, by });
        record.tree.set_result(match self.result {
            _ if matches!(reading.1, Form::Board(_)) => None,
            "1-0" => win(first),
            "0-1" => win(first.other()),
            "1/2-1/2" | "½-½" => Some(GameResult::Draw),
            _ => None,
        });
        record
    }
}

/// A long number before a stop is a list of moves at the end of a sentence.
fn is_move_number(word: &str) -> bool {
    let number = word.strip_suffix('.');
    number.is_some_and(|number| number.len() <= 2 && number.parse::<u8>().is_ok())
}

/// The value in a line such as `[Black "alder"]`.
fn tag<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut tags = text.split(['\n', '\r']).filter_map(tag_of);
    tags.find_map(|(found, value)| (found == name).then_some(value))
}

fn tag_of(line: &str) -> Option<(&str, &str)> {
    let inner = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let (name, value) = inner.split_once(' ')?;
    let value = value.strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])?;
    name.chars()
        .all(char::is_alphabetic)
        .then_some((name, value))
}
