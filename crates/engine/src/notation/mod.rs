//! Games as text: boards, move lists, links and records. Each form has one reader.

mod board;
mod drawing;
mod encoding;
mod error;
mod gomocup;
mod grid;
mod link;
mod moves;
mod normalize;
mod psq;
mod record;
mod sgf;
mod syntax_error;

pub use encoding::decode;
pub use error::ReadError;
pub use link::Link;
pub(crate) use normalize::normalize;
pub use record::{Comment, Record, RecordFormat};
pub use syntax_error::{Expected, SyntaxError, SyntaxErrorKind};
