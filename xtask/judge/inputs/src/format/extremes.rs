//! The few inputs at a format's limits.

use engine::{Dimension, Extreme};
use fastrand::Rng;
use itertools::Itertools;
use support::{say, Message};

use super::generate::{Drawn, Manner, Plan, Sizes};
use super::scope::Scope;
use super::{FieldKind, Format, Layout, RowRule};
use crate::{naming, MAX_CELLS};

const LARGEST: Sizes = Sizes::Highest(i64::MAX);

/// For sizes, the other single values, and the items. Those that overflow come first.
#[rustfmt::skip]
const PLANS: [(Sizes, Manner, Manner); 14] = [
    (LARGEST, Manner::Lowest, Manner::Highest),
    (LARGEST, Manner::Highest, Manner::Rising),
    (LARGEST, Manner::Random, Manner::Random),
    (LARGEST, Manner::Highest, Manner::Highest),
    (LARGEST, Manner::Lowest, Manner::Falling),
    (LARGEST, Manner::Highest, Manner::Alternating),
    (LARGEST, Manner::Highest, Manner::Lowest),
    (LARGEST, Manner::Equal, Manner::Equal),
    (LARGEST, Manner::Highest, Manner::Winding),
    (LARGEST, Manner::Highest, Manner::WindingSwapped),
    (Sizes::Lowest, Manner::Lowest, Manner::Lowest),
    (Sizes::Lowest, Manner::Highest, Manner::Highest),
    (Sizes::Lowest, Manner::Lowest, Manner::Highest),
    (Sizes::ManyCases(i64::MAX), Manner::Random, Manner::Random),
];

impl Format {
    /// Those that make a difference to this format.
    pub(super) fn extreme_plans(&self) -> Vec<Plan> {
        if !self.has_limits() {
            return Vec::new();
        }
        let mut plans = Vec::new();
        for (sizes, singles, items) in PLANS {
            let plan = Plan {
                sizes,
                singles: if self.has_free_singles() { singles } else { Manner::Random },
                items: if self.has_items() { items } else { Manner::Random },
            };
            if self.suits_plan(plan) && !plans.contains(&plan) {
                plans.push(plan);
            }
        }
        plans
    }

    fn has_free_singles(&self) -> bool {
        self.fields_in_order()
            .into_iter()
            .any(|field| self.is_single(field) && !self.is_size(field))
    }

    fn has_items(&self) -> bool {
        self.fields_in_order()
            .into_iter()
            .any(|field| !self.is_single(field) || self.is_length(field))
    }

    fn suits_plan(&self, plan: Plan) -> bool {
        let layouts = self.blocks.iter().map(|block| &block.layout).collect_vec();
        let rules = layouts.iter().flat_map(|layout| match layout {
            Layout::Rows(rows) => &rows.rules[..],
            _ => &[],
        });
        let rules = rules.collect_vec();
        let is_unique = layouts.iter().all(|layout| match layout {
            Layout::Line(_) => true,
            Layout::Rows(rows) => rows.rules.iter().any(RowRule::forbids_repeats),
            _ => false,
        });
        match (plan.sizes, plan.items) {
            (Sizes::ManyCases(_), _) => self.counter().is_some_and(|own| self.limit(own) > Some(1)),
            (_, Manner::Winding | Manner::WindingSwapped) => {
                layouts.iter().any(|layout| matches!(layout, Layout::Board(_)))
            }
            (_, Manner::Equal | Manner::Alternating) => rules.is_empty() || !is_unique,
            (_, Manner::Falling) => !rules.iter().any(|rule| rule.sorts()),
            _ => true,
        }
    }

    /// The input of `plan`, as large as the rules and `cap` leave room for.
    pub(super) fn extreme(&self, index: usize, plan: Plan, cap: i64) -> Option<(String, Extreme)> {
        let mut rng = Rng::with_seed(index as u64);
        let mut cap = cap.min(self.largest_size()).min(MAX_CELLS);
        loop {
            let sizes = match plan.sizes {
                Sizes::Highest(_) => Sizes::Highest(cap),
                Sizes::ManyCases(_) => Sizes::ManyCases(cap),
                sizes => sizes,
            };
            if let Some(drawn) = self.draw(Plan { sizes, ..plan }, &mut rng) {
                let extreme = self.describe(index, plan, &drawn);
                return Some((drawn.text, extreme));
            }
            if cap <= 1 || sizes == Sizes::Lowest {
                return None;
            }
            cap = cap * 2 / 3;
        }
    }

    fn largest_size(&self) -> i64 {
        let scope = Scope::new(self);
        let sizes = self.fields_in_order().into_iter().filter(|&field| self.is_size(field));
        sizes.map(|field| scope.range(field).high).max().unwrap_or(1)
    }

    fn describe(&self, index: usize, plan: Plan, drawn: &Drawn) -> Extreme {
        let has_sizes = drawn.singles.iter().any(|&(field, _)| self.is_size(field));
        let mut sizes = Vec::new();
        let mut named = Vec::new();
        for &(field, value) in &drawn.singles {
            let name = &self.fields[field].name;
            if self.is_size(field) || !has_sizes {
                sizes.push(Dimension { name: name.clone(), value, limit: self.limit(field) });
            }
            if self.counter() != Some(field) || value > 1 {
                named.push((name.as_str(), value));
            }
        }
        let values = self.has_items().then(|| self.values_name(plan.items));
        Extreme { index, name: naming::name(named.into_iter(), values), sizes }
    }

    fn values_name(&self, manner: Manner) -> Message {
        let symbols = self.blocks.iter().find_map(|block| match &block.layout {
            Layout::Board(board) => match &self.fields[board.cell].kind {
                FieldKind::Choice { words, .. } => {
                    let counted =
                        board.rules.iter().flat_map(|rule| rule.counted_symbols()).collect_vec();
                    Some(words.iter().filter(|word| !counted.contains(word)).collect_vec())
                }
                _ => None,
            },
            _ => None,
        });
        match (manner, symbols.as_deref()) {
            (Manner::Lowest, Some([symbol, ..])) | (Manner::Highest, Some([.., symbol])) => {
                say::values_filled_with(symbol.to_string())
            }
            (Manner::Lowest, _) => say::values_lowest(),
            (Manner::Highest, _) => say::values_highest(),
            (Manner::Mixed | Manner::Random, _) => say::values_random(),
            (Manner::Equal, _) => say::values_equal(),
            (Manner::Rising, _) => say::values_rising(),
            (Manner::Falling, _) => say::values_falling(),
            (Manner::Alternating, _) => say::values_alternating(),
            (Manner::Winding | Manner::WindingSwapped, _) => say::values_winding(),
        }
    }
}
