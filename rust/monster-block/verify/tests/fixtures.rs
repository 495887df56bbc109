//! Released replays must give the same result for ever. Add to `fixtures.json`, and never change what is in it.

use monster_block_verify::verify;
use serde_json::{Map, Value};

#[test]
fn each_recorded_replay_gives_its_recorded_result() {
    let fixtures: Map<String, Value> = serde_json::from_str(include_str!("fixtures.json")).unwrap();
    assert!(fixtures.len() >= 5);
    for (name, fixture) in fixtures {
        let found = verify(fixture["replay"].as_str().unwrap()).unwrap();
        assert_eq!(serde_json::to_value(found).unwrap(), fixture["result"], "{name}");
    }
}
