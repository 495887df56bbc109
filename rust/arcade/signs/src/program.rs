//! The habits of a simple program. What the games do for a person is no sign: a held key's steps, a stick's sampling, a
//! pointer's steering, and the presses of one-thumb play.

use sim::Command;
use std::ops::RangeInclusive;

/// So many gaps between moves are needed, and such a percentage of them must be whole beats of one of these lengths.
struct Beat {
    ticks: RangeInclusive<usize>,
    fewest_gaps: usize,
    percent: usize,
}

/// A beat of under seven ticks is that of a slow device's frames. A long one is hit by chance less often.
const BEATS: [Beat; 2] =
    [Beat { ticks: 7..=29, fewest_gaps: 16, percent: 75 }, Beat { ticks: 30..=100, fewest_gaps: 30, percent: 50 }];
/// Crate Shift repeats a held step after so many ticks, and a held pointer may turn it.
const HELD_STEP: usize = 20;
/// Its presses from 1 to this are steps.
const LAST_STEP: u32 = 4;
/// So many presses within so many ticks: 30 a second, for three seconds.
const BURST: (usize, usize) = (90, 300);
/// Fewer than this many are put down to a fault.
const FEWEST_UNPLAYABLE: usize = 4;

/// How a game's commands move its character.
#[derive(Clone, Copy, PartialEq)]
pub enum Steering {
    /// By their walk, as in Monster Block.
    Walk,
    /// By presses, as in Crate Shift.
    Steps,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// Its moves keep to a clock.
    Beat,
    /// It presses faster than fingers can.
    Speed,
    /// It has commands that the game makes of no key, stick or pointer.
    Written,
}

impl Sign {
    pub fn word(self) -> &'static str {
        ["beat", "speed", "written"][self as usize]
    }
}

pub fn sign_of_program(commands: &[Command], steering: Steering) -> Option<Sign> {
    let gaps = match steering {
        Steering::Walk => gaps_between_turns(commands),
        Steering::Steps => gaps_between_steps(commands),
    };
    let signs = [
        (Sign::Beat, keeps_a_beat(&gaps)),
        (Sign::Speed, has_burst(commands, steering)),
        (Sign::Written, unplayable(commands).nth(FEWEST_UNPLAYABLE - 1).is_some()),
    ];
    signs.into_iter().find_map(|(sign, shows)| shows.then_some(sign))
}

fn walk_bits(command: Command) -> u32 {
    command.0 % (1 << Command::WALK_BITS)
}

/// Each with its tick.
fn presses(commands: &[Command]) -> Vec<(usize, u32)> {
    let all = commands.iter().map(|command| command.buttons() % (1 << Command::PRESSES));
    all.enumerate().filter(|&(_, press)| press != 0).collect()
}

/// Each command whose walk differs from the last, with its tick and that last.
fn changes(commands: &[Command]) -> impl Iterator<Item = (usize, Command, Command)> {
    let pairs = (1..).zip(commands.windows(2)).map(|(tick, pair)| (tick, pair[0], pair[1]));
    pairs.filter(|&(_, last, next)| walk_bits(last) != walk_bits(next))
}

/// Whether the game, asked for the walk of `next`, would give it on this tick.
fn could_follow(last: Command, next: Command, tick: usize) -> bool {
    // A pace is rounded up, so ask for a hair less.
    walk_bits(last.then(next.walk() * 0.99, 0, tick)) == walk_bits(next)
}

fn unplayable(commands: &[Command]) -> impl Iterator {
    changes(commands).filter(|&(tick, last, next)| !could_follow(last, next, tick))
}

