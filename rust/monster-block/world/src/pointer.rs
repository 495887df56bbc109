//! Follows a held pointer, and turns it into ordinary input.

use crate::{Goal, Input, World};

#[derive(Clone, Copy, Default)]
pub struct Pointer {
    goal: Option<Goal>,
}

impl Pointer {
    /// A building stays the goal until it falls or the pointer lets go, since the camera slides the city about under a
    /// pointer that is holding still.
    pub fn point_at(&mut self, goal: Option<Goal>, world: &World) {
        let busy = matches!(self.goal, Some(Goal::Building(lot)) if world.city.buildings[lot].stands());
        if !busy || goal.is_none() {
            self.goal = goal;
        }
    }

    /// While it is held, it takes the place of the input's walk.
    pub fn steer(&self, world: &World, input: &mut Input) {
        if let Some(goal) = self.goal {
            world.steer(goal, input);
        }
    }
}
