//! A model of untidy hands. It knows no game, so it wanders: it changes course about once a second, hammers or holds
//! the first button in bouts, and presses each other one every few seconds.

use core::f32::consts::TAU;
use glam::Vec2;
use sim::Rng;
use sim::math::direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keyboard,
    Stick,
    Mouse,
}

impl Device {
    pub const ALL: [Self; 3] = [Self::Keyboard, Self::Stick, Self::Mouse];
}

/// What the page would pass to `control`.
#[derive(Clone, Copy, Default)]
pub struct Hands {
    pub stick: Vec2,
    pub held: u32,
    pub pressed: u32,
    pub pointer: Option<Vec2>,
}

#[derive(Clone, Copy, PartialEq)]
enum Bout {
    Rest,
    Hammer,
    Hold,
}

/// Times are in seconds.
pub struct Person {
    device: Device,
    rng: Rng,
    now: f32,
    /// The way that they mean to go on the screen, until when, and where their thumb or mouse has got to.
    course: Vec2,
    course_ends: f32,
    reached: Vec2,
    /// When each axis's keys follow the course. Two fingers never move at once.
    keys_follow: [f32; 2],
    bout: Bout,
    bout_ends: f32,
    /// When each button next goes down or up.
    button_changes: [f32; 3],
    hands: Hands,
}

impl Person {
    pub fn new(device: Device, seed: u32) -> Self {
        Self {
            device,
            rng: Rng::new(seed, device as u32),
            now: 0.0,
            course: Vec2::ZERO,
            course_ends: 0.3,
            reached: Vec2::ZERO,
            keys_follow: [0.0; 2],
            bout: Bout::Rest,
            bout_ends: 0.8,
            button_changes: [0.0, 1.5, 3.0],
            hands: Hands::default(),
        }
    }

    /// Lets a frame's time pass.
    pub fn after(&mut self, seconds: f32) -> Hands {
        self.now += seconds;
        self.choose();
        self.steer(seconds);
        self.press();
        self.hands
    }

    fn choose(&mut self) {
        let Self { rng, now, .. } = self;
        if *now >= self.course_ends {
            self.course = if rng.below(4) == 0 { Vec2::ZERO } else { direction(rng.between(0.0, TAU)) };
            self.course_ends = *now + rng.between(0.15, 1.2);
            self.keys_follow = [(); 2].map(|()| *now + rng.between(0.0, 0.09));
        }
        if *now >= self.bout_ends {
            self.bout = [Bout::Rest, Bout::Hammer, Bout::Hammer, Bout::Hold][rng.below(4) as usize];
            self.bout_ends = *now + rng.between(0.8, 2.5);
        }
    }

    fn steer(&mut self, seconds: f32) {
        let tremor = Vec2::new(self.rng.between(-1.0, 1.0), self.rng.between(-1.0, 1.0)) * seconds.sqrt() * 0.6;
        self.reached += (self.course - self.reached) * (seconds * 12.0).min(1.0) + tremor;
        let moving = self.course != Vec2::ZERO;
        match self.device {
            Device::Keyboard => {
                for axis in (0..2).filter(|&axis| self.now >= self.keys_follow[axis]) {
                    self.hands.stick[axis] = (self.course[axis] * 1.3).round() + 0.0;
                }
            }
            Device::Stick => self.hands.stick = if moving { self.reached.clamp_length_max(1.0) } else { Vec2::ZERO },
            Device::Mouse => self.hands.pointer = moving.then_some(self.reached * 0.3 + 0.5),
        }
    }

    fn press(&mut self) {
        self.hands.pressed = 0;
        for (button, changes) in self.button_changes.iter_mut().enumerate() {
            let (bit, was_down) = (1 << button, self.hands.held >> button & 1 == 1);
            let stays = button == 0 && self.bout == if was_down { Bout::Hold } else { Bout::Rest };
            if self.now < *changes || stays {
                continue;
            }
            self.hands.held ^= bit;
            self.hands.pressed |= self.hands.held & bit;
            let (shortest, longest) = match (was_down, button) {
                (false, _) => (0.05, 0.12),
                (true, 0) => (0.07, 0.2),
                (true, _) => (0.5, 6.0),
            };
            *changes = self.now + self.rng.between(shortest, longest);
        }
    }
}
