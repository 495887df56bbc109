//! Measures and fuzzes replays. `npm run bench -- replays` runs it.

fn main() -> std::process::ExitCode {
    rehearsal::main::<web::CrateShift>()
}
