//! Games as text: boards, move lists, links and records. Each form has one reader.

mod board;
mod encoding;
mod error;
#[cfg(feature = "serde")]
mod flat_tree;
mod form;
mod gomocup;
mod grid;
mod link;
mod moves;
mod normalize;
mod pasted;
mod psq;
mod record;
mod rule;
#[cfg(feature = "serde")]
mod serialize;
mod sgf;
mod syntax_error;

pub use encoding::{decode, encoding_label};
pub use error::ReadError;
#[cfg(feature = "serde")]
pub use flat_tree::FlatTree;
pub use form::{Form, Order};
pub use grid::Grid;
pub use link::Link;
pub(crate) use normalize::normalize;
pub use pasted::Square;
pub use record::{Record, RecordFormat};
pub use syntax_error::{Expected, SyntaxError, SyntaxErrorKind};
