//! The scores that win bronze, silver and gold. `npm run medals` shows how three kinds of player fare against them.

use crate::Twists;
use crate::city::City;
use crate::plan::PLANS;

/// Each medal's share of the plan's par, in tenths.
const SHARES: [u32; 3] = [3, 7, 10];
/// With the golden claw even a careless route keeps its combo, so par is higher by this.
const GOLDEN_CLAW_PAR: u32 = 5;
/// Medals are rounded down to this.
const STEP: u32 = 500;

impl City {
    /// The score for bronze (0), silver (1) or gold (2). A classic city has no medals, and gives 0.
    pub fn medal(&self, medal: usize) -> u32 {
        let Some(grand) = &self.grand else { return 0 };
        let worth: u32 = self.buildings.iter().map(|building| building.worth()).sum();
        let par = u32::from(PLANS[grand.plan].par) + GOLDEN_CLAW_PAR * u32::from(grand.twists.has(Twists::GOLDEN_CLAW));
        worth * par * SHARES[medal] / (100 * STEP) * STEP
    }
}
