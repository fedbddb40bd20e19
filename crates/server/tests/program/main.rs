//! The program itself, over real connections.

mod durability;
mod running;
mod sockets;
