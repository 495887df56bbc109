//! What every game's replays must do.

rehearsal::replay_tests!(web::CrateShift);
