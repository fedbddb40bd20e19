//! How the page puts things into words. The words themselves are in static/locales.

/// The message with a key, filled in with named values.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::browser::catalogue::translate($key, &[$((stringify!($name), &$value)),*])
    };
}

mod errors;
mod game;
mod values;

pub use errors::{problem, read_error, refusal};
pub use game::*;
pub use values::*;
