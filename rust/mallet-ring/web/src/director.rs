//! Turns a world and its cues into a picture: the camera, the toys, the wheel and the flourishes.

use crate::framing::{self, people_here, whole_view};
use crate::marks::{FILLED, arrow, circle, deadly_mark, draw_hazard};
use crate::models::{CHARGE, MALLET};
use crate::palette::*;
use crate::puppet::{Puppet, STRUCK, TRACE, mallet_of};
use crate::ring::{TABLE_TOP, draw_ring, draw_scenery, draw_staves};
use core::f32::consts::{FRAC_PI_2, TAU};
use glam::{Vec3A, vec3a};
use props::decal::PLUS;
use props::effects::{Effects, Look};
use props::model::Shape;
use props::motion::{fade, ramp};
use props::place::{above, below};
use props::{Beat, Camera, Pen, Place, Shot, Style, Viewport};
use render::Frame;
use sim::math::{heading, sin};
use sim::{Bits, Named, Status};
use world::{Cue, Effect, KNOCKOUT_POINTS, SEATS, Setting, Stage, Stance, WIND_UP, World};

/// The cues that the page hears from bots too.
const SHARED_CUES: u32 = u32::MAX << Cue::Launched as u32;

sim::named! {
    /// The lettering over each person's toy, where there are several.
    pub enum Number { One, Two, Three, Four }
}

#[derive(Default)]
pub struct Director {
    /// `None` until the first frame, which cuts to its shot; later ones glide.
    pub camera: Option<Camera>,
    pub time: f32,
    is_home: bool,
    /// The radius that the ring began with, and the one that it had before its rim last dropped.
    widest: f32,
    last_radius: f32,
    pub puppets: [Puppet; SEATS],
    effects: Effects,
}

impl Director {
    /// Answers what a tick did, and gives the cues that the page should hear.
    pub fn observe(&mut self, world: &World) -> Bits<Cue> {
        let (mut heard, effects) = (world.cues, &mut self.effects);
        for (seat, (fighter, puppet)) in world.fighters.iter().zip(&mut self.puppets).enumerate() {
            let (cues, at) = (fighter.cues, fighter.at);
            let (ground, middle) = (above(at, 0.2), above(at, fighter.y + 1.2));
            heard.add_bits(if fighter.is_person { cues.0 } else { cues.0 & SHARED_CUES });
            if cues.has(Cue::Landed) || cues.has(Cue::Jumped) || cues.has(Cue::Thrown) {
                puppet.jolt_age = 0.0;
            }
            let is_speeding = world.has(Effect::Fast) && cues.has(Cue::Walked) && world.timer.is_multiple_of(12);
            if is_speeding || fighter.stance == Stance::Dash && world.timer.is_multiple_of(3) {
                effects.dust(at, 0.2, 1.5, 1);
            }
            if cues.has(Cue::Launched) || cues.has(Cue::Missed) {
                effects.dust(at, 1.3, 3.0, 7);
                effects.signal(Look::Ring, CREAM, ground, 2.6, 0.35);
            }
            if cues.has(Cue::Missed) || cues.has(Cue::Hit) {
                puppet.pose[2] = STRUCK;
                effects.shake(Vec3A::Y * if cues.has(Cue::Hit) { 0.9 } else { 0.25 });
            }
            if cues.has(Cue::Thrown) || cues.has(Cue::WoundUp) || cues.has(Cue::Refused) && fighter.is_person {
                effects.signal(Look::Burst, WHITE, middle, 1.6, 0.25);
            }
            if cues.has(Cue::Out) {
                effects.signal(Look::Burst, GOLD, middle, 4.0, 0.45);
                effects.scatter(Look::Brick, GOLD, middle, 1.2, 7.0, 7);
                effects.scatter(Look::Brick, BLUE + seat as u8, middle, 1.2, 7.0, 7);
                effects.dust(at, 2.2, 4.5, 12);
            }
            if cues.has(Cue::Scored) && fighter.is_person {
                effects.signal(Look::Number(PLUS, KNOCKOUT_POINTS), GOLD, above(at, 5.0), 1.1, 1.2);
            }
            if world.cues.has(Cue::Picked) && fighter.is_hunter && fighter.is_in() {
                effects.signal(Look::Burst, RED, middle, 3.5, 0.5);
            }
        }
        for hazard in world.hazards.iter().filter(|it| it.is_live() && it.fuse == 0 && !it.is_wave()) {
            effects.scatter(Look::Brick, GOLD, above(hazard.at, 0.5), 0.8, 6.0, 7);
            effects.dust(hazard.at, 1.3, 3.0, 7);
            effects.shake(Vec3A::Y * 0.3);
        }
        // The wheel clicks at each sixteenth of a turn.
        let notches = |ticks| (turns_to_go(world, ticks) * 16.0) as u32;
        let now = world.timer as f32;
        heard.add_if(Cue::Clicked, world.turn > 0 && world.is_spinning() && notches(now) != notches(now + 1.0));
        heard
    }

