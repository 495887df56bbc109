//! Tells a copy from a coincidence, for two runs with one fingerprint. Scoring alike proves little: everyone who holds
//! one key does, and so does anyone whose fidgeting changes nothing. It is a copy if the hands were alike too.

use sim::Command;
use std::collections::HashSet;

/// A phrase is this many moves in a row, with the ticks between them.
const PHRASE: usize = 4;
/// A run with fewer different phrases than this took no skill.
const FEWEST_PHRASES: usize = 5;
/// No two of 20,000 rounds of modelled, aimless hands scored alike at half of this. Here the hands needn't be compared.
const BEYOND_CHANCE: u32 = 15_000;

type Phrases = HashSet<Vec<(usize, u64)>>;

pub fn is_copy(score: u32, commands: &[Command], earlier: &[Command]) -> bool {
    let walk = |command: Command| {
        // Adding zero makes one number of the two zeros.
        let [x, y] = command.walk().to_array().map(|part| u64::from((part + 0.0).to_bits()));
        x << 32 | y
    };
    // Each hand is looked at alone, so that padding one with what changes nothing hides nothing.
    let hands: [fn(Command) -> u64; 2] = [walk, |command| command.buttons().into()];
    hands.into_iter().any(|hand| {
        let [ours, theirs] = [commands, earlier].map(|commands| phrases(commands, hand));
        let (fewer, shared) = (ours.len().min(theirs.len()), ours.intersection(&theirs).count());
        fewer >= FEWEST_PHRASES && (score >= BEYOND_CHANCE || shared >= FEWEST_PHRASES.max(fewer / 2))
    })
}

/// For a run that was let in, since it is no copy. It repeats the earlier one if it has half of its moves, as a copy
/// with another ending does, or if the two scored `alike` so many points as chance has never been seen to give.
pub fn is_repeat(alike: Option<u32>, commands: &[Command], earlier: &[Command]) -> bool {
    is_copy(alike.map_or(0, |score| score.saturating_mul(2)), commands, earlier)
}

/// A move is a command, other than rest, that differs from the move before. So holding or hammering one key is one move.
fn phrases(commands: &[Command], hand: fn(Command) -> u64) -> Phrases {
    let (mut moves, mut last) = (Vec::new(), (0, 0));
    for (tick, does) in commands.iter().map(|&command| hand(command)).enumerate() {
        if does != 0 && does != last.1 {
            moves.push((tick - last.0, does));
            last = (tick, does);
        }
    }
    // The first has nothing before it to be timed from.
    moves.get(1..).unwrap_or_default().windows(PHRASE).map(<[_]>::to_vec).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use sim::Rng;

    /// Turns every so often, or makes a step as in Crate Shift.
    fn wander(person: u32, by_presses: bool) -> Vec<Command> {
        let rng = &mut Rng::new(person, 0);
        let mut commands = Vec::new();
        while commands.len() < 4500 {
            let command =
                if by_presses { Command::keyed(8, 1 + rng.below(5)) } else { Command::keyed(rng.below(9), 0) };
            commands.push(command);
            commands.extend(vec![command.carried_on(); 10 + rng.below(60) as usize]);
        }
        commands
    }

    #[test]
    fn a_copy_is_known_through_what_changes_nothing() {
        for run in [wander(1, false), wander(1, true)] {
            let padded = [&[Command(0); 30], &run[..], &wander(2, false)].concat();
            let turned_at_rest =
                run.iter().map(|&command| Command(command.0 ^ u32::from(command.walk().length() == 0.0)));
            for copy in [run.clone(), padded, turned_at_rest.collect()] {
                assert!(is_copy(300, &copy, &run));
            }
        }
        let run = wander(1, false);
        let hammering = run.iter().enumerate().map(|(tick, &it)| Command(it.0 | Command::keyed(8, tick as u32 % 3).0));
        assert!(is_copy(300, &Vec::from_iter(hammering), &run));
    }

    #[test]
    fn plain_play_and_other_hands_are_no_copy() {
        let held = vec![Command::keyed(4, 8); 4500];
        let hammered = Vec::from_iter((0..4500).map(|tick| Command::keyed(4, u32::from(tick % 17 == 0))));
        let by_turns = Vec::from_iter((0..4500).map(|tick| Command::keyed(tick / 50 % 2 * 4, 0)));
        for run in [held, hammered, by_turns] {
            assert!(!is_copy(BEYOND_CHANCE, &run, &run));
        }
        for (person, by_presses) in (1..100).flat_map(|person| [(person, false), (person, true)]) {
            let [ours, theirs] = [person, 0].map(|person| wander(person, by_presses));
            assert_eq!([BEYOND_CHANCE - 1, BEYOND_CHANCE].map(|score| is_copy(score, &ours, &theirs)), [false, true]);
        }
    }
}
