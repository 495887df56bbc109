//! The chase: running, jumping and dashing, and a hunter's gust and slam.

use crate::fighter::unit;
use crate::{Action, Cause, Cue, Effect, Floor, Peril, SEATS, Setting, Stage, Stance, World};
use glam::Vec2;

const SPEED: f32 = 0.062;
const GRAVITY: f32 = 0.0026;
/// A jump rises 1.3, and a gust, against less gravity, 4.4.
const JUMP: f32 = 0.083;
const GUST: f32 = 0.12;
const GUST_GRAVITY: f32 = 0.0016;
/// After this long the slam comes by itself, so every landing is announced.
pub(crate) const LEAP: u32 = 120;
/// Long enough to see it, and to dash.
pub const WIND_UP: u32 = 34;
const SLAM: f32 = -0.34;
const OPEN: u32 = 70;
const DASH: f32 = 0.29;
pub const DASH_WAIT: u32 = 220;
/// Toys stand this far apart, and keep their footing this far over the edge.
const GIRTH: f32 = 1.4;
const TOEHOLD: f32 = 0.4;
/// A toy that sinks this far is out.
const DEPTH: f32 = -2.0;

/// For each [`Stance`]: the share of running speed that steering gives, and how much of the way there a tick goes.
const HANDLING: [[f32; 2]; 9] = [
    [0.0, 0.0],
    [1.0, 0.16],
    [0.0, 0.04],
    [1.3, 0.09],
    [1.15, 0.055],
    [0.0, 0.3],
    [0.0, 0.3],
    [0.0, 0.2],
    [0.0, 0.045],
];

impl World {
    /// How far from a slam's middle a toy's middle is hit.
    pub fn reach(&self) -> f32 {
        if self.has(Effect::Golden) { 2.4 } else { 1.7 }
    }

    /// Acts on a fighter's buttons, and steers it.
    pub(crate) fn steer(&mut self, seat: usize) {
        let (effects, is_hunt, rim) = (self.effects, self.stage == Stage::Hunt, self.radius - 0.7);
        let fighter = &mut self.fighters[seat];
        let (mut walk, command) = (fighter.command.walk(), fighter.command);
        let (leap, dash) = (command.has(Action::Leap as u32), command.has(Action::Dash as u32));
        if walk != Vec2::ZERO {
            fighter.facing = unit(walk);
            fighter.cues.add(Cue::Walked);
        }
        fighter.dash_wait = fighter.dash_wait.saturating_sub(1);
        fighter.timer = fighter.timer.saturating_sub(1);

        let (is_armed, is_done) = (fighter.is_hunter && is_hunt, fighter.timer == 0);
        match fighter.stance {
            Stance::Leap if leap || is_done => fighter.take(Stance::WindUp, WIND_UP, Cue::WoundUp),
            Stance::WindUp if is_done => (fighter.stance, fighter.rise, fighter.peak) = (Stance::Slam, SLAM, fighter.y),
            Stance::Leap | Stance::WindUp | Stance::Slam => {}
            Stance::Free if leap && is_armed && fighter.y >= 0.0 => {
                fighter.rise = GUST;
                fighter.take(Stance::Leap, LEAP, Cue::Launched);
                fighter.cues.add(Cue::Attacked);
            }
            Stance::Free if dash && !is_armed && fighter.dash_wait == 0 => {
                (fighter.velocity, fighter.dash_wait) = (fighter.facing * DASH, DASH_WAIT);
                fighter.take(Stance::Dash, 14, Cue::Dashed);
            }
            Stance::Free if leap && fighter.y == 0.0 && !effects.has(Effect::Grounded) => {
                fighter.rise = JUMP;
                fighter.cues.add(Cue::Jumped);
            }
            _ => {
                fighter.cues.add_if(Cue::Refused, leap || dash);
                if is_done {
                    fighter.stance = Stance::Free;
                }
            }
        }

        // A toy teeters at the rim, which leaves time to turn back.
        let outward = unit(fighter.at);
        if fighter.at.length() > rim && walk.dot(outward) > 0.0 {
            walk -= outward * (walk.dot(outward) * 0.85);
        }
        let [mut pace, mut grip] = HANDLING[fighter.stance as usize];
        if effects.has(Effect::Slow) {
            pace *= 0.65;
        }
        if effects.has(Effect::Fast) {
            pace *= 1.4;
        }
        if !fighter.is_attacking() && (effects.has(Effect::Ice) || effects.has(Effect::Jelly)) {
            grip = grip.min(if effects.has(Effect::Ice) { 0.028 } else { 0.06 });
        }
        fighter.velocity += (walk * (pace * SPEED) - fighter.velocity) * grip;
    }

