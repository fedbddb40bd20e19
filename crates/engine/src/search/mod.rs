//! Proofs of who wins, and in how many moves.
