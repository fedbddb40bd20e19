#![no_main]

#[allow(
    dead_code,
    unused_imports,
    reason = "only the readers and the writer are fuzzed"
)]
#[path = "../../src/library/stored/mod.rs"]
mod stored;

use inarow::FlatTree;
use stored::{SavedGame, Series};

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = (stored::version_1::read(text), Series::read(text));
    let games = stored::export::read(text).map_or(Vec::new(), |export| export.games);
    for game in games.into_iter().chain(SavedGame::read(text)) {
        assert_eq!(
            SavedGame::read(&serde_json::to_string(&game).unwrap()).as_ref(),
            Some(&game)
        );
        if let Some(tree) = game.tree.to_tree() {
            assert_eq!(FlatTree::new(&tree).to_tree(), Some(tree));
        }
    }
});
