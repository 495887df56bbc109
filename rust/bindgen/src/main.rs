//! `bindgen <module.wasm> <folder>` does what `wasm-bindgen --target bundler <module.wasm> --out-dir <folder>` does.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("Usage: bindgen <module.wasm> <folder>".into());
    };
    Ok(Bindgen::new().input_path(module).bundler(true)?.typescript(true).generate(folder)?)
}
