//! The parts and the joints that every monster has.

use glam::Vec3;
use props::model::Model;

/// A jointed monster, standing on the origin and facing +z. Its limbs are the ones on its +x side.
pub struct Toy {
    /// These four are written where they are when it stands still.
    pub body: Model,
    pub head: Model,
    pub jaw: Model,
    pub eyes: Model,
    /// A limb hangs down -y from its joint, as long as it is at rest. It stretches; hands and feet don't.
    pub arm: Model,
    pub leg: Model,
    /// Round the wrist, with the fingers toward -y. `TINT` is `hand_colour`, or gold.
    pub hand: Model,
    /// On the ground, under the ankle.
    pub foot: Model,
    /// Spins about the body's z axis at the height of its shoulders.
    pub key: Model,
    /// A length of tail, centred and running along y, at the thickness of its root.
    pub tail: Model,
    pub hand_colour: u8,
    pub neck_height: f32,
    pub eye_height: f32,
    pub shoulder: Vec3,
    pub wrist: Vec3,
    pub hip: Vec3,
    /// Where the underside of a held car is.
    pub load: Vec3,
    /// How far from the body's axis a wrist may be, unless it strikes.
    pub wrist_limit: f32,
    /// How near a wall a striking wrist may come: at least the arm's radius, and within 0.3 of the hand's.
    pub wrist_clearance: f32,
}
