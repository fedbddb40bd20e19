//! Every finished game, listed or counted.
