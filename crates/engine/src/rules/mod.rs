//! The referee: whose turn it is, which moves are legal, and what a move wins.

mod board;
mod cell;
mod coordinates;
mod error;
mod fast_paths;
mod fouls;
mod lines;
mod partial;
mod player;
mod position;
mod symmetry;
mod turns;
mod unsupported;
mod variant;

pub(crate) use self::board::Board;
pub use self::cell::Cell;
pub use self::error::{MoveError, PositionError, RulesError, RulesErrorKind};
pub(crate) use self::fast_paths::{
    CONNECT6_MOST_K, Family, FastEstimator, FastPaths, FastProver, MINIMAX_CELLS, PerfectPlay,
    Tactics,
};
pub use self::fouls::Foul;
pub(crate) use self::fouls::Ruling;
pub(crate) use self::lines::Run;
pub use self::partial::PartialRules;
pub use self::player::Player;
pub(crate) use self::position::{Departure, Position};
pub(crate) use self::symmetry::symmetries;
pub use self::unsupported::{GamePart, Unsupported, UnsupportedKind};
use self::variant::ruleset;
pub use self::variant::{SmallBoard, Variant};
use crate::limits;

/// The board and what wins on it. A value of this type is always valid.
///
/// ```
/// use inarow::Rules;
///
/// let rules = Rules::new(6, 7, 4)?.with_gravity(true)?;
/// assert_eq!(rules, Rules::CONNECT_FOUR);
/// assert!(Rules::new(3, 3, 4).is_err());
/// # Ok::<(), inarow::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rows: u8,
    cols: u8,
    k: u8,
    players: u8,
    gravity: bool,
    exact: bool,
    variant: Variant,
    first: Player,
}

impl Rules {
    /// 3×3, three in a row.
    pub const TIC_TAC_TOE: Self = Self::plain(3, 3, 3);
    /// 6 rows and 7 columns, four in a row, with gravity.
    pub const CONNECT_FOUR: Self = Self {
        gravity: true,
        ..Self::plain(6, 7, 4)
    };
    /// Freestyle Gomoku: 15×15, five or more in a row.
    pub const GOMOKU: Self = Self::plain(15, 15, 5);
    /// Gomoku in which only exactly five wins.
    #[cfg(feature = "tuning")]
    pub(crate) const STANDARD: Self = Self {
        exact: true,
        ..Self::GOMOKU
    };
    /// [Renju](Variant::Renju) on 15×15.
    pub const RENJU: Self = Self::own_board(Variant::Renju);
    /// [Caro](Variant::Caro) as Gomocup plays it: 15×15, exactly five in a row.
    pub const CARO: Self = Self {
        exact: true,
        ..Self::own_board(Variant::Caro)
    };
    /// [Misère](Variant::Misere) tic-tac-toe.
    pub const MISERE: Self = Self::own_board(Variant::Misere);
    /// Tic-tac-toe with three [vanishing](Variant::Vanishing) marks each.
    pub const VANISHING: Self = Self::own_board(Variant::Vanishing);
    /// [Ultimate](Variant::Ultimate) tic-tac-toe.
    pub const ULTIMATE: Self = Self::own_board(Variant::Ultimate);
    /// [Connect6](Variant::Connect6): 19×19, six or more in a row.
    pub const CONNECT6: Self = Self::own_board(Variant::Connect6);

    const fn own_board(variant: Variant) -> Self {
        let (side, k) = ruleset!(variant, BOARD);
        Self {
            variant,
            ..Self::plain(side as u8, side as u8, k as u8)
        }
    }

    const fn plain(rows: u8, cols: u8, k: u8) -> Self {
        Self {
            rows,
            cols,
            k,
            players: 2,
            gravity: false,
            exact: false,
            variant: Variant::Plain,
            first: Player::X,
        }
    }

    /// Rules for two players who need `k` or more marks in a row, without gravity.
    ///
    /// # Errors
    ///
    /// A side is not from 1 to [`limits::SIDE`], or `k` is not from 1 to the longer side.
    pub fn new(rows: usize, cols: usize, k: usize) -> Result<Self, RulesError> {
        RulesError::check("rows", rows, 1..=limits::SIDE)?;
        RulesError::check("cols", cols, 1..=limits::SIDE)?;
        RulesError::check("k", k, 1..=rows.max(cols))?;
        Ok(Self::plain(rows as u8, cols as u8, k as u8))
    }

    /// The same rules for another number of players.
    ///
    /// # Errors
    ///
    /// `players` is not from 2 to [`limits::PLAYERS`], leaves out the first player, or does not go
    /// with the variant.
    pub fn with_players(self, players: usize) -> Result<Self, RulesError> {
        RulesError::check("players", players, 2..=limits::PLAYERS)?;
        Self {
            players: players as u8,
            ..self
        }
        .checked()
    }

    /// The same rules, with another player to move [first](Self::first).
    ///
    /// # Errors
    ///
    /// The game has no such player, or is Renju, where X is first.
    pub fn with_first(self, first: Player) -> Result<Self, RulesError> {
        Self { first, ..self }.checked()
    }

