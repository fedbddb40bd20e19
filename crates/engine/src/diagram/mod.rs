//! A position as a picture: SVG, emoji for a chat, or coloured text for a terminal.
//!
//! ```
//! use inarow::diagram::{self, Svg};
//! use inarow::{Game, Rules};
//!
//! let game = Game::from_moves("b2a1", Rules::TIC_TAC_TOE)?;
//! let mut options = Svg::default();
//! options.coordinates = true;
//! assert!(game.to_svg(&options).contains("<title>3×3, 3 in a row. O played a1</title>"));
//! assert_eq!(diagram::emoji(&game), "⬜⬜⬜\n⬜❌⬜\n⭕⬜⬜\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod look;
mod svg;
mod text;

// The page's own board is drawn from these too.
#[doc(hidden)]
pub use self::look::{Look, column_label, has_row_labels, mark, star_points};
#[doc(hidden)]
pub use self::svg::thumbnail;
pub use self::svg::{Svg, Theme};
pub use self::text::{emoji, terminal};
