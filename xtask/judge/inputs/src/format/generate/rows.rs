//! Drawing a list, records, or commands.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Drawer, Manner, Place, Sizes, LOCAL_TRIES};
use crate::format::scope::Range;
use crate::format::{Command, Expr, FieldId, FieldKind, Row, RowRule, Rows, Table, Token};

/// Where rows fill all the room that there is, a new one takes a try for each that is taken.
const MAX_CROWDED_ROWS: usize = 10_000;

impl Drawer<'_> {
    pub(super) fn rows(&mut self, rows: &Rows) -> Option<Table> {
        let count = self.count(&rows.count, rows.columns.len())?;
        let is_unique = rows.rules.iter().any(RowRule::forbids_repeats);
        let has_other_rules = rows.rules.iter().any(|rule| matches!(rule, RowRule::Never(_)));
        let mut table = match rows.columns[..] {
            [item] if is_unique && !has_other_rules => {
                self.distinct(item, count)?.into_iter().map(|item| vec![item]).collect()
            }
            _ => self.records(rows, count)?,
        };
        if rows.rules.iter().any(RowRule::sorts) {
            table.sort();
        }
        Some(table)
    }

    fn records(&mut self, rows: &Rows, count: usize) -> Option<Table> {
        let tree = self.spanning_tree(rows, count)?;
        let mut seen = vec![HashSet::new(); rows.rules.len()];
        let is_small = matches!(self.plan.sizes, Sizes::Small(_));
        let mut table = Vec::new();
        for index in 0..count {
            let further_tries = if is_small { 0 } else { index.min(MAX_CROWDED_ROWS) * 10 };
            let row = (0..LOCAL_TRIES + further_tries).find_map(|nth| {
                let row =
                    self.record(&rows.columns, tree.get(index), Place::in_list(index, count), nth)?;
                is_new(&row, &rows.rules, &mut seen).then_some(row)
            });
            table.push(row?);
        }
        if !tree.is_empty() && self.plan.items == Manner::Mixed {
            self.rng.shuffle(&mut table);
        }
        Some(table)
    }

    /// After a failed try, the first two columns go random, and after a few the others too.
    fn record(
        &mut self,
        columns: &[FieldId],
        edge: Option<&[i64; 2]>,
        place: Place,
        nth_try: usize,
    ) -> Option<Row> {
        self.scope.forget(columns);
        let mut row = Vec::with_capacity(columns.len());
        for (column, &field) in columns.iter().enumerate() {
            let is_random = nth_try > if column < 2 { 0 } else { 5 };
            let manner = if is_random { self.plan.items.at_random() } else { self.plan.items };
            let is_high = if columns.len() == 1 { place.is_high } else { column > 0 };
            row.push(match edge {
                Some(ends) if column < 2 => self.accept(field, ends[(column + nth_try) % 2])?,
                _ => self.value(field, manner, Place { is_high, ..place })?,
            });
        }
        self.format.same_words(columns, &row).is_none().then_some(row)
    }

    /// The edges that make the rows connected. None if they need not be.
    fn spanning_tree(&mut self, rows: &Rows, count: usize) -> Option<Vec<[i64; 2]>> {
        let vertices = rows.rules.iter().find_map(|rule| match rule {
            RowRule::Connecting(vertices) => self.scope.value(vertices),
            _ => None,
        });
        let Some(vertices) = vertices else { return Some(Vec::new()) };
        if vertices < 1 || vertices - 1 > count as i64 {
            return None;
        }
        let first =
            self.scope.range(rows.columns[0]).low.min(self.scope.range(rows.columns[1]).low);
        let end = first.checked_add(vertices)?;
        let may_stray = rows.columns[..2].iter().any(|&own| self.scope.range(own).high >= end);
        if may_stray && count as i64 >= vertices {
            // A further edge could name a vertex that there is not.
            return None;
        }
        let mut labels = (first..end).collect_vec();
        let is_random = matches!(self.plan.items, Manner::Mixed | Manner::Random);
        if is_random {
            self.rng.shuffle(&mut labels);
        }
        let edges = (1..labels.len()).map(|child| {
            let parent = match self.plan.items {
                _ if is_random => self.rng.usize(..child),
                Manner::Lowest => 0,
                _ => child - 1,
            };
            [labels[parent], labels[child]]
        });
        Some(edges.collect())
    }

    /// So many values of `field`, no two the same.
    pub(super) fn distinct(&mut self, field: FieldId, count: usize) -> Option<Vec<Token>> {
        if self.format.fields[field].kind == FieldKind::Integer {
            self.scope.forget(&[field]);
            let range = self.range(field)?;
            if let Some(numbers) = self.distinct_numbers(range, count) {
                return numbers.into_iter().map(|number| self.accept(field, number)).collect();
            }
        }
        let manner = self.plan.items.at_random();
        let mut seen = HashSet::new();
        let mut values = Vec::new();
        while values.len() < count {
            let mut draws =
                (0..LOCAL_TRIES).filter_map(|_| self.value(field, manner, Place::ALONE));
            values.push(draws.find(|value| seen.insert(value.clone()))?);
        }
        Some(values)
    }

    /// `None` where drawing one by one does as well.
    fn distinct_numbers(&mut self, range: Range, count: usize) -> Option<Vec<i64>> {
        if range.len() < count as i128 {
            return None;
        }
        let all = range.low..=range.high;
        let manner = self.plan.items;
        match manner {
            Manner::Lowest => Some(all.take(count).collect()),
            Manner::Highest => Some(all.rev().take(count).collect()),
            Manner::Rising | Manner::Falling => {
                let places = (0..count).map(|index| Place::in_list(index, count));
                Some(places.map(|place| manner.pick(range, place, self.rng)).collect())
            }
            _ if range.len() > 4 * count as i128 => None,
            _ => {
                let mut numbers = all.collect_vec();
                self.rng.shuffle(&mut numbers);
                numbers.truncate(count);
                Some(numbers)
            }
        }
    }

    pub(super) fn ragged(
        &mut self,
        count: &Expr,
        length: FieldId,
        item: FieldId,
        are_distinct: bool,
    ) -> Option<Table> {
        let mut table = Vec::new();
        for _ in 0..self.count(count, 1)? {
            self.scope.forget(&[item]);
            let mut row = vec![self.value(length, Manner::Random, Place::ALONE)?];
            let len = self.spend(row[0].number()?)?;
            if are_distinct {
                row.extend(self.distinct(item, len)?);
            }
            while row.len() <= len {
                let place = Place::in_list(row.len() - 1, len);
                row.extend(
                    (0..LOCAL_TRIES).find_map(|nth| self.record(&[item], None, place, nth))?,
                );
            }
            table.push(row);
        }
        Some(table)
    }

    pub(super) fn commands(&mut self, count: &Expr, forms: &[Command]) -> Option<Table> {
        let widest = forms.iter().map(|form| form.columns.len()).max()?;
        let count = self.count(count, 1 + widest)?;
        let mut table = Vec::new();
        for index in 0..count {
            let form = &forms[self.rng.usize(..forms.len())];
            let place = Place::in_list(index, count);
            let mut row =
                (0..LOCAL_TRIES).find_map(|nth| self.record(&form.columns, None, place, nth))?;
            self.scope.forget(&form.columns);
            row.insert(0, form.word.clone());
            table.push(row);
        }
        Some(table)
    }
}

/// Whether the rules allow `row` after those that have been `seen`, which it then joins.
fn is_new(row: &Row, rules: &[RowRule], seen: &mut [HashSet<Row>]) -> bool {
    let mut keys = Vec::new();
    for (index, rule) in rules.iter().enumerate() {
        match (rule, rule.key(row)) {
            (RowRule::Never(start), _) if row.starts_with(start) => return false,
            (_, Some(key)) if seen[index].contains(&key) => return false,
            (_, Some(key)) => keys.push((index, key)),
            (_, None) => {}
        }
    }
    for (index, key) in keys {
        seen[index].insert(key);
    }
    true
}
