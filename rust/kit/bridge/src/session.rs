//! One round on show: frames become ticks, and what happens in them becomes cues. It needs no browser.

use crate::game::MOST_ACTIONS;
use crate::run::Run;
use crate::{CommonGauges, Controls, Game};
use glam::Vec2;
use props::{Beat, Pen, Shot, Viewport};
use render::Frame;
use sim::{Bits, Clock, Command, Deal, Named, Replay, Rules, Status};

sim::named! {
    /// The cues that every game has. A game's own take the bits after these.
    pub enum CommonCue {
        /// The frame was long enough to hold a tick, which has used the input.
        Ticked,
        Started,
        Ended,
    }
}

#[repr(C)]
pub struct Session<G: Game> {
    clock: Clock,
    controls: Controls<G::Action>,
    /// The last that the controls gave.
    command: Command,
    /// The player's replay plays, in place of the controls.
    watching: bool,
    shot: Shot,
    pub player: Run<G>,
    ghost: Option<Run<G>>,
}

impl<G: Game> Session<G> {
    pub fn new(deal: &Deal, last: Option<&Self>) -> Self {
        Self {
            clock: Clock::default(),
            controls: Controls::default(),
            command: Command::default(),
            watching: false,
            shot: Shot::Home,
            player: Run::new(deal, last.map(|session| &session.player.game)),
            ghost: None,
        }
    }

    /// Plays this replay of the same deal from the start, in place of the controls.
    pub fn watch(&mut self, replay: &Replay<G::World>) {
        self.player.take(replay);
        self.watching = true;
    }

    /// Takes this replay as the ghost, unless the round has begun or is another. Says whether it did.
    pub fn race(&mut self, replay: &Replay<G::World>) -> bool {
        let fits = self.player.world.status() == Status::Waiting && replay.deal.is_same_round(&self.player.replay.deal);
        if fits {
            self.ghost.insert(Run::new(&replay.deal, None)).take(replay);
        }
        fits
    }

    pub fn remove_ghost(&mut self) {
        self.ghost = None;
    }

    /// `held` and `pressed` are the bits of actions, and then of arrows. A press stays until a tick has used it, even if
    /// the next frame is too short to hold one.
    pub fn control(&mut self, stick: Vec2, held: u32, pressed: u32, pointer: Option<Vec2>) {
        (self.controls.stick, self.controls.pointer) = (stick, pointer);
        self.controls.held = Bits::default();
        self.controls.held.add_bits(held);
        self.controls.pressed.add_bits(pressed);
        self.controls.arrows.add_bits(pressed >> MOST_ACTIONS);
        self.player.game.point(&self.player.world, pointer);
    }

    /// Plays a frame's time, and returns the bits of its cues: the common ones, then the game's.
    pub fn advance(&mut self, ms: f64, shot: Shot, viewport: &Viewport, calm: bool) -> u32 {
        let (mut common, mut own) = (Bits::default(), 0);
        let (seconds, before) = (self.clock.add_frame(ms), self.player.world.status());
        while self.clock.take_tick() {
            own |= self.tick().0;
            common.add(CommonCue::Ticked);
        }
        let after = self.player.world.status();
        common.add_if(CommonCue::Started, before == Status::Waiting && after != before);
        common.add_if(CommonCue::Ended, after == Status::Over && after != before);

        self.shot = shot;
        let beat = &Beat { seconds, between_ticks: self.clock.between_ticks(), shot, viewport, calm };
        self.player.game.animate(&self.player.world, beat);
        if let Some(ghost) = &mut self.ghost {
            ghost.game.animate(&ghost.world, beat);
        }
        common.0 | own << CommonCue::ALL.len()
    }

    /// The ghost plays just the ticks that the player does.
    fn tick(&mut self) -> Bits<G::Cue> {
        let player = &mut self.player;
        let was_over = player.world.status() == Status::Over;
        let cues = if self.watching {
            player.play_back(was_over)
        } else {
            if G::World::HAS_LANES {
                player.play_local_seats();
            }
            let (walk, buttons) = player.game.input(&player.world, &self.controls, self.command);
            self.command = self.command.then(walk, buttons, player.replay.commands().len());
            let cues = player.play(self.command);
            if !was_over && player.world.status() != Status::Waiting {
                player.replay.push(self.command);
            }
            cues
        };
        (self.controls.pressed, self.controls.arrows) = Default::default();
        if let Some(ghost) = &mut self.ghost
            && player.world.status() != Status::Waiting
        {
            ghost.play_back(was_over);
        }
        cues
    }

    /// Draws the last frame's shot, or with a `still` viewport, the whole platform fitted to that.
    pub fn draw(&mut self, still: Option<&Viewport>, frame: &mut Frame) {
        self.player.game.draw(&self.player.world, still, frame);
        if let Some(ghost) = &self.ghost
            && still.is_none()
            && self.shot == Shot::Play
        {
            ghost.game.draw_character(&ghost.world, &mut Pen::ghostly(frame));
        }
    }

    pub fn read(&self, common: &mut CommonGauges, own: &mut G::Gauges) {
        let Run { world, replay: Replay { deal, .. }, .. } = &self.player;
        G::read(world, deal, common, own);
        common.seed = deal.seed.into();
        common.level = deal.level.into();
        common.level_count = deal.level_count.into();
        common.variant = deal.variant as f64;
        common.edition = deal.edition.into();
        common.has_ghost = self.ghost.is_some().into();
        common.lead = self.ghost.as_ref().map_or(0.0, |ghost| common.score - f64::from(ghost.world.standing().score));
    }
}