    pub fn animate(&mut self, world: &World, beat: &Beat) {
        // A winner gets confetti, in each toy's colour by turns.
        let showers = (self.time * 12.0) as u32;
        self.time += beat.seconds;
        if world.left() == 1 && showers != (self.time * 12.0) as u32 {
            self.effects.scatter(Look::Brick, BLUE + (showers % 8) as u8, Vec3A::Y * 6.0, 2.0, 3.0, 2);
        }
        self.widest = self.widest.max(world.radius);
        if world.stage != Stage::Wheel {
            self.last_radius = world.radius;
        }
        for (seat, puppet) in self.puppets[..world.count()].iter_mut().enumerate() {
            puppet.follow(world, seat, self.widest, self.time, beat);
        }
        self.effects.calm = beat.calm;
        self.effects.advance(beat.seconds);
        self.is_home = beat.shot == Shot::Home;
        framing::follow(&mut self.camera, world, &self.puppets, beat);
    }

    pub fn draw(&self, world: &World, still: Option<&Viewport>, frame: &mut Frame) {
        let Some(mut camera) = still.map(|viewport| whole_view(viewport, self.widest)).or(self.camera) else { return };
        camera.focus += self.effects.camera_offset();
        let (pen, time) = (&mut camera.begin(frame, world.radius + 4.0), self.time);
        pen.shadowless(|pen| {
            draw_scenery(pen, world, self.widest, time);
            draw_ring(pen, world, self.widest, time);
            let fall = ramp(0.0, 60.0, world.timer as f32);
            if world.radius < self.last_radius && fall < 1.0 {
                draw_staves(pen, self.last_radius, fall * fall, CREAM, 0.0, time);
            }
        });
        for hazard in world.hazards.iter().filter(|hazard| hazard.is_live() && world.status != Status::Over) {
            draw_hazard(pen, hazard);
        }
        // People's seats come first, and their marks must lie on top.
        for seat in (0..world.count()).rev() {
            self.draw_fighter(pen, world, seat, &camera);
            pen.style = Style::PLAIN;
        }
        self.effects.draw_with::<false>(pen, &camera, Shape::Ball);
    }

