//! What can be told of a text without decoding its commands. The decoder only says that a text isn't sound, since
//! reasons would cost bytes in the bundle, so they are found here.

use crate::{Reason, Refusal};
use sim::replay::{CHECKSUM_DIGITS, FORMAT, Length, add_to_checksum, digit, label};
use sim::{Deal, Rules};

const LABEL_DIGITS: usize = 5;
const DEAL_DIGITS: usize = 10;

/// A file ends with a line break, and a mail client wraps a long line. Neither changes a replay.
pub fn without_white_space(text: &str) -> String {
    text.replace(|character: char| character.is_whitespace() || character == '\u{feff}', "")
}

/// The deal that a text with no white space says it has, at a small part of the cost of playing it.
pub fn claimed_deal<World: Rules>(text: &str) -> Result<Deal, Refusal> {
    // The checksum comes before the label, so that a mistyped label isn't taken for another game's.
    let body = checked_body::<World>(text.as_bytes())?;
    check_label::<World>(&body[..LABEL_DIGITS])?;

    let mut bits = number(body.get(LABEL_DIGITS..LABEL_DIGITS + DEAL_DIGITS).ok_or_else(unwritable)?);
    let [edition, variant, level_count, level, seed] = [4, 4, 10, 10, 32].map(|width| {
        let field = bits % (1 << width);
        bits >>= width;
        field as u32
    });
    if variant as usize >= World::VARIANTS || edition as usize >= World::EDITIONS.len() {
        return Err(Reason::UnknownRules.because("The replay has a character or an edition that this release lacks."));
    }
    Ok(Deal { seed, level, level_count, variant: variant as usize, edition })
}

pub(crate) fn unwritable() -> Refusal {
    Reason::Malformed.because("The replay's checksum is right, but the game can't have written it.")
}

fn checked_body<World: Rules>(text: &[u8]) -> Result<&[u8], Refusal> {
    let longest = World::Length::CHARACTERS;
    if text.len() > longest {
        return Err(Reason::TooLong.because(format!("A replay has at most {longest} characters.")));
    }
    if text.is_empty() {
        return Err(Reason::Malformed.because("It is empty, as the replay of a round that is too long to record is."));
    }
    if text.len() < LABEL_DIGITS + CHECKSUM_DIGITS {
        return Err(Reason::Malformed.because("It is too short to be a replay."));
    }
    let is_digit = |character: u8| character.is_ascii_alphanumeric() | (character == b'-') | (character == b'_');
    if !text.iter().fold(true, |so_far, &character| so_far & is_digit(character)) {
        return Err(Reason::Malformed.because("A replay has only letters, digits, - and _."));
    }
    let (body, checksum) = text.split_at(text.len() - CHECKSUM_DIGITS);
    if u64::from(body.iter().copied().fold(0, add_to_checksum)) != number(checksum) {
        return Err(Reason::Malformed.because("The replay's checksum is wrong, so it has been cut off or mistyped."));
    }
    Ok(body)
}

fn check_label<World: Rules>(digits: &[u8]) -> Result<(), Refusal> {
    let [format, game, rules] = [&digits[..1], &digits[..4], &digits[4..]].map(|part| number(part) as u32);
    Err(if format != FORMAT {
        Reason::UnknownRules
            .because(format!("The replay is in format {format}, and this release reads format {FORMAT}."))
    } else if game != label::<World>() >> 6 {
        Reason::OtherGame.because(format!("It is a replay of another game than game-{}.", World::GAME))
    } else if !(1..=World::VERSION).contains(&rules) {
        let ours = World::VERSION;
        Reason::UnknownRules.because(format!("The replay follows rules {rules}, and this release has rules {ours}."))
    } else {
        return Ok(());
    })
}

fn number(digits: &[u8]) -> u64 {
    digits.iter().filter_map(|&character| digit(character)).fold(0, |above, digit| above << 6 | u64::from(digit))
}
