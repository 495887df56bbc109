//! The rules of a room's next match, and whether it will count toward the top tens.

use super::orders::{Authority, settings_of};
use serde_json::{Map, Value};
use sim::Command;
use world::{Settings, fixed_turn};

pub struct Rulebook {
    /// As they were given.
    pub rules: Map<String, Value>,
    pub settings: Settings,
    /// The last that an admin gave. They count whoever gives them again.
    approved: Settings,
    pub first_turn: Option<FixedTurn>,
}

#[derive(Clone, Copy)]
pub struct FixedTurn {
    pub turn: Command,
    pub by: Authority,
}

impl FixedTurn {
    /// An owner who chooses the hunters or the effects has changed the rules as surely as by any number.
    pub fn is_fair(self) -> bool {
        self.by == Authority::Admin || self.turn == fixed_turn(&[], None)
    }
}

impl Default for Rulebook {
    fn default() -> Self {
        Self { rules: Map::new(), settings: Settings::DEFAULT, approved: Settings::DEFAULT, first_turn: None }
    }
}

impl Rulebook {
    /// An error names the first field that is wrong, and changes nothing.
    pub fn set(&mut self, rules: Map<String, Value>, by: Authority) -> Result<(), String> {
        (self.settings, self.rules) = (settings_of(&rules)?, rules);
        if by == Authority::Admin {
            self.approved = self.settings;
        }
        Ok(())
    }

    pub fn counts(&self) -> bool {
        [Settings::DEFAULT, self.approved].contains(&self.settings) && self.first_turn.is_none_or(FixedTurn::is_fair)
    }
}
