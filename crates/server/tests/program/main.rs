//! The program itself, over real connections.

mod data_file;
mod durability;
mod running;
mod sockets;
