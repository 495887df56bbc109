//! What a game fills in.

use crate::gauges::numbers_in;
use crate::{CommonGauges, Gauges, LocalSeat};
use glam::Vec2;
use props::{Beat, Camera, Pen, Viewport};
use render::{Capacity, Frame};
use sim::math::from_screen;
use sim::{Bits, Command, Deal, Named, Rules};

pub(crate) const MOST_ACTIONS: usize = 8;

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

    /// The keys that steer, and a gamepad's cross.
    pub enum Arrow { Up, Down, Left, Right }
}

/// A table of a game's own, for its `names.ts`.
pub enum Names {
    /// The `SWATCHES` that `props::swatches!` makes.
    Swatches(&'static [(&'static str, &'static str)]),
    /// An object of this name, whose values are text.
    Record(&'static str, &'static [(&'static str, &'static str)]),
    /// An array of this name. Its members are written in kebab case.
    List(&'static str, &'static [&'static str]),
    /// An enum of this name, made by [`Names::fields`].
    Fields(&'static str, &'static [(&'static str, usize)], usize),
}

impl Names {
    /// The indexes within one item of a list of gauges, and their `Count`.
    pub const fn fields<Item: Gauges>(name: &'static str) -> Self {
        Self::Fields(name, Item::FIELDS, numbers_in::<Item>())
    }
}

/// What the player's devices say.
pub struct Controls<Action> {
    /// Right and down on the screen, each -1..=1.
    pub stick: Vec2,
    pub held: Bits<Action>,
    /// What went down since the last tick, however briefly.
    pub pressed: Bits<Action>,
    /// Likewise the arrows, which the stick already includes. A game that moves in steps counts them.
    pub arrows: Bits<Arrow>,
    /// Where a pointer is held: 0..=1 from the top left of the picture.
    pub pointer: Option<Vec2>,
}

impl<Action> Default for Controls<Action> {
    fn default() -> Self {
        Self {
            stick: Vec2::ZERO,
            held: Bits::default(),
            pressed: Bits::default(),
            arrows: Bits::default(),
            pointer: None,
        }
    }
}

impl<Action> Controls<Action> {
    /// The way to walk on open ground: straight to a held pointer, or else as the stick says.
    pub fn walk(&self, from: Vec2, camera: Option<Camera>) -> Vec2 {
        const ARRIVED: f32 = 0.6;
        let Some((point, camera)) = self.pointer.zip(camera) else { return from_screen(self.stick.x, self.stick.y) };
        let way = camera.spot_under(point, 0.0) - from;
        if way.length() > ARRIVED { way.normalize() } else { Vec2::ZERO }
    }
}

/// A game whose rounds a server can run. The two talk in words, which the game's page passes on.
pub trait Online: Game {
    /// Takes the next word of a message.
    fn hear(&mut self, word: u32);

    /// Acts on the message. Gives 0 if it isn't sound, 2 if the round has been stopped short, and otherwise 1.
    fn receive(&mut self, world: &mut Self::World) -> u32;

    /// The next word for the server, or 0 for none.
    fn say(&mut self) -> u32;
}

/// What stands between a world and the page: its controls and its picture. A ghost has one of its own.
pub trait Game: Sized {
    type World: Rules;
    /// Its buttons: at most 8.
    type Action: Named;
    /// What the page should hear of, for sounds and hints: at most 28.
    type Cue: Named;
    /// What the page can read, besides the [`CommonGauges`].
    type Gauges: Gauges;
    /// Its swatches, and any other names that the page needs.
    const NAMES: &'static [Names];
    const CAPACITY: Capacity = Capacity::ONE_HERO;
    /// The piece of shader that paints its patterns.
    const PAINT: &'static str = render::COMMON_PAINT;
    /// How many vectors its full script has room for, of a mascot's motions. None is touched until there is a mascot.
    const MOTION_ROOM: usize = 0;

    /// `last` is the round before, if there was one, for the camera to carry on from.
    fn new(world: &Self::World, last: Option<&Self>) -> Self;

    /// Hears, before a frame's ticks, where a pointer is held, if it is costly to find what lies under it.
    fn point(&mut self, _world: &Self::World, _pointer: Option<Vec2>) {}

    /// The way to walk on the ground and the [buttons](Command::buttons), for the command that follows `last`.
    fn input(&mut self, world: &Self::World, controls: &Controls<Self::Action>, last: Command) -> (Vec2, u32);

    /// The seats after the player's that share the screen, in a world that has lanes.
    fn local_seats(&mut self) -> &mut [LocalSeat] {
        &mut []
    }

    /// In a round that a server runs, it puts the next tick's world in place, and says so.
    fn follow(&mut self, _world: &mut Self::World, _command: Command) -> bool {
        false
    }

    /// Sees what a tick did, and gives its cues. Ticks go on before a round starts and after it ends.
    fn observe(&mut self, world: &Self::World) -> Bits<Self::Cue>;

    /// Moves the picture on, after a frame's ticks.
    fn animate(&mut self, world: &Self::World, beat: &Beat);

    /// The element has changed size, so the next frame should cut to its shot.
    fn cut(&mut self);

    /// Draws what [`Self::animate`] last made ready, or with a `still` viewport, the whole platform fitted to that.
    fn draw(&mut self, world: &Self::World, still: Option<&Viewport>, frame: &mut Frame);

    /// Draws the character alone, in the pen's style. It is all that shows of a ghost.
    fn draw_character(&self, world: &Self::World, pen: &mut Pen);

    fn portrait(variant: usize, frame: &mut Frame);

    /// Of the `common` gauges, it fills in those that [`CommonGauges::show`] does.
    fn read(world: &Self::World, deal: &Deal, common: &mut CommonGauges, own: &mut Self::Gauges);
}
