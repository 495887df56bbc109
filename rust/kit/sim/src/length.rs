//! How much a game's replays hold.

use crate::Command;

/// The width of a text's count of ticks.
pub(crate) const TICKS_BITS: u8 = 18;

/// How long a game's rounds can be: so many ticks, in a text of at most so many characters. A longer round's replay
/// is empty. They cost memory and stack, but no bytes of the bundle.
///
/// Write 0 for the characters, and the build's error gives the least that will do. They are written out because `verify`
/// promises that number as its limit.
pub struct UpTo<const TICKS: usize, const CHARACTERS: usize>;
pub type Minute = UpTo<6000, 65_536>;

/// What [`UpTo`] says, for generic code.
pub trait Length {
    const TICKS: usize;
    const CHARACTERS: usize;
    type Commands: AsRef<[Command]> + AsMut<[Command]> + Copy;
    type Text: AsRef<[u8]> + AsMut<[u8]>;
    const NO_COMMANDS: Self::Commands;
    const NO_TEXT: Self::Text;
}

impl<const TICKS: usize, const CHARACTERS: usize> Length for UpTo<TICKS, CHARACTERS> {
    const TICKS: usize = TICKS;
    const CHARACTERS: usize = CHARACTERS;
    type Commands = [Command; TICKS];
    type Text = [u8; CHARACTERS];
    const NO_COMMANDS: Self::Commands = [Command(0); TICKS];
    const NO_TEXT: Self::Text = [0; CHARACTERS];
}

/// Stops the build unless every replay of this length fits its text. `widest` is the most bits that a command can have.
pub(crate) const fn check<L: Length>(widest: u32) {
    // The count must be able to say that there were too many.
    if L::TICKS + 1 >= 1 << TICKS_BITS {
        refuse("`Rules::Length` can have at most # ticks", &[(1 << TICKS_BITS) - 2]);
    }
    // Over a whole text a bit costs at most two, and learning the tallies under 1,000 characters.
    let least = L::TICKS * (1 + widest as usize) * 2 / 6 + 1000;
    if L::CHARACTERS < least {
        refuse("`Rules::Length` needs more characters: write `UpTo<#, #>`", &[L::TICKS, least]);
    }
}

/// Panics with the next of the numbers in place of each `#`, since a constant's `panic!` can't format one.
const fn refuse(message: &str, numbers: &[usize]) -> ! {
    let (mut text, mut length) = ([0; 128], 0);
    let (mut letters, mut numbers) = (message.as_bytes(), numbers);
    while let [letter, rest @ ..] = letters {
        if let (b'#', [number, later @ ..]) = (*letter, numbers) {
            (length, numbers) = (write_number(&mut text, length, *number), later);
        } else {
            text[length] = *letter;
            length += 1;
        }
        letters = rest;
    }
    match str::from_utf8(text.split_at(length).0) {
        Ok(text) => panic!("{}", text),
        Err(_) => unreachable!(),
    }
}

/// Gives the place after its last digit.
const fn write_number(text: &mut [u8], start: usize, number: usize) -> usize {
    let last = if number < 10 { start } else { write_number(text, start, number / 10) };
    text[last] = b'0' + (number % 10) as u8;
    last + 1
}
