//! Takes a free port, prints its address, and hangs up on every caller until it is killed.
//! `scripts/serve` must tell Trunk the game server's address before that server has been built.

fn main() -> std::io::Result<()> {
    let listener = std::net::TcpListener::bind("127.0.0.1:0")?;
    println!("{}", listener.local_addr()?);
    listener.incoming().for_each(drop);
    Ok(())
}
