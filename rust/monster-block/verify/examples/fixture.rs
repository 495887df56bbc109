//! Records a round, and prints it as an entry for `tests/fixtures.json`.

use monster_block_verify::verify;
use rehearsal::{Device, Round};
use sim::Deal;

const USAGE: &str = "Usage: fixture <device 0-2> <person> <seconds> <seed> <level> <level count> <variant> <edition>";

fn main() {
    let numbers: Vec<u32> = std::env::args().skip(1).map(|word| word.parse().expect(USAGE)).collect();
    let [device, person, seconds, seed, level, level_count, variant, edition] = numbers.try_into().expect(USAGE);
    let deal = Deal { seed, level, level_count, variant: variant as usize, edition };
    let round = Round::<web::MonsterBlock>::new(&deal, Device::ALL[device as usize], person).played_for(seconds);
    let replay = round.text();
    println!("{}", serde_json::json!({ "replay": replay, "result": verify(&replay).unwrap() }));
}
