//! `wasm-test-runner <tests.wasm>` does what `wasm-bindgen-test-runner <tests.wasm>` does: it runs the tests in Node.

use std::{env, error::Error};
use wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args;

fn main() -> Result<(), Box<dyn Error>> {
    Ok(run_cli_with_args(env::args_os())?)
}
