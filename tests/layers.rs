//! The page's modules use only those that `lib.rs` declares above them, and no feature uses another.

use std::fs;
use std::path::Path;

const FEATURES: [&str; 4] = ["play", "friend", "analysis", "learn"];
/// Puzzles and How it works show hints, verdicts and counts.
const ALLOWED: (&str, &str) = ("learn", "analysis");

/// The text of a module's files, without their tests.
fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.file_stem().unwrap() == "tests" => String::new(),
        Ok(files) => files.map(|file| code(&file.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

/// The modules that `crate::a::…` and `crate::{a, b}` name.
fn used(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1).flat_map(|path| {
        let list = path.strip_prefix('{').and_then(|it| it.split_once('}'));
        list.map_or(vec![path], |(list, _)| list.split(',').collect())
    });
    let first_word = |path| str::trim(path).split(|c: char| !c.is_alphanumeric()).next();
    paths.filter_map(first_word).collect()
}

#[test]
fn a_module_uses_only_those_above_it() {
    let declared = include_str!("../src/lib.rs").lines();
    let layers: Vec<_> = declared
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert!(FEATURES.iter().all(|it| layers.contains(it)), "{layers:?}");
    assert_eq!(used("crate::a::B; crate::{b, c::D}"), ["a", "b", "c"]);
    for (place, &layer) in layers.iter().enumerate() {
        let code = code(
            &Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("src")
                .join(layer),
        );
        for used in used(&code).into_iter().filter(|&used| used != layer) {
            let is_sideways = FEATURES.contains(&layer) && FEATURES.contains(&used);
            assert!(
                layers[..place].contains(&used) && (!is_sideways || (layer, used) == ALLOWED),
                "{layer} uses crate::{used}"
            );
        }
    }
}
