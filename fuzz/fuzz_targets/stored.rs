#![no_main]

#[allow(dead_code, reason = "only the reader and the writer are fuzzed")]
#[path = "../../src/stored.rs"]
mod stored;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(state) = stored::read(text) {
        let written = stored::write(state);
        assert_eq!(
            stored::read(&written).ok().map(stored::write),
            Some(written)
        );
    }
});
