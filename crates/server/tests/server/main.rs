//! The calls, made straight on the router.

mod client;
mod clocks;
mod endings;
mod limits;
mod migration;
mod moves;
mod offers;
mod seats;
mod site;
mod storage;
mod swap2;
mod time;
mod variants;
