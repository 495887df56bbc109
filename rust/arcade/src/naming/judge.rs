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

#[cfg(test)]
mod tests {
    use super::*;

    fn judge(words: &[&str], allowed: &[&str]) -> Judge {
        let [words, allowed] = [words, allowed].map(|list| list.iter().map(|&it| it.to_owned()).collect());
        Judge::new(1, Rules { words, allowed, ..Rules::default() })
    }

    /// Each list has commas between its names.
    fn assert_verdicts(judge: &Judge, refused: &str, passed: &str) {
        for (list, is_rude) in [(refused, true), (passed, false)] {
            let names = list.split([',', '\n']).map(str::trim).filter(|name| !name.is_empty());
            assert_eq!(Vec::from_iter(names.filter(|name| judge.is_rude(name) != is_rude)), [""; 0], "{is_rude}");
        }
    }

    #[test]
    fn rude_names_are_refused_through_their_disguises_and_real_ones_are_not() {
        let rude = "Fuck, F u c k, fuuuck you, Sh1t, Sh1tlord, Shitlord, Ｆｕｃｋ, fück, fцck, xXfuckXx, Dick Head, BigDick, D1ck,
            Dickhead, Anal Sex, Asshole, Bitch, Hitler, Nazi, Nazim Fuck, Porn Star, Wanker, Arschloch, Scheiße, Mierda,
            Cazzo, 操你妈, 🖕";
        let (_, real) = include_str!("names-to-try.txt").split_once('\n').unwrap();
        assert_verdicts(&judge(&[], &[]), rude, real);
        assert_verdicts(&judge(&[], &[]), "", "=1+1, <b>x</b>, AAAAAA, Class 5B, Cocktail, Assassin, Ada 455, ***, 🦊");
    }

    #[test]
    fn a_number_after_a_name_is_only_a_number_unless_it_plainly_spells_something() {
        let judge = judge(&[], &[]);
        let (_, real) = include_str!("names-to-try.txt").split_once('\n').unwrap();
        let numbers = ["1", "2", "12", "21", "88", "99", "123", "490", "1990", "2011", "3008"];
        let names = real.split([',', '\n']).map(str::trim).filter(|name| !name.is_empty()).chain(["Anna", "Ana"]);
        let numbered = names.flat_map(|name| numbers.map(|it| ["", " ", "_"].map(|gap| format!("{name}{gap}{it},"))));
        let rude = "Naz1, Pen15, A55, Dild0, Asshol3, S h 1 t, Fuck99, Hitler88, Sh1t 7, Guest 1488";
        assert_verdicts(&judge, rude, &String::from_iter(numbered.flatten()));
    }

    #[test]
    fn every_made_up_name_passes() {
        let judge = judge(&[], &[]);
        assert_eq!(nicknames::all().find(|name| judge.is_rude(name)), None);
    }

    #[test]
    fn the_owners_words_are_found_however_they_are_written_and_a_short_one_only_by_itself() {
        let judge =
            judge(&["Acme", "tesco", "Big Shop", "ŞİŞKO", "дурак", "笨蛋", "حمار", "🤡", "ΚΑΚΌΣ", "###", "rat"], &[]);
        let refused =
            "acme, ACME, Ａｃｍｅ, Ácmé, Асme, 4cm3, a c m e, A.c.m.e, AcmeFan, acme99, xX_acme_Xx, ilovetesco, T3SC0,
            bigshop, BIG-SHOP, sisko, şişko, ДУРАК, Дypaк, 大笨蛋啊, 笨 蛋, حِمـار, Ada🤡, κακος, Ada###, Rat King";
        let passed = "Acmeist, Kate Scott, Big Ben, Shop, Pirate, Ratna, Brat, 笨, 蛋糕, عمار, 🦊, Ada #1";
        assert_verdicts(&judge, refused, passed);
    }

    #[test]
    fn an_allowed_name_excuses_itself_and_nothing_beside_it() {
        let judge = judge(&["acme"], &["Fucking Hill", "acme fan", "Nazi"]);
        assert_verdicts(
            &judge,
            "Fucking, Acme, Nazi Fuck, Acme Fan Acme",
            "fucking hill, AcmeFan, Acme Fan 2, Nazi Yılmaz",
        );
    }

    #[test]
    fn a_stand_in_is_stable_and_has_none_of_the_owners_words() {
        let (plain, strict) = (judge(&[], &[]), judge(&["Otter", "Brave", "Panda"], &[]));
        let ids = Vec::from_iter((0..500).map(|number| format!("guest:{number}")));
        assert!(ids.iter().any(|id| strict.is_rude(plain.stand_in(id, "x"))));
        for id in &ids {
            let before = plain.stand_in(id, "x");
            assert_eq!(plain.stand_in(id, "other"), before);
            assert_eq!(strict.stand_in(id, "x") == before, !strict.is_rude(before));
            assert!(!strict.is_rude(strict.stand_in(id, "x")));
        }
        assert!(plain.stand_in("guest:1", "笨蛋").contains('的'));
    }
}
