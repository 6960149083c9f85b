//! How each site of a validator chooses its values.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

/// In the order of `Manner` in `backwards.h`. Every value is kept within the site's bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    At(i64),
    /// And 0 after that, which ends many a list of cases.
    Once(i64),
    /// The latest value of the site with this number.
    Copy(usize),
    /// As the value just before it.
    Same,
    Middle,
    Random,
    /// Random, with no repeat until every value has been used.
    Shuffled,
    /// From the lowest to the highest, in so many visits.
    Rising(u64),
    Falling(u64),
    /// The lowest, the next, and so on.
    Step,
    /// One above the value just before it, and further in each round: distinct edges that connect.
    Ring,
    /// One higher whenever the site before it has stepped through its range: distinct points.
    Carry,
    /// Every value once, and then only the one so far above the lowest.
    EachOnceThen(u32),
    /// The lowest at the start of a line, and the highest after it.
    Wide,
    /// A corridor of the lowest between walls of the highest, or the other way round.
    Winding {
        is_swapped: bool,
    },
}

/// By the key of each site. One that it does not name stays at 5, or as near as it can.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan(BTreeMap<String, Manner>);

impl Manner {
    pub const LOWEST: Self = Self::At(i64::MIN);
    pub const HIGHEST: Self = Self::At(i64::MAX);
}

impl Plan {
    pub fn manner(&self, key: &str) -> Option<Manner> {
        self.0.get(key).copied()
    }

    #[must_use]
    pub fn with(&self, key: &str, manner: Manner) -> Self {
        let mut plan = self.clone();
        plan.0.insert(key.into(), manner);
        plan
    }

    /// Sets those of the sites that have a value of their own, and so follow no other.
    #[must_use]
    pub fn with_sizes(&self, keys: &[String], size: impl Fn(i64) -> i64) -> Self {
        let mut plan = self.clone();
        for key in keys {
            plan = match self.manner(key).unwrap_or(Manner::At(5)) {
                Manner::At(old) => plan.with(key, Manner::At(size(old))),
                Manner::Once(old) => plan.with(key, Manner::Once(size(old))),
                _ => plan,
            };
        }
        plan
    }
}

/// A line for each site: its key, the number of its manner, and the argument.
impl Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (key, manner) in &self.0 {
            let (number, argument) = match *manner {
                Manner::At(value) => (0, value),
                Manner::Once(value) => (1, value),
                Manner::Copy(site) => (2, site as i64),
                Manner::Same => (3, 0),
                Manner::Middle => (4, 0),
                Manner::Random => (5, 0),
                Manner::Shuffled => (6, 0),
                Manner::Rising(visits) => (7, visits as i64),
                Manner::Falling(visits) => (8, visits as i64),
                Manner::Step => (9, 0),
                Manner::Ring => (10, 0),
                Manner::Carry => (11, 0),
                Manner::EachOnceThen(offset) => (12, offset.into()),
                Manner::Wide => (13, 0),
                Manner::Winding { is_swapped } => (14, is_swapped.into()),
            };
            writeln!(f, "{key} {number} {argument}")?;
        }
        Ok(())
    }
}
