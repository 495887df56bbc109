//! Names a run by what it scored and when, and not by its text or its commands. So it stays the same when a copy has
//! another character that plays alike, input that changes nothing, a later start, or more after the end.

use sim::Standing;

pub struct Fingerprint {
    /// 64-bit FNV-1a.
    hash: u64,
    /// The score without its time bonus, which a later start would change, and the tick of its last change.
    points: u32,
    scored_at: Option<u32>,
}

impl Fingerprint {
    pub fn new(game: &str, edition: u32, start: &Standing) -> Self {
        let mut fingerprint = Self { hash: 0xcbf2_9ce4_8422_2325, points: start.score, scored_at: None };
        game.bytes().map(u32::from).chain([edition, start.block]).for_each(|word| fingerprint.add(word));
        fingerprint
    }

    /// Call after every tick.
    #[inline]
    pub fn follow(&mut self, &Standing { score, time_bonus, ticks_played: tick, .. }: &Standing) {
        if self.points != score - time_bonus {
            self.points = score - time_bonus;
            let interval = self.scored_at.replace(tick).map_or(0, |last| tick - last);
            self.add(interval);
            self.add(self.points);
        }
    }

    pub fn finish(self) -> String {
        format!("{:016x}", self.hash)
    }

    fn add(&mut self, word: u32) {
        for byte in word.to_le_bytes() {
            self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }
}
