//! The world as the kit plays it: one command at a time, each in a lane. The first ten lanes are the seats, and the
//! first seat's plays the tick. The two after them carry the host's rules and fixed turns, so a replay holds those too.

use crate::{Effect, SEATS, Settings, World};
use sim::{Command, Deal, Named, Rules, Standing, Status};

const SETTING_LANE: usize = SEATS;
const TURN_LANE: usize = SEATS + 1;
/// A fixed turn has a bit for each effect, this one to say that those count, and then a bit for each hunter's seat.
pub(crate) const FIXES_EFFECTS: u32 = 1 << Effect::ALL.len();
pub(crate) const HUNTERS_SHIFT: usize = Effect::ALL.len() + 1;

/// See [`Settings::set`]. It counts only before the match starts.
pub fn setting_order(number: usize, hundredths: u16) -> Command {
    Command((number as u32) << 16 | u32::from(hundredths)).in_lane(SETTING_LANE)
}

/// With no hunters, or with `None` for the effects, the wheel decides those.
pub fn fixed_turn(hunters: &[usize], effects: Option<&[Effect]>) -> Command {
    let seats = hunters.iter().fold(0, |bits, seat| bits | 1 << seat);
    let effects = effects.map_or(0, |all| all.iter().fold(FIXES_EFFECTS, |bits, effect| bits | 1 << effect.index()));
    Command(seats << HUNTERS_SHIFT | effects).in_lane(TURN_LANE)
}

impl Rules for World {
    const GAME: &str = "mallet-ring";
    const BUTTONS: u32 = 2;
    const HAS_LANES: bool = true;
    /// Ten minutes alone, which is more than any match by the default rules lasts.
    type Length = sim::replay::UpTo<60_000, 681_000>;

    fn new(deal: &Deal) -> Self {
        let seed = if deal.level == 0 { deal.seed } else { deal.seed.wrapping_add(deal.level) % crate::LEVEL_SEEDS };
        Self::with(seed, &Settings::of_level(deal.level, deal.level_count))
    }

    fn play(&mut self, command: Command) {
        let order = command.in_lane(0);
        match command.lane() {
            SETTING_LANE if self.status == Status::Waiting => {
                let mut settings = self.settings;
                settings.set(order.0 as usize >> 16, order.0 as u16);
                *self = Self::with(self.seed, &settings);
            }
            TURN_LANE => self.fixed = order.0,
            seat @ ..SEATS => {
                self.fighters[seat].command = order;
                if seat == 0 {
                    self.advance();
                    self.fighters.iter_mut().for_each(|fighter| fighter.command = fighter.command.carried_on());
                }
            }
            _ => {}
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn abandon(&mut self) {
        self.status = Status::Over;
    }

    fn standing(&self) -> Standing {
        self.standing_of(self.player())
    }
}
