#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((rules, text)) = inarow_fuzz::rules_and_text(data)
        && let Ok(rules) = rules.resolve()
        && let Ok(game) = inarow::Game::from_moves(&text, rules)
    {
        inarow_fuzz::check_round_trips(&game);
    }
});
