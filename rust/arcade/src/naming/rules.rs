//! The rules as the owner gives them.

use crate::players::check_name;
use crate::refusal::{Answer, Reason};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use utoipa::ToSchema;

const MOST_ENTRIES: usize = 1000;
const BETWEEN_ENTRIES: [char; 11] = ['\n', '\r', '\t', '\u{2028}', ',', ';', '，', '；', '、', '،', '؛'];

#[derive(Clone, PartialEq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = NameRules)]
pub struct Rules {
    /// Whether the built-in filter is on. The owner's own words hold either way.
    pub is_filtered: bool,
    /// The owner's own words to refuse. An entry with commas or lines in it is taken as several.
    #[schema(max_items = 1000)]
    pub words: Vec<String>,
    /// Names to let through, alone or as part of a longer one.
    #[schema(max_items = 1000)]
    pub allowed: Vec<String>,
    /// Nobody chooses a name, and everyone is shown under a made-up one, unless staff gave them theirs.
    pub is_made_up_only: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { is_filtered: true, words: Vec::new(), allowed: Vec::new(), is_made_up_only: false }
    }
}

impl Rules {
    pub fn tidied(self) -> Answer<Self> {
        Ok(Self { words: tidy(&self.words, "words")?, allowed: tidy(&self.allowed, "allowed")?, ..self })
    }
}

/// Takes a pasted list apart, and drops what is empty or there twice.
fn tidy(list: &[String], field: &'static str) -> Answer<Vec<String>> {
    let refuse = |why: String| Reason::BadRequest.because(why).about(field);
    let (mut kept, mut seen) = (Vec::new(), HashSet::new());
    let entries = list.iter().flat_map(|text| text.split(BETWEEN_ENTRIES));
    let is_padding = |it: char| it.is_whitespace() || it == '\u{feff}' || it == '\u{200b}';
    for entry in entries.map(|entry| entry.trim_matches(is_padding)).filter(|entry| !entry.is_empty()) {
        let start = || String::from_iter(entry.chars().take(30));
        let entry = check_name(entry).map_err(|why| refuse(format!("No name can hold {:?}. {why}", start())))?;
        if seen.insert(entry.to_lowercase()) {
            kept.push(entry);
        }
        if kept.len() > MOST_ENTRIES {
            return Err(refuse(format!("A list has at most {MOST_ENTRIES} entries.")));
        }
    }
    Ok(kept)
}
