//! The arcade with the site inside. It is a crate of its own, so that a new site needs no new compile of the server.

use include_dir::{Dir, include_dir};

static SITE: Dir = include_dir!("$PACKED_SITE");

fn main() -> std::process::ExitCode {
    arcade::main(Some(&SITE))
}
