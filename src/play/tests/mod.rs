mod clocks;
mod matches;
mod moves;
mod study;
