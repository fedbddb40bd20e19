//! Plays Gomoku through the Gomocup protocol, on standard input and output.

mod brain;
mod command;
mod refusal;
mod settings;
mod stones;

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use brain::{Brain, Reply};

/// The rest of a longer line is dropped, so that no input can fill the memory.
const MAX_LINE: u64 = 4_096;

fn main() -> ExitCode {
    match serve(io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("pbrain-inarow: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Answers each line until `END`, or until the manager goes away.
fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    let mut line = Vec::new();
    while input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? > 0 {
        if !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        match brain.answer(&String::from_utf8_lossy(&line)) {
            Reply::End => break,
            reply => write!(output, "{reply}")?,
        }
        output.flush()?;
        line.clear();
    }
    Ok(())
}
