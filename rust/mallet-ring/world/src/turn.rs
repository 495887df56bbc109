//! A match's course: the wheel, the hunt, the pause between turns, and who wins.

use crate::{Action, Cause, Cue, Floor, Hazard, SEATS, Setting, Stage, Stance, World};
use core::f32::consts::{FRAC_PI_4, TAU};
use glam::Vec2;
use sim::math::direction;
use sim::{Bits, Command, Standing, Status};

const TURN_POINTS: u32 = 200;
pub const KNOCKOUT_POINTS: u32 = 500;
const WIN_POINTS: u32 = 1000;
const SMALLEST_RADIUS: f32 = 3.0;
/// A press that was meant for the hunt must not skip the rest of the match.
pub const SKIP_WAIT: u32 = 150;
/// From this turn on a tie is not played again, so that even two who leap off together must stop.
const LAST_REPLAYED_TURN: u32 = 99;

impl World {
    /// Plays one tick. Every command is legal, and those of bots' seats are ignored.
    pub fn step(&mut self, commands: &[Command; SEATS]) {
        for (fighter, &command) in self.fighters.iter_mut().zip(commands) {
            fighter.command = command;
        }
        self.advance();
    }

    /// Plays one tick, by the commands that the fighters hold.
    pub(crate) fn advance(&mut self) {
        let (mut is_stirring, mut wants_to_skip) = (false, false);
        self.hush();
        for fighter in &self.fighters {
            is_stirring |=
                fighter.is_person && (fighter.command.walk() != Vec2::ZERO || fighter.command.buttons() != 0);
            wants_to_skip |= fighter.is_person && fighter.command.has(Action::Leap as u32);
        }
        if self.status == Status::Waiting && is_stirring {
            self.start();
        }
        if self.status == Status::Playing {
            self.ticks += 1;
            let skips = wants_to_skip && self.can_skip() && !self.is_guess;
            self.tick();
            while skips && self.status == Status::Playing {
                self.tick();
                self.hush();
            }
        }
    }

    fn hush(&mut self) {
        self.cues = Bits::default();
        self.fighters.iter_mut().for_each(|fighter| fighter.cues = Bits::default());
    }

    /// Spins the first wheel. A person's first input does it too.
    pub fn start(&mut self) {
        self.status = Status::Playing;
        self.begin_turn();
    }

    /// Every person has been out for a moment.
    pub fn can_skip(&self) -> bool {
        self.fighters.iter().all(|it| !(it.is_person || it.is_remote) || !it.is_in() && it.timer >= SKIP_WAIT)
    }

    /// The tick at which the wheel stops, and shows the hunters.
    pub fn wheel_stops(&self) -> u32 {
        self.settings.hundredths(Setting::WheelSeconds) * 2 / 3
    }

    pub fn is_spinning(&self) -> bool {
        self.stage == Stage::Wheel && self.timer < self.wheel_stops()
    }

    pub fn has_won(&self, seat: usize) -> bool {
        self.fighters[seat].is_in() && self.left() == 1
    }

    /// A turn's points come in as its hunt goes on, and all at once if that ends early.
    pub fn standing_of(&self, seat: usize) -> Standing {
        let (fighter, hunt, goal) =
            (&self.fighters[seat], self.settings.hundredths(Setting::HuntSeconds), self.count());
        let (tally, won) = (&fighter.tally, self.has_won(seat));
        let score = tally.turns_survived * TURN_POINTS
            + fighter.lasted * 20 / hunt * (TURN_POINTS / 20)
            + tally.knockouts * KNOCKOUT_POINTS
            + u32::from(won) * WIN_POINTS;
        let rivals = &self.fighters[..goal];
        let outlasted = rivals.iter().filter(|it| !it.is_in() && (fighter.is_in() || it.timer > fighter.timer)).count();
        Standing {
            block: self.seed,
            ticks_played: self.ticks,
            ticks_left: match self.stage {
                Stage::Wheel | Stage::Between => hunt,
                Stage::Hunt => hunt - self.timer,
                Stage::Over => 0,
            },
            score,
            time_bonus: 0,
            // The place, counted from the last. It is 0 until a turn has been survived.
            done: if won || tally.turns_survived > 0 { outlasted as u32 + 1 } else { 0 },
            goal: goal as u32,
        }
    }

