//! A name is any short text that can't disturb the text round it.

const LONGEST: usize = 24;

/// Controls, line breaks, the marks that turn text round, and what takes no room. Joiners stay, for emoji and Persian.
fn is_unwelcome(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// What is left of any text as a name. An account's is taken this way, since its player can't be asked for another.
pub fn tidy(text: &str) -> String {
    let kept: String = text.trim().chars().filter(|&character| !is_unwelcome(character)).take(LONGEST).collect();
    kept.trim().to_owned()
}

pub fn check(text: &str) -> Result<String, String> {
    let name = tidy(text);
    let shows = name.chars().any(|character| !matches!(character, '\u{200c}' | '\u{200d}' | '\u{3164}' | ' '));
    if shows && name == text.trim() { Ok(name) } else { Err(format!("A name is 1 to {LONGEST} visible characters.")) }
}
