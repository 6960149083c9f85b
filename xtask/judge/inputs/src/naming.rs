//! What an extreme input is called.

use itertools::Itertools;
use support::layout::with_commas;
use support::{say, Message};

const MAX_NAMED: usize = 4;

/// Such as `N = 300,000, K = 1, rising`.
pub fn name<'a>(numbers: impl Iterator<Item = (&'a str, i64)>, values: Option<Message>) -> Message {
    let numbers = numbers.take(MAX_NAMED);
    let numbers =
        numbers.map(|(name, value)| format!("{name} = {}", with_commas(value))).join(", ");
    match values {
        Some(values) if numbers.is_empty() => values,
        Some(values) => say::and_then(numbers, values),
        None => say::verbatim(numbers),
    }
}
