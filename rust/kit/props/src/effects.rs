//! The short answers to what the player does: debris, dust, rings, arcs, numbers and shake. All come from two fixed
//! pools, in which the newest replaces the oldest. Debris has its own, so that it never pushes a score out.

use crate::Pen;
use crate::camera::Camera;
use crate::decal::Outline;
use crate::model::Shape;
use crate::motion::{fade, ramp, wobble};
use crate::palette::PALE;
use crate::place::{Place, above};
use glam::{Vec2, Vec3A};
use sim::Rng;
use sim::math::{direction, mix};

const DEBRIS: usize = 192;
const SIGNALS: usize = 24;
const GRAVITY: f32 = 38.0;
/// Turning by this from each piece to the next spreads any number of them evenly.
const GOLDEN_ANGLE: f32 = 2.4;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Brick,
    Dust,
    /// A pulse that widens over the ground.
    Ring,
    /// A pulse that faces the player.
    Burst,
    /// A swipe's trail, about this heading. The size's sign says which way it sweeps.
    Arc(f32),
    /// A sign from `decal`, and a value.
    Number(u32, u32),
}

#[derive(Clone, Copy)]
struct Effect {
    look: Look,
    swatch: u8,
    position: Vec3A,
    velocity: Vec3A,
    size: f32,
    age: f32,
    life: f32,
}

#[derive(Clone)]
pub struct Effects {
    /// Reduced motion: no shake, debris or scaling.
    pub calm: bool,
    /// The debris pool, then the signal pool.
    pool: [Effect; DEBRIS + SIGNALS],
    spawned: [usize; 2],
    rng: Rng,
    shake: Vec3A,
    shake_age: f32,
    /// Seconds for which the picture still stands nearly still.
    pub hold: f32,
}

impl Default for Effects {
    fn default() -> Self {
        let zero = Vec3A::ZERO;
        let spent =
            Effect { look: Look::Brick, swatch: 0, position: zero, velocity: zero, size: 0.0, age: 0.0, life: 0.0 };
        let pool = [spent; DEBRIS + SIGNALS];
        Self { calm: false, pool, spawned: [0; 2], rng: Rng::new(0, 0), shake: zero, shake_age: 0.0, hold: 0.0 }
    }
}

impl Effects {
    pub fn signal(&mut self, look: Look, swatch: u8, position: Vec3A, size: f32, life: f32) {
        // A new number takes the place of any that it would cover.
        for old in &mut self.pool[DEBRIS..] {
            if matches!((look, old.look), (Look::Number(..), Look::Number(..)))
                && (old.position - position).length() < 3.0
                && old.size <= size
            {
                old.life = 0.0;
            }
        }
        self.spawned[1] += 1;
        self.pool[DEBRIS + self.spawned[1] % SIGNALS] =
            Effect { look, swatch, position, velocity: Vec3A::ZERO, size, age: 0.0, life };
    }

    /// Throws `count` pieces out from a circle of `radius`, at about `speed`.
    pub fn scatter(&mut self, look: Look, swatch: u8, centre: Vec3A, radius: f32, speed: f32, count: u32) {
        for _ in 0..if self.calm { 0 } else { count } {
            let mut about = |value: f32| value * self.rng.between(0.6, 1.3);
            let outward = direction(self.spawned[0] as f32 * GOLDEN_ANGLE);
            let (rise, size, life) =
                if look == Look::Brick { (11.0, 0.29, 1.2) } else { (1.6, 0.22 + speed * 0.085, 0.75) };
            self.spawned[0] += 1;
            self.pool[self.spawned[0] % DEBRIS] = Effect {
                look,
                swatch,
                position: centre + above(outward * radius, 0.0),
                velocity: above(outward * about(speed), about(rise)),
                size: about(size),
                age: 0.0,
                life: about(life),
            };
        }
    }

