//! Writes the JavaScript bindings of a compiled editor: `bindgen WASM FOLDER`.
//!
//! This is the one part of `wasm-bindgen-cli` that the web build needs. It has a lock file of its own, and
//! compiles without that program's test runner and web server.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else { return Err("usage: bindgen WASM FOLDER".into()) };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
