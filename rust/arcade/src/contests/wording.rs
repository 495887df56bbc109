//! A contest's terms, which staff may paste from anywhere.

use sha2::{Digest, Sha256};

pub const LONGEST: usize = 10_000;
/// A body that holds terms has room for every character of them as a pair of JSON's escapes.
pub const MOST_BYTES: usize = 128 * 1024;

/// Every kind of line break becomes the plain one, Word's bullets become real ones, and other controls are dropped.
pub fn tidy(text: &str) -> String {
    let plain = |character: char| match character {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{f0b7}' | '\u{f0a7}' => Some('•'),
        '\t' => Some('\t'),
        '\u{feff}' => None,
        _ => Some(character).filter(|it| !it.is_control()),
    };
    String::from_iter(text.replace("\r\n", "\n").chars().filter_map(plain)).trim().to_owned()
}

/// The SHA-256 of a text, in hex.
pub fn hash(text: &str) -> String {
    format!("{:x}", Sha256::digest(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_terms_keep_their_lines_and_lose_what_no_page_can_show() {
        let tidied = tidy("\u{feff} One\r\n\r\n\u{f0b7}\tTwo\u{b}“Three”\0\rشروط\u{200f}\u{2029}");
        assert_eq!(tidied, "One\n\n•\tTwo\n“Three”\nشروط\u{200f}");
        assert_eq!(tidy(&tidied), tidied);
    }
}
