//! Makes up a friendly name, such as "Brave Otter".

mod grammar;
mod words;

use crate::random;
use grammar::Language;
use std::collections::HashSet;
use std::sync::LazyLock;
use words::LANGUAGES;

/// In the first of these languages that there are words for, or else in English. Each is like `tr` or `zh-CN`.
pub fn make<'a>(wanted: impl IntoIterator<Item = &'a str>) -> String {
    let known = |tag: &str| {
        let code = tag.trim().split(['-', '_', ';']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    };
    let language = wanted.into_iter().find_map(known).unwrap_or(&LANGUAGES[0]);
    (language.join)(any(language.adjectives().collect()), any(language.nouns().collect()))
}

/// Every name that can be made in the language, in an order that stays the same.
pub fn all_in(code: &str) -> &'static [String] {
    static ALL: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| LANGUAGES.iter().map(Language::names).collect());
    &ALL[LANGUAGES.iter().position(|language| language.code == code).unwrap_or(0)]
}

pub fn all() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().flat_map(|language| all_in(language.code)).map(String::as_str)
}

pub fn is_one(name: &str) -> bool {
    static ALL: LazyLock<HashSet<&str>> = LazyLock::new(|| all().collect());
    ALL.contains(name)
}

fn any<T>(mut choices: Vec<T>) -> T {
    choices.swap_remove(random::number() as usize % choices.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::players::look_alikes::marks;
    use crate::players::names;

    #[test]
    fn each_language_has_thousands_that_are_names_and_look_unlike() {
        for language in &LANGUAGES {
            let all = language.names();
            assert!(all.len() >= 2500, "{} has {}", language.code, all.len());
            let ids: Vec<_> = (0..all.len()).map(|number| number.to_string()).collect();
            let people: Vec<_> = ids.iter().zip(&all).map(|(id, name)| (id.as_str(), name.as_str())).collect();
            for (name, mark) in all.iter().zip(marks(&people)) {
                assert_eq!((names::check(name).as_ref(), mark), (Ok(name), None));
            }
        }
    }

    #[test]
    fn an_adjective_agrees_with_its_noun() {
        for (code, right) in [
            ("en", &["Brave Otter"][..]),
            ("zh", &["勇敢的水獭"]),
            ("tr", &["Cesur Panda"]),
            ("de", &["Mutiger Otter", "Mutige Eule", "Mutiges Zebra", "Weiser Panda", "Edles Pony"]),
            ("es", &["Panda Curioso", "Nutria Curiosa", "Nutria Valiente", "Koala Soñador", "Ardilla Soñadora"]),
            ("it", &["Panda Curioso", "Lontra Curiosa", "Tigre Curiosa", "Lontra Gentile"]),
            ("ar", &["أسد شجاع", "فراشة شجاعة", "نجمة هادئة"]),
        ] {
            let all = all_in(code);
            right.iter().for_each(|name| assert!(all.iter().any(|made| made == name), "{name}"));
        }
    }

    #[test]
    fn the_language_is_the_first_that_has_words() {
        for (wanted, code) in [(&["fr-CH", " TR-tr;q=0.8", "de"][..], "tr"), (&["zh_CN"], "zh"), (&["", "fr"], "en")] {
            assert!(all_in(code).contains(&make(wanted.iter().copied())));
        }
    }
}