    /// The same rules in another [`Variant`].
    ///
    /// # Errors
    ///
    /// The variant does not go with the players, gravity or the exact rule. Renju also needs `k` = 5
    /// and X first, Ultimate 9×9 with `k` = 3, and vanishing marks more than 2`k` cells.
    pub fn with_variant(self, variant: Variant) -> Result<Self, RulesError> {
        Self { variant, ..self }.checked()
    }

    /// The same rules, with or without [gravity](Self::gravity).
    ///
    /// # Errors
    ///
    /// The variant cannot have gravity.
    pub fn with_gravity(self, gravity: bool) -> Result<Self, RulesError> {
        Self { gravity, ..self }.checked()
    }

    /// The same rules, with or without the [exact](Self::exact) rule.
    ///
    /// # Errors
    ///
    /// The variant cannot have the exact rule.
    pub fn with_exact(self, exact: bool) -> Result<Self, RulesError> {
        Self { exact, ..self }.checked()
    }

    /// Checks that the fields go together.
    fn checked(self) -> Result<Self, RulesError> {
        RulesError::check("first", self.first.number().into(), 1..=self.players())?;
        ruleset!(self.variant, check(self))?;
        Ok(self)
    }

    /// Checks that there are two players, no gravity and no exact rule, as most variants need.
    fn check_simple(self) -> Result<(), RulesError> {
        self.excludes("gravity", self.gravity)?;
        self.excludes("exact", self.exact)?;
        self.needs("players", 2, self.players())
    }

    fn excludes(self, field: &'static str, is_on: bool) -> Result<(), RulesError> {
        let variant = self.variant;
        let kind = is_on.then_some(RulesErrorKind::VariantExcludes { variant, field });
        kind.map_or(Ok(()), |kind| Err(RulesError(kind)))
    }

    fn needs(self, field: &'static str, needed: usize, value: usize) -> Result<(), RulesError> {
        let kind = (value != needed).then_some(RulesErrorKind::VariantNeeds {
            variant: self.variant,
            field,
            needed,
            value,
        });
        kind.map_or(Ok(()), |kind| Err(RulesError(kind)))
    }

    /// The height of the board.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The width of the board.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// How many marks in a row make a line.
    pub const fn k(self) -> usize {
        self.k as usize
    }

    /// How many players take turns.
    pub const fn players(self) -> usize {
        self.players as usize
    }

    /// The players, from X on.
    pub fn each_player(self) -> impl Iterator<Item = Player> {
        (0..self.players()).map(Player::from_index)
    }

    /// Whether a mark falls to the lowest free cell of its column.
    pub const fn gravity(self) -> bool {
        self.gravity
    }

    /// Whether a run longer than `k` fails to win.
    pub const fn exact(self) -> bool {
        self.exact
    }

    /// The family of these rules.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Who moves first. The others follow in their usual order.
    pub const fn first(self) -> Player {
        self.first
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows() && cell.col < self.cols()
    }

    /// Every cell of the board, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub(crate) const fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// The place of `cell` in reading order.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row * self.cols() + cell.col
    }

    /// The inverse of [`index`](Self::index).
    pub(crate) const fn cell(self, index: usize) -> Cell {
        // Dividing 32 bits is quicker, and a board has at most 10,000 cells.
        let (index, cols) = (index as u32, self.cols as u32);
        Cell::new((index / cols) as usize, (index % cols) as usize)
    }

    /// In half cells, along rows and columns.
    pub(crate) const fn distance_from_centre(self, index: usize) -> usize {
        let Cell { row, col } = self.cell(index);
        (2 * row + 1).abs_diff(self.rows()) + (2 * col + 1).abs_diff(self.cols())
    }

    /// Whether whoever makes a line loses, as in misère.
    pub const fn line_loses(self) -> bool {
        ruleset!(self.variant, LINE_LOSES)
    }

    /// Who makes the line in a game that `winner` wins, and so whose moves a verdict counts. It also
    /// gives the winner from who makes the line.
    #[inline]
    pub const fn line_maker(self, winner: Player) -> Player {
        if self.line_loses() {
            winner.other()
        } else {
            winner
        }
    }

    /// Whether `k` marks of `player` in a row make a line, with these marks on their flanks: the
    /// cells next to the two ends. Off the board there is no mark.
    #[inline]
    pub(crate) fn wins(self, player: Player, flanks: [Option<Player>; 2]) -> bool {
        ruleset!(self.variant, is_line(self, player, flanks))
    }

    /// Whether any marks on its flanks can keep a run from [being a line](Self::wins).
    #[inline]
    pub(crate) fn flanks_matter(self) -> bool {
        ruleset!(self.variant, flanks_matter(self))
    }

    /// Whether the marks on a board may forbid an empty cell to `player`.
    #[inline]
    pub(crate) fn can_foul(self, player: Player) -> bool {
        ruleset!(self.variant, can_foul(player))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::TIC_TAC_TOE
    }
}
