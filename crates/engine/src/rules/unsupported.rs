use thiserror::Error;

use super::{Player, Variant};
use crate::error::{ErrorCode, Fault, quoted};

/// An operation or format that does not exist for these rules.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct Unsupported(UnsupportedKind);

impl Unsupported {
    pub(crate) fn new(kind: UnsupportedKind) -> Self {
        Self(kind)
    }

    /// What was asked for.
    pub fn kind(&self) -> &UnsupportedKind {
        &self.0
    }
}

impl Fault for Unsupported {
    fn code(&self) -> ErrorCode {
        ErrorCode::Unsupported
    }
}

/// The cause of an [`Unsupported`]. A `number` counts moves from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum UnsupportedKind {
    #[error("only games for two players can be solved, and this one has {players}")]
    Solving { players: usize },
    #[error("games are listed and counted for two players, not {players}")]
    Listing { players: usize },
    #[error(
        "games of vanishing marks repeat themselves for up to 200 moves, so they are not listed"
    )]
    ListingRepeats,
    #[error(
        "games of {variant} cannot be counted or sampled, nor their positions listed, \
         because a board alone does not give a position"
    )]
    Counting { variant: Variant },
    #[error("GM is {}, a game other than Gomoku or Connect6", quoted(game))]
    OtherGame { game: String },
    #[error("this is a game of Go. If it is Gomoku, mark it with GM[4]")]
    Go,
    #[error(
        "the file has {games} games, and this call returns one. \
         Open them with Record::parse_all, or with readRecords in JavaScript"
    )]
    SeveralGames { games: usize },
    #[error("move {number} is a pass, which these games lack")]
    Pass { number: usize },
    #[error("move {number} is by {player}, but it is {to_move}'s turn")]
    OutOfTurn {
        number: usize,
        player: Player,
        to_move: Player,
    },
    #[error("PL says that {player} is to move, but by the stones it is {to_move}'s turn")]
    PlayerToMove { player: Player, to_move: Player },
    #[error("stones are added or removed after move {number}")]
    LateSetup { number: usize },
    #[error("a variation has a starting board of its own")]
    SetupInVariation,
    #[error("the rule {} is not known", quoted(name))]
    UnknownRule { name: String },
    #[error("under no rule do the moves give the stated result")]
    OverruledResult,
    #[error("{} cannot hold {part}: {}", in_a_sentence(format), part.remedy())]
    CannotHold {
        /// The name of a [`RecordFormat`](crate::RecordFormat): `psq`, `sgf` or `link`.
        format: &'static str,
        part: GamePart,
    },
}

fn in_a_sentence(format: &str) -> &str {
    match format {
        "psq" => ".psq",
        "sgf" => "SGF",
        _ => "a link",
    }
}

/// A part of a game that a format may be unable to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum GamePart {
    #[error("a game with gravity")]
    Gravity,
    #[error("more than two players")]
    Players,
    #[error("a game other than five in a row")]
    LineLength,
    #[error("a game of {0}")]
    Game(Variant),
    #[error("Connect6 with another k than 6")]
    Connect6Length,
    #[error("a board larger than 52×52")]
    Size,
    #[error("Caro without the exact rule")]
    Variant,
    #[error("a starting board")]
    StartingBoard,
    #[error("variations")]
    Variations,
    #[error("comments or markup")]
    Comments,
    #[error("these names")]
    Names,
    #[error("this result")]
    Result,
}

impl GamePart {
    fn remedy(self) -> &'static str {
        match self {
            Self::Variations | Self::Comments | Self::Names | Self::Result => "only SGF can",
            _ => "save a link instead",
        }
    }
}