    fn draw_fighter(&self, pen: &mut Pen, world: &World, seat: usize, camera: &Camera) {
        let (fighter, puppet, time) = (&world.fighters[seat], &self.puppets[seat], self.time);
        let (at, is_live) = (below(puppet.position), fighter.is_in() && world.status != Status::Over);
        let (ground, feet) = (&Place::on_ground(at), &Place::at(puppet.position));
        let mut watchers = world.fighters.iter().filter(|it| it.is_person && it.is_in()).peekable();
        let is_seen = !is_live || watchers.peek().is_none() || watchers.any(|person| world.sees(person, fighter));

        if self.is_home {
            pen.style.hero = fighter.is_person;
            return puppet.draw(pen, seat, time);
        }
        if world.stage == Stage::Wheel && (fighter.is_hunter && is_live || world.turn == 0 && seat == 0) {
            // The giant mallet. It lies flat, and its head comes to point at the hunter.
            let ticks = world.timer as f32;
            let angle = if world.turn == 0 { time * 0.6 } else { heading(at) - turns_to_go(world, ticks) * TAU };
            let left = world.settings.hundredths(Setting::WheelSeconds) as f32 - ticks;
            let size = world.radius * 0.19 * ramp(0.0, 25.0, left);
            let place = Place::ORIGIN.moved(0.0, size * 0.7, 0.0).turned(FRAC_PI_2, angle, 0.0).yawed(FRAC_PI_2);
            (pen.style.tint, pen.style.hero) = (mallet_of(world).0, true);
            pen.model(&place.scaled(size, size, size).moved(0.0, -0.4, 0.0), MALLET);
        }
        if is_live && fighter.is_attacking() {
            let nearness =
                if fighter.stance == Stance::Leap { 0.0 } else { 1.0 - fighter.timer as f32 / WIND_UP as f32 };
            deadly_mark(pen, at, world.reach(), nearness);
            // A thread ties the mark to its hunter.
            let half = puppet.position.y * 0.5;
            pen.solid(Shape::Slab, RED, &ground.moved(0.0, half, 0.0), 0.04, half, 0.04);
        }
        if !is_seen {
            // A ghost leaves the faintest of traces, and in the dark there is none.
            pen.style.clearness = TRACE;
            if world.has(Effect::Dark) {
                return;
            }
        } else if puppet.mallet.is_some() {
            let glow = &camera.facing(puppet.position + vec3a(-0.5, 1.25, -0.5));
            circle(pen, glow, RED, 0.85, 2.1 + sin(time * 8.0) * 0.2, -1.4);
            if world.has(Effect::Magnetic) {
                for ripple in [3.0, 6.0] {
                    circle(pen, ground, BLUE, 0.8, ripple - (time * 1.5).fract() * 3.0, 0.3);
                }
            }
        } else if is_live {
            if world.has(Effect::Slow) {
                circle(pen, ground, BROWN, 0.7, 1.4, FILLED);
            }
            if world.has(Effect::Grounded) {
                pen.model(&feet.moved(-fighter.facing.x * 1.3, 0.0, -fighter.facing.y * 1.3), &CHARGE[..1]);
            }
            if world.has(Effect::Ghost) && world.stage == Stage::Hunt {
                pen.style.clearness = 0.45;
            }
        }
        if !fighter.is_in() {
            circle(pen, &ground.moved(0.0, TABLE_TOP, 0.0), INK, 0.3, 1.3, -0.8);
        }
        pen.style.hero = fighter.is_person || world.stage == Stage::Over;
        puppet.draw(pen, seat, time);

        if fighter.is_remote && is_live && is_seen {
            pen.style = Style::PLAIN;
            circle(pen, ground, WHITE, 0.8, 1.2, 0.14);
        }
        if fighter.is_person && is_live {
            pen.style = Style::PLAIN;
            if world.has(Effect::Dark) && world.stage == Stage::Hunt {
                circle(pen, ground, CREAM, 0.4, World::SIGHT_IN_THE_DARK + 1.0, -2.5);
            }
            circle(pen, ground, INK, 0.8, 1.3, 0.36);
            circle(pen, ground, if fighter.dash_wait == 0 { GOLD } else { WHITE }, 1.0, 1.22, 0.2);
            let over = &camera.overlay(puppet.position + Vec3A::Y * (4.6 + sin(time * 5.0) * 0.2));
            if people_here(world) > 1 {
                circle(pen, over, INK, 1.0, 0.8, FILLED);
                pen.word(
                    &over.moved(0.0, 0.2, 0.0).turned(-FRAC_PI_2, 0.0, 0.0),
                    GOLD,
                    Number::ALL[seat % 4],
                    2.4,
                    0.7,
                );
            } else {
                arrow(pen, &over.scaled(0.8, 0.8, 0.8));
            }
        }
    }
}

/// How far the wheel has still to turn, this many ticks into its spin.
fn turns_to_go(world: &World, ticks: f32) -> f32 {
    // Each hunter has a mallet, and more than a few passes a second would flicker.
    let mallets = world.fighters.iter().filter(|fighter| fighter.is_hunter).count().max(1);
    fade(ticks, world.wheel_stops() as f32) * 1.5 / mallets as f32
}
