//! A computer player for every rule.
