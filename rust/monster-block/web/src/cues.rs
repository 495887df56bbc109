//! The world's events as cues, which is all that sound and the host need.

use world::{Action, Event};

sim::named! {
    pub enum Cue {
        Walked,
        Swiped,
        Stomped,
        Grabbed,
        Threw,
        Landed,
        Hit,
        Demolished,
        Leaned,
        Toppled,
        Burst,
        ComboLost,
        StompReady,
        NoCar,
        StompCooling,
    }
}

pub fn of(event: &Event) -> Option<Cue> {
    Some(match event {
        Event::Walked => Cue::Walked,
        Event::Swiped(_) => Cue::Swiped,
        Event::Stomped => Cue::Stomped,
        Event::Grabbed => Cue::Grabbed,
        Event::Threw => Cue::Threw,
        Event::Landed { .. } => Cue::Landed,
        Event::Hit { .. } => Cue::Hit,
        Event::Demolished { .. } => Cue::Demolished,
        Event::Leaned => Cue::Leaned,
        Event::Toppled => Cue::Toppled,
        Event::Burst => Cue::Burst,
        Event::ComboLost => Cue::ComboLost,
        Event::StompReady => Cue::StompReady,
        Event::Refused(Action::Grab) => Cue::NoCar,
        Event::Refused(Action::Stomp) => Cue::StompCooling,
        // The bridge tells of these.
        Event::Started | Event::Ended => return None,
    })
}