    /// Toys keep apart, a dash shoves, and a magnet draws. All of it is settled before anyone moves, so that no seat
    /// comes first.
    pub(crate) fn jostle(&mut self, seat: usize) -> Vec2 {
        let mut nudge = Vec2::ZERO;
        for rival in 0..SEATS {
            let (other, fighter) = (&self.fighters[rival], &self.fighters[seat]);
            if rival == seat || !other.is_in() {
                continue;
            }
            let away = fighter.at - other.at;
            let distance = away.length();
            if self.has(Effect::Magnetic) && other.is_hunter && !fighter.is_hunter && distance < 6.0 {
                nudge -= unit(away) * 0.02;
            }
            if distance < GIRTH && (fighter.y - other.y).abs() < GIRTH && !fighter.is_attacking() {
                nudge += unit(away) * ((GIRTH - distance) * 0.3);
                if other.stance == Stance::Dash && !matches!(fighter.stance, Stance::Dash | Stance::Thrown) {
                    let from = other.after(-4.0);
                    self.fighters[seat].throw(from, 0.19, rival);
                }
            }
        }
        nudge
    }

    /// Moves a fighter, and lands it or lets it fall.
    pub(crate) fn travel(&mut self, seat: usize, nudge: Vec2) {
        let (is_fragile, is_jelly) = (self.has(Effect::Fragile), self.has(Effect::Jelly));
        let fighter = &mut self.fighters[seat];
        let was_at = fighter.y;
        fighter.at += fighter.velocity + nudge;
        fighter.rise -= match fighter.stance {
            Stance::Leap => GUST_GRAVITY,
            Stance::WindUp => fighter.rise * 0.5 - 0.004,
            _ => GRAVITY,
        };
        fighter.y += fighter.rise;
        if fighter.y > 0.0 {
            return;
        }
        let mut is_held = was_at > -0.3 && fighter.at.length() < self.radius + TOEHOLD;
        if is_fragile && is_held {
            let wear = &mut self.floor.0[Floor::tile_at(self.radius, fighter.at)];
            *wear += u8::from(*wear < Floor::CRACKED);
            is_held = *wear < Floor::GONE;
        }
        if is_held {
            fighter.cues.add_if(Cue::Landed, was_at > 0.0);
            (fighter.y, fighter.rise) = (0.0, if is_jelly { JUMP } else { 0.0 });
            if fighter.stance == Stance::Free {
                fighter.blame_nobody();
            }
        } else if fighter.y < DEPTH {
            fighter.knock_out(Cause::Fall);
        }
    }

    /// Lands a slam that has reached the floor's level. It comes after everyone has moved, or a runner in an earlier seat
    /// would be a step further away than one in a later.
    pub(crate) fn slam(&mut self, seat: usize) {
        if self.fighters[seat].stance != Stance::Slam || self.fighters[seat].y > 0.0 {
            return;
        }
        let (at, mut nearest, mut victim) = (self.fighters[seat].at, self.reach(), None);
        let is_too_low = self.fighters[seat].peak < self.settings.length(Setting::HitFall);
        for (rival, other) in self.fighters.iter().enumerate() {
            let distance = other.at.distance(at);
            if other.is_in() && !other.is_hunter && distance < nearest && !is_too_low && self.stage == Stage::Hunt {
                (nearest, victim) = (distance, Some(rival));
            }
        }
        if self.has(Effect::Explosive) {
            self.mark(Peril::Charge, at, seat);
        }
        let hunter = &mut self.fighters[seat];
        let Some(victim) = victim else {
            hunter.cues.add_if(Cue::TooLow, is_too_low);
            return hunter.take(Stance::Open, OPEN, Cue::Missed);
        };
        (hunter.y, hunter.rise) = (0.0, GUST);
        hunter.take(Stance::Free, 0, Cue::Hit);
        self.fighters[victim].by = seat;
        self.fighters[victim].knock_out(Cause::Mallet);
        if self.has(Effect::Shockwave) {
            self.mark(Peril::Shockwave, at, seat);
        }
        if self.has(Effect::Lightning) {
            for _ in 0..self.settings.whole(Setting::LightningSpots) {
                self.mark_near_someone(Peril::Lightning, seat);
            }
        }
    }
}
