//! Gives hostile texts to the verifier, and to the decoder that a game's script has behind `watch` and `race`.

use crate::deal_for;
use crate::texts::{body, replay_of, sealed, verify, wild_commands, write};
use bridge::{Cabinet, Game, Subject};
use props::Shot;
use sim::replay::{ALPHABET, Length};
use sim::{Deal, Named, Rng, Rules};

/// Panics if a decoder does, or if the two disagree. Gives how many texts were sound, and so were played.
pub fn fuzz<G: Game>(seed: u32, cases: u32) -> u32 {
    let (rng, mut cabinet) = (&mut Rng::new(seed, 0), Box::new(Cabinet::<G>::EMPTY));
    let (mut parent, mut sound) = (String::new(), 0);
    for case in 0..cases {
        let text = if case % 50 == 0 { wild_replay::<G::World>(rng) } else { mutant(rng, &parent) };
        let verified = verify::<G::World>(&text).is_ok();
        let length = text.len().min(cabinet.text().len());
        cabinet.text()[..length].copy_from_slice(&text.as_bytes()[..length]);
        assert_eq!([cabinet.play_back(length, false), cabinet.play_back(length, true)], [verified; 2], "{text}");
        if verified {
            sound += 1;
            (0..4).for_each(|_| _ = cabinet.advance(250.0, Shot::Play.index(), false));
            cabinet.draw(Subject::Game.index(), 0, 1, 1);
        }
        if case % 50 == 0 {
            parent = text;
        }
    }
    sound
}

/// Well written, but with any commands, and sometimes of a very late level.
fn wild_replay<World: Rules>(rng: &mut Rng) -> String {
    let mut deal = deal_for::<World>(rng.bits());
    if rng.below(4) == 0 {
        let level_count = rng.below(1024);
        deal = Deal { level: rng.below(level_count + 1), level_count, ..deal };
    }
    let (ticks, steadiness) = (rng.below(World::Length::TICKS as u32 + 1) >> rng.below(6), 1 << rng.below(9));
    write::<World>(&replay_of(&deal, wild_commands::<World>(rng, steadiness).take(ticks as usize)))
}

fn mutant(rng: &mut Rng, parent: &str) -> String {
    let digit = |rng: &mut Rng| ALPHABET[rng.below(64) as usize];
    let mut body = body(parent);
    // Half of the edits are in the header.
    let reach = if rng.below(2) == 0 { 18 } else { body.len() as u32 };
    let place = rng.below(reach) as usize;
    match rng.below(7) {
        0 => return (0..rng.below(60)).filter_map(|_| char::from_u32(rng.bits() >> (11 + rng.below(15)))).collect(),
        1 => body.truncate(place),
        2 => body.insert(place, digit(rng)),
        3 => _ = body.remove(place),
        4 => body[place..].fill_with(|| digit(rng)),
        5 => body[place..].fill(digit(rng)),
        _ => body[place] = digit(rng),
    }
    sealed(&body)
}
