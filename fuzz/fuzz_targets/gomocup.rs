#![no_main]

#[allow(dead_code, reason = "only the reader is fuzzed")]
#[path = "../../crates/cli/src/bin/pbrain-inarow/command.rs"]
mod command;

libfuzzer_sys::fuzz_target!(|line: &str| {
    if let Err(error) = line.parse::<command::Command>() {
        assert!(
            !error.to_string().contains(['\n', '\r']),
            "an answer is one line"
        );
    }
});
