//! Makes replays that no round gave.

use sim::replay::{ALPHABET, CHECKSUM_DIGITS, Length, add_to_checksum};
use sim::{Command, Deal, Replay, Rng, Rules};
use verifier::Verdict;

pub fn write<World: Rules>(replay: &Replay<World>) -> String {
    let mut room = World::Length::NO_TEXT;
    let length = { *replay }.write(&mut room);
    String::from_utf8(room.as_ref()[..length].to_vec()).unwrap()
}

pub fn verify<World: Rules>(text: &str) -> Verdict<()> {
    verifier::verify(text, |_: &World| ())
}

pub fn replay_of<World: Rules>(deal: &Deal, commands: impl IntoIterator<Item = Command>) -> Replay<World> {
    let mut replay = Replay::new(deal);
    commands.into_iter().for_each(|command| replay.push(command));
    replay
}

/// Commands with any of their bits set. Each lasts about `steadiness` ticks.
pub fn wild_commands<World: Rules>(rng: &mut Rng, steadiness: u32) -> impl Iterator<Item = Command> {
    let mut command = Command::default();
    core::iter::repeat_with(move || {
        if World::HAS_LANES && rng.below(steadiness * 4) == 0 {
            return Command(rng.bits() >> rng.below(8)).in_lane(1 + rng.below(15) as usize);
        }
        if rng.below(steadiness) == 0 {
            command = Command(rng.below(1 << (Command::WALK_BITS + World::BUTTONS)));
        }
        command
    })
}

/// The text without its checksum.
pub fn body(text: &str) -> Vec<u8> {
    text.as_bytes()[..text.len() - CHECKSUM_DIGITS].to_vec()
}

/// Adds the right checksum.
pub fn sealed(body: &[u8]) -> String {
    let checksum = body.iter().copied().fold(0, add_to_checksum) as usize;
    let digits = (0..CHECKSUM_DIGITS).rev().map(|place| ALPHABET[checksum >> (6 * place) & 63]);
    body.iter().copied().chain(digits).map(char::from).collect()
}
