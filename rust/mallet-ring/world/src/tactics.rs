//! How bots play. One looks at the ring ten times a second, and what it decides reaches its toy 200 to 400 ms later, as
//! an ordinary command. It knows only what is on the screen.

use crate::moves::LEAP;
use crate::{Action, Bot, Effect, Floor, Stage, Stance, World};
use glam::Vec2;
use sim::Command;

const LOOKS_EVERY: u32 = 10;

struct Nature {
    /// How many looks pass before a decision is acted on.
    delay: usize,
    /// How far it may misjudge a spot, in units.
    blur: f32,
    /// At each look, the chance in 100 that it launches at someone in range, and that it answers a danger.
    boldness: u32,
    alertness: u32,
}

const NATURES: [Nature; 3] = [
    Nature { delay: 4, blur: 1.2, boldness: 5, alertness: 25 },
    Nature { delay: 3, blur: 0.6, boldness: 16, alertness: 50 },
    Nature { delay: 2, blur: 0.3, boldness: 25, alertness: 75 },
];

impl Bot {
    /// Call once a tick.
    pub fn command(&mut self, world: &World, seat: usize) -> Command {
        self.plans[0] = self.plans[0].carried_on();
        if world.timer.is_multiple_of(LOOKS_EVERY) {
            let nature = &NATURES[self.skill];
            self.plans.copy_within(1.., 0);
            let is_playing = world.stage != Stage::Wheel && world.fighters[seat].is_in();
            self.plans[nature.delay] = if is_playing { self.decide(world, seat, nature) } else { Command(0) };
        }
        self.plans[0]
    }

    fn decide(&mut self, world: &World, seat: usize, nature: &Nature) -> Command {
        let (me, lag) = (&world.fighters[seat], (nature.delay as u32 * LOOKS_EVERY) as f32);
        let here = me.after(if me.stance == Stance::Dash { 10.0 } else { lag });
        let is_alert = self.rng.below(100) < nature.alertness;

        // The nearest on the other side, and where they will be by the time that anything is done about it.
        let (mut rival, mut gap) = (None, 99.0);
        for other in &world.fighters {
            let distance = other.after(lag).distance(here);
            let is_rival = other.is_in() && other.is_hunter != me.is_hunter && world.stage == Stage::Hunt;
            if is_rival && world.sees(me, other) && distance < gap {
                (rival, gap) = (Some(other), distance);
            }
        }
        let (mut leap, mut dash) = (false, false);
        if let Some(rival) = rival {
            if me.stance == Stance::Leap {
                let landing = lag + 35.0;
                leap = me.timer < LEAP - 20 && me.after(landing).distance(rival.after(landing)) < 1.0 + nature.blur;
            } else if me.is_hunter {
                leap = gap < 6.0 && self.rng.below(100) < nature.boldness;
            } else {
                dash = is_alert && rival.stance == Stance::WindUp && gap < world.reach() + 1.0 && me.dash_wait == 0;
            }
        }
        for wave in world.hazards.iter().filter(|hazard| hazard.is_wave() && hazard.is_live()) {
            let to_go = here.distance(wave.at) - wave.front() - lag * 0.09;
            leap |=
                is_alert && !me.is_attacking() && to_go > 0.5 && to_go < 3.0 && here.distance(wave.at) < wave.radius;
        }
        // It waits to see what one press did before it makes another.
        let is_pressing = self.plans.iter().any(|plan| plan.buttons() != 0);
        let buttons = if is_pressing {
            0
        } else {
            u32::from(leap) << Action::Leap as u32 | u32::from(dash) << Action::Dash as u32
        };

        // Each of the keyboard's eight ways, and standing still.
        let (mut best, mut least) = (Command(0), f32::MAX);
        for way in 0..9 {
            let command = Command::keyed(way, buttons);
            let spot = here + command.walk() * if dash { 4.0 } else { 1.5 };
            let mut cost = world.danger(spot) + self.rng.between(0.0, nature.blur);
            if let Some(rival) = rival {
                let distance = spot.distance(rival.after(lag + 20.0));
                cost += if me.is_hunter { distance } else { -distance.min(7.0) };
            }
            if cost < least {
                (best, least) = (command, cost);
            }
        }
        best
    }
}

impl World {
    /// How bad a spot looks: the rim, the marks and the cracks.
    fn danger(&self, spot: Vec2) -> f32 {
        let margin = if self.has(Effect::Hidden) {
            0.8
        } else if self.has(Effect::Ice) {
            3.0
        } else {
            1.8
        };
        let mut danger = spot.length() * 0.15 + (spot.length() + margin - self.next_radius).max(0.0) * 3.0;
        for hazard in self.hazards.iter().filter(|hazard| hazard.fuse > 0) {
            danger +=
                (hazard.radius + 1.0 - spot.distance(hazard.at)).max(0.0) * if hazard.is_wave() { 0.3 } else { 3.0 };
        }
        if self.has(Effect::Fragile) {
            let wear = f32::from(self.floor.0[Floor::tile_at(self.radius, spot)]);
            danger += wear * wear * 0.0003;
        }
        danger
    }
}
