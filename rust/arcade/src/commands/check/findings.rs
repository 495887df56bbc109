//! Prints what is found, a line at a time.

use std::fmt::Display;

#[derive(Default)]
pub struct Findings {
    has_wrong: bool,
}

fn say(mark: &str, sentence: impl Display) {
    println!("  {mark:7} {sentence}.");
}

impl Findings {
    pub fn fine(&self, sentence: impl Display) {
        say("ok", sentence);
    }

    /// For what may be meant.
    pub fn note(&self, sentence: impl Display) {
        say("note", sentence);
    }

    /// For what only the owner can mend.
    pub fn wrong(&mut self, sentence: impl Display) {
        self.has_wrong = true;
        say("WRONG", sentence.to_string().trim_end_matches('.'));
    }

    /// `what` is a plural, and `unit` what the count is of.
    pub fn mended(&self, what: &str, count: usize, unit: &str) {
        match count {
            0 => say("ok", format_args!("{what} are right")),
            1 => say("mended", format_args!("{what} were wrong for 1 {unit}")),
            _ => say("mended", format_args!("{what} were wrong for {count} {unit}s")),
        }
    }

    pub fn is_sound(&self) -> bool {
        !self.has_wrong
    }
}
