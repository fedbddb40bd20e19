//! `wasm-bindgen`, with only the options that Trunk and this project's scripts pass.
//!
//! The work is done by the same library as in the released program. The crate `wasm-bindgen-cli`
//! takes much longer to compile, because its test runner needs an HTTP client and a server.

use anyhow::{Context, Result, bail};
use lexopt::prelude::*;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut bindgen = Bindgen::new();
    // Here the released program's defaults differ from the library's.
    bindgen.typescript(true).omit_default_module_path(false);
    let mut out_dir = None;
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("version") => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            Long("target") => match arguments.value()?.string()?.as_str() {
                "web" => _ = bindgen.web(true)?,
                "no-modules" => _ = bindgen.no_modules(true)?,
                other => bail!("--target {other} needs the whole wasm-bindgen-cli"),
            },
            Long("out-dir") => out_dir = Some(arguments.value()?),
            Long("out-name") => _ = bindgen.out_name(&arguments.value()?.string()?),
            Long("debug") => _ = bindgen.debug(true),
            Long("no-typescript") => _ = bindgen.typescript(false),
            Long("omit-default-module-path") => _ = bindgen.omit_default_module_path(true),
            Value(input) => _ = bindgen.input_path(input),
            _ => {
                return Err(argument.unexpected()).context("this is only part of wasm-bindgen-cli");
            }
        }
    }
    bindgen.generate(out_dir.context("--out-dir is missing")?)
}
