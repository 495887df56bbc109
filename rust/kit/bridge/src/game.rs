//! What a game fills in.

use crate::{Bits, CommonGauges, Gauges, Names};
use glam::Vec2;
use props::{Beat, Viewport};
use render::{Frame, Room};
use sim::{Named, Status};

sim::named! {
    /// What the page can have drawn.
    pub enum Subject {
        /// As the player sees it.
        Game,
        /// The whole platform, fitted to the canvas.
        Platform,
        /// One character alone, for a square canvas.
        Portrait,
    }
}

/// All that decides a round, apart from the player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deal {
    pub seed: u32,
    /// 1..=level_count, or 0 for a random-mode round.
    pub level: u32,
    pub level_count: u32,
    /// Which character plays.
    pub variant: usize,
}

/// What the player's devices say.
pub struct Controls<Action> {
    /// Right and down on the screen, each -1..=1.
    pub stick: Vec2,
    pub held: Bits<Action>,
    /// What went down since the last tick, however briefly.
    pub pressed: Bits<Action>,
}

pub trait Game: Sized {
    /// Its buttons: at most 8.
    type Action: Named;
    /// What the page should hear of, for sounds and hints: at most 28.
    type Cue: Named;
    /// What the page can read, besides the [`CommonGauges`].
    type Gauges: Gauges;
    /// Its swatches, and any other names that the page needs.
    const NAMES: &'static [Names];
    const ROOM: Room = Room::ONE_HERO;
    /// The piece of shader that paints its patterns.
    const PAINT: &'static str = render::COMMON_PAINT;

    /// `last` is the round before, if there was one, for the camera to carry on from.
    fn new(deal: &Deal, last: Option<&Self>) -> Self;

    fn status(&self) -> Status;

    /// Hears, before a frame's ticks, where a pointer is held: 0..=1 from the top left of the picture.
    fn point(&mut self, pointer: Option<Vec2>);

    /// Plays one tick, and adds what happened to `cues`. Ticks go on before a round starts and after it ends.
    fn tick(&mut self, controls: &Controls<Self::Action>, cues: &mut Bits<Self::Cue>);

    /// Moves the picture on, after a frame's ticks.
    fn animate(&mut self, beat: &Beat);

    /// The element has changed size, so the next frame should cut to its shot.
    fn cut(&mut self);

    /// Draws what [`Self::animate`] last made ready, or with a `still` viewport, the whole platform fitted to that.
    fn draw(&mut self, still: Option<&Viewport>, frame: &mut Frame);

    fn portrait(variant: usize, frame: &mut Frame);

    fn read(&self, common: &mut CommonGauges, own: &mut Self::Gauges);
}
