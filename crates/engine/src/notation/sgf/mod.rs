//! Gomoku and Connect6 in the Smart Game Format, where `aa` is the top left and Black is X.

mod collection;
mod connect6;
mod go;
mod info;
mod points;
mod read;
mod syntax;
mod write;

pub(super) use self::collection::{Entry, entries};
pub(super) use self::syntax::start;
pub(super) use self::write::write;
use super::gomocup;
use crate::game::WinReason;
use crate::rules::{GamePart, Rules, Variant};

/// The letters of rows and columns.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The letters of X and O.
const COLOURS: [char; 2] = ['B', 'W'];

/// What follows the `+` of a result.
const REASONS: [(char, WinReason); 3] = [
    ('R', WinReason::Resignation),
    ('T', WinReason::Time),
    ('F', WinReason::Forfeit),
];

/// SGF gives a draw no reason, so this stands in a private property, `RR`.
const AGREEMENT: &str = "agreement";

/// The value of `RU`, or why SGF cannot hold a game under these rules.
fn rule_name(rules: Rules) -> Result<&'static str, GamePart> {
    match rules.variant() {
        Variant::Connect6 if rules.k() == Rules::CONNECT6.k() => Ok(connect6::NAME),
        Variant::Connect6 => Err(GamePart::Connect6Length),
        _ => gomocup::rule_name(rules),
    }
}
