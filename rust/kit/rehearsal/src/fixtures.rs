//! Released replays must give the same result for ever. Add to a game's `fixtures.json`, and never change what is in it.

use serde::Serialize;
use serde_json::{Map, Value};
use verifier::Verdict;

/// `json` has, by name, a `replay` and the `result` that `verify` must give.
pub fn check_fixtures<Summary: Serialize>(json: &str, verify: fn(&str) -> Verdict<Summary>) {
    let fixtures: Map<String, Value> = serde_json::from_str(json).unwrap();
    assert!(fixtures.len() >= 5);
    for (name, fixture) in fixtures {
        let found = verify(fixture["replay"].as_str().unwrap()).ok().unwrap_or_else(|| panic!("{name} is refused"));
        assert_eq!(serde_json::to_value(found).unwrap(), fixture["result"], "{name}");
    }
}
