//! The calls, made straight on the router.

mod client;
mod limits;
mod moves;
mod offers;
mod site;
mod storage;
mod variants;
