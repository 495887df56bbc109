//! Judges names by one set of rules.

use super::filter;
use super::rules::Rules;
use super::words::{Words, plain};
use crate::players::nicknames;
use icu_properties::props::{EnumeratedProperty, Script};
use sha2::{Digest, Sha256};
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::Mutex;

const MOST_REMEMBERED: usize = 20_000;
/// How many made-up names are tried for one that has none of the owner's words.
const TRIES: usize = 64;

#[derive(Default)]
pub struct Judge {
    pub version: i64,
    pub rules: Rules,
    refused: Words,
    allowed: Words,
    /// Whether each name that has been judged is rude, by its hash, so that no erased name stays here.
    verdicts: Mutex<HashMap<u64, bool>>,
}

impl Judge {
    /// It is slow, since it has the filter read its lists too.
    pub fn new(version: i64, rules: Rules) -> Self {
        let (refused, allowed) = (Words::new(&rules.words), Words::new(&rules.allowed));
        let judge = Self { version, rules, refused, allowed, ..Self::default() };
        judge.is_rude("Ada");
        judge
    }

    pub fn remembers(&self, name: &str) -> bool {
        let verdicts = self.verdicts.lock().unwrap();
        verdicts.contains_key(&verdicts.hasher().hash_one(name))
    }

    pub fn is_rude(&self, name: &str) -> bool {
        let verdicts = self.verdicts.lock().unwrap();
        let key = verdicts.hasher().hash_one(name);
        if let Some(&verdict) = verdicts.get(&key) {
            return verdict;
        }
        drop(verdicts);
        let verdict = self.judge(name);
        let mut verdicts = self.verdicts.lock().unwrap();
        if verdicts.len() >= MOST_REMEMBERED {
            verdicts.clear();
        }
        verdicts.insert(key, verdict);
        verdict
    }

    fn judge(&self, name: &str) -> bool {
        let text = plain(name);
        let places = self.allowed.places_in(&text);
        let blank = |(at, it)| if places.iter().any(|place| place.contains(&at)) { ' ' } else { it };
        let rest = String::from_iter(text.char_indices().map(blank));
        self.refused.are_in(&rest) || self.rules.is_filtered && !nicknames::is_one(name) && filter::refuses(&rest)
    }

    pub fn lets_show(&self, name: &str) -> bool {
        !self.is_rude(name) && (!self.rules.is_made_up_only || nicknames::is_one(name))
    }

    /// The made-up name of whoever has this id, in the script of their own. It is the same each time.
    pub fn stand_in(&self, id: &str, name: &str) -> &'static str {
        let has = |script| name.chars().any(|it| Script::for_char(it) == script);
        let language = [(Script::Han, "zh"), (Script::Arabic, "ar")].into_iter().find(|&(script, _)| has(script));
        let names = nicknames::all_in(language.map_or("en", |(_, code)| code));
        let pick = |nth: usize| {
            let hash = Sha256::digest(format!("{nth} {id}"));
            names[usize::from(u16::from_be_bytes([hash[0], hash[1]])) % names.len()].as_str()
        };
        (0..TRIES).map(pick).find(|name| !self.is_rude(name)).unwrap_or_else(|| pick(0))
    }
}
