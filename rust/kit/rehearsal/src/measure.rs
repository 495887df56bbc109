//! A program that measures a game's replays, or fuzzes them.

use crate::fuzz::fuzz;
use crate::texts::verify;
use crate::{Device, Round, deal_for};
use bridge::Game;
use sim::Deal;
use std::process::ExitCode;
use std::time::Instant;

const ROUNDS_EACH: u32 = 101;
const PASSES: u32 = 9;

pub fn main<G: Game>() -> ExitCode {
    let words: Vec<_> = std::env::args().skip(1).collect();
    match (words.first().map(String::as_str), words.get(1).map(|cases| cases.parse())) {
        (Some("bench"), None) => bench::<G>(),
        (Some("fuzz"), Some(Ok(cases))) => println!("{} of {cases} texts were sound", fuzz::<G>(cases, cases)),
        (Some("score"), Some(_)) => match verify::<G::World>(&words[1]) {
            Ok(verified) => println!("{}", verified.score),
            Err(_) => return ExitCode::FAILURE,
        },
        _ => {
            eprintln!("Usage: replays bench | replays fuzz <cases> | replays score <replay>");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// Prints JSON: whole random-mode rounds by each device, and how many of them one thread verifies in a second.
fn bench<G: Game>() {
    let by_device = Device::ALL.map(|device| {
        let deal = |case| Deal { level: 0, ..deal_for::<G::World>(case) };
        Vec::from_iter((0..ROUNDS_EACH).map(|case| Round::<G>::new(&deal(case), device, case).finished().text()))
    });
    let texts = by_device.concat();
    // Each one's quickest time, which leaves out whatever else the machine was doing.
    let mut quickest = vec![f64::MAX; texts.len()];
    for _ in 0..PASSES {
        for (text, seconds) in texts.iter().zip(&mut quickest) {
            let start = Instant::now();
            assert!(std::hint::black_box(verify::<G::World>(text)).is_ok());
            *seconds = seconds.min(start.elapsed().as_secs_f64());
        }
    }
    let ([keyboard, stick, mouse], rate) = (by_device, texts.len() as f64 / quickest.iter().sum::<f64>());
    println!(r#"{{"rate":{rate},"replays":{{"keyboard":{keyboard:?},"stick":{stick:?},"mouse":{mouse:?}}}}}"#);
}
