//! Finds a winning input for a deal, by playing each turn as a person would until a try of it goes well.

use crate::{Person, Style};
use sim::{Command, Deal, Rules, Status};
use world::{Skill, World};

const TRIES_AT_A_TURN: u32 = 12;
const MOST_TRIES: u32 = 2000;

/// The commands of a win, one a tick.
pub fn plan(deal: &Deal) -> Option<Vec<Command>> {
    // How things stood at the start of each turn so far, how many commands led there, and how often it has been tried.
    let first = (World::new(deal), Person::new(Style::Like(Skill::Hard), 0));
    let (mut turns, mut commands) = (vec![(first, 0, 0)], Vec::new());
    for attempt in 0..MOST_TRIES {
        while turns.len() > 1 && turns.last()?.2 >= TRIES_AT_A_TURN {
            turns.pop();
        }
        let ((start, person), length, tries) = turns.last_mut()?;
        *tries += 1;
        commands.truncate(*length);
        let (mut world, mut person) = (*start, person.reseeded(attempt));
        while world.turn <= start.turn.max(1) && world.status != Status::Over && world.fighters[0].is_in() {
            commands.push(person.command(&world));
            world.play(*commands.last()?);
        }
        if world.has_won(0) {
            return Some(commands);
        } else if world.fighters[0].is_in() {
            turns.push(((world, person), commands.len(), 0));
        }
    }
    None
}

/// Whether these commands win a fresh deal.
pub fn wins(deal: &Deal, commands: &[Command]) -> bool {
    let mut world = World::new(deal);
    commands.iter().for_each(|&command| world.play(command));
    world.status == Status::Over && world.standing().won()
}
