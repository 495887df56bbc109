//! A frame's events as a set of bits, which is all that sound and the host need. `engine.ts` names them in this order.

use world::{Action, Event};

/// There was a tick, which has used the input.
const TICKED: u32 = 1 << 14;

/// The cues of one tick.
pub fn of(events: &[Event]) -> u32 {
    events.iter().fold(TICKED, |cues, event| cues | 1 << bit(event))
}

fn bit(event: &Event) -> u32 {
    match event {
        Event::Started => 0,
        Event::Walked => 1,
        Event::Swiped(_) => 2,
        Event::Stomped => 3,
        Event::Grabbed => 4,
        Event::Threw => 5,
        Event::Landed { .. } => 6,
        Event::Hit { .. } => 7,
        Event::Demolished { .. } => 8,
        Event::ComboLost => 9,
        Event::StompReady => 10,
        Event::Refused(Action::Grab) => 11,
        Event::Refused(Action::Stomp) => 12,
        Event::Ended => 13,
    }
}
