//! What staff choose for a contest. Each refusal names its field.

use super::wording;
use crate::calendar;
use crate::daily::DailyGame;
use crate::refusal::{Answer, Reason, Refusal};
use crate::settings::Settings;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

const LONGEST_NAME: usize = 80;
const MOST_DAYS: i32 = 366;
const MOST_ATTEMPTS: i64 = 100;
const MOST_WINNERS: i64 = 100;

/// An entrant's best day, or the sum of their days' bests.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    Best,
    Sum,
}

#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ContestPlan)]
pub struct Plan {
    /// Show it as text.
    #[schema(min_length = 1, max_length = 80)]
    pub name: String,
    /// `monster-block` or `crate-shift`.
    pub game: String,
    pub first_day: i64,
    /// A contest has at most 366 days.
    pub last_day: i64,
    /// Everyone's allowance on each of its days. A day that a page has read already keeps a higher one.
    #[schema(minimum = 1, maximum = 100)]
    pub attempts: i64,
    pub scoring: Scoring,
    pub is_accounts_only: bool,
    /// Show it as text, with its line breaks.
    #[schema(min_length = 1, max_length = 10000)]
    pub terms: String,
    /// How many the draw picks.
    #[schema(minimum = 1, maximum = 100)]
    pub winners: i64,
}

pub fn wrong(field: &'static str, message: impl Into<String>) -> Refusal {
    Reason::BadRequest.because(message).about(field)
}

struct Form<'a>(&'a Map<String, Value>);

impl Form<'_> {
    /// `keep` tidies what is there, or refuses it.
    fn read<T: DeserializeOwned>(
        &self,
        field: &'static str,
        rule: &str,
        keep: impl FnOnce(T) -> Option<T>,
    ) -> Answer<T> {
        let value = self.0.get(field).and_then(|value| T::deserialize(value).ok());
        value.and_then(keep).ok_or_else(|| wrong(field, format!("`{field}` must be {rule}.")))
    }

    fn text(&self, field: &'static str, most: usize, tidy: fn(&str) -> String) -> Answer<String> {
        let fits = |text: &String| (1..=most).contains(&text.chars().count());
        self.read(field, &format!("text of 1 to {most} characters"), |text: String| Some(tidy(&text)).filter(fits))
    }

    fn count(&self, field: &'static str, most: i64) -> Answer<i64> {
        self.read(field, &format!("a whole number from 1 to {most}"), |count| {
            (1..=most).contains(&count).then_some(count)
        })
    }

    fn day(&self, field: &'static str) -> Answer<i64> {
        let is_date = |day| (20_000_000..30_000_000).contains(&day) && calendar::date_of(day).is_some();
        self.read(field, "a date, as the number YYYYMMDD", |day| is_date(day).then_some(day))
    }
}

impl Plan {
    pub fn read(body: &Map<String, Value>, settings: &Settings) -> Answer<Self> {
        let form = Form(body);
        let one_line = |text: &str| Vec::from_iter(wording::tidy(text).split_whitespace()).join(" ");
        let plan = Self {
            name: form.text("name", LONGEST_NAME, one_line)?,
            game: form
                .read("game", "one with a daily board", |game: String| DailyGame::of(&game).ok().map(|_| game))?,
            first_day: form.day("firstDay")?,
            last_day: form.day("lastDay")?,
            attempts: form.count("attempts", MOST_ATTEMPTS)?,
            scoring: form.read("scoring", "`best` or `sum`", Some)?,
            is_accounts_only: form.read("isAccountsOnly", "true or false", Some)?,
            terms: form.text("terms", wording::LONGEST, wording::tidy)?,
            winners: form.count("winners", MOST_WINNERS)?,
        };
        let dates = calendar::date_of(plan.first_day).zip(calendar::date_of(plan.last_day));
        let days = dates.map_or(0, |(first, last)| (last - first).get_days() + 1);
        if days < 1 {
            Err(wrong("lastDay", "The last day comes before the first."))
        } else if days > MOST_DAYS {
            Err(wrong("lastDay", format!("A contest has at most {MOST_DAYS} days, and this has {days}.")))
        } else if plan.is_accounts_only && settings.jwt_secret.is_none() && settings.oidc_issuer.is_none() {
            let cause = "Nobody could enter, since this arcade takes no accounts. Let guests enter, or set \
                ARCADE_JWT_SECRET or ARCADE_OIDC_ISSUER.";
            Err(wrong("isAccountsOnly", cause))
        } else {
            Ok(plan)
        }
    }

    /// Whether the same rounds count under both, and in the same way.
    pub fn counts_like(&self, other: &Self) -> bool {
        let rules = |it: &Self| (it.first_day, it.last_day, it.scoring, it.is_accounts_only);
        self.game == other.game && rules(self) == rules(other)
    }
}

impl Scoring {
    /// As the database has it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Sum => "sum",
        }
    }
}
