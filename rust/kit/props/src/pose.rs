//! A body's pose as a row of numbers, one for each of a game's channels. A move is a short list of keyed poses, each held
//! for a time. A figure eases toward whichever is current, so poses blend and none is ever overshot.

use core::ops::{Index, IndexMut};
use sim::Named;

const STEPS_PER_UNIT: f32 = 40.0;

/// One of the numbers of a pose, and how a move treats it.
pub trait Channel: Named {
    /// Where its value goes when a move leads with the other side, and the sign that it takes there.
    fn mirrored(self) -> (Self, f32) {
        (self, 1.0)
    }

    /// A move adds to it, as it does to feet that must keep walking. Otherwise a move replaces it.
    fn is_kept(self) -> bool {
        false
    }
}

/// One pose of a move, made by [`key!`](crate::key).
pub struct Key<const CHANNELS: usize> {
    until_centiseconds: u8,
    steps: [i8; CHANNELS],
}

impl<const CHANNELS: usize> Key<CHANNELS> {
    pub const fn new(until: f32, values: &[(usize, f32)]) -> Self {
        let mut steps = [0; CHANNELS];
        let mut next = 0;
        while next < values.len() {
            steps[values[next].0] = (values[next].1 * STEPS_PER_UNIT) as i8;
            next += 1;
        }
        Self { until_centiseconds: (until * 100.0) as u8, steps }
    }
}

/// `key!(0.2, Jump = 1.0, Arm = 2.6)` holds until 0.2 seconds into its move, which may last 2.55. Values are kept to
/// 0.025, within ±3.175, and a channel that is left out is 0.
#[macro_export]
macro_rules! key {
    ($until:expr $(, $channel:ident = $value:expr)*) => {
        $crate::pose::Key::new($until, &[$(($channel as usize, $value)),*])
    };
}

#[derive(Clone, Copy)]
pub struct Pose<const CHANNELS: usize>([f32; CHANNELS]);

impl<const CHANNELS: usize> Default for Pose<CHANNELS> {
    fn default() -> Self {
        Self([0.0; CHANNELS])
    }
}

impl<C: Channel, const CHANNELS: usize> Index<C> for Pose<CHANNELS> {
    type Output = f32;

    #[inline(always)]
    fn index(&self, channel: C) -> &f32 {
        &self.0[channel.index()]
    }
}

impl<C: Channel, const CHANNELS: usize> IndexMut<C> for Pose<CHANNELS> {
    #[inline(always)]
    fn index_mut(&mut self, channel: C) -> &mut f32 {
        &mut self.0[channel.index()]
    }
}

impl<const CHANNELS: usize> Pose<CHANNELS> {
    /// Lays a move over this pose, `age` seconds after it began. A move that has ended changes nothing.
    pub fn play<C: Channel>(&mut self, keys: &[Key<CHANNELS>], age: f32, other_side_leads: bool) {
        let Some(key) = keys.iter().find(|key| age * 100.0 < key.until_centiseconds.into()) else { return };
        for (&channel, &steps) in C::ALL.iter().zip(&key.steps) {
            let (channel, sign) = if other_side_leads { channel.mirrored() } else { (channel, 1.0) };
            let value = &mut self[channel];
            *value = if channel.is_kept() { *value } else { 0.0 } + sign * f32::from(steps) / STEPS_PER_UNIT;
        }
    }

    pub fn ease_toward(&mut self, goal: &Self, amount: f32) {
        for (value, goal) in self.0.iter_mut().zip(&goal.0) {
            *value += (goal - *value) * amount;
        }
    }
}
