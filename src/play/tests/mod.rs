mod clocks;
mod matches;
mod moves;
