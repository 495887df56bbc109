//! Why a text isn't a sound replay. The decoder only says that it isn't, since reasons would cost bytes in the bundle.

use serde::Serialize;
use sim::Rules;
use sim::replay::{CHECKSUM_DIGITS, FORMAT, Length, add_to_checksum, digit, label};
use std::fmt;

const LABEL_DIGITS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Malformed,
    TooLong,
    OtherGame,
    UnknownRules,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Refusal {
    pub reason: Reason,
    pub message: String,
}

impl Refusal {
    /// For a text that the decoder won't take.
    pub(crate) fn of<World: Rules>(text: &str) -> Self {
        let (reason, message) = diagnose::<World>(text.as_bytes());
        Self { reason, message }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

/// The checksum comes before the label, so that a mistyped label isn't taken for another game's.
fn diagnose<World: Rules>(text: &[u8]) -> (Reason, String) {
    let malformed = |message: &str| (Reason::Malformed, message.to_owned());
    let longest = World::Length::CHARACTERS;
    if text.len() > longest {
        return (Reason::TooLong, format!("A replay has at most {longest} characters."));
    }
    if text.len() < LABEL_DIGITS + CHECKSUM_DIGITS {
        return malformed("It is too short to be a replay.");
    }
    if text.iter().any(|&character| digit(character).is_none()) {
        return malformed("A replay has only letters, digits, - and _.");
    }
    let (body, checksum) = text.split_at(text.len() - CHECKSUM_DIGITS);
    if body.iter().copied().fold(0, add_to_checksum) != number(checksum) {
        return malformed("The replay's checksum is wrong, so it has been cut off or mistyped.");
    }

    let (format, game, rules) = (number(&text[..1]), number(&text[..4]), number(&text[4..LABEL_DIGITS]));
    if format != FORMAT {
        (Reason::UnknownRules, format!("The replay is in format {format}, and this release reads format {FORMAT}."))
    } else if game != label::<World>() >> 6 {
        (Reason::OtherGame, format!("It is a replay of another game than game-{}.", World::GAME))
    } else if rules != World::VERSION {
        let ours = World::VERSION;
        (Reason::UnknownRules, format!("The replay follows rules {rules}, and this release has rules {ours}."))
    } else if is_of_a_later_release::<World>(text) {
        (Reason::UnknownRules, "The replay has a character or an edition that this release lacks.".to_owned())
    } else {
        malformed("The replay's checksum is right, but the game can't have written it.")
    }
}

fn is_of_a_later_release<World: Rules>(text: &[u8]) -> bool {
    // The character's 4 bits and the edition's end the fifteenth digit.
    text.get(13..15).map(number).is_some_and(|bits| {
        (bits >> 4 & 15) as usize >= World::VARIANTS || (bits & 15) as usize >= World::EDITIONS.len()
    })
}

fn number(digits: &[u8]) -> u32 {
    digits.iter().filter_map(|&character| digit(character)).fold(0, |above, digit| above << 6 | digit)
}
