//! Days and seasons, in the arcade's time zone. A day is its date as YYYYMMDD.

use crate::settings::Settings;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// How long a day's board stays open after the day, for the rounds that were under way at midnight.
const GRACE_MS: i64 = 3_600_000;

pub fn now_ms() -> i64 {
    Timestamp::now().as_millisecond()
}

fn date(zone: &TimeZone) -> Date {
    zone.to_datetime(Timestamp::now()).date()
}

pub fn today(zone: &TimeZone) -> i64 {
    let date = date(zone);
    i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())
}

/// When a day's board closes. What is no date has always been closed.
pub fn closing_ms(zone: &TimeZone, day: i64) -> i64 {
    let date = Date::new((day / 10_000) as i16, (day / 100 % 100) as i8, (day % 100) as i8);
    let midnight = date.and_then(Date::tomorrow).and_then(|next| zone.to_timestamp(next.into()));
    midnight.map_or(i64::MIN, |midnight| midnight.as_millisecond() + GRACE_MS)
}

pub fn season(settings: &Settings) -> String {
    let date = date(&settings.zone);
    settings.season.clone().unwrap_or_else(|| format!("{}-Q{}", date.year(), (date.month() + 2) / 3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_closes_an_hour_after_its_day_however_long_that_is() {
        for (zone, day, closes) in [
            ("UTC", 20261231, "2027-01-01T01:00Z"),
            ("Europe/Berlin", 20270328, "2027-03-28T23:00Z"),
            ("Europe/Berlin", 20261025, "2026-10-26T00:00Z"),
            // Here the next day has no midnight, and begins at one.
            ("America/Santiago", 20260905, "2026-09-06T05:00Z"),
        ] {
            let expected = closes.parse::<Timestamp>().unwrap().as_millisecond();
            assert_eq!(closing_ms(&TimeZone::get(zone).unwrap(), day), expected, "{zone} {day}");
        }
    }
}
