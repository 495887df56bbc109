//! The world as the kit plays, records and checks it: a deal becomes a [`Setup`], and a command an [`Input`].

use crate::rules::PRESS_KEPT_TICKS;
use crate::{Input, Kind, Setup, World, level};
use sim::{Command, Deal, Rules, Standing, Status};

const CLAW: u32 = 0;
const GRAB: u32 = 1;
const STOMP: u32 = 2;
const CLAW_HELD: u32 = Command::PRESSES;
/// Six bits: one more than the lot that is pointed at, or 0 for none.
const AIM: u32 = CLAW_HELD + 1;

impl Rules for World {
    const GAME: &str = "monster-block";
    const VARIANTS: usize = Kind::ALL.len();
    const EDITIONS: &[&str] = &["classic", "grand"];
    const BUTTONS: u32 = AIM + 6;
    type Length = sim::replay::Minute;

    fn new(deal: &Deal) -> Self {
        let monster = Kind::ALL[deal.variant];
        let setup = if deal.level == 0 {
            Setup::score_attack(deal.seed, monster)
        } else {
            level::setup(deal.seed, deal.level, deal.level_count, monster)
        };
        // Levels are classic in either edition.
        Self::of_edition(setup, deal.level == 0 && deal.edition == 1)
    }

    fn play(&mut self, command: Command) {
        self.step(&Input {
            walk: command.walk(),
            claw_held: command.has(CLAW_HELD),
            claw: command.has(CLAW),
            grab: command.has(GRAB),
            stomp: command.has(STOMP),
            aim: ((command.buttons() >> AIM) as usize).checked_sub(1),
        });
    }

    fn status(&self) -> Status {
        self.status
    }

    fn abandon(&mut self) {
        self.status = Status::Over;
    }

    fn standing(&self) -> Standing {
        Standing {
            block: self.setup.block,
            ticks_played: self.ticks_played(),
            ticks_left: self.ticks_left,
            score: self.score.points,
            time_bonus: self.score.time_bonus,
            done: self.score.destroyed,
            goal: self.setup.quota,
        }
    }
}

impl World {
    /// The buttons of the command that follows `last`. What the claw's button does while that can make no difference is
    /// left out, so that hammering it doesn't lengthen the replay.
    pub fn buttons(&self, input: &Input, last: Command) -> u32 {
        // The wait runs down by one before the claw is looked at.
        let claw = input.claw && !self.claw_kept && self.claw_wait <= PRESS_KEPT_TICKS + 1;
        let holding_decides = self.claw_wait <= 1 && !self.claw_kept && !claw;
        let held = if holding_decides { input.claw_held } else { last.has(CLAW_HELD) };
        u32::from(claw) << CLAW
            | u32::from(input.grab) << GRAB
            | u32::from(input.stomp) << STOMP
            | u32::from(held) << CLAW_HELD
            | input.aim.map_or(0, |lot| lot as u32 + 1) << AIM
    }
}
