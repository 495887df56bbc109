//! A binary arithmetic coder whose digits are base64url. One piece of code both writes and reads: a reader works out
//! each bit from the text, then writes it as a writer would and compares. So a text is sound only if it is exactly
//! what a writer gives, checksum and all.

pub const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// How many digits the coder works on at once, and how many the checksum has.
pub const DIGITS: usize = 5;
const ALL: u32 = (1 << (6 * DIGITS)) - 1;
const FIRST_DIGIT: u32 = 6 * (DIGITS as u32 - 1);

/// How often a 0 and a 1 have come in one kind of place.
pub type Tally = [f64; 2];

pub struct Coder<'a> {
    /// A writer has no source, and a reader no room.
    source: &'a [u8],
    room: &'a mut [u8],
    /// How many digits are settled, and how many of them agree with the source.
    length: usize,
    agreed: usize,
    /// The next digits lie in `low..=high`. A reader has them in `window`.
    low: u32,
    high: u32,
    window: u32,
    checksum: u32,
}

impl<'a> Coder<'a> {
    pub fn new(source: &'a [u8], room: &'a mut [u8]) -> Self {
        let mut coder = Self { source, room, length: 0, agreed: 0, low: 0, high: ALL, window: 0, checksum: 0 };
        (0..DIGITS).for_each(|place| coder.take_in(place));
        coder
    }

    /// Writes the lowest bit of `value`, or reads a bit. It is the cheaper the more often `tally` has seen it.
    #[inline]
    pub fn bit(&mut self, tally: &mut Tally, value: u32) -> u32 {
        let chance_of_zero = (tally[0] + 0.25) / (tally[0] + tally[1] + 0.5);
        let middle = self.low + (f64::from(self.high - self.low) * chance_of_zero) as u32;
        let is_one = if self.room.is_empty() { self.window > middle } else { value & 1 == 1 };
        if is_one {
            (tally[1], self.low) = (tally[1] + 1.0, middle + 1);
        } else {
            (tally[0], self.high) = (tally[0] + 1.0, middle);
        }
        while (self.low ^ self.high) >> FIRST_DIGIT == 0 {
            self.settle_digit();
        }
        is_one.into()
    }

    /// Ends the text with its checksum. Gives its length, which for a reader is 0 unless the source is sound.
    pub fn finish(&mut self) -> usize {
        (0..DIGITS).for_each(|_| self.settle_digit());
        self.low = self.checksum;
        (0..DIGITS).for_each(|_| self.settle_digit());
        let sound = self.agreed == self.length && self.length == self.source.len();
        if sound || !self.room.is_empty() { self.length } else { 0 }
    }

    /// Writes the first digit of `low`.
    #[cold]
    fn settle_digit(&mut self) {
        let character = ALPHABET[(self.low >> FIRST_DIGIT) as usize % ALPHABET.len()];
        if let Some(place) = self.room.get_mut(self.length) {
            *place = character;
        }
        self.agreed += usize::from(self.source.get(self.length) == Some(&character));
        self.checksum = add_to_checksum(self.checksum, character);
        self.take_in(self.length + DIGITS);
        self.length += 1;
        self.low = self.low << 6 & ALL;
        self.high = (self.high << 6 | 63) & ALL;
    }

    fn take_in(&mut self, place: usize) {
        let digit = self.source.get(place).and_then(|&character| digit(character));
        self.window = (self.window << 6 | digit.unwrap_or(0)) & ALL;
    }
}

pub fn digit(character: u8) -> Option<u32> {
    ALPHABET.iter().position(|&each| each == character).map(|digit| digit as u32)
}

/// The factor is odd, so one changed character always changes the sum.
pub const fn add_to_checksum(checksum: u32, character: u8) -> u32 {
    (checksum + character as u32).wrapping_mul(0x0100_0193) & ALL
}
