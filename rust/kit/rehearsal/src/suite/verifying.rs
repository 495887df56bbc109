//! Recording, the text, and what a server makes of it.

use crate::fuzz::fuzz;
use crate::texts::{body, replay_of, sealed, verify, wild_commands, write};
use crate::{Device, Round, deal_for};
use bridge::Game;
use sim::replay::{ALPHABET, Length, digit};
use sim::{Command, Deal, Replay, Rng, Rules};
use verifier::{Outcome, Reason, claimed_deal, longest};

fn reason<World: Rules>(text: &str) -> Option<Reason> {
    verify::<World>(text).err().map(|refusal| refusal.reason)
}

pub fn a_round_at_any_frame_rate_verifies_to_its_live_score<G: Game>() {
    let mut scored = 0;
    for case in 0..24 {
        let (rng, deal) = (&mut Rng::new(case, 1), deal_for::<G::World>(case));
        let mut round = Round::<G>::new(&deal, Device::ALL[case as usize / 8], case);
        let rate = [30.0, 60.0, 144.0, 240.0, rng.between(30.0, 240.0)][case as usize % 5];
        // One round in four is left part of the way.
        let mut frames = if case % 4 == 3 { rng.below(rate as u32 * 20) } else { u32::MAX };
        while !round.is_over() && frames > 0 {
            let ms = match rng.below(200) {
                0 => rng.between(50.0, 3000.0),
                1 => 0.0,
                _ => 1000.0 / rate,
            };
            round.frame(ms.into());
            frames -= 1;
        }

        let (live, found) = (round.gauges(), verify::<G::World>(&round.text()).unwrap());
        let outcome = match (round.is_over(), live.complete == 1.0) {
            (false, _) => Outcome::Abandoned,
            (true, true) => Outcome::Complete,
            (true, false) => Outcome::Failed,
        };
        assert_eq!([found.score, found.play_ms, found.block].map(f64::from), [live.score, live.played_ms, live.block]);
        assert_eq!((found.outcome, found.deal), (outcome, deal), "case {case}");
        assert_eq!(claimed_deal::<G::World>(&round.text()), Ok(deal), "case {case}");
        scored += u32::from(found.score > 0);
    }
    assert!(scored >= 16, "only {scored} rounds scored");
}

pub fn any_commands_come_back_as_they_were_written<G: Game>() {
    let (most_ticks, longest) = (<G::World as Rules>::Length::TICKS, longest::<G::World>());
    for case in 0..60 {
        let rng = &mut Rng::new(case, 2);
        let ticks = if case < 10 { most_ticks } else { rng.below(most_ticks as u32) as usize >> (case % 14) };
        let commands: Vec<_> = wild_commands::<G::World>(rng, 1 << (case % 9)).take(ticks).collect();
        let deal = deal_for::<G::World>(case);
        let (text, mut read) =
            (write::<G::World>(&replay_of(&deal, commands.clone())), Replay::<G::World>::new(&Deal::default()));
        assert!(text.len() < longest / 2 && read.read(text.as_bytes()), "case {case}");
        assert_eq!((read.deal, read.commands()), (deal, &commands[..]));
    }
}

pub fn a_replay_with_too_many_commands_is_empty<G: Game>() {
    // The last would bring a text's count of ticks round to 1.
    for ticks in [<G::World as Rules>::Length::TICKS + 1, (1 << 18) + 1] {
        let replay = replay_of::<G::World>(&deal_for::<G::World>(0), vec![Command::keyed(1, 0); ticks]);
        assert_eq!((write(&replay).len(), replay.commands().len()), (0, 0), "{ticks} commands");
    }
    assert_eq!(reason::<G::World>(""), Some(Reason::Malformed));
}

