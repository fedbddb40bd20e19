//! The engine's modules form layers, in the order in which `lib.rs` declares them.

use std::fs;
use std::path::Path;

/// The text of a module's files, without their tests and comments.
fn code(path: &Path) -> String {
    if path.is_dir() {
        let files = fs::read_dir(path)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        return files
            .filter(|file| file.extension().is_none_or(|extension| extension == "rs"))
            .filter(|file| !file.ends_with("tests.rs"))
            .map(|file| code(&file))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text
        .split("#[cfg(test)]\nmod tests {")
        .next()
        .unwrap()
        .lines();
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect()
}

#[test]
fn a_module_uses_only_those_above_it() {
    let declared = include_str!("../src/lib.rs").lines();
    let layers: Vec<_> = declared
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "))
        .map(|name| name.trim_end_matches([';', '{', ' ']))
        .collect();
    assert!(layers.len() > 8, "{layers:?}");
    for (place, layer) in layers.iter().enumerate() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src")
            .join(layer);
        let code = code(&if folder.is_dir() {
            folder
        } else {
            folder.with_extension("rs")
        });
        for path in code.split("crate::").skip(1) {
            let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(
                layers[..=place].contains(&used),
                "{layer} uses crate::{used}"
            );
        }
    }
}
