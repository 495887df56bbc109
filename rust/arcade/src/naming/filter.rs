//! The built-in filter, which is rustrict's, less the real names that it takes for rude words.

use super::words::plain;
use icu_normalizer::DecomposingNormalizerBorrowed;
use rustrict::{Censor, Type};
use std::collections::HashSet;
use std::sync::LazyLock;

/// No name has it.
const STRUCK: char = '\u{1}';

static REAL_NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let lines = include_str!("real-names.txt").lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).collect()
});

/// The mild words, such as "damn", are let through, since far more real names hold one.
fn too_rude() -> Type {
    (Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER | Type::MEAN & Type::SEVERE
}

/// A real name excuses only what lies within it, so `Dick Smith` passes and `Dick Head` doesn't.
pub fn refuses(name: &str) -> bool {
    let bare =
        DecomposingNormalizerBorrowed::new_nfd().normalize(name).replace(|it| ('\u{300}'..'\u{370}').contains(&it), "");
    let text = plain(&bare);
    let (struck, found) = Censor::from_str(&text)
        .with_censor_threshold(too_rude())
        .with_censor_first_character_threshold(Type::ANY)
        .with_censor_replacement(STRUCK)
        .with_ignore_self_censoring(true)
        .censor_and_analyze();
    if found.isnt(too_rude()) {
        return false;
    }
    let mut excused = Vec::new();
    for piece in text.split_inclusive(|it: char| !it.is_alphabetic()) {
        let word = piece.trim_end_matches(|it: char| !it.is_alphabetic());
        let is_real = REAL_NAMES.contains(word.to_lowercase().as_str());
        excused.extend(piece.chars().map(|it| is_real || it.is_whitespace()));
    }
    // The filter drops what it can't read, and then the places don't match.
    excused.len() != struck.chars().count()
        || struck.chars().zip(excused).any(|(it, is_excused)| it == STRUCK && !is_excused)
}
