//! Plays Gomoku through the Gomocup protocol, on standard input and output.

mod brain;
mod command;
mod inbox;
mod limits;
mod refusal;
mod reply;
mod settings;
mod stones;

use std::io::{self, Write};
use std::process::ExitCode;

use brain::Brain;
use inbox::Inbox;

fn main() -> ExitCode {
    match serve() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("pbrain-inarow: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Answers each line until `END`, or until the manager goes away.
fn serve() -> io::Result<()> {
    let (inbox, mut output) = (Inbox::of_stdin()?, io::stdout().lock());
    let mut brain = Brain::default();
    while let Some(line) = inbox.take()? {
        write!(output, "{}", brain.answer(line, &|| inbox.interruption()))?;
        output.flush()?;
    }
    Ok(())
}
