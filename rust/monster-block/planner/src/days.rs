//! The calendar of daily blocks.

pub const FIRST_DAY: u32 = 20_261_201;

/// Every day from the first to the end of `last_year`, as YYYYMMDD.
pub fn until(last_year: u32) -> impl Iterator<Item = u32> {
    (FIRST_DAY..=last_year * 10_000 + 1231).filter(|date| {
        let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
        let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let length = match month {
            2 => 28 + u32::from(leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        (1..=length).contains(&day)
    })
}
