//! The referee: whose turn it is, which moves are legal, and what a move wins.

mod board;
mod cell;
mod coordinates;
mod error;
mod fast_paths;
mod lines;
mod partial;
mod player;
mod position;
mod renju;
mod symmetry;
mod unsupported;
mod variant;

pub(crate) use self::board::Board;
pub use self::cell::Cell;
pub use self::error::{MoveError, PositionError, RulesError, RulesErrorKind};
pub(crate) use self::fast_paths::{Family, FastPaths, FastProver, MINIMAX_CELLS};
pub(crate) use self::lines::Run;
pub use self::partial::PartialRules;
pub use self::player::Player;
pub(crate) use self::position::Position;
pub use self::renju::Foul;
pub(crate) use self::renju::Ruling;
pub(crate) use self::symmetry::symmetries;
pub use self::unsupported::{GamePart, Unsupported, UnsupportedKind};
pub use self::variant::Variant;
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
    /// [Renju](Variant::Renju) on 15×15.
    pub const RENJU: Self = Self {
        variant: Variant::Renju,
        ..Self::GOMOKU
    };
    /// [Caro](Variant::Caro) as Gomocup plays it: 15×15, exactly five in a row.
    pub const CARO: Self = Self {
        variant: Variant::Caro,
        exact: true,
        ..Self::GOMOKU
    };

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
    /// Renju and Caro need two players and no gravity. Renju also needs `k` = 5, X first, and no
    /// exact rule.
    pub fn with_variant(self, variant: Variant) -> Result<Self, RulesError> {
        Self { variant, ..self }.checked()
    }

    /// The same rules, with or without [gravity](Self::gravity).
    ///
    /// # Errors
    ///
    /// Renju and Caro cannot have gravity.
    pub fn with_gravity(self, gravity: bool) -> Result<Self, RulesError> {
        Self { gravity, ..self }.checked()
    }

    /// The same rules, with or without the [exact](Self::exact) rule.
    ///
    /// # Errors
    ///
    /// Renju has its own rule for longer runs, and cannot have this one.
    pub fn with_exact(self, exact: bool) -> Result<Self, RulesError> {
        Self { exact, ..self }.checked()
    }

    /// Checks that the fields go together.
    fn checked(self) -> Result<Self, RulesError> {
        let (variant, first) = (self.variant, self.first.number().into());
        RulesError::check("first", first, 1..=self.players())?;
        let (players, gravity) = (("players", 2, self.players()), ("gravity", self.gravity));
        let (numbers, switches): (&[_], &[_]) = match variant {
            Variant::Plain => (&[], &[]),
            Variant::Caro => (&[players], &[gravity]),
            Variant::Renju => (
                &[players, ("k", 5, self.k()), ("first", 1, first)],
                &[gravity, ("exact", self.exact)],
            ),
        };
        if let Some(&(field, _)) = switches.iter().find(|(_, is_on)| *is_on) {
            return Err(RulesError(RulesErrorKind::VariantExcludes {
                variant,
                field,
            }));
        }
        match numbers.iter().find(|(_, needed, value)| needed != value) {
            Some(&(field, needed, value)) => Err(RulesError(RulesErrorKind::VariantNeeds {
                variant,
                field,
                needed,
                value,
            })),
            None => Ok(self),
        }
    }

    /// The height of the board.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The width of the board.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// How many marks in a row win.
    pub const fn k(self) -> usize {
        self.k as usize
    }

    /// How many players take turns.
    pub const fn players(self) -> usize {
        self.players as usize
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

    /// Who moves after `player`.
    #[inline]
    pub(crate) const fn after(self, player: Player) -> Player {
        Player::from_index(if player.number() == self.players {
            0
        } else {
            player.index() + 1
        })
    }

    /// Who moves before `player`.
    #[inline]
    pub(crate) const fn before(self, player: Player) -> Player {
        Player::from_index(
            if player.index() == 0 {
                self.players()
            } else {
                player.index()
            } - 1,
        )
    }

    /// Whether `k` marks of `player` in a row win, with these marks on their flanks: the cells
    /// next to the two ends. Off the board there is no mark.
    #[inline]
    pub(crate) fn wins(self, player: Player, flanks: [Option<Player>; 2]) -> bool {
        match (self.variant, flanks.contains(&Some(player))) {
            (Variant::Plain | Variant::Caro, true) => !self.exact,
            (Variant::Renju, true) => player != Player::X,
            (Variant::Plain | Variant::Renju, false) => true,
            (Variant::Caro, false) => flanks.contains(&None),
        }
    }

    /// Whether any marks on its flanks can keep a line from [winning](Self::wins).
    #[inline]
    pub(crate) const fn flanks_matter(self) -> bool {
        match self.variant {
            Variant::Plain => self.exact,
            Variant::Renju | Variant::Caro => true,
        }
    }

    /// Whether some empty cells may be forbidden to `player`.
    #[inline]
    pub(crate) fn can_foul(self, player: Player) -> bool {
        match self.variant {
            Variant::Plain | Variant::Caro => false,
            Variant::Renju => player == Player::X,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::TIC_TAC_TOE
    }
}
