//! The arcade as a checkout builds it, which serves the site from a folder. `../packed` has the site inside.

fn main() -> std::process::ExitCode {
    arcade::main(None)
}
