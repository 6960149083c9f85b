//! What an AC covers.

use engine::{Dimension, Tally};
use support::layout::with_commas;
use support::{say, Message};

pub fn largest(tally: &Tally) -> Message {
    if let Some(sizes) = tally.sizes.iter().map(size).reduce(say::and_then) {
        return sizes;
    }
    let bytes = with_commas(tally.largest.bytes as i64);
    let longest = say::longest_input(bytes, format!("{:?}", tally.largest.first_line));
    if tally.has_lab_extremes {
        return say::at_the_statements_limits(longest);
    }
    longest
}

/// `None` if the size has reached its limit, or has none that is known.
pub fn shortfall(size: &Dimension) -> Option<Message> {
    let limit = size.limit.filter(|&limit| size.value < limit)?;
    Some(say::size_stayed_short(&size.name, with_commas(size.value), with_commas(limit)))
}

fn size(Dimension { name, value, limit }: &Dimension) -> Message {
    match *limit {
        Some(limit) if limit == *value => say::size_at_limit(name, with_commas(*value)),
        Some(limit) => say::size_below_limit(name, with_commas(*value), with_commas(limit)),
        None => say::verbatim(format!("{name} = {}", with_commas(*value))),
    }
}
