#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((rules, text)) = inarow_fuzz::rules_and_text(data)
        && let Ok(game) = inarow::Game::from_board(&text, rules)
    {
        inarow_fuzz::check_round_trips(&game);
    }
});
