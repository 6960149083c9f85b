//! The times of day, or the dates, between two that a format names.

use itertools::Itertools;
use support::pattern;
use time::{Date, Month};

use super::scope::Range;

/// A date with no year is one of this year, which has no leap day.
const PLAIN_YEAR: i32 = 2001;

/// Each has a number, and the next in time has the next number.
#[derive(Clone, Debug, PartialEq)]
pub struct Moments {
    notation: Notation,
    pub(super) range: Range,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Notation {
    /// `09:30`, `09:30:15` or `09:30:15.250`.
    Clock { has_seconds: bool, decimals: usize },
    /// `2024-02-29`, or `02-28`.
    Calendar { has_year: bool, separator: char },
}

impl Moments {
    /// `None` unless both are times or both are dates, written alike, with the earlier first.
    pub fn between(first: &str, last: &str) -> Option<Self> {
        let notation = Notation::of(first)?;
        let range = Range { low: notation.number_of(first)?, high: notation.number_of(last)? };
        (range.len() > 0).then_some(Self { notation, range })
    }

    pub fn contains(&self, text: &str) -> bool {
        let Range { low, high } = self.range;
        self.notation.number_of(text).is_some_and(|number| (low..=high).contains(&number))
    }

    pub(super) fn text_of(&self, number: i64) -> String {
        self.notation.text_of(number).unwrap_or_default()
    }
}

impl Notation {
    fn of(text: &str) -> Option<Self> {
        if let Some(found) = pattern(r"\A\d\d:\d\d(:\d\d(?:\.(\d{1,6}))?)?\z").captures(text) {
            let decimals = found.get(2).map_or(0, |decimals| decimals.as_str().len());
            return Some(Self::Clock { has_seconds: found.get(1).is_some(), decimals });
        }
        // With no year, `01.50` is more likely a decimal.
        let found = pattern(r"\A(?:\d{4}([-./])\d\d[-./]|\d\d([-/]))\d\d\z").captures(text)?;
        let separator = found.get(1).or(found.get(2))?.as_str().chars().next()?;
        Some(Self::Calendar { has_year: found.get(1).is_some(), separator })
    }

    /// `None` unless `text` is exactly how this notation writes that moment.
    fn number_of(self, text: &str) -> Option<i64> {
        let parts: Vec<u32> =
            text.split([':', '-', '.', '/']).map(str::parse).try_collect().ok()?;
        let number = match (self, &parts[..]) {
            (Self::Clock { decimals, .. }, _) if parts.len() <= 4 => {
                let bases = [1, 60, 60, 10_i64.pow(decimals as u32)];
                let digits = parts.iter().zip(bases);
                digits.fold(0_i64, |number, (&part, base)| {
                    number.saturating_mul(base).saturating_add(part.into())
                })
            }
            (Self::Calendar { has_year: true, .. }, &[year, month, day]) => {
                day_number(year.try_into().ok()?, month, day)?
            }
            (Self::Calendar { has_year: false, .. }, &[month, day]) => {
                day_number(PLAIN_YEAR, month, day)?
            }
            _ => return None,
        };
        (self.text_of(number)? == text).then_some(number)
    }

    fn text_of(self, number: i64) -> Option<String> {
        Some(match self {
            Self::Clock { has_seconds: false, .. } => {
                format!("{:02}:{:02}", number / 60, number % 60)
            }
            Self::Clock { has_seconds: true, decimals } => {
                let per_second = 10_i64.pow(decimals as u32);
                let seconds = number / per_second;
                let whole =
                    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
                match decimals {
                    0 => whole,
                    _ => format!("{whole}.{:0decimals$}", number % per_second),
                }
            }
            Self::Calendar { has_year, separator } => {
                let (year, month, day) =
                    Date::from_julian_day(number.try_into().ok()?).ok()?.to_calendar_date();
                let in_year = format!("{:02}{separator}{day:02}", u8::from(month));
                if has_year {
                    format!("{year:04}{separator}{in_year}")
                } else {
                    in_year
                }
            }
        })
    }
}

fn day_number(year: i32, month: u32, day: u32) -> Option<i64> {
    let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
    let date = Date::from_calendar_date(year, month, day.try_into().ok()?).ok()?;
    Some(date.to_julian_day().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_moment_between_the_two_counts_and_no_other() {
        for (first, last, count, inside, outside) in [
            ("00:00", "23:59", 24 * 60, "07:45", "12:60"),
            ("09:30", "17:00", 451, "10:05", "09:29"),
            ("00:00:00", "99:59:59", 360_000, "48:07:09", "48:07"),
            ("00:00:00.000", "00:01:00.000", 60_001, "00:00:59.999", "00:00:59.99"),
            ("2023-01-01", "2024-12-31", 365 + 366, "2024-02-29", "2023-02-29"),
            ("2000.11.30", "2001.01.01", 33, "2000.12.09", "2000-12-09"),
            ("01/01", "12/31", 365, "09/30", "09/31"),
        ] {
            let moments = Moments::between(first, last).unwrap();
            assert_eq!(moments.range.len(), count, "{first}");
            assert_eq!(moments.text_of(moments.range.high), last);
            assert!(moments.contains(inside) && !moments.contains(outside), "{first}");
        }
        assert_eq!(Moments::between("17:00", "09:30"), None);
        assert_eq!(Moments::between("00:00", "99:99"), None);
    }
}
