//! The language of a file's headings. The translations are model-written.

use serde::Deserialize;
use utoipa::IntoParams;

/// One text in each language, in the order of [`CODES`].
pub type Words = [&'static str; 7];

const CODES: Words = ["en", "zh", "tr", "de", "es", "it", "ar"];

#[derive(Clone, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Language {
    /// That of the headings: `en`, `zh`, `tr`, `de`, `es`, `it` or `ar`, and otherwise English. The first two have
    /// commas between their cells and the rest semicolons, as Excel expects in each.
    #[param(nullable = false)]
    language: Option<String>,
}

impl Language {
    pub fn say(&self, words: Words) -> &'static str {
        let code = self.language.as_deref().and_then(|tag| tag.trim().split(['-', '_']).next()).unwrap_or_default();
        words[CODES.iter().position(|it| it.eq_ignore_ascii_case(code)).unwrap_or(0)]
    }

    pub(super) fn other_delimiter(&self) -> char {
        if self.delimiter() == b',' { ';' } else { ',' }
    }

    pub(super) fn delimiter(&self) -> u8 {
        if matches!(self.say(CODES), "en" | "zh") { b',' } else { b';' }
    }
}
