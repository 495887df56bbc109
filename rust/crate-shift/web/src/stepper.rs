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

/// Ticks from one held step to the next, and from a stick's or a pointer's first step to its second.
const REPEAT: u32 = 20;
const FIRST_REPEAT: u32 = 30;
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
    /// A command holds one move, so any more wait here.
    queue: Queue,
}

/// Right and down on the screen. A pointer's is as long as a gentle lean.
fn lean(world: &World, controls: &Controls<Action>, camera: Option<&Camera>) -> Vec2 {
    let Some((point, camera)) = controls.pointer.zip(camera) else { return controls.stick };
    let mut offset = camera.offset_from(scene::centre(&world.depot, world.worker.at), point);
    // In the lane, anywhere to one side means that side.
    if world.depot.depth == 1 && offset.x.abs() > ON_WORKER {
        offset.y = 0.0;
    }
    if offset.abs().max_element() > ON_WORKER { Way::nearest(offset).vector() * 0.5 } else { Vec2::ZERO }
}

impl Stepper {
    /// Call once a tick.
    pub fn read(&mut self, world: &World, controls: &Controls<Action>, camera: Option<&Camera>) -> Option<Move> {
        let turning = controls.held.has(Action::Turn) || controls.pressed.has(Action::Turn);
        (self.wait, self.keyed) = (self.wait.saturating_sub(1), self.keyed.saturating_sub(1));
        for (&arrow, &way) in Arrow::ALL.iter().zip(Way::ALL) {
            if controls.arrows.has(arrow) {
                self.ask(world, way, turning);
                (self.way, self.wait, self.keyed, self.primed) = (Some(way), REPEAT, REPEAT, false);
            }
        }
        self.follow(world, lean(world, controls, camera), controls.pointer.is_some(), turning);
        for (action, wanted) in [(Action::Jump, Move::Jump), (Action::Use, Move::Use)] {
            if controls.pressed.has(action) {
                self.queue.push(wanted);
            }
        }
        self.queue.pop()
    }

    fn follow(&mut self, world: &World, lean: Vec2, pointing: bool, turning: bool) {
        // A way is kept until the lean has clearly left it, so that a diagonal doesn't zigzag.
        let length = lean.length();
        let kept = self.way.filter(|way| way.vector().dot(lean) > (length * 0.55).max(LEAN * 0.75));
        self.way = kept.or((length > LEAN).then(|| Way::nearest(lean)));
        let Some(way) = self.way else { return };
        let (pushes, firm) = (world.would_push(way), length > FIRM);
        if self.keyed > 0 {
            self.keyed = REPEAT;
        } else if kept.is_none() {
            self.primed = pushes && !firm && world.worker.facing != way;
            self.wait = FIRST_REPEAT;
            return self.ask(world, way, turning || self.primed);
        } else if self.primed && firm {
            (self.primed, self.wait) = (false, FIRST_REPEAT);
            return self.ask(world, way, turning);
        }
        // Only a fresh press walks under what is falling, or into what won't give.
        let (worker, beside) = (&world.worker, world.beside(way));
        let is_idle = worker.queue.is_empty() && self.queue.is_empty() && world.ticks + 1 >= worker.busy_until;
        let gives = if pushes {
            firm || pointing
        } else {
            world.depot.is_empty(beside) || worker.can_take(world.depot[beside].thing) && world.depot.is_bare(beside)
        };
        if self.wait == 0 && is_idle && gives && !world.is_dangerous(beside) && !turning {
            (self.primed, self.wait) = (false, REPEAT);
            self.ask(world, way, false);
        }
    }

    /// The lane has no up or down, so there they jump and turn round.
    fn ask(&mut self, world: &World, way: Way, turning: bool) {
        self.queue.push(match way {
            Way::Up if world.depot.depth == 1 => Move::Jump,
            Way::Down if world.depot.depth == 1 => Move::Turn(world.worker.facing.opposite()),
            _ if turning => Move::Turn(way),
            _ => Move::Step(way),
        });
    }
}
