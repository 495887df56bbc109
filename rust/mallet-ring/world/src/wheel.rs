//! What the wheel decides: who hunts, and with which effects.

use crate::orders::{FIXES_EFFECTS, HUNTERS_SHIFT};
use crate::{CATEGORIES, Setting, World};
use sim::{Bits, Rng};

impl World {
    pub(crate) fn spin(&mut self) {
        // Each turn has chances of its own, so what was played before doesn't change them.
        self.rng = Rng::new(self.seed, self.turn);
        let fixed = core::mem::take(&mut self.fixed);
        self.fixed_turns += u32::from(fixed != 0);
        let hunters = self.pick_hunters(fixed >> HUNTERS_SHIFT);
        (self.effects, self.is_chaos) = (Bits::default(), false);
        if fixed & FIXES_EFFECTS == 0 {
            self.draw_effects(usize::from(hunters > 1));
        } else {
            self.effects.add_bits(fixed);
        }
    }

    /// `named` has a bit for each seat that the host wants. Gives how many there are.
    fn pick_hunters(&mut self, named: u32) -> usize {
        let (roll, triple) = (self.rng.below(100), self.settings.hundredths(Setting::TripleChance));
        let by_chance = 1
            + usize::from(roll < triple)
            + usize::from(roll < triple + self.settings.hundredths(Setting::DoubleChance));
        let wanted = if named == 0 { by_chance } else { named.count_ones() as usize };
        let mut hunters = 0;
        while hunters < wanted.min(self.left() - 1) {
            // Whoever was named, then whoever has rested longest, and among equals anyone.
            let (mut lowest, mut chosen) = (u32::MAX, 0);
            for (seat, fighter) in self.fighters.iter().enumerate() {
                let wait = if named >> seat & 1 == 1 { 0 } else { 1 + fighter.rests_until.saturating_sub(self.picks) };
                let rank = wait << 24 | self.rng.bits() >> 8;
                if fighter.is_in() && !fighter.is_hunter && rank < lowest {
                    (lowest, chosen) = (rank, seat);
                }
            }
            hunters += 1;
            self.picks += 1;
            let hunter = &mut self.fighters[chosen];
            hunter.is_hunter = true;
            hunter.tally.times_picked += 1;
            hunter.rests_until = self.picks + self.settings.whole(Setting::RecentPicks) as u32;
        }
        hunters
    }

    /// `active` is 1 if there are extra hunters. The first category is any, so that the limit falls on all alike.
    fn draw_effects(&mut self, mut active: usize) {
        let Self { rng, settings, .. } = self;
        self.is_chaos = rng.below(100) < settings.hundredths(Setting::ChaosChance);
        let first = rng.below(4) as usize;
        for category in (first..first + 4).map(|category| category % 4) {
            let chance = settings.numbers[Setting::FloorChance as usize + category];
            let comes_up = rng.below(100) < chance.into() && active < settings.whole(Setting::MaxEffects);
            // Each takes the place of those before it, by its share of the weight so far.
            let (mut total, mut drawn) = (0, 0);
            for effect in CATEGORIES[category]..CATEGORIES[category + 1] {
                let weight = u32::from(settings.weights[effect]);
                total += weight;
                if rng.below(total) < weight && (comes_up || self.is_chaos) {
                    drawn = 1 << effect;
                }
            }
            self.effects.add_bits(drawn);
            active += usize::from(drawn != 0);
        }
    }
}
