//! A landmark or a tank on show. A landmark tips slowly over the edge of its foot, gathers speed, and breaks into its
//! tiers where it lands. A tank swells, and goes up in a ball of fire.

use super::{BuildingView, DESIGN_HALF, GRAND_RUBBLE, draw_rubble};
use crate::facade::ARCHED;
use crate::models::landmarks::{CROWN_SCALE, TIER_HEIGHT, TOWERS};
use crate::palette::*;
use core::f32::consts::FRAC_PI_2;
use glam::Vec3A;
use props::Pen;
use props::effects::{Effects, Look};
use props::motion::{ramp, wobble};
use props::place::{Place, above, below};
use sim::math::heading;
use sim::{Rng, TICK_MS};
use world::city::{Building, EDGE, HINGE};
use world::rules::{BURST_TICKS, FALL_TICKS};

/// The picture shows a blow late, and holds on it. Its fuses are this much shorter, so that they end with the world's.
const LAG: f32 = 0.13;

impl BuildingView {
    /// Seconds since it landed or burst. It is negative until then.
    fn since_havoc(&self, building: &Building) -> f32 {
        let fuse = if building.is_landmark() { FALL_TICKS } else { BURST_TICKS };
        if self.health > 0 { -9.0 } else { self.age + LAG - (fuse * TICK_MS) as f32 / 1000.0 }
    }

    pub(super) fn advance_tower(&mut self, building: &Building, effects: &mut Effects) {
        if self.storeys_burst > 0 || self.since_havoc(building) < 0.0 {
            return;
        }
        self.storeys_burst = 1;
        let (length, radius) = building.havoc();
        let (clouds, speed) = if building.is_landmark() { ([TRIM; 2], 11.0) } else { ([YELLOW, ORANGE], 17.0) };
        for step in 1..6 {
            let spot = building.centre + self.blow * (length * step as f32 * 0.2);
            let cloud = clouds[step % 2];
            effects.scatter(Look::Dust, cloud, above(spot, 1.0), 1.5, speed, 7);
            effects.scatter(Look::Brick, self.colour, above(spot, 1.0), 1.5, 7.0, 4);
            // A tank's steps are all on one spot, and its ring spans half the picture, so it has only one.
            if step == 5 || building.is_landmark() {
                effects.signal(Look::Ring, cloud, above(spot, 0.2), radius + 4.0, 0.6);
            }
        }
        effects.shake(Vec3A::Y * (0.9 + length * 0.06));
        effects.hold = 0.07 + length * 0.005;
    }

    pub(super) fn draw_tower(&self, pen: &mut Pen, building: &Building, trodden: f32) {
        let tower = &TOWERS[building.kind as usize - 1];
        let (since, mut rng) = (self.since_havoc(building), Rng::new(self.seed, 0));
        let broken = ramp(0.0, 0.25, since);
        let gone = if self.health > 0 { 0.0 } else { ramp(0.0, self.age - since, self.age) };
        let lot = Place::on_ground(building.centre);
        if gone > 0.0 {
            draw_rubble(pen, &lot.scaled(1.0, gone - trodden * 0.8, 1.0), &mut rng, GRAND_RUBBLE);
        }
        let mut size = building.half.min_element() / DESIGN_HALF;
        let mut pitch = wobble(self.age, 0.5) * 0.03;
        if building.is_landmark() {
            pitch += (0.2 + gone * gone * 0.8) * gone * FRAC_PI_2;
        } else if since < 0.0 {
            size += gone * gone * 0.4;
        } else {
            return;
        }

        let along = heading(self.blow);
        let bounce = wobble(since.max(0.0) * 0.5, 0.3).abs() * broken;
        let hinge = lot.moved(0.0, bounce * 3.0 - broken * 0.3, 0.0).scaled(1.0, 1.0 - broken * 0.6, 1.0).yawed(along);
        let stack = hinge.moved(0.0, 0.0, HINGE).turned(pitch, 0.0, 0.0).moved(0.0, 0.0, -HINGE).yawed(-along);
        let slip = (1.0 - self.health as f32 / building.full_health as f32) * 0.06 + broken * 0.3;
        (pen.style.pattern, pen.style.variation) = (ARCHED, 0.8);
        // From the top down, so that the floor which each tier hides is never shaded.
        for tier in (0..tower.tiers + 1).rev() {
            let mut askew = || rng.between(-slip, slip);
            let mut place =
                stack.moved(askew(), f32::from(tier) * TIER_HEIGHT, askew()).turned(askew() * broken, askew(), 0.0);
            // What lands beyond the platform drops to the table.
            if below(place.0.translation).abs().max_element() > EDGE {
                place.0.translation.y -= broken * 1.8;
            }
            pen.style.tint = tower.colours[usize::from(tier % 2)];
            let (model, width, height) = if tier < tower.tiers {
                (tower.tier, 1.0 - f32::from(tier * tower.taper) * 0.01, 1.0 - broken * 0.2)
            } else {
                (tower.crown, CROWN_SCALE, CROWN_SCALE * size)
            };
            pen.model(&place.scaled(width * size, height, width * size), model);
        }
    }
}
