//! Finds a list's words in a name, whatever their case, accents or look-alike letters.

use crate::players::looks_of;
use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::props::{EnumeratedProperty, Script};
use std::collections::HashSet;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// A word of fewer letters is found only by itself, since innocent longer words hold it.
const LONG: usize = 5;
/// What people write for letters.
const STAND_INS: [(char, char); 9] =
    [('0', 'o'), ('1', 'i'), ('!', 'i'), ('3', 'e'), ('4', 'a'), ('@', 'a'), ('5', 's'), ('$', 's'), ('7', 't')];

/// Gives the letter that a character may stand for, or else the character.
pub fn spell(character: char) -> char {
    STAND_INS.iter().find(|(stand_in, _)| *stand_in == character).map_or(character, |&(_, letter)| letter)
}

/// With full-width and ornate letters made plain. A sign that stands for a whole phrase is left out, so that a name stays short.
pub fn plain(text: &str) -> String {
    let normalizer = ComposingNormalizerBorrowed::new_nfkc();
    let is_phrase = |it: char| !it.is_ascii() && normalizer.normalize(it.encode_utf8(&mut [0; 4])).chars().count() > 3;
    normalizer.normalize(&text.replace(is_phrase, " ")).into_owned()
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Capital,
    Small,
    Digit,
    /// A symbol, or a letter of a script that has no spaces. Each is a part by itself.
    Single,
}

/// A space or a punctuation mark has none.
fn kind_of(letter: &str) -> Option<Kind> {
    use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};
    const UNSPACED: [Script; 7] =
        [Script::Han, Script::Hiragana, Script::Katakana, Script::Thai, Script::Lao, Script::Khmer, Script::Myanmar];
    Some(match letter.chars().next()? {
        it if UNSPACED.contains(&Script::for_char(it)) => Kind::Single,
        it if it.is_uppercase() => Kind::Capital,
        it if it.is_alphabetic() => Kind::Small,
        it if it.is_numeric() => Kind::Digit,
        it if !it.is_ascii() && GeneralCategoryGroup::Symbol.contains(GeneralCategory::for_char(it)) => Kind::Single,
        _ => return None,
    })
}

/// Where the parts of a text are. `xX_BigAcme99` has `x`, `X`, `Big`, `Acme` and `99`.
pub fn parts_of(text: &str) -> Vec<Range<usize>> {
    let (mut parts, mut last) = (Vec::<Range<usize>>::new(), None);
    for (at, letter) in text.grapheme_indices(true) {
        let kind = kind_of(letter);
        let goes_on =
            kind != Some(Kind::Single) && (kind == last || (last, kind) == (Some(Kind::Capital), Some(Kind::Small)));
        match parts.last_mut() {
            _ if kind.is_none() => {}
            Some(part) if goes_on => part.end = at + letter.len(),
            _ => parts.push(at..at + letter.len()),
        }
        last = kind;
    }
    parts
}

#[derive(Default)]
pub struct Words {
    whole: HashSet<String>,
    long: Vec<String>,
}

impl Words {
    pub fn new(list: &[String]) -> Self {
        let mut words = Self::default();
        for word in list.iter().map(|word| plain(word)) {
            let letters = String::from_iter(parts_of(&word).into_iter().map(|part| &word[part]));
            // One that is all punctuation is found anywhere.
            let looks = looks_of(if letters.is_empty() { &word } else { &letters });
            for look in looks.into_iter().filter(|look| !look.is_empty()) {
                if !(1..LONG).contains(&letters.graphemes(true).count()) {
                    words.long.push(look.clone());
                }
                words.whole.insert(look);
            }
        }
        words
    }

    /// Where in a [`plain`] text some parts in a row spell one of the words.
    pub fn places_in(&self, text: &str) -> Vec<Range<usize>> {
        let parts = if self.whole.is_empty() { Vec::new() } else { parts_of(text) };
        let looks = Vec::from_iter(parts.iter().map(|part| looks_of(&text[part.clone()])));
        let mut places = Vec::new();
        for (first, way) in (0..parts.len()).flat_map(|first| [(first, 0), (first, 1)]) {
            let mut spelt = String::new();
            for (part, look) in parts.iter().zip(&looks).skip(first) {
                spelt.push_str(&look[way]);
                if self.whole.contains(&spelt) {
                    places.push(parts[first].start..part.end);
                }
            }
        }
        places
    }

    /// A long word is found inside another too, but not across a space, or `Kate Scott` would hold `Tesco`.
    pub fn are_in(&self, text: &str) -> bool {
        let holds_long = |piece| looks_of(piece).iter().any(|look| self.long.iter().any(|word| look.contains(word)));
        let spelt = String::from_iter(text.chars().map(spell));
        let holds_one = |text| !self.places_in(text).is_empty() || str::split_whitespace(text).any(holds_long);
        !self.whole.is_empty() && [text, &spelt].into_iter().any(holds_one)
    }
}
