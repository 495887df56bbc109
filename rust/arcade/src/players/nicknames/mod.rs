//! Makes up a friendly name, such as "Brave Otter".

mod grammar;
mod words;

use crate::random;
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

fn any<T>(mut choices: Vec<T>) -> T {
    choices.swap_remove(random::number() as usize % choices.len())
}

#[cfg(test)]
mod tests {
    use super::grammar::Language;
    use super::*;
    use crate::players::look_alikes::marks;
    use crate::players::names;

    fn all_of(language: &Language) -> Vec<String> {
        let with = |adjective| language.nouns().map(move |noun| (language.join)(adjective, noun));
        language.adjectives().flat_map(with).collect()
    }

    #[test]
    fn each_language_has_thousands_that_are_names_and_look_unlike() {
        for language in &LANGUAGES {
            let all = all_of(language);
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
            let all = all_of(LANGUAGES.iter().find(|language| language.code == code).unwrap());
            right.iter().for_each(|name| assert!(all.iter().any(|made| made == name), "{name}"));
        }
    }

    #[test]
    fn the_language_is_the_first_that_has_words() {
        for (wanted, code) in [(&["fr-CH", " TR-tr;q=0.8", "de"][..], "tr"), (&["zh_CN"], "zh"), (&["", "fr"], "en")] {
            let language = LANGUAGES.iter().find(|language| language.code == code).unwrap();
            assert!(all_of(language).contains(&make(wanted.iter().copied())));
        }
    }
}
