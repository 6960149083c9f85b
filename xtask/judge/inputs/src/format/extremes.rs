//! The few inputs at a format's limits.

use engine::{Dimension, Extreme};
use fastrand::Rng;
use itertools::Itertools;
use support::{say, Message};

use super::generate::{Drawn, Plan, Sizes};
use super::scope::Scope;
use super::{FieldId, FieldKind, Format, Layout, RowRule};
use crate::extremes::{self, Extent, Manner, VARIANTS};
use crate::MAX_CELLS;

const LARGEST: Sizes = Sizes::Highest(i64::MAX);

impl Format {
    /// Those that make a difference to this format.
    pub(super) fn extreme_plans(&self, has_full_inputs: bool) -> Vec<Plan> {
        if !self.has_limits() {
            return Vec::new();
        }
        let mut plans = Vec::new();
        for variant in VARIANTS {
            for sizes in self.sizes_for(variant.extent, has_full_inputs) {
                let plan = Plan {
                    sizes,
                    singles: if self.has_free_singles() { variant.singles } else { Manner::Random },
                    items: if self.has_items() { variant.items } else { Manner::Random },
                };
                if self.suits_items(plan.items) && !plans.contains(&plan) {
                    plans.push(plan);
                }
            }
        }
        plans
    }

    fn sizes_for(&self, extent: Extent, has_full_inputs: bool) -> Vec<Sizes> {
        let may_have_many = self.counter().is_some_and(|counter| self.limit(counter) > Some(1));
        match extent {
            Extent::Largest => vec![LARGEST],
            Extent::Lopsided => self.lopsided_sizes(),
            Extent::Smallest => vec![Sizes::Lowest],
            Extent::MostCases if may_have_many => vec![Sizes::ManyCases(i64::MAX)],
            Extent::Full if has_full_inputs && self.counter().is_some() => {
                vec![Sizes::Full(i64::MAX)]
            }
            Extent::MostCases | Extent::Full => Vec::new(),
        }
    }

    /// Such as one long word where the largest input has many, or a wide and a square board where it is tall.
    fn lopsided_sizes(&self) -> Vec<Sizes> {
        let highest_with = |sizes: Sizes| {
            let plan = Plan { sizes, singles: Manner::Random, items: Manner::Random };
            self.draw_largest(plan, i64::MAX, &mut Rng::with_seed(0)).map(|drawn| drawn.highest)
        };
        let mut sizes = self.size_fields();
        sizes.retain(|&field| self.counter() != Some(field));
        if sizes.len() < 2 {
            return Vec::new();
        }
        let Some(largest) = highest_with(LARGEST) else { return Vec::new() };

        let mut lopsided = Vec::new();
        for field in sizes.into_iter().filter(|&field| largest[field] < self.limit(field)) {
            let alone = Sizes::Only(field, i64::MAX);
            if highest_with(alone).is_some_and(|highest| highest[field] > largest[field]) {
                lopsided.push(alone);
            }
        }
        lopsided.extend(self.highest_even_size().map(Sizes::Highest));
        lopsided
    }

    /// The highest cap under which all sizes can be at their highest together, as the sides of a square
    /// can under a bound on its area or our own on its cells. `None` if they can be with no cap.
    fn highest_even_size(&self) -> Option<i64> {
        let fits = |cap: i64| {
            let mut scope = Scope::new(self);
            let mut singles = self.size_fields().into_iter().filter(|&field| self.is_single(field));
            let is_legal = singles.all(|field| {
                let range = scope.range(field);
                scope.values[field] = Some(cap.min(range.high).max(range.low));
                scope.broken(field).next().is_none()
            });
            is_legal && self.cells(&scope) < MAX_CELLS
        };
        let mut low = 1;
        let mut too_high = self.largest_size();
        if fits(too_high) || !fits(low) {
            return None;
        }
        while too_high - low > 1 {
            let middle = low.midpoint(too_high);
            if fits(middle) {
                low = middle;
            } else {
                too_high = middle;
            }
        }
        Some(low)
    }

    /// How many values an input has whose sizes are in `scope`.
    fn cells(&self, scope: &Scope) -> i64 {
        let of_blocks = self.blocks.iter().map(|block| {
            let sizes = block.layout.sizes().into_iter().filter_map(|size| scope.value(&size));
            sizes.fold(block.layout.fields().len() as i64, i64::saturating_mul)
        });
        of_blocks.fold(0, i64::saturating_add)
    }

    fn size_fields(&self) -> Vec<FieldId> {
        self.fields_in_order().into_iter().filter(|&field| self.is_size(field)).collect()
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

    fn suits_items(&self, items: Manner) -> bool {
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
        match items {
            _ if items.needs_a_board() => {
                layouts.iter().any(|layout| matches!(layout, Layout::Board(_)))
            }
            Manner::Equal | Manner::Alternating => rules.is_empty() || !is_unique,
            Manner::Falling => !rules.iter().any(|rule| rule.sorts()),
            _ => true,
        }
    }

    /// The input of `plan`, as large as the rules and `cap` leave room for.
    pub(super) fn extreme(&self, index: usize, plan: Plan, cap: i64) -> Option<(String, Extreme)> {
        let drawn = self.draw_largest(plan, cap, &mut Rng::with_seed(index as u64))?;
        let extreme = Extreme {
            index,
            name: self.name_of(plan, &drawn),
            sizes: self.dimensions(&drawn.highest),
            basis: None,
            trusted_time: None,
        };
        Some((drawn.text, extreme))
    }

    fn draw_largest(&self, plan: Plan, cap: i64, rng: &mut Rng) -> Option<Drawn> {
        // The first try is not held to our own bound, since a size may only bound other values.
        let mut cap = cap.min(self.largest_size());
        loop {
            if let Some(drawn) = self.draw(Plan { sizes: plan.sizes.capped(cap), ..plan }, rng) {
                return Some(drawn);
            }
            if cap <= 1 || plan.sizes == Sizes::Lowest {
                return None;
            }
            cap = cap.min(MAX_CELLS) * 2 / 3;
        }
    }

    fn largest_size(&self) -> i64 {
        let scope = Scope::new(self);
        self.size_fields().into_iter().map(|field| scope.range(field).high).max().unwrap_or(1)
    }

    /// The sizes of an input or, where it has none, its single numbers. `highest` is by field.
    pub(super) fn dimensions(&self, highest: &[Option<i64>]) -> Vec<Dimension> {
        let mut fields = self.size_fields();
        if fields.is_empty() {
            fields =
                self.fields_in_order().into_iter().filter(|&field| self.is_single(field)).collect();
        }
        let dimensions = fields.into_iter().filter_map(|field| {
            let name = self.fields[field].name.clone();
            let limit = if self.guessed_limits.contains(&name) { None } else { self.limit(field) };
            Some(Dimension { name, value: highest[field]?, limit })
        });
        dimensions.collect()
    }

    fn name_of(&self, plan: Plan, drawn: &Drawn) -> Message {
        let mut named = drawn.singles.clone();
        named.retain(|&(field, value)| self.counter() != Some(field) || value > 1);
        if let Sizes::Only(field, _) = plan.sizes {
            named.extend(drawn.highest[field].map(|value| (field, value)));
        }
        let named = named.into_iter().unique_by(|&(field, _)| field);
        let named = named.map(|(field, value)| (self.fields[field].name.as_str(), value));
        extremes::name(named, self.has_items().then(|| self.values_name(plan.items)))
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
            _ => manner.name(),
        }
    }
}
