//! One round in play: frames become ticks, and what happens in them becomes cues. It needs no browser.

use crate::{Bits, CommonCue, Controls, Deal, Game};
use glam::Vec2;
use props::{Beat, Shot, Viewport};
use sim::{Clock, Named, Status};

pub struct Session<G: Game> {
    pub game: G,
    clock: Clock,
    controls: Controls<G::Action>,
}

impl<G: Game> Session<G> {
    pub fn new(deal: &Deal, last: Option<&Self>) -> Self {
        Self {
            game: G::new(deal, last.map(|session| &session.game)),
            clock: Clock::default(),
            controls: Controls { stick: Vec2::ZERO, held: Bits::default(), pressed: Bits::default() },
        }
    }

    /// `held` and `pressed` are the bits of actions. A press stays until a tick has used it, even if the next frame is
    /// too short to hold one.
    pub fn control(&mut self, stick: Vec2, held: u32, pressed: u32, pointer: Option<Vec2>) {
        self.controls.stick = stick;
        self.controls.held = Bits::default();
        self.controls.held.add_bits(held);
        self.controls.pressed.add_bits(pressed);
        self.game.point(pointer);
    }

    /// Plays a frame's time, and returns the bits of its cues: the common ones, then the game's.
    pub fn advance(&mut self, ms: f64, shot: Shot, viewport: &Viewport, calm: bool) -> u32 {
        let (mut common, mut own) = (Bits::default(), Bits::default());
        let (seconds, before) = (self.clock.add_frame(ms), self.game.status());
        while self.clock.take_tick() {
            self.game.tick(&self.controls, &mut own);
            self.controls.pressed = Bits::default();
            common.add(CommonCue::Ticked);
        }
        let after = self.game.status();
        common.add_if(CommonCue::Started, before == Status::Waiting && after != before);
        common.add_if(CommonCue::Ended, after == Status::Over && after != before);

        self.game.animate(&Beat { seconds, between_ticks: self.clock.between_ticks(), shot, viewport, calm });
        common.0 | own.0 << CommonCue::ALL.len()
    }
}
