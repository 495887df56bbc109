//! What the two ends say. A message is 32-bit words, the lowest byte first, and they must arrive in order.
//!
//! The leader's words are commands in lanes: the first ten are seats' inputs, lane 11 is a fixed turn, and the rest are
//! here. Each of a follower's words is an [`input`], or [`ASK`].

use sim::Command;

/// A change to these words or to any rule needs a new one. It is under 16.
pub const VERSION: u32 = 1;

/// The match is stopped as it stands.
pub const STOP: usize = 10;
/// Plays the tick of this number.
pub const TICK: usize = 12;
/// The low bits of the world's checksum.
pub const CHECKSUM: usize = 13;
/// Moves the follower's clock by so many ticks, as 16 signed bits.
pub const NUDGE: usize = 14;
/// Opens a snapshot, which is a message of its own: see [`header`].
pub const SNAPSHOT: usize = 15;
/// In a seat's lane: its bot plays it.
pub const BY_BOT: u32 = 1 << 27;

/// A follower wants a snapshot. No input is of tick 0.
pub const ASK: u32 = 1;
const COMMAND_BITS: u32 = 11;

pub fn word(lane: usize, bits: u32) -> u32 {
    Command(bits).in_lane(lane).0
}

/// The `seat` of someone who watches is any past the last. After `words` words, this one included, the message has the
/// people's names by seat, as lines of UTF-8.
pub fn header(match_number: u8, seat: usize, words: usize) -> u32 {
    word(SNAPSHOT, VERSION << 24 | u32::from(match_number) << 16 | (seat as u32) << 12 | words as u32)
}

pub fn input(tick: u32, command: Command) -> u32 {
    tick << COMMAND_BITS | command.0
}

pub fn tick_of(input: u32) -> u32 {
    input >> COMMAND_BITS
}

pub fn command_of(word: u32) -> Command {
    Command(word % (1 << COMMAND_BITS))
}

pub fn to_bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Gives `None` unless it is whole words.
pub fn from_bytes(bytes: &[u8]) -> Option<Vec<u32>> {
    let (words, rest) = bytes.as_chunks();
    rest.is_empty().then(|| words.iter().copied().map(u32::from_le_bytes).collect())
}
