//! A name is any short text that can be seen, hides nothing, and can't disturb the text round it.

use icu_properties::props::{
    BidiControl, BinaryProperty, DefaultIgnorableCodePoint, Emoji, EnumeratedProperty, GeneralCategory,
    GeneralCategoryGroup, JoinControl, NoncharacterCodePoint, Script, VariationSelector,
};
use unicode_segmentation::UnicodeSegmentation;

/// In letters as a reader counts them, each with its accents or the parts of its emoji.
const LONGEST: usize = 24;
/// The longest emoji has this many code points. A letter with more is a tower of accents.
const LONGEST_LETTER: usize = 10;
/// Unicode counts these as symbols, letters or marks like any other, though they draw nothing: the empty Braille cell,
/// the place of an object, two blank hieroglyphs, the Khitan filler and the null note head.
const BLANKS: [char; 6] = ['\u{2800}', '\u{fffc}', '\u{13441}', '\u{13442}', '\u{16fe4}', '\u{1d159}'];
const BLACK_FLAG: char = '\u{1f3f4}';
const CANCEL_TAG: char = '\u{e007f}';

fn is_hidden(character: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    matches!(GeneralCategory::for_char(character), Control | Format | LineSeparator | ParagraphSeparator)
        || DefaultIgnorableCodePoint::for_char(character)
        || NoncharacterCodePoint::for_char(character)
        || BLANKS.contains(&character)
}

/// It draws something by itself, as an accent doesn't.
fn shows(character: char) -> bool {
    let is_mark = GeneralCategoryGroup::Mark.contains(GeneralCategory::for_char(character));
    !(is_hidden(character) || character.is_whitespace() || is_mark)
}

/// Some hidden characters shape what comes before them: in emoji and flags, and in Persian, Indic and other writing.
fn shapes(before: &str, character: char) -> bool {
    let Some(last) = before.chars().next_back() else { return false };
    let is_tag = |character| ('\u{e0020}'..=CANCEL_TAG).contains(&character);
    let script = Script::for_char(last);
    if JoinControl::for_char(character) {
        !(last.is_ascii() || last.is_whitespace() || JoinControl::for_char(last) || script == Script::Latin)
    } else if VariationSelector::for_char(character) {
        shows(last) && (Emoji::for_char(last) || script == Script::Han || script == Script::Mongolian)
    } else if is_tag(character) {
        last == BLACK_FLAG || is_tag(last) && last != CANCEL_TAG
    } else {
        character == '\u{180e}' && script == Script::Mongolian && shows(last)
    }
}

/// What is left of any text as a name, which may be nothing. An account's is taken this way, since its player can't be
/// asked for another.
pub fn tidy(text: &str) -> String {
    let visible = without_hidden(text.trim());
    let letters = visible.graphemes(true).take(LONGEST);
    let kept: String = letters.flat_map(|letter| letter.chars().take(LONGEST_LETTER)).collect();
    if kept.chars().any(shows) { kept.trim().to_owned() } else { String::new() }
}

fn without_hidden(text: &str) -> String {
    let mut kept = String::new();
    for character in text.chars() {
        if !is_hidden(character) || shapes(&kept, character) {
            kept.push(character);
        }
    }
    kept
}

pub fn check(text: &str) -> Result<String, String> {
    // Copying a name from right-to-left text brings these marks along. An override reverses what follows it.
    let is_wrapping = |it: char| it.is_whitespace() || BidiControl::for_char(it) && !"\u{202d}\u{202e}".contains(it);
    let (text, name) = (text.trim_matches(is_wrapping), tidy(text));
    if without_hidden(text) != text {
        Err("A name can't have a line break, or a character that can't be seen. Type it afresh.".into())
    } else if name.is_empty() || name != text {
        Err(format!("A name is 1 to {LONGEST} visible characters."))
    } else {
        Ok(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_character_that_unicode_lets_a_font_ignore_makes_a_name_or_hides_in_one() {
        for hidden in ('\0'..=char::MAX).filter(|&it| DefaultIgnorableCodePoint::for_char(it)).chain(BLANKS) {
            for name in
                [format!("{hidden}"), format!("{hidden} {hidden}"), format!("A{hidden}da"), format!("Ada{hidden}")]
            {
                let is_dropped = BidiControl::for_char(hidden) && check(&name).as_deref() == Ok("Ada");
                assert!(check(&name).is_err() || is_dropped && name.starts_with("Ada"), "{name:?}");
            }
            assert_eq!(tidy(&format!("{hidden}A{hidden}da")), "Ada");
        }
    }

    #[test]
    fn letters_are_counted_as_a_reader_counts_them() {
        for letter in ["e\u{302}\u{303}", "श्री", "👨\u{200d}👩\u{200d}👧\u{200d}👦"] {
            assert_eq!(check(&letter.repeat(24)), Ok(letter.repeat(24)));
            assert!(check(&letter.repeat(25)).is_err());
            assert_eq!(tidy(&letter.repeat(25)), letter.repeat(24));
        }
        assert!(check(&format!("e{}", "\u{302}".repeat(10))).is_err());
    }

    #[test]
    fn the_direction_marks_that_pasting_adds_are_dropped() {
        assert_eq!(["\u{200f}שלום", "\u{202a}Ali\u{202c} "].map(|name| check(name).unwrap()), ["שלום", "Ali"]);
    }

    #[test]
    fn real_writing_is_kept() {
        let england = "🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}";
        let emoji = ["👩\u{200d}🚀", "❤\u{fe0f}\u{200d}🔥", "👩🏽\u{200d}🔬", "1\u{fe0f}\u{20e3}", "🇹🇷", england];
        let words = [
            "علی\u{200c}رضا",
            "ශ්\u{200d}රී",
            "അവന്\u{200d}",
            "葛\u{e0100}",
            "Zoe\u{308}",
            "한글",
            "⠁⠙⠁",
            "山田\u{3000}花",
        ];
        for name in emoji.into_iter().chain(words) {
            assert_eq!(check(name).as_deref(), Ok(name));
        }
    }
}
