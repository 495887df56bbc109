//! The seeded generator. Rounds and levels are drawn from it, so its output must never change.

/// A counter passed through an integer hash.
#[derive(Clone, Copy)]
pub struct Rng(pub u32);

impl Rng {
    /// For a constant that is given its real one later.
    pub const UNSEEDED: Self = Self(0);

    /// Each `stream` of a seed is independent, so drawing more from one never disturbs another.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(scramble(seed) ^ scramble(!stream))
    }

    pub fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        scramble(self.0)
    }

    /// A whole number in `0..limit`.
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(limit)) >> 32) as u32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.bits() as f32 / 4_294_967_296.0)
    }

    /// The numbers `0..N` in a random order.
    pub fn order<const N: usize>(&mut self) -> [u8; N] {
        let mut order = [0; N];
        self.fill_shuffled(&mut order);
        order
    }

    fn fill_shuffled(&mut self, order: &mut [u8]) {
        for next in 0..order.len() {
            order[next] = next as u8;
            order.swap(next, self.below(next as u32 + 1) as usize);
        }
    }
}

/// The seed that follows this one in a seeded run of rounds.
pub fn seed_after(seed: u32) -> u32 {
    const NEXT_SEED_STREAM: u32 = 12;
    Rng::new(seed, NEXT_SEED_STREAM).bits()
}

fn scramble(mut bits: u32) -> u32 {
    bits = (bits ^ bits >> 16).wrapping_mul(0x21f0_aaad);
    bits = (bits ^ bits >> 15).wrapping_mul(0x735a_2d97);
    bits ^ bits >> 15
}