/// Of starts, stops and sharp turns, which the game takes on any tick.
fn gaps_between_turns(commands: &[Command]) -> Vec<usize> {
    let is_sharp = |&(_, last, next): &(usize, Command, Command)| {
        last.walk() != next.walk() && (next.walk().length() == 0.0 || could_follow(last, next, 1))
    };
    let ticks = Vec::from_iter(changes(commands).filter(is_sharp).map(|(tick, ..)| tick));
    ticks.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// Before each press that differs from the last, unless it may be a held step.
fn gaps_between_steps(commands: &[Command]) -> Vec<usize> {
    let gap = |pair: &[(usize, u32)]| {
        let (gap, next) = (pair[1].0 - pair[0].0, pair[1].1);
        (next != pair[0].1 && !(gap == HELD_STEP && next <= LAST_STEP)).then_some(gap)
    };
    presses(commands).windows(2).filter_map(gap).collect()
}

fn keeps_a_beat(gaps: &[usize]) -> bool {
    let on = |beat| gaps.iter().filter(|gap| gap.is_multiple_of(beat)).count();
    BEATS.into_iter().any(|Beat { ticks, fewest_gaps, percent }| {
        gaps.len() >= fewest_gaps && ticks.map(on).any(|count| count * 100 >= gaps.len() * percent)
    })
}

fn has_burst(commands: &[Command], steering: Steering) -> bool {
    let mut presses = presses(commands);
    // A stick that leans just between two ways can give one step on every tick.
    presses.dedup_by(|next, last| steering == Steering::Steps && next.1 == last.1 && next.1 <= LAST_STEP);
    presses.windows(BURST.0).any(|burst| burst[BURST.0 - 1].0 - burst[0].0 < BURST.1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use sim::Rng;

    /// As the game records it. Each is a walk in one of eight directions, buttons, and the ticks until the next.
    fn recorded(moves: impl Iterator<Item = (u32, u32, u32)>) -> Vec<Command> {
        let mut commands = vec![Command::default()];
        for (direction, buttons, ticks) in moves {
            for tick in 0..ticks {
                let (walk, buttons) = (Command::keyed(direction, 0).walk(), if tick == 0 { buttons } else { 0 });
                commands.push(commands[commands.len() - 1].then(walk, buttons, commands.len()));
            }
        }
        commands
    }

    #[test]
    fn each_habit_has_its_sign() {
        let rng = &mut Rng::new(1, 0);
        for beat in [7, 10, 20, 25, 33, 50] {
            let turns = recorded((0..60).map(|_| (rng.below(9), 0, beat * (1 + rng.below(3)))));
            assert_eq!(sign_of_program(&turns, Steering::Walk), Some(Sign::Beat), "{beat}");
            let steps = recorded((0..90).map(|_| (8, 1 + rng.below(6), beat * (1 + rng.below(3)))));
            assert_eq!(sign_of_program(&steps, Steering::Steps), Some(Sign::Beat), "{beat}");
        }
        let hammering = recorded((0..500).map(|_| (0, 1, 2)));
        assert_eq!(sign_of_program(&hammering, Steering::Walk), Some(Sign::Speed));
        let gliding = Vec::from_iter((0..500).map(|tick| Command(7 * 64 + tick / 3 % 64)));
        assert_eq!(sign_of_program(&gliding, Steering::Walk), Some(Sign::Written));
    }

    #[test]
    fn what_the_game_or_a_device_does_for_a_person_is_no_sign() {
        let rng = &mut Rng::new(2, 0);
        let one_thumb = recorded((0..200).map(|_| (0, 1 << rng.below(3), 20)));
        let turbo_button = recorded((0..900).map(|_| (0, 1, 5)));
        for commands in [one_thumb, turbo_button, Vec::new()] {
            assert_eq!(sign_of_program(&commands, Steering::Walk), None);
        }
        let held_pointer = recorded((0..200).map(|_| (8, 1 + rng.below(4), 20)));
        let stuck_stick = recorded((0..500).map(|_| (8, 4, 1)));
        for commands in [held_pointer, stuck_stick, Vec::new()] {
            assert_eq!(sign_of_program(&commands, Steering::Steps), None);
        }
    }
}
