//! The kinds of extreme input, which formats and validators both make, and what they are called.

use itertools::Itertools;
use support::layout::with_commas;
use support::{say, Message};

const MAX_NAMED: usize = 4;

/// Those that overflow come first.
#[rustfmt::skip]
pub const VARIANTS: [Variant; 16] = [
    Variant::new(Extent::Largest, Manner::Lowest, Manner::Highest),
    Variant::new(Extent::Largest, Manner::Highest, Manner::Rising),
    Variant::new(Extent::Largest, Manner::Random, Manner::Random),
    Variant::new(Extent::Lopsided, Manner::Random, Manner::Random),
    Variant::new(Extent::Full, Manner::Random, Manner::Random),
    Variant::new(Extent::Largest, Manner::Highest, Manner::Highest),
    Variant::new(Extent::Largest, Manner::Lowest, Manner::Falling),
    Variant::new(Extent::Largest, Manner::Highest, Manner::Alternating),
    Variant::new(Extent::Largest, Manner::Highest, Manner::Lowest),
    Variant::new(Extent::Largest, Manner::Equal, Manner::Equal),
    Variant::new(Extent::Largest, Manner::Highest, Manner::Winding),
    Variant::new(Extent::Largest, Manner::Highest, Manner::WindingSwapped),
    Variant::new(Extent::Smallest, Manner::Lowest, Manner::Lowest),
    Variant::new(Extent::Smallest, Manner::Highest, Manner::Highest),
    Variant::new(Extent::Smallest, Manner::Lowest, Manner::Highest),
    Variant::new(Extent::MostCases, Manner::Random, Manner::Random),
];

#[derive(Clone, Copy)]
pub struct Variant {
    pub extent: Extent,
    /// For a value that a case has one of, and that is no size.
    pub singles: Manner,
    pub items: Manner,
}

/// How large the sizes of an input are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// As few cases as may be, with each size in turn as large as the earlier ones leave room for.
    Largest,
    /// Where the sizes cannot all be at their limits: each one alone, and all of them even.
    Lopsided,
    /// The most cases, each of them the largest. Only some sites have such inputs.
    Full,
    Smallest,
    /// The most cases, each of them the smallest.
    MostCases,
}

/// How values are chosen from their range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// Random, with small numbers and the bounds more often.
    Mixed,
    Random,
    Lowest,
    Highest,
    Equal,
    Rising,
    Falling,
    /// The lowest and the highest in turn.
    Alternating,
    /// On a board, a corridor of the lowest between walls of the highest.
    Winding,
    /// The same with the two swapped, since either may be the wall.
    WindingSwapped,
}

impl Variant {
    const fn new(extent: Extent, singles: Manner, items: Manner) -> Self {
        Self { extent, singles, items }
    }
}

impl Manner {
    pub fn name(self) -> Message {
        match self {
            Self::Mixed | Self::Random => say::values_random(),
            Self::Lowest => say::values_lowest(),
            Self::Highest => say::values_highest(),
            Self::Equal => say::values_equal(),
            Self::Rising => say::values_rising(),
            Self::Falling => say::values_falling(),
            Self::Alternating => say::values_alternating(),
            Self::Winding | Self::WindingSwapped => say::values_winding(),
        }
    }

    pub fn needs_a_board(self) -> bool {
        matches!(self, Self::Winding | Self::WindingSwapped)
    }
}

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
