//! Add to `fixtures.json`, and never change what is in it.

#[test]
fn each_recorded_replay_gives_its_recorded_result() {
    rehearsal::check_fixtures(include_str!("fixtures.json"), mallet_ring_verify::verify);
}
