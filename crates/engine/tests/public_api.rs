//! `docs/api/rust.txt` lists the crate's public items, so that a change to them shows in a diff.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn rustdoc_json(folder: &Path) -> PathBuf {
    let run = Command::new(env!("CARGO"))
        .args([
            "rustdoc",
            "--lib",
            "--features=serde",
            "-Zunstable-options",
            "--output-format=json",
        ])
        .env("CARGO_TARGET_DIR", folder)
        // A stable toolchain writes JSON only with this.
        .env("RUSTC_BOOTSTRAP", "1")
        .output()
        .unwrap();
    assert!(
        run.status.success(),
        "{}",
        String::from_utf8_lossy(&run.stderr)
    );
    folder.join("doc/inarow.json")
}

#[test]
fn the_committed_report_is_current() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("public-api");
    let json = rustdoc_json(&folder);
    let api = public_api::Builder::from_rustdoc_json(json)
        .omit_blanket_impls(true)
        .omit_auto_trait_impls(true)
        .omit_auto_derived_impls(true);
    let report = api
        .build()
        .expect("public-api cannot read this rustdoc's JSON: update it, or test with Rust 1.95")
        .to_string();
    let current = folder.join("rust.txt");
    fs::write(&current, &report).unwrap();
    assert!(
        report == include_str!("../../../docs/api/rust.txt"),
        "run: cp {} docs/api/rust.txt",
        current.display()
    );
}