    pub fn dust(&mut self, centre: Vec2, radius: f32, speed: f32, count: u32) {
        self.scatter(Look::Dust, PALE, above(centre, 0.3), radius, speed, count);
    }

    /// Jolts the camera this way and back.
    pub fn shake(&mut self, jolt: Vec3A) {
        (self.shake, self.shake_age) = (self.camera_offset() * 0.5 + jolt, 0.0);
    }

    pub fn camera_offset(&self) -> Vec3A {
        if self.calm { Vec3A::ZERO } else { self.shake * wobble(self.shake_age * 1.6, 0.55) }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.shake_age += seconds;
        for effect in self.pool.iter_mut().filter(|effect| effect.age < effect.life) {
            effect.age += seconds;
            effect.position += effect.velocity * seconds;
            if effect.look != Look::Brick {
                effect.velocity /= 1.0 + 3.5 * seconds;
            } else if effect.position.y > effect.size {
                effect.velocity.y -= GRAVITY * seconds;
            } else {
                effect.position.y = effect.size;
                effect.velocity = effect.velocity.with_y(effect.velocity.y.abs()) * 0.45;
            }
        }
    }

    pub fn draw(&self, pen: &mut Pen, camera: &Camera) {
        self.draw_with::<true>(pen, camera, Shape::Box);
    }

    /// With bricks of another shape. A game that has no `ARCS` is spared their code.
    #[inline(always)]
    pub fn draw_with<const ARCS: bool>(&self, pen: &mut Pen, camera: &Camera, brick: Shape) {
        for effect in self.pool.iter().filter(|effect| effect.age < effect.life) {
            let &Effect { look, swatch, position, size, .. } = effect;
            let spent = effect.age / effect.life;
            let (grown, left) = (1.0 - fade(spent, 1.0), ramp(1.0, 0.65, spent));
            let place = Place::at(position);
            match look {
                Look::Brick => {
                    let (spin, size) = (size * 99.0 + grown * 9.0, size * left);
                    pen.solid(
                        brick,
                        swatch,
                        &place.turned(spin, size * 0.1 + spin * 0.7, 0.0),
                        size * 1.4,
                        size * 0.7,
                        size,
                    );
                }
                Look::Dust => {
                    let size = size * ramp(-0.1, 0.2, spent) * (1.0 - spent * spent);
                    // Paler than any lit solid, so that it reads as a cloud.
                    pen.style.flash = if swatch == PALE { 0.5 } else { 0.15 };
                    pen.solid(Shape::Ball, swatch, &place, size, size, size);
                    pen.style.flash = 0.0;
                }
                Look::Ring | Look::Burst => {
                    let radius = size * mix(0.5, 1.0, grown);
                    let place = if look == Look::Ring { place } else { camera.facing(position).moved(0.0, 2.0, 0.0) };
                    let line = Outline::new(radius, size * 0.15 * (1.0 - spent));
                    pen.outline(&place.scaled(radius, 1.0, radius), swatch, left * 0.9, line);
                }
                Look::Arc(_) if !ARCS => {}
                Look::Arc(heading) => {
                    // Three streaks, one over another.
                    for streak in [-0.5, 0.0, 0.5] {
                        let place = place.moved(0.0, streak, 0.0).turned(
                            0.0,
                            heading + (0.5 - grown) * size * 0.3,
                            size * 0.06,
                        );
                        let line = Outline { crescent: true, ..Outline::new(size.abs(), 0.9 * (1.0 - spent * spent)) };
                        pen.outline(&place.scaled(-size, 1.0, size.abs()), swatch, left, line);
                    }
                }
                Look::Number(sign, value) => {
                    let size = if self.calm { size } else { size * (1.0 - 0.4 * wobble(effect.age, 0.35)) };
                    let place = camera.overlay(position + Vec3A::Y * grown * 2.0).scaled(size, size, size);
                    pen.number(&place, swatch, left, sign, value);
                }
            }
        }
    }
}
