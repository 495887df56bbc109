//! All that a match holds, and how it is first set out.

use crate::{Bot, Cue, Effect, Fighter, Floor, Hazard, SEATS, Setting, Settings, Stage, Stance, THEMES};
use sim::{Bits, Rng, Status};

#[derive(Clone, Copy)]
pub struct World {
    pub status: Status,
    pub stage: Stage,
    /// Ticks since the stage began.
    pub timer: u32,
    /// From 1, or 0 before the first.
    pub turn: u32,
    pub effects: Bits<Effect>,
    pub is_chaos: bool,
    /// It is played ahead of a server, whose word alone knocks anyone out or skips to the end.
    pub is_guess: bool,
    pub radius: f32,
    /// Less than `radius` while the rim is marked to drop.
    pub next_radius: f32,
    /// What the last tick did, besides each fighter's own cues.
    pub cues: Bits<Cue>,
    /// How many turns the host has fixed.
    pub fixed_turns: u32,
    /// The ticks that were played, less any that were skipped.
    pub(crate) ticks: u32,
    pub(crate) seed: u32,
    pub(crate) rng: Rng,
    /// How much the turns with no knockout have taken off the radius.
    pub(crate) shrunk: f32,
    /// How many hunters and how many hazards there have been.
    pub(crate) picks: u32,
    pub(crate) hazards_made: u32,
    /// The host's order for the coming turn, or 0.
    pub(crate) fixed: u32,
    pub settings: Settings,
    pub hazards: [Hazard; 12],
    /// Seats past the count of fighters are out from the start.
    pub fighters: [Fighter; SEATS],
    pub floor: Floor,
}

impl World {
    /// A match that waits for its first input.
    pub fn with(seed: u32, settings: &Settings) -> Self {
        let mut world = Self {
            status: Status::Waiting,
            stage: Stage::Wheel,
            timer: 0,
            turn: 0,
            effects: Bits::default(),
            is_chaos: false,
            is_guess: false,
            radius: 0.0,
            next_radius: 0.0,
            cues: Bits::default(),
            fixed_turns: 0,
            ticks: 0,
            seed,
            rng: Rng::new(seed, 0),
            shrunk: 0.0,
            picks: 0,
            hazards_made: 0,
            fixed: 0,
            settings: *settings,
            hazards: [Hazard::NONE; 12],
            fighters: [Fighter::ABSENT; SEATS],
            floor: Floor::WHOLE,
        };
        world.seat_fighters();
        world
    }

    /// How many began the match.
    pub fn count(&self) -> usize {
        self.settings.whole(Setting::Fighters).max(self.settings.whole(Setting::People))
    }

    pub fn left(&self) -> usize {
        self.fighters.iter().filter(|fighter| fighter.is_in()).count()
    }

    /// The seat whose score counts: the first person's, if there is one.
    pub fn player(&self) -> usize {
        self.fighters.iter().position(|fighter| fighter.is_person).unwrap_or(0)
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.effects.has(effect)
    }

    /// Which of [`THEMES`] the ring has.
    pub fn theme(&self) -> usize {
        self.settings.whole(Setting::Theme).checked_sub(1).unwrap_or(self.seed as usize % THEMES)
    }

    /// Whether one fighter can see another. It decides both what is drawn and what bots know.
    pub fn sees(&self, viewer: &Fighter, other: &Fighter) -> bool {
        let distance = viewer.at.distance(other.at);
        let has_faded = self.has(Effect::Ghost) && !other.is_hunter && self.timer % 200 > 50 && distance > 3.0;
        self.stage != Stage::Hunt || !(has_faded || self.has(Effect::Dark) && distance > Self::SIGHT_IN_THE_DARK)
    }

    pub const SIGHT_IN_THE_DARK: f32 = 5.5;

    fn seat_fighters(&mut self) {
        let (people, skill) = (self.settings.whole(Setting::People), self.settings.hundredths(Setting::BotSkill));
        for seat in 0..self.count() {
            let fighter = &mut self.fighters[seat];
            fighter.stance = Stance::Free;
            fighter.is_person = seat < people;
            // A skill between two gives some bots of each.
            fighter.bot = Bot::new((skill as usize + seat * 37 % 100) / 100, Rng::new(self.seed, !(seat as u32)));
        }
        self.next_radius = self.due_radius();
        self.radius = self.next_radius;
        self.gather(1.0);
    }
}
