//! Watching a replay, and racing one.

use crate::{Device, Round, allocations, deal_for};
use bridge::{CommonCue, Game};
use glam::Vec2;
use props::{Shot, Viewport};
use render::{Frame, Layer};
use sim::replay::Length;
use sim::{Deal, Replay, Rules};

const FRAME_MS: f64 = 20.0;
const ENDED: u32 = 1 << CommonCue::Ended as u32;
const STARTED: u32 = 1 << CommonCue::Started as u32;

/// The cues of each tick that the round plays.
fn cues_of<G: Game>(round: &mut Round<G>, ticks: usize) -> Vec<u32> {
    (0..).map(|_| round.frame(10.0)).skip_while(|cues| cues & STARTED == 0).take(ticks).collect()
}

pub fn watching_gives_the_round_and_its_cues_again<G: Game>() {
    for (case, ticks) in [(0, 7000), (2, 7000), (3, 900)] {
        let deal = deal_for::<G::World>(case);
        let mut live = Round::<G>::new(&deal, Device::ALL[case as usize % 3], case);
        let heard = cues_of(&mut live, ticks);
        // This person's hands must count for nothing.
        let mut watched = Round::<G>::new(&deal, Device::Stick, 99);
        watched.session.watch(&live.session.player.replay);
        assert_eq!(cues_of(&mut watched, ticks), heard);

        let later = (0..500).filter(|_| watched.frame(FRAME_MS) & ENDED != 0).count();
        assert_eq!(later, usize::from(!live.is_over()), "an abandoned round ends when its commands do");
        assert_eq!(watched.session.player.world.standing(), live.session.player.world.standing());
    }
}

pub fn a_ghost_changes_nothing_but_the_lead_and_what_is_see_through<G: Game>() {
    let (deal, mut frames) = (deal_for::<G::World>(1), [(); 2].map(|()| Box::new(Frame::new(G::CAPACITY))));
    let mut rival = Round::<G>::new(&Deal { variant: G::World::VARIANTS - 1, ..deal }, Device::Keyboard, 5);
    let mut scores = vec![0.0];
    while !rival.is_over() {
        rival.frame(10.0);
        scores.resize(rival.session.player.replay.commands().len(), 0.0);
        scores.push(rival.gauges().score);
    }
    assert!(rival.gauges().score > 0.0);

    let mut rounds = [(); 2].map(|()| Round::<G>::new(&deal, Device::Stick, 6));
    assert!(rounds[1].session.race(&rival.session.player.replay));
    let mut shown = 0;
    for frame in 0..3000 {
        let [alone, racing] = &mut rounds;
        assert_eq!(racing.frame(FRAME_MS), alone.frame(FRAME_MS));
        let (gauges, tick) = (racing.gauges(), racing.session.player.replay.commands().len());
        assert_eq!([gauges.score, gauges.has_ghost], [alone.gauges().score, 1.0]);
        assert_eq!(gauges.lead, gauges.score - scores[tick.min(scores.len() - 1)], "tick {tick}");
        if frame % 50 == 0 {
            shown += u32::from(ghost_shows(&mut rounds, &mut frames, None));
        }
    }
    assert!(shown > 0);

    let viewport = Viewport::whole(Vec2::splat(600.0));
    assert!(!ghost_shows(&mut rounds, &mut frames, Some(&viewport)), "it is on the card");
    for round in &mut rounds {
        round.session.advance(FRAME_MS, Shot::Home, &viewport, false);
    }
    assert!(!ghost_shows(&mut rounds, &mut frames, None), "it is on the home screen");
}

/// Draws a round alone and its twin with a ghost, which may differ only in what is see-through or flat.
fn ghost_shows<G: Game>(rounds: &mut [Round<G>; 2], frames: &mut [Box<Frame>; 2], still: Option<&Viewport>) -> bool {
    use Layer::*;
    for (round, frame) in rounds.iter_mut().zip(&mut *frames) {
        round.session.draw(still, frame);
    }
    let [alone, racing] = frames;
    for layer in [BoxShadows, BallShadows, Painted, Hero, HeroBalls, XRay, Round, Balls, Boxes] {
        assert_eq!(format!("{:?}", racing.layer(layer)), format!("{:?}", alone.layer(layer)));
    }
    assert!(!racing.is_full());
    racing.layer(SeeThrough).len() > alone.layer(SeeThrough).len()
}

pub fn a_ghost_must_be_of_the_round_and_come_before_its_start<G: Game>() {
    let random = Deal { seed: 1, level_count: 5, ..Deal::default() };
    let level = Deal { level: 2, ..random };
    let races = |ours, theirs| Round::<G>::new(ours, Device::Keyboard, 0).session.race(&Replay::new(&theirs));
    assert!(races(&random, Deal { level_count: 9, variant: G::World::VARIANTS - 1, ..random }));
    assert!(races(&level, level));
    for other in [random, Deal { seed: 2, ..level }, Deal { level_count: 9, ..level }, Deal { edition: 1, ..level }] {
        assert!(!races(&level, other), "{other:?}");
    }

    let mut round = Round::<G>::new(&random, Device::Keyboard, 0);
    assert!(round.session.race(&Replay::new(&random)));
    round = round.played_for(3);
    round.session.remove_ghost();
    assert!(!round.session.race(&Replay::new(&random)));
    assert_eq!([round.gauges().has_ghost, round.gauges().lead], [0.0; 2]);
}

pub fn recording_with_a_ghost_allocates_nothing<G: Game>() {
    let deal = deal_for::<G::World>(0);
    let rival = Round::<G>::new(&deal, Device::Stick, 1).finished();
    let (mut round, mut frame) = (Round::<G>::new(&deal, Device::Mouse, 2), Box::new(Frame::new(G::CAPACITY)));
    let (mut room, before) = (<G::World as Rules>::Length::NO_TEXT, allocations::count());
    assert!(before > 0, "the counter should have seen the frame's box");

    assert!(round.session.race(&rival.session.player.replay));
    while !round.is_over() {
        round.frame(50.0);
        round.session.draw(None, &mut frame);
        round.gauges();
    }
    let replay = &mut round.session.player.replay;
    let length = replay.write(&mut room);
    assert!(replay.read(&room.as_ref()[..length]));
    assert_eq!(allocations::count(), before);
}
