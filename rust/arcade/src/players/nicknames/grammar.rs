//! How each language puts an adjective with a noun.

#[derive(Clone, Copy, PartialEq)]
pub enum Gender {
    Masculine,
    Feminine,
    Neuter,
}

pub type Noun = (&'static str, Gender);

/// Each list has spaces between its words.
pub struct Language {
    pub code: &'static str,
    pub join: fn(&str, Noun) -> String,
    pub adjectives: &'static str,
    pub nouns: &'static [(Gender, &'static str)],
}

impl Language {
    pub fn adjectives(&self) -> impl Iterator<Item = &'static str> {
        self.adjectives.split_whitespace()
    }

    pub fn names(&self) -> Vec<String> {
        let with = |adjective| self.nouns().map(move |noun| (self.join)(adjective, noun));
        self.adjectives().flat_map(with).collect()
    }

    pub fn nouns(&self) -> impl Iterator<Item = Noun> {
        self.nouns.iter().flat_map(|&(gender, list)| list.split_whitespace().map(move |noun| (noun, gender)))
    }
}

/// English and Turkish.
pub fn plain(adjective: &str, (noun, _): Noun) -> String {
    format!("{adjective} {noun}")
}

pub fn chinese(adjective: &str, (noun, _): Noun) -> String {
    format!("{adjective}的{noun}")
}

pub fn german(stem: &str, (noun, gender): Noun) -> String {
    let ending = match gender {
        Gender::Masculine => "er",
        Gender::Feminine => "e",
        Gender::Neuter => "es",
    };
    format!("{stem}{ending} {noun}")
}

/// Spanish and Italian.
pub fn romance(masculine: &str, (noun, gender): Noun) -> String {
    match (gender, masculine.strip_suffix('o')) {
        (Gender::Feminine, Some(stem)) => format!("{noun} {stem}a"),
        (Gender::Feminine, None) if masculine.ends_with("dor") => format!("{noun} {masculine}a"),
        _ => format!("{noun} {masculine}"),
    }
}

pub fn arabic(masculine: &str, (noun, gender): Noun) -> String {
    format!("{noun} {masculine}{}", if gender == Gender::Feminine { "ة" } else { "" })
}
