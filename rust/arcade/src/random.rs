//! Numbers and names that nobody can guess.

/// No two of them look alike, since some are typed by hand.
const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

pub fn number() -> u32 {
    getrandom::u32().expect("The system has no random numbers")
}

/// Each character holds five bits.
pub fn text(length: usize) -> String {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).expect("The system has no random numbers");
    bytes.iter().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).collect()
}

/// Whether [`text`] could have made it. What it couldn't have is never looked up.
pub fn could_be(text: &str) -> bool {
    text.bytes().all(|byte| LETTERS.contains(&byte))
}