pub fn every_cut_off_or_mistyped_copy_is_refused_as_malformed<G: Game>() {
    let text = Round::<G>::new(&deal_for::<G::World>(0), Device::Keyboard, 0).played_for(12).text();
    assert_eq!(reason::<G::World>(&text), None);
    for place in 0..text.len() {
        let (before, after) = (&text[..place], &text[place + 1..]);
        let typed = ALPHABET.iter().map(|&digit| char::from(digit)).chain(" =+/\0é".chars());
        let mistyped = typed.map(|character| format!("{before}{character}{after}"));
        for copy in
            mistyped.chain([before.into(), after.into(), format!("{before}{after}"), format!("{text}{before}A")])
        {
            assert!(copy == text || reason::<G::World>(&copy) == Some(Reason::Malformed), "{copy}");
        }
    }
}

pub fn white_space_changes_nothing<G: Game>() {
    let text = Round::<G>::new(&deal_for::<G::World>(0), Device::Keyboard, 0).played_for(12).text();
    let (start, end) = text.split_at(text.len() / 2);
    let spaces = " ".repeat(longest::<G::World>());
    for copy in [format!("{text}\n"), format!("\u{feff}{start}\r\n\t\u{a0}{end}"), format!("{start}{spaces}{end}")] {
        assert_eq!(verify::<G::World>(&copy), Ok(verify::<G::World>(&text).unwrap()));
    }
}

pub fn each_other_refusal_has_its_reason<G: Game>() {
    let deal = Deal { seed: 1, ..Deal::default() };
    let text = Round::<G>::new(&deal, Device::Keyboard, 0).played_for(3).text();
    let reason_with = |place: usize, bits: u32| {
        let mut body = body(&text);
        body[place] = ALPHABET[(digit(body[place]).unwrap() ^ bits) as usize];
        reason::<G::World>(&sealed(&body))
    };
    assert_eq!(reason_with(0, 0), None);
    assert_eq!([1, 2, 3].map(|game| reason_with(game, 1)), [Some(Reason::OtherGame); 3]);
    let [format, rules, variant, edition] = [(0, 3), (4, 63), (13, 3), (14, 15)];
    for (place, bits) in [format, rules, variant, edition] {
        assert_eq!(reason_with(place, bits), Some(Reason::UnknownRules), "digit {place}");
    }
    let [level_past_its_count, too_many_ticks] = [(11, 1), (15, 32)];
    for (place, bits) in [level_past_its_count, too_many_ticks] {
        assert_eq!(reason_with(place, bits), Some(Reason::Malformed), "digit {place}");
    }

    let padded = |length: usize| reason::<G::World>(&format!("{text}{}", "A".repeat(length - text.len())));
    let longest = longest::<G::World>();
    assert_eq!([padded(longest), padded(longest + 1)], [Some(Reason::Malformed), Some(Reason::TooLong)]);
}

pub fn no_text_panics_or_is_taken_by_only_one_decoder<G: Game>() {
    let sound = fuzz::<G>(1, 4000);
    assert!((100..2000).contains(&sound), "{sound} texts were sound");
}

pub fn a_trivial_edit_keeps_the_fingerprint_and_other_play_does_not<G: Game>() {
    let deal = Deal { seed: 1, ..Deal::default() };
    let [ours, theirs] = [1, 2].map(|person| Round::<G>::new(&deal, Device::Keyboard, person).finished());
    let commands = ours.session.player.replay.commands();
    let fingerprint = |text: &str| verify::<G::World>(text).unwrap().fingerprint;

    // With no pace, a heading makes no difference.
    let turned = commands.iter().map(|&command| Command(command.0 ^ u32::from(command.walk().length() == 0.0)));
    let edits = [
        replay_of(&Deal { level_count: 7, ..deal }, commands.to_vec()),
        replay_of(&deal, [&[Command(0); 30], commands].concat()),
        replay_of(&deal, [commands, &[Command(511); 30]].concat()),
        replay_of(&deal, turned),
    ];
    for text in edits.iter().map(write::<G::World>) {
        assert_ne!(text, ours.text());
        assert_eq!(fingerprint(&text), fingerprint(&ours.text()));
    }
    assert_ne!(fingerprint(&theirs.text()), fingerprint(&ours.text()));
}
