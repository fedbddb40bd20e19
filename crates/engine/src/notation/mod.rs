//! Games as text: boards, move lists, links and records. Each form has one reader.

mod board;
mod drawing;
mod encoding;
mod error;
mod grid;
mod link;
mod moves;
mod normalize;
mod psq;
mod record;
mod sgf;
mod sgf_syntax;

pub use encoding::decode;
pub use error::{ReadError, SyntaxError};
pub use link::Link;
pub(crate) use normalize::normalize;
pub use record::{Comment, Record, RecordFormat};
