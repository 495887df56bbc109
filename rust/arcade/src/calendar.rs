//! Days and seasons, in the arcade's time zone. A day is its date as YYYYMMDD.

use crate::settings::Settings;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

/// How long a day's board stays open after the day, for the rounds that were under way at midnight.
const GRACE_MS: i64 = 3_600_000;
pub const DAY_MS: i64 = 86_400_000;

/// As answers give it.
pub fn moment(ms: i64) -> String {
    Timestamp::from_millisecond(ms).unwrap_or_default().to_string()
}

pub fn now_ms() -> i64 {
    Timestamp::now().as_millisecond()
}

fn date(zone: &TimeZone) -> Date {
    zone.to_datetime(Timestamp::now()).date()
}

fn day_of(date: Date) -> i64 {
    i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())
}

/// A day that came with a request may be no date.
pub fn date_of(day: i64) -> Option<Date> {
    Date::new((day / 10_000).try_into().ok()?, (day / 100 % 100) as i8, (day % 100) as i8).ok()
}

pub fn today(zone: &TimeZone) -> i64 {
    day_of(date(zone))
}

pub fn day_at(zone: &TimeZone, moment: Timestamp) -> i64 {
    day_of(zone.to_datetime(moment).date())
}

pub fn day_before(day: i64) -> Option<i64> {
    date_of(day)?.yesterday().ok().map(day_of)
}

/// The Monday and the Sunday of a day's week.
pub fn week_of(day: i64) -> Option<(i64, i64)> {
    let date = date_of(day)?;
    let monday = date.checked_sub(date.weekday().to_monday_zero_offset().days()).ok()?;
    Some((day_of(monday), day_of(monday.checked_add(6.days()).ok()?)))
}

pub fn start(zone: &TimeZone, day: i64) -> Option<Timestamp> {
    zone.to_timestamp(date_of(day)?.into()).ok()
}

pub fn end(zone: &TimeZone, day: i64) -> Option<Timestamp> {
    zone.to_timestamp(date_of(day)?.tomorrow().ok()?.into()).ok()
}

/// When a day's board closes. What is no date has always been closed.
pub fn closing_ms(zone: &TimeZone, day: i64) -> i64 {
    end(zone, day).map_or(i64::MIN, |midnight| midnight.as_millisecond() + GRACE_MS)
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

    #[test]
    fn a_week_runs_from_monday_to_sunday_over_the_end_of_a_year() {
        for day in [20261228, 20261231, 20270101, 20270103] {
            assert_eq!(week_of(day), Some((20261228, 20270103)));
        }
        assert_eq!(week_of(20270104), Some((20270104, 20270110)));
        assert_eq!([20270101, 20280301].map(day_before), [Some(20261231), Some(20280229)]);
    }

    #[test]
    fn what_is_no_date_has_no_week_and_is_closed() {
        // The last is 65,536 years after a real day.
        for day in [0, 20260230, 20261301, 4294967295, 675621230] {
            assert_eq!((week_of(day), day_before(day), closing_ms(&TimeZone::UTC, day)), (None, None, i64::MIN));
        }
    }
}
