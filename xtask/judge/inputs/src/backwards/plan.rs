//! How each site of a validator chooses its values.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

/// In the order of `Pick` in `backwards.h`. Every value is kept within the site's bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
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
    /// The one so far above the lowest, as often as the site before it says, and then another.
    Counted(u32),
    /// The same, and then any of the others at random.
    CountedAmongOthers(u32),
    /// The lowest and the highest in turn along a line, or down a column of single values.
    Alternating,
    /// A corridor of the lowest between walls of the highest, or the other way round.
    Winding {
        is_swapped: bool,
    },
}

/// By the key of each site. One that it does not name stays at 5, or as near as it can.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan(BTreeMap<String, Pick>);

impl Pick {
    pub const LOWEST: Self = Self::At(i64::MIN);
    pub const HIGHEST: Self = Self::At(i64::MAX);
}

impl Plan {
    pub fn pick(&self, key: &str) -> Option<Pick> {
        self.0.get(key).copied()
    }

    #[must_use]
    pub fn with(&self, key: &str, pick: Pick) -> Self {
        let mut plan = self.clone();
        plan.0.insert(key.into(), pick);
        plan
    }

    /// Sets these sites, even those that have followed another.
    #[must_use]
    pub fn with_all_at(&self, keys: &[String], value: i64) -> Self {
        keys.iter().fold(self.clone(), |plan, key| match self.pick(key) {
            Some(Pick::Once(_)) => plan.with(key, Pick::Once(value)),
            _ => plan.with(key, Pick::At(value)),
        })
    }

    /// Sets those of the sites that have a value of their own, and so follow no other.
    #[must_use]
    pub fn with_sizes(&self, keys: &[String], size: impl Fn(i64) -> i64) -> Self {
        let mut plan = self.clone();
        for key in keys {
            plan = match self.pick(key).unwrap_or(Pick::At(5)) {
                Pick::At(old) => plan.with(key, Pick::At(size(old))),
                Pick::Once(old) => plan.with(key, Pick::Once(size(old))),
                _ => plan,
            };
        }
        plan
    }
}

/// A line for each site: its key, the number of its pick, and the argument.
impl Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (key, pick) in &self.0 {
            let (number, argument) = match *pick {
                Pick::At(value) => (0, value),
                Pick::Once(value) => (1, value),
                Pick::Copy(site) => (2, site as i64),
                Pick::Same => (3, 0),
                Pick::Middle => (4, 0),
                Pick::Random => (5, 0),
                Pick::Shuffled => (6, 0),
                Pick::Rising(visits) => (7, visits as i64),
                Pick::Falling(visits) => (8, visits as i64),
                Pick::Step => (9, 0),
                Pick::Ring => (10, 0),
                Pick::Carry => (11, 0),
                Pick::EachOnceThen(offset) => (12, offset.into()),
                Pick::Alternating => (13, 0),
                Pick::Winding { is_swapped } => (14, is_swapped.into()),
                Pick::Counted(offset) => (15, offset.into()),
                Pick::CountedAmongOthers(offset) => (16, offset.into()),
            };
            writeln!(f, "{key} {number} {argument}")?;
        }
        Ok(())
    }
}
