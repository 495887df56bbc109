//! A round's deal and commands, and the base64url text that carries them. `docs/replays.md` gives the format.

pub use crate::coder::{ALPHABET, DIGITS as CHECKSUM_DIGITS, add_to_checksum, digit};
use crate::coder::{Coder, Tally};
use crate::command::SAMPLE_TICKS;
pub use crate::length::{Length, Minute, UpTo};
use crate::length::{TICKS_BITS, check};
use crate::{Command, Deal, Rules};

/// The first digit of a text. Any change to what follows needs a new one.
pub const FORMAT: u32 = 1;

/// Room for any replay's text.
pub type Text<World> = <<World as Rules>::Length as Length>::Text;

/// The widths of the label, seed, level, level count, variant, edition and count of ticks.
const HEADER_BITS: [u8; 7] = [30, 32, 10, 10, 4, 4, TICKS_BITS];

/// A text's first five digits: one for the format, three for the game, and one for the version of its rules.
pub const fn label<World: Rules>() -> u32 {
    let (mut game, mut letter) = (0, 0);
    while letter < World::GAME.len() {
        game = add_to_checksum(game, World::GAME.as_bytes()[letter]);
        letter += 1;
    }
    FORMAT << 24 | game >> 12 << 6 | World::VERSION
}

#[repr(C)]
pub struct Replay<World: Rules> {
    pub deal: Deal,
    /// One more than there is room for, once the round has outgrown it.
    ticks: usize,
    /// How many versions of the rules have come since it was recorded.
    age: u32,
    /// From the one that started the round.
    commands: <World::Length as Length>::Commands,
}

impl<World: Rules> Clone for Replay<World> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<World: Rules> Copy for Replay<World> {}

impl<World: Rules> Replay<World> {
    pub fn new(deal: &Deal) -> Self {
        Self { deal: *deal, ticks: 0, age: 0, commands: World::Length::NO_COMMANDS }
    }

    /// For [`Rules::go_back`]. A game that has one version is spared the code.
    pub fn age(&self) -> u32 {
        if World::VERSION > 1 { self.age } else { 0 }
    }

    /// All of them or, if there were too many, none: a part would play to another result.
    pub fn commands(&self) -> &[Command] {
        self.commands.as_ref().get(..self.ticks).unwrap_or_default()
    }

    pub fn push(&mut self, command: Command) {
        if let Some(place) = self.commands.as_mut().get_mut(self.ticks) {
            *place = command;
        }
        self.ticks = self.ticks.min(World::Length::TICKS) + 1;
    }

    /// Gives the text's length, which is 0 if there were too many commands.
    pub fn write(&mut self, room: &mut Text<World>) -> usize {
        self.code(&[], room.as_mut())
    }

    /// Becomes the replay in `text`, and says whether that is a sound one of this world. If not, it holds nonsense.
    pub fn read(&mut self, text: &[u8]) -> bool {
        self.code(text, &mut []) > 0
    }

    /// Writes or reads, as the [`Coder`] does. Gives the text's length, or 0.
    fn code(&mut self, source: &[u8], room: &mut [u8]) -> usize {
        const {
            check::<World::Length>(if World::HAS_LANES { 1 + u32::BITS } else { Command::WALK_BITS + World::BUTTONS });
            assert!(World::VERSION < 64 && World::VARIANTS <= 16 && World::EDITIONS.len() <= 16);
        }
        let coder = &mut Coder::new(source, room);
        let (Deal { seed, level, level_count, variant, edition }, ours) = (self.deal, const { label::<World>() });
        let mut header = [ours - self.age(), seed, level, level_count, variant as u32, edition, self.ticks as u32];
        for (field, &bits) in header.iter_mut().zip(&HEADER_BITS) {
            *field = (0..bits).rev().fold(0, |above, bit| above << 1 | coder.bit(&mut [0.0; 2], *field >> bit));
        }
        let [label, seed, level, level_count, variant, edition, ticks] = header;
        let (variant, ticks) = (variant as usize, ticks as usize);
        let can_be_dealt = level <= level_count && variant < World::VARIANTS && edition < World::EDITIONS.len() as u32;
        let age = ours.wrapping_sub(label);
        if age >= World::VERSION || !can_be_dealt || ticks > World::Length::TICKS {
            return 0;
        }
        (self.deal, self.ticks) = (Deal { seed, level, level_count, variant, edition }, ticks);
        if World::VERSION > 1 {
            self.age = age;
        }

        // For each command, its lane; whether it differs from the lane's last; and if so, for each bit, whether that does.
        let (mut tick_tallies, mut bit_tallies) = ([[0.0; 2]; 2], [[[0.0; 2]; 8]; 32]);
        let (mut expected, mut lane_tallies) = ([0; 16], [[0.0; 2]; 16]);
        for (tick, command) in self.commands.as_mut()[..ticks].iter_mut().enumerate() {
            let lane = if World::HAS_LANES { code_lane(coder, &mut lane_tallies, command.lane() as u32) } else { 0 };
            let (change, mut so_far) = (command.0 ^ expected[lane], 0);
            let sampled = tick.is_multiple_of(SAMPLE_TICKS);
            if lane != 0 || coder.bit(&mut tick_tallies[usize::from(sampled)], (change != 0).into()) != 0 {
                for bit in (0..if lane == 0 { Command::WALK_BITS + World::BUTTONS } else { Command::LANE_SHIFT }).rev()
                {
                    let kind = so_far & 3 | u32::from(so_far > 3) << 2;
                    so_far = so_far << 1 | coder.bit(&mut bit_tallies[bit as usize][kind as usize], change >> bit);
                }
            }
            command.0 = expected[lane] ^ so_far;
            expected[lane] = command.carried_on().0;
            command.0 |= (lane as u32) << Command::LANE_SHIFT;
        }
        coder.finish()
    }
}

/// Whether it is other than 0, and if so its four bits, each by a tally for those before it.
fn code_lane(coder: &mut Coder, tallies: &mut [Tally; 16], lane: u32) -> usize {
    if coder.bit(&mut tallies[0], (lane != 0).into()) == 0 {
        return 0;
    }
    let mut path = 1;
    for bit in (0..4).rev() {
        // After three zeros the last bit can only be 1, so no lane has two spellings.
        path = path << 1 | if path == 8 { 1 } else { coder.bit(&mut tallies[path], lane >> bit) as usize };
    }
    path % 16
}
