//! Turns keys, sticks and pointers into single moves. A press is one step, and a hold is one every so often.

use bridge::{Arrow, Controls};
use glam::Vec2;
use props::Camera;
use sim::Named;
use world::{Move, Queue, Way, World};

sim::named! {
    /// While `Turn` is held, a direction only faces that way.
    pub enum Action { Jump, Use, Turn }
}

/// Ticks from one held step to the next, from a stick's first step to its second, and from a pointer's.
const REPEAT: u32 = 20;
const FIRST_REPEAT: u32 = 30;
const LONGEST_CLICK: u32 = 40;
/// A stick steps from this lean. It pushes what the worker doesn't face yet only from the firm one, and turns short of it.
const LEAN: f32 = 0.4;
const FIRM: f32 = 0.9;
/// A pointer this near the worker, in the scene's units, is on it.
const ON_WORKER: f32 = 1.0;

#[derive(Default)]
pub struct Stepper {
    /// What is held, and the ticks until it repeats.
    way: Option<Way>,
    wait: u32,
    /// It has only turned to face something, and will push as soon as the stick is firm.
    primed: bool,
    /// Ticks for which a change of way is still taken for fingers rolling over keys, whose presses are counted apart.
    keyed: u32,
    /// A pointer was down at the last tick.
    pointed: bool,
    /// This frame has brought a press. However many ticks it holds, they can't tell that from a hold.
    pressed: bool,
    /// A command holds one move, so any more wait here.
    queue: Queue,
}

/// Which side of the worker a point of the picture is on, unless it is on them.
fn side(world: &World, camera: &Camera, point: Vec2) -> Option<Way> {
    let mut offset = camera.offset_from(scene::centre(&world.depot, world.worker.at), point);
    // In the lane, anywhere to one side means that side.
    if world.depot.depth == 1 && offset.x.abs() > ON_WORKER {
        offset.y = 0.0;
    }
    (offset.abs().max_element() > ON_WORKER).then(|| Way::nearest(offset))
}

/// A gentle press only turns to what it would push.
fn must_face(world: &World, way: Way) -> bool {
    world.would_push(way) && world.worker.facing != way
}

impl Stepper {
    pub fn begin_frame(&mut self) {
        self.pressed = false;
    }

    /// Call once a tick.
    pub fn read(&mut self, world: &World, controls: &Controls<Action>, camera: Option<&Camera>) -> Option<Move> {
        let turning = controls.held.has(Action::Turn) || controls.pressed.has(Action::Turn);
        (self.wait, self.keyed) = (self.wait.saturating_sub(1), self.keyed.saturating_sub(1));
        for (&arrow, &way) in Arrow::ALL.iter().zip(Way::ALL) {
            if controls.arrows.has(arrow) {
                self.press(world, way, turning, REPEAT);
                (self.keyed, self.primed) = (REPEAT, false);
            }
        }
        match controls.pointer.zip(camera) {
            Some((point, camera)) => self.follow_pointer(world, side(world, camera, point), turning),
            None => self.follow_stick(world, controls.stick, turning),
        }
        self.pointed = controls.pointer.is_some();
        for (action, wanted) in [(Action::Jump, Move::Jump), (Action::Use, Move::Use)] {
            if controls.pressed.has(action) {
                self.queue.push(wanted);
            }
        }
        self.queue.pop()
    }

    /// It makes one move as it comes down. The worker is then somewhere else, so only a hold is measured again.
    fn follow_pointer(&mut self, world: &World, side: Option<Way>, turning: bool) {
        match side {
            Some(way) if self.pointed => self.repeat(world, way, true, turning),
            Some(way) => self.press(world, way, turning || must_face(world, way), LONGEST_CLICK),
            None if self.pointed => {}
            None => self.wait = LONGEST_CLICK,
        }
        self.way = None;
    }

    fn follow_stick(&mut self, world: &World, lean: Vec2, turning: bool) {
        // A way is kept until the lean has clearly left it, so that a diagonal doesn't zigzag.
        let length = lean.length();
        let kept = self.way.filter(|way| way.vector().dot(lean) > (length * 0.55).max(LEAN * 0.75));
        self.way = kept.or((length > LEAN).then(|| Way::nearest(lean)));
        let Some(way) = self.way else { return };
        let firm = length > FIRM;
        if self.keyed > 0 {
            self.keyed = REPEAT;
        } else if kept.is_none() || self.primed && firm {
            self.primed = !firm && must_face(world, way);
            self.press(world, way, turning || self.primed, FIRST_REPEAT);
        }
        self.repeat(world, way, firm, turning);
    }

    fn press(&mut self, world: &World, way: Way, turning: bool, wait: u32) {
        (self.way, self.wait, self.pressed) = (Some(way), wait, true);
        self.ask(world, way, turning);
    }

    /// Only a fresh press walks under what is falling, or into what won't give.
    fn repeat(&mut self, world: &World, way: Way, may_push: bool, turning: bool) {
        let (World { worker, depot, .. }, beside) = (world, world.beside(way));
        let is_idle = worker.queue.is_empty() && self.queue.is_empty() && world.ticks + 1 >= worker.busy_until;
        let gives = if world.would_push(way) {
            may_push
        } else {
            depot.is_empty(beside) || worker.can_take(depot[beside].thing) && depot.is_bare(beside)
        };
        if self.wait == 0 && !self.pressed && is_idle && gives && !world.is_dangerous(beside) && !turning {
            (self.primed, self.wait) = (false, REPEAT);
            self.ask(world, way, false);
        }
    }

    /// The lane has no up or down, so there they jump and turn round. A lesson that asks for a turn takes a step for one.
    fn ask(&mut self, world: &World, way: Way, turning: bool) {
        self.queue.push(match way {
            Way::Up if world.depot.depth == 1 => Move::Jump,
            Way::Down if world.depot.depth == 1 => Move::Turn(world.worker.facing.opposite()),
            _ if turning || world.advice() == Some(Move::Turn(way)) => Move::Turn(way),
            _ => Move::Step(way),
        });
    }
}
