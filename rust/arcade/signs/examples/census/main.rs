//! Counts the rounds that would be flagged: `census <first seed> <seeds>`. More come on stdin, one to a line, as the
//! game, the seed, who played and the replay, with tabs between. `npm run arcade-bench -- flags` runs it.

mod rounds;

use arcade_signs::{is_repeat, sign_of_program};
use rehearsal::Device;
use rounds::{Played, SUBJECTS, Subject};
use std::collections::BTreeMap;

const RATES: [u32; 5] = [15, 20, 30, 60, 144];
/// How many modelled people play each seed with each device and frame rate.
const PEOPLE: u32 = 2;

#[derive(Default)]
struct Tally {
    rounds: usize,
    programs: usize,
    repeats: usize,
}

type Census = BTreeMap<String, Tally>;

fn hands(subject: &Subject, seed: u32) -> Vec<Played> {
    let ways = Device::ALL.into_iter().flat_map(|device| RATES.map(|rate| (device, rate)));
    let people = ways.flat_map(|way| (0..PEOPLE).map(move |_| way)).zip(seed * 100..);
    let play = |((device, rate), person)| {
        (format!("untidy hands, {device:?}, {rate:3} frames a second"), (subject.by_hand)(seed, device, rate, person))
    };
    people.map(play).collect()
}

/// Each round of one day is compared with all before it, as if every one were among the leaders.
fn count(census: &mut Census, subject: &Subject, day: &[Played]) {
    for (nth, (who, commands)) in day.iter().enumerate() {
        let tally = census.entry(who.clone()).or_default();
        tally.rounds += 1;
        tally.programs += usize::from(sign_of_program(commands, subject.steering).is_some());
        tally.repeats += usize::from(day[..nth].iter().any(|(_, earlier)| is_repeat(None, commands, earlier)));
    }
}

fn main() {
    const USAGE: &str = "Usage: census <first seed> <seeds>";
    let numbers = Vec::from_iter(std::env::args().skip(1).map(|word| word.parse::<u32>().expect(USAGE)));
    let [first, seeds] = numbers.try_into().expect(USAGE);
    let lines = Vec::from_iter(std::io::stdin().lines().map(Result::unwrap));
    let given = Vec::from_iter(lines.iter().map(|line| Vec::from_iter(line.split('\t'))));
    for subject in &SUBJECTS {
        let mut census = Census::new();
        for seed in first..first + seeds {
            let own = given.iter().filter(|fields| fields[..2] == [subject.slug, &seed.to_string()]);
            let own = own.map(|fields| (fields[2].to_owned(), (subject.read)(fields[3]))).collect();
            count(&mut census, subject, &[(subject.planners)(seed), own, hands(subject, seed)].concat());
        }
        println!("{}: like a program's, repeats, rounds", subject.slug);
        for (who, Tally { rounds, programs, repeats }) in census {
            println!("  {programs:4} {repeats:4} {rounds:4}  {who}");
        }
    }
}

#[test]
fn on_one_day_the_planners_are_flagged_and_no_modelled_person_is() {
    for subject in &SUBJECTS {
        let mut census = Census::new();
        count(&mut census, subject, &[(subject.planners)(7), hands(subject, 7)].concat());
        for (who, Tally { rounds, programs, repeats }) in census {
            let expected = if who.starts_with("planner") { rounds } else { 0 };
            assert_eq!((programs, repeats), (expected, 0), "{}: {who}", subject.slug);
        }
    }
}
