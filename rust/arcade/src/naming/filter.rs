//! The built-in filter, which is rustrict's. That is made for chat, and alone it refuses Hoffmann, Fuchs and Nazim. So
//! what it finds inside a longer word counts only if it is plain, and what it finds in a known name doesn't count.

use super::words::{parts_of, plain, spell};
use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_properties::props::{EnumeratedProperty, GeneralCategory};
use rustrict::{Censor, Type};
use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

/// No name has it.
const STRUCK: char = '\u{1}';
/// A find of so many letters is no accident, and nor are these shorter ones.
const LONG: usize = 6;
const PLAIN: [&str; 15] = [
    "bitch", "cock", "cunt", "dick", "fuck", "nazi", "nigg", "penis", "porn", "pussy", "shit", "slut", "twat", "wank",
    "whore",
];

const HATEFUL_NUMBER: &str = "1488";

static REAL_NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let lines = include_str!("real-names.txt").lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).collect()
});

pub fn refuses(name: &str) -> bool {
    let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize(name);
    let text = plain(&decomposed.replace(is_unread, ""));
    if !is_rude(&text) {
        return false;
    }
    // The filter reads a digit as any letter that it is a little like, and so finds a word in Anna1990.
    let (mut without, mut spelt) = (text.clone(), text.clone());
    for number in numbers_in(&text) {
        let blank = " ".repeat(number.len());
        spelt.replace_range(number.clone(), spelling(&text, number.clone()).as_ref().unwrap_or(&blank));
        without.replace_range(number, &blank);
    }
    is_rude(&without) || is_rude(&spelt) || text.contains(HATEFUL_NUMBER)
}

/// The letters that a number at the end of a word may stand for.
fn spelling(text: &str, number: Range<usize>) -> Option<String> {
    let (before, letters) = (&text[..number.start], String::from_iter(text[number].chars().map(spell)));
    let whole = format!("{before}{letters}").to_lowercase();
    // The filter takes an i for an l, too.
    let is_clear = !letters.contains('i') || PLAIN.iter().any(|word| whole.ends_with(word));
    (is_clear && before.ends_with(char::is_alphabetic) && letters.chars().all(char::is_alphabetic)).then_some(letters)
}

/// Where there are digits with no letter straight after them, other than among letters that are s p 4 c e d out.
fn numbers_in(text: &str) -> Vec<Range<usize>> {
    let parts = parts_of(text);
    let is_spaced_out = parts.len() > 2 && parts.iter().all(|part| text[part.clone()].chars().count() == 1);
    let is_number = |part: &Range<usize>| {
        text[part.clone()].bytes().all(|it| it.is_ascii_digit()) && !text[part.end..].starts_with(char::is_alphabetic)
    };
    parts.into_iter().filter(|part| !is_spaced_out && is_number(part)).collect()
}

fn is_rude(text: &str) -> bool {
    let rude = Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL;
    let mild = finds(text, rude);
    if mild.is_empty() {
        return false;
    }
    let parts = parts_of(text);
    let cuts = |at| parts.iter().any(|part| part.start < at && at < part.end);
    let is_whole = |find: &Range<usize>| !cuts(find.start) && !cuts(find.end);
    let is_plain = |find: &Range<usize>| {
        let found = text[find.clone()].to_lowercase();
        let is_disguised = found.contains(|it: char| !it.is_ascii_alphabetic() && !" -ıßłø".contains(it));
        is_disguised
            || !found.contains([' ', '-']) && (found.len() >= LONG || PLAIN.iter().any(|it| found.contains(it)))
    };
    let strong = finds(text, rude & Type::MODERATE_OR_HIGHER);
    let mut counted =
        mild.into_iter().filter(is_whole).chain(strong.into_iter().filter(|it| is_whole(it) || is_plain(it)));
    counted.any(|find| !is_in_real_name(text, find))
}

/// What the filter drops before it reads, such as accents. It keeps the voicing marks of Japanese.
fn is_unread(character: char) -> bool {
    use GeneralCategory::{Format, NonspacingMark, PrivateUse, Unassigned};
    matches!(GeneralCategory::for_char(character), Format | NonspacingMark | PrivateUse | Unassigned)
        && !matches!(character, '\u{3099}' | '\u{309a}')
}

/// Where the filter finds words of these kinds.
fn finds(text: &str, kinds: Type) -> Vec<Range<usize>> {
    let (struck, found) = Censor::from_str(text)
        .with_censor_threshold(kinds)
        .with_censor_first_character_threshold(Type::ANY)
        .with_censor_replacement(STRUCK)
        .with_ignore_self_censoring(true)
        .censor_and_analyze();
    // If it has dropped anything more, the places don't match.
    if struck.chars().count() != text.chars().count() {
        return Vec::from_iter(found.is(kinds).then_some(0..text.len()));
    }
    let mut finds = Vec::<Range<usize>>::new();
    for ((at, letter), _) in text.char_indices().zip(struck.chars()).filter(|&(_, it)| it == STRUCK) {
        match finds.last_mut() {
            Some(find) if find.end == at => find.end += letter.len_utf8(),
            _ => finds.push(at..at + letter.len_utf8()),
        }
    }
    finds
}

/// It must lie within the one word, so `Dick Smith` passes and `Dick Head` doesn't.
fn is_in_real_name(text: &str, find: Range<usize>) -> bool {
    let start = text[..find.start].trim_end_matches(char::is_alphabetic).len();
    let end = text.len() - text[find.end..].trim_start_matches(char::is_alphabetic).len();
    let is_space = |at: usize| text[at..].starts_with(' ');
    // A find may take in the space beside it.
    let start = if is_space(find.start) { find.start } else { start };
    let end = if text[..find.end].ends_with(' ') { find.end } else { end };
    let words = text[start..end].trim().to_lowercase().replace([' ', '-'], "_");
    REAL_NAMES.contains(words.as_str())
}
