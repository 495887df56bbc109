//! What a preview says, in the games' seven languages. The translations are model-written.

use icu_properties::props::{BidiClass, EnumeratedProperty};
use jiff::civil::Date;

pub struct Words {
    pub language: &'static str,
    /// From a name, a score and a game.
    scored: fn(&str, &str, &str) -> String,
    /// From a score and a game.
    to_beat: fn(&str, &str) -> String,
    /// For `strftime`.
    round_of: &'static str,
    dare: &'static str,
    pub invitation: &'static str,
    pub play: &'static str,
    thousands: &'static str,
}

static WORDS: [Words; 7] = [
    Words {
        language: "en",
        scored: |name, score, game| format!("{name} scored {score} in {game}"),
        to_beat: |score, game| format!("A score of {score} in {game}"),
        round_of: "The daily round of %-d %B %Y. ",
        dare: "Can you beat it?",
        invitation: "Play it in your browser.",
        play: "Play",
        thousands: ",",
    },
    Words {
        language: "zh",
        scored: |name, score, game| format!("{name} 在《{game}》中得了 {score} 分"),
        to_beat: |score, game| format!("《{game}》{score} 分"),
        round_of: "%Y年%-m月%-d日的每日挑战。",
        dare: "你能超过吗？",
        invitation: "打开浏览器就能玩。",
        play: "开始",
        thousands: ",",
    },
    Words {
        language: "tr",
        scored: |name, score, game| format!("{name}, {game} oyununda {score} puan yaptı"),
        to_beat: |score, game| format!("{game} oyununda {score} puan"),
        round_of: "%d.%m.%Y gününün turu. ",
        dare: "Geçebilir misin?",
        invitation: "Tarayıcında oyna.",
        play: "Oyna",
        thousands: ".",
    },
    Words {
        language: "de",
        scored: |name, score, game| format!("{name} hat {score} Punkte in {game} geholt"),
        to_beat: |score, game| format!("{score} Punkte in {game}"),
        round_of: "Die Tagesrunde vom %d.%m.%Y. ",
        dare: "Schaffst du mehr?",
        invitation: "Spiel es im Browser.",
        play: "Spielen",
        thousands: ".",
    },
    Words {
        language: "es",
        scored: |name, score, game| format!("{name} ha logrado {score} puntos en {game}"),
        to_beat: |score, game| format!("{score} puntos en {game}"),
        round_of: "La ronda del %-d/%-m/%Y. ",
        dare: "¿Puedes superarlo?",
        invitation: "Juega en tu navegador.",
        play: "Jugar",
        thousands: ".",
    },
    Words {
        language: "it",
        scored: |name, score, game| format!("{name} ha fatto {score} punti a {game}"),
        to_beat: |score, game| format!("{score} punti a {game}"),
        round_of: "La partita del giorno %-d/%-m/%Y. ",
        dare: "Sai fare di meglio?",
        invitation: "Gioca nel browser.",
        play: "Gioca",
        thousands: ".",
    },
    Words {
        language: "ar",
        scored: |name, score, game| format!("نتيجة {name} في {game}: {score}"),
        to_beat: |score, game| format!("النتيجة في {game}: {score}"),
        round_of: "جولة يوم %Y/%-m/%-d. ",
        dare: "هل يمكنك تجاوزها؟",
        invitation: "العب في متصفحك.",
        play: "العب",
        thousands: ",",
    },
];

impl Words {
    /// For a tag such as `de` or `zh-CN`. Any other gets English.
    pub fn of(tag: &str) -> &'static Self {
        let language = tag.split(['-', '_']).next().unwrap_or_default();
        WORDS.iter().find(|words| words.language.eq_ignore_ascii_case(language)).unwrap_or(&WORDS[0])
    }

    pub fn is_right_to_left(&self) -> bool {
        self.language == "ar"
    }

    pub fn headline(&self, name: Option<&str>, score: u32, game: &str) -> String {
        let (score, game) = (self.number(score), self.isolated(game));
        match name {
            Some(name) => (self.scored)(&self.isolated(name), &score, &game),
            None => (self.to_beat)(&score, &game),
        }
    }

    pub fn challenge(&self, date: Option<Date>) -> String {
        date.map(|date| date.strftime(self.round_of).to_string()).unwrap_or_default() + self.dare
    }

    fn number(&self, number: u32) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!("{}{}{:03}", self.number(thousands), self.thousands, number % 1000),
        }
    }

    /// A preview is plain text, in which a name that runs the other way would carry its neighbours along.
    fn isolated(&self, name: &str) -> String {
        let is_against = |character| match BidiClass::for_char(character) {
            BidiClass::RightToLeft | BidiClass::ArabicLetter => !self.is_right_to_left(),
            BidiClass::LeftToRight => self.is_right_to_left(),
            _ => false,
        };
        if name.chars().any(is_against) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_the_name_the_score_the_game_and_the_day() {
        for words in &WORDS {
            let (score, day) = (format!("1{0}002{0}030", words.thousands), jiff::civil::date(2026, 11, 29));
            let [named, nameless] = [Some("Ada"), None].map(|name| words.headline(name, 1_002_030, "Toy"));
            assert!(["Ada", &score, "Toy"].iter().all(|part| named.contains(part)), "{named}");
            assert!([&score, "Toy"].iter().all(|part| nameless.contains(part)), "{nameless}");
            assert!(["29", "2026", words.dare].iter().all(|part| words.challenge(Some(day)).contains(part)));
        }
    }

    #[test]
    fn only_a_name_that_runs_the_other_way_is_isolated() {
        let [english, arabic] = ["en", "AR-eg"].map(Words::of);
        assert_eq!([english.isolated("Ada"), arabic.isolated("علي")], ["Ada", "علي"]);
        assert_eq!([english.isolated("علي"), arabic.isolated("Ada")], ["\u{2068}علي\u{2069}", "\u{2068}Ada\u{2069}"]);
    }
}
