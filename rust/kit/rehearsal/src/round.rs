//! A person's round, played frame by frame as the page plays it.

use crate::person::{Device, Person};
use crate::texts::write;
use bridge::{CommonGauges, Game, Gauges, Session};
use glam::Vec2;
use props::{Shot, Viewport};
use sim::{Deal, Rng, Rules, Status};

pub const VIEWPORT: Viewport = Viewport::whole(Vec2::new(1280.0, 720.0));

/// Any of the game's deals: one in three is a level.
pub fn deal_for<World: Rules>(case: u32) -> Deal {
    let rng = &mut Rng::new(case, 0);
    let level_count = 1 + rng.below(40);
    Deal {
        seed: rng.bits(),
        level: if case % 3 == 2 { 1 + rng.below(level_count) } else { 0 },
        level_count,
        variant: rng.below(World::VARIANTS as u32) as usize,
        edition: rng.below(World::EDITIONS.len() as u32),
    }
}

pub struct Round<G: Game> {
    pub session: Box<Session<G>>,
    person: Person,
}

impl<G: Game> Round<G> {
    /// `person` seeds the hands.
    pub fn new(deal: &Deal, device: Device, person: u32) -> Self {
        Self { session: Box::new(Session::new(deal, None)), person: Person::new(device, person) }
    }

    /// Gives the frame's cues.
    pub fn frame(&mut self, ms: f64) -> u32 {
        let hands = self.person.after(ms as f32 / 1000.0);
        self.session.control(hands.stick, hands.held, hands.pressed, hands.pointer);
        self.session.advance(ms, Shot::Play, &VIEWPORT, false)
    }

    /// Plays at 60 frames a second, for this long or until the round is over.
    pub fn played_for(mut self, seconds: u32) -> Self {
        for _ in 0..seconds * 60 {
            if !self.is_over() {
                self.frame(1000.0 / 60.0);
            }
        }
        self
    }

    pub fn finished(mut self) -> Self {
        while !self.is_over() {
            self = self.played_for(1);
        }
        self
    }

    pub fn is_over(&self) -> bool {
        self.session.player.world.status() == Status::Over
    }

    pub fn gauges(&self) -> CommonGauges {
        let (mut common, mut own) = (CommonGauges::ZERO, G::Gauges::ZERO);
        self.session.read(&mut common, &mut own);
        common
    }

    pub fn text(&self) -> String {
        write::<G::World>(&self.session.player.replay)
    }
}
