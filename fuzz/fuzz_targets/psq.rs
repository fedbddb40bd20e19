#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| inarow_fuzz::check_record("Piskvorky ", data));
