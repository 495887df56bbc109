//! The numbers that a level or a host can change. Each is kept in hundredths, which for a time in seconds is ticks.

use crate::Effect;
use sim::Named;

/// Writes [`Setting`] from each one's name for the host, default, and range. `whole` marks one that takes no fraction.
macro_rules! settings {
    ($($name:ident $host_name:literal = $default:literal in $least:literal..=$most:literal $($whole:ident)?,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Setting { $($name),+ }

        /// For the page, which checks a host's rules by it: each name with its least, its most, and any `whole`.
        pub const LIMITS: &[(&str, &str)] = &[$(($host_name, concat!($least, " ", $most $(, " ", stringify!($whole))?))),+];
        const DEFAULTS: [u16; LIMITS.len()] = [$(hundredths($default as f32)),+];
        const RANGES: [[u16; 2]; LIMITS.len()] = [$([hundredths($least as f32), hundredths($most as f32)]),+];
    };
}

settings! {
    People "people" = 1 in 0..=10 whole,
    Theme "theme" = 0 in 0..=5 whole,
    BotSkill "botSkill" = 1 in 0..=2 whole,
    Fighters "fighters" = 6 in 2..=10 whole,
    HuntSeconds "huntSeconds" = 20 in 1..=60,
    WheelSeconds "wheelSeconds" = 2.5 in 1..=10,
    BetweenSeconds "betweenSeconds" = 1.5 in 1..=10,
    DoubleChance "doubleChance" = 0.2 in 0..=1,
    TripleChance "tripleChance" = 0.1 in 0..=1,
    ChaosChance "chaosChance" = 0.03 in 0..=1,
    FloorChance "floorChance" = 0.22 in 0..=1,
    MalletChance "malletChance" = 0.2 in 0..=1,
    FightersChance "fightersChance" = 0.24 in 0..=1,
    HitChance "hitChance" = 0.3 in 0..=1,
    MaxEffects "maxEffects" = 3 in 0..=10 whole,
    RecentPicks "recentPicks" = 3 in 0..=10 whole,
    HitFall "hitFall" = 1.5 in 0..=3,
    BaseRadius "baseRadius" = 5 in 3..=15,
    MaxRadius "maxRadius" = 15 in 3..=15,
    FighterRadius "radiusPerFighter" = 1 in 0..=3,
    Shrink "shrink" = 1 in 0.25..=3,
    // Each `Peril` has these two, in its order.
    ThunderDelay "thunder.delaySeconds" = 1 in 0.25..=3,
    ThunderRadius "thunder.radius" = 2.4 in 1..=10,
    ChargeDelay "explosive.delaySeconds" = 1.2 in 0.25..=3,
    ChargeRadius "explosive.radius" = 2 in 1..=10,
    LightningDelay "lightning.delaySeconds" = 1 in 0.25..=3,
    LightningRadius "lightning.radius" = 1.6 in 1..=10,
    PulseDelay "pulse.delaySeconds" = 0.5 in 0.25..=3,
    PulseRadius "pulse.radius" = 6 in 1..=10,
    ShockwaveDelay "shockwave.delaySeconds" = 0.4 in 0.25..=3,
    ShockwaveRadius "shockwave.radius" = 5 in 1..=10,
    ThunderSeconds "thunder.seconds" = 6 in 1..=60,
    ThunderEvery "thunder.everySeconds" = 1.5 in 1..=10,
    PulseEvery "pulse.everySeconds" = 1.25 in 1..=10,
    LightningSpots "lightning.spots" = 4 in 0..=10 whole,
}

/// Simple, classic, ember, crystal and desert.
pub const THEMES: usize = 5;
/// However many levels there are, each is one of this many steps of difficulty.
pub const RUNGS: u32 = 17;
/// A level has one of so many seeds, so that the planner can prove every one.
pub const LEVEL_SEEDS: u32 = 50;

/// In the order of [`Effect`].
const WEIGHTS: [u16; Effect::ALL.len()] =
    [115, 100, 120, 115, 130, 100, 100, 120, 125, 100, 100, 100, 100, 100, 100, 100, 100];

const fn hundredths(value: f32) -> u16 {
    (value * 100.0 + 0.5) as u16
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub numbers: [u16; LIMITS.len()],
    /// An effect of weight 0 is off.
    pub weights: [u16; Effect::ALL.len()],
}

impl Settings {
    pub const DEFAULT: Self = Self { numbers: DEFAULTS, weights: WEIGHTS };

    /// From two easy bots and no effects, to nine hard ones and twice the usual chance of each. Level 0 is the default.
    pub fn of_level(level: u32, level_count: u32) -> Self {
        let mut settings = Self::DEFAULT;
        if level > 0 {
            let rung = ((level - 1) * (RUNGS - 1) / (level_count.max(2) - 1)) as u16;
            let numbers = &mut settings.numbers;
            numbers[Setting::Fighters as usize] = 300 + rung * 7 / 16 * 100;
            numbers[Setting::BotSkill as usize] = rung * 200 / 16;
            for chance in &mut numbers[Setting::DoubleChance as usize..Setting::MaxEffects as usize] {
                *chance = *chance * rung / 8;
            }
        }
        settings
    }

    /// The weights are numbered on from the last [`Setting`]. A value is brought into range, and any other number ignored.
    pub fn set(&mut self, number: usize, hundredths: u16) {
        if let Some(&[least, most]) = RANGES.get(number) {
            self.numbers[number] = hundredths.max(least).min(most);
        } else if let Some(weight) = self.weights.get_mut(number - RANGES.len()) {
            *weight = hundredths;
        }
    }

    pub fn hundredths(&self, setting: Setting) -> u32 {
        self.numbers[setting as usize].into()
    }

    pub fn whole(&self, setting: Setting) -> usize {
        self.hundredths(setting) as usize / 100
    }

    pub fn length(&self, setting: Setting) -> f32 {
        self.hundredths(setting) as f32 / 100.0
    }
}