    fn tick(&mut self) {
        self.timer += 1;
        let mut nudges = [Vec2::ZERO; SEATS];
        for seat in 0..SEATS {
            let mut bot = self.fighters[seat].bot;
            let planned = bot.command(self, seat);
            let fighter = &mut self.fighters[seat];
            fighter.bot = bot;
            fighter.timer += u32::from(!fighter.is_in());
            if !fighter.is_person {
                fighter.command = planned;
            }
        }
        if self.stage == Stage::Wheel {
            self.gather(0.07);
            self.cues.add_if(Cue::Picked, self.timer == self.wheel_stops());
            if self.timer == self.settings.hundredths(Setting::WheelSeconds) {
                self.enter(Stage::Hunt);
                self.cues.add(Cue::Began);
            }
            return;
        }
        for pass in 0..4 {
            for (seat, nudge) in nudges.iter_mut().enumerate() {
                match pass {
                    _ if !self.fighters[seat].is_in() => {}
                    0 => self.steer(seat),
                    1 => *nudge = self.jostle(seat),
                    2 => self.travel(seat, *nudge),
                    _ => self.slam(seat),
                }
            }
        }
        self.run_hazards();
        self.judge();
    }

    fn judge(&mut self) {
        let is_hunt = self.stage == Stage::Hunt;
        let length = self.settings.hundredths(if is_hunt { Setting::HuntSeconds } else { Setting::BetweenSeconds });
        // A hit's own danger always comes before the next turn does.
        let is_up = self.timer >= length && (is_hunt || !self.hazards.iter().any(|it| it.is_live()));
        let mut anyone_out = false;
        for fighter in self.fighters.iter_mut().filter(|fighter| fighter.is_in()) {
            if is_hunt {
                fighter.lasted = self.timer;
            }
            if is_up && is_hunt && fighter.is_hunter && self.radius <= SMALLEST_RADIUS {
                fighter.knock_out(Cause::Time);
            } else if is_up && !is_hunt && fighter.at.length() > self.next_radius + 0.4 {
                fighter.knock_out(Cause::Fall);
            }
        }

        let is_tie = self.left() == 0 && self.turn < LAST_REPLAYED_TURN;
        for seat in 0..SEATS {
            let fighter = &mut self.fighters[seat];
            if fighter.is_in() || fighter.timer > 0 {
                continue;
            } else if is_tie || self.is_guess {
                (fighter.stance, fighter.lasted, fighter.cues) = (Stance::Free, 0, Bits::default());
                continue;
            }
            anyone_out = true;
            fighter.cues.add(Cue::Lost);
            if fighter.by == seat {
                fighter.blame_nobody();
            }
            let by = fighter.by;
            if let Some(victor) = self.fighters.get_mut(by) {
                victor.tally.knockouts += 1;
                victor.cues.add(Cue::Scored);
            }
        }

        if is_hunt && !is_tie && (is_up || anyone_out) {
            self.end_hunt(anyone_out);
        }
        if self.left() < 2 {
            (self.status, self.stage, self.next_radius) = (Status::Over, Stage::Over, self.radius);
        } else if is_tie || is_up && !is_hunt {
            self.begin_turn();
        }
    }

    fn end_hunt(&mut self, anyone_out: bool) {
        for fighter in self.fighters.iter_mut().filter(|fighter| fighter.is_in()) {
            fighter.tally.turns_survived += 1;
            fighter.lasted = 0;
        }
        if !anyone_out {
            self.shrunk += self.settings.length(Setting::Shrink);
        }
        self.next_radius = self.due_radius();
        self.enter(Stage::Between);
    }

    fn begin_turn(&mut self) {
        self.turn += 1;
        self.cues.add_if(Cue::Crumbled, self.next_radius < self.radius);
        (self.radius, self.floor) = (self.next_radius, Floor::WHOLE);
        self.hazards.fill(Hazard::NONE);
        for fighter in self.fighters.iter_mut().filter(|fighter| fighter.is_in()) {
            (fighter.stance, fighter.is_hunter, fighter.dash_wait) = (Stance::Free, false, 0);
        }
        self.enter(Stage::Wheel);
        self.spin();
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.timer) = (stage, 0);
    }

    pub(crate) fn due_radius(&self) -> f32 {
        let length = |setting| self.settings.length(setting);
        let roomy = length(Setting::BaseRadius) + length(Setting::FighterRadius) * self.left() as f32;
        (roomy.min(length(Setting::MaxRadius)) - self.shrunk).max(SMALLEST_RADIUS)
    }

    /// Brings everyone this share of the way to their places round the wheel. The first is nearest to the player.
    pub(crate) fn gather(&mut self, share: f32) {
        let (mut angle, apart) = (FRAC_PI_4, TAU / self.left() as f32);
        for fighter in self.fighters.iter_mut().filter(|fighter| fighter.is_in()) {
            fighter.facing = -direction(angle);
            let step = (fighter.facing * (self.radius * -0.62) - fighter.at) * share;
            fighter.at += step;
            fighter.velocity = step * (1.0 - share);
            (fighter.y, fighter.rise) = (fighter.y * 0.85, 0.0);
            fighter.blame_nobody();
            angle += apart;
        }
    }
}
