//! What a cell holds. Quotes don't keep a spreadsheet from taking text for a formula, a number or a date, so text that
//! it might gets an apostrophe in front, and all other text is left as it is.

use super::language::{Language, Words};
use crate::calendar;
use icu_properties::props::{EnumeratedProperty, GeneralCategory};

pub enum Cell {
    Empty,
    /// Anyone's words.
    Text(String),
    /// The arcade's own, in the file's language.
    Words(Words),
    Number(i64),
    /// From YYYYMMDD.
    Day(i64),
    /// From ISO 8601 text in UTC. A spreadsheet reads it only without its letters.
    Moment(String),
    YesOrNo(bool),
}

const YES: Words = ["yes", "是", "evet", "ja", "sí", "sì", "نعم"];
const NO: Words = ["no", "否", "hayır", "nein", "no", "no", "لا"];

/// These begin a formula or an error. The apostrophe is among them, since a spreadsheet may hide a first one.
const SIGNS: &str = "=+-@#'＝＋－＠−\t\r\n";
const TRUTHS: &str = "true false wahr falsch verdadero falso vero doğru dogru yanlış yanliş vrai faux صواب خطأ";
/// What may stand before the digits of a time or a sum of money, and what else may follow a digit.
const LEADS: &str = "tl eur usd chf öö ös 上午 下午";
const UNITS: &str = "e ｅ t z a p m am pm de del 年 月 日 时 分 秒 ص م";
/// Months and weekdays, which a spreadsheet knows by their first three letters or more.
const DATES: &str = "january february march april may june july august september october november december \
    monday tuesday wednesday thursday friday saturday sunday \
    januar jänner februar märz mrz mai juni juli oktober dezember \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre \
    gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre \
    ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık \
    يناير فبراير مارس أبريل مايو يونيو يوليو أغسطس سبتمبر أكتوبر نوفمبر ديسمبر";

impl Cell {
    pub(super) fn written(self, language: &Language) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => guarded(&text, language.other_delimiter()),
            Self::Words(words) => language.say(words).into(),
            Self::Number(number) => number.to_string(),
            Self::Day(day) => calendar::date_of(day).map(|date| date.to_string()).unwrap_or_default(),
            Self::Moment(moment) => moment.get(..19).unwrap_or_default().replace('T', " "),
            Self::YesOrNo(is_so) => language.say(if is_so { YES } else { NO }).into(),
        }
    }
}

/// A spreadsheet of another language cuts the line at `other`, quotes or no quotes, so no formula may begin there either.
fn guarded(text: &str, other: char) -> String {
    let guard = |(at, part): (usize, &str)| {
        let is_formula = part.trim_start_matches('"').starts_with(|first| SIGNS.contains(first));
        if at == 0 && could_be_misread(text.trim_matches(' ')) || at > 0 && is_formula {
            format!("'{part}")
        } else {
            part.into()
        }
    };
    text.split_inclusive(other).enumerate().map(guard).collect()
}

fn could_be_misread(text: &str) -> bool {
    let lower = text.to_lowercase();
    text.starts_with(|first| SIGNS.contains(first)) || lists(TRUTHS, &lower) || could_be_a_value(&lower)
}

/// It has a digit, and nothing that no number, date or time has.
fn could_be_a_value(text: &str) -> bool {
    let is_picture = |it| it == '@' || GeneralCategory::for_char(it) == GeneralCategory::OtherSymbol;
    let is_date = |word: &str| word.chars().count() >= 3 && DATES.split(' ').any(|date| date.starts_with(word));
    let is_known = |part: &str, more: &str| {
        let mut words = part.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
        words.all(|word| lists(LEADS, word) || lists(more, word) || is_date(word))
    };
    let Some((before, after)) = text.split_once(char::is_numeric) else { return false };
    !text.contains(is_picture) && is_known(before, "") && is_known(after, UNITS)
}

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(text: &str) -> String {
        Cell::Text(text.into()).written(&Language::default())
    }

    #[test]
    fn what_a_spreadsheet_would_change_gets_an_apostrophe() {
        let formulas = ["=1+1", " =1+1", "+49", "-x", "@a", "＝1", "#N/A", "'tis", "\t=1", "-a@example.com"];
        let values = ["007", "1/2", "1e5", "TRUE", "Wahr", "(5)", "$5", "5 €", "50%", "1,5", "12:30 PM", "１２", "١٢"];
        let dates = ["MARCH1", "Sept 2", "3. Mai", "2026-12-30T10:00", "5月1日"];
        for text in formulas.into_iter().chain(values).chain(dates) {
            assert_eq!(written(text), format!("'{text}"));
        }
    }

    #[test]
    fn no_formula_begins_where_another_languages_spreadsheet_would_cut() {
        assert_eq!(["a;=1+1;b", "a;\"@b", "a,=1", "a; b"].map(written), ["a;'=1+1;b", "a;'\"@b", "a,=1", "a; b"]);
        assert_eq!(guarded("=a,=1+1,;-x", ','), "'=a,'=1+1,;-x");
    }

    #[test]
    fn other_text_is_left_whole() {
        let names = ["Ada", "May", "Player 1", "R2D2", "2Pac", "Mark 2", "a=b", "小明", "علي", "🦊7", "\"Bo\", Jr", ""];
        for text in names.into_iter().chain(["P1", "T-800", "E30", "12345@qq.com", "1@e.de"]) {
            assert_eq!(written(text), text);
        }
    }
}
