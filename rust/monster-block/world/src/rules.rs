//! The numbers of the game, and what can differ from one round to the next. Times are in ticks. A reach or range runs
//! from the monster's centre to the nearest point of a building's box, or to a car's centre.

pub const ROUND_TICKS: u32 = 4500;
/// A press this long before its action is ready is kept.
pub const PRESS_KEPT_TICKS: u32 = 20;

/// Units a second.
pub const SPEED: f32 = 7.0;
/// A claw that lands slows the monster to this share of its speed until the next is due, so that it stays on target.
pub const CLAWING_PACE: f32 = 0.3;

pub const CLAW_DAMAGE: u32 = 1;
pub const CLAW_TICKS: u32 = 42;
pub const CLAW_REACH: f32 = 3.5;

pub const STOMP_DAMAGE: u32 = 3;
pub const STOMP_TICKS: u32 = 700;
pub const QUAKE_STOMP_TICKS: u32 = 400;
/// Enough for all four corners from the middle of any crossing.
pub const STOMP_RANGE: f32 = 4.6;

pub const CAR_DAMAGE: u32 = 4;
pub const GRAB_REACH: f32 = 3.8;
pub const LIFT_TICKS: u32 = 22;
pub const FLIGHT_TICKS: u32 = 50;
pub const THROW_RANGE: f32 = 12.0;
pub const BLAST_RADIUS: f32 = 3.4;

/// The share of its speed that the monster keeps in water.
pub const WADING_PACE: f32 = 0.55;

pub const LANDMARK_HEALTH: u32 = 8;
/// From the blow that fells a landmark until it lands.
pub const FALL_TICKS: u32 = 110;
pub const FALL_HALF_WIDTH: f32 = 2.0;
/// What a landmark flattens scores this many times over.
pub const FALL_BONUS: u32 = 3;

pub const TANK_HEALTH: u32 = 2;
/// From the blow that holes a tank until it bursts.
pub const BURST_TICKS: u32 = 45;
pub const BURST_DAMAGE: u32 = 3;
/// From the tank's centre: enough for the four lots across its streets, and not for those across its crossings.
pub const BURST_RADIUS: f32 = 8.5;
/// What a burst brings down scores this many times over.
pub const BURST_BONUS: u32 = 2;

pub const COMBO_TICKS: u32 = 350;
pub const MAX_MULTIPLIER: u32 = 5;
pub const HIT_POINTS: u32 = 20;
pub const IMPACT_POINTS: u32 = 75;
pub const POINTS_PER_SECOND_LEFT: u32 = 100;

/// A set of changes to the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Twists(pub u32);

impl Twists {
    /// The monster slides.
    pub const ICE: Self = Self(1);
    /// Every building has one more health.
    pub const FORTIFIED: Self = Self(2);
    /// A collapse deals 1 damage to the next building along the blow.
    pub const DOMINOES: Self = Self(4);
    /// The stomp cools down sooner.
    pub const QUAKE: Self = Self(8);
    /// The claw deals double damage.
    pub const GOLDEN_CLAW: Self = Self(16);
    /// What the page calls them, in the order of their bits.
    pub const NAMES: &[&str] = &["ice", "fortified", "dominoes", "quake", "golden-claw"];
    /// How many twists there are.
    pub const KINDS: u32 = Self::NAMES.len() as u32;

    pub fn has(self, twist: Self) -> bool {
        self.0 & twist.0 != 0
    }
}
