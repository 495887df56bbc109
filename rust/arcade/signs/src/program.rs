//! The habits of a simple program. What the games do for a person is no sign: a held key's steps, a stick's sampling, a
//! pointer's steering, and the presses of one-thumb play.

use sim::Command;
use std::ops::RangeInclusive;

/// In ticks. A shorter beat is that of a slow device's frames.
const BEATS: RangeInclusive<usize> = 7..=100;
/// A beat needs this many gaps between moves, and this share of them in a hundred.
const FEWEST_GAPS: usize = 16;
const ON_BEAT: usize = 75;
/// Crate Shift repeats a held step after so many ticks, and a held pointer may turn it.
const HELD_STEP: usize = 20;
/// So many presses within so many ticks: 30 a second, for three seconds.
const BURST: (usize, usize) = (90, 300);
/// Fewer than this many are put down to a fault.
const FEWEST_UNPLAYABLE: usize = 4;

/// How a game's commands move its character.
#[derive(Clone, Copy, PartialEq)]
pub enum Steering {
    /// By their walk, as in Monster Block.
    Walk,
    /// By presses, of which 1 to 4 are steps, as in Crate Shift.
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
        (Sign::Speed, has_burst(commands)),
        (Sign::Written, unplayable(commands).nth(FEWEST_UNPLAYABLE - 1).is_some()),
    ];
    signs.into_iter().find_map(|(sign, shows)| shows.then_some(sign))
}

fn walk_bits(command: Command) -> u32 {
    command.0 % (1 << Command::WALK_BITS)
}

fn press(command: Command) -> u32 {
    command.buttons() % (1 << Command::PRESSES)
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
    let presses = Vec::from_iter(commands.iter().copied().map(press).enumerate().filter(|&(_, press)| press != 0));
    let gap = |pair: &[(usize, u32)]| {
        let (gap, next) = (pair[1].0 - pair[0].0, pair[1].1);
        (next != pair[0].1 && !(gap == HELD_STEP && next <= 4)).then_some(gap)
    };
    presses.windows(2).filter_map(gap).collect()
}

fn keeps_a_beat(gaps: &[usize]) -> bool {
    let on = |beat| gaps.iter().filter(|gap| gap.is_multiple_of(beat)).count();
    gaps.len() >= FEWEST_GAPS && BEATS.map(on).any(|count| count * 100 >= gaps.len() * ON_BEAT)
}

fn has_burst(commands: &[Command]) -> bool {
    let ticks = Vec::from_iter((0..commands.len()).filter(|&tick| press(commands[tick]) != 0));
    ticks.windows(BURST.0).any(|burst| burst[BURST.0 - 1] - burst[0] < BURST.1)
}
