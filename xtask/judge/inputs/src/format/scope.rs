//! The values that an input has had so far, and what they leave for the next.

use itertools::Itertools;

use super::expr::Side;
use super::{Comparison, Expr, FieldId, Format, Relation};

/// Beyond this, an end of a range stands for "unbounded".
pub const MAX_NUMBER: u64 = 1 << 62;

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

pub struct Scope<'a> {
    pub values: Vec<Option<i64>>,
    /// For each field, the comparisons that mention it.
    about: Vec<Vec<&'a Comparison>>,
}

impl Range {
    pub fn len(self) -> i128 {
        i128::from(self.high) - i128::from(self.low) + 1
    }

    /// `None` where nothing bounds it. Arithmetic may have moved such an end a little.
    pub fn end(self, side: Side) -> Option<i64> {
        let end = if side == Side::Low { self.low } else { self.high };
        (end.unsigned_abs() <= MAX_NUMBER).then_some(end)
    }
}

impl<'a> Scope<'a> {
    pub fn new(format: &'a Format) -> Self {
        Self::with(format, |_| true)
    }

    /// With only the comparisons that `counts`.
    pub fn with(format: &'a Format, counts: impl Fn(&Comparison) -> bool) -> Self {
        let comparisons = format.comparisons.iter().filter(|&own| counts(own)).collect_vec();
        let about = (0..format.fields.len())
            .map(|field| comparisons.iter().copied().filter(|own| own.mentions(field)).collect())
            .collect();
        Self { values: vec![None; format.fields.len()], about }
    }

    pub fn forget(&mut self, fields: &[FieldId]) {
        for &field in fields {
            self.values[field] = None;
        }
    }

    pub fn value(&self, expr: &Expr) -> Option<i64> {
        expr.value(&self.values)
    }

    /// The comparisons that the value of `field` breaks.
    pub fn broken(&self, field: FieldId) -> impl Iterator<Item = &'a Comparison> + '_ {
        self.about[field].iter().copied().filter(|comparison| comparison.is_broken(&self.values))
    }

    /// Fields that have no value yet count with their own bounds: in `i <= j <= N`, `i` has `N`.
    pub fn range(&self, field: FieldId) -> Range {
        let low = self.end(field, Side::Low, &mut Vec::new());
        let high = self.end(field, Side::High, &mut Vec::new());
        Range { low, high }
    }

    pub fn range_of(&self, expr: &Expr) -> Range {
        let low = self.end_of(expr, Side::Low, &mut Vec::new());
        let high = self.end_of(expr, Side::High, &mut Vec::new());
        Range { low, high }
    }

    /// `visiting` are the fields that wait for this, and so cannot help it.
    fn end(&self, field: FieldId, side: Side, visiting: &mut Vec<FieldId>) -> i64 {
        let mut end = if side == Side::Low { i64::MIN } else { i64::MAX };
        if visiting.contains(&field) {
            return end;
        }
        for comparison in &self.about[field] {
            let Some(bound) = comparison.bound(field, side) else { continue };
            let bound = self.value(bound).unwrap_or_else(|| {
                visiting.push(field);
                let end = self.end_of(bound, side, visiting);
                visiting.pop();
                end
            });
            let gap = i64::from(comparison.relation == Relation::Less);
            end = match side {
                Side::Low => end.max(bound.saturating_add(gap)),
                Side::High => end.min(bound.saturating_sub(gap)),
            };
        }
        end
    }

    fn end_of(&self, expr: &Expr, side: Side, visiting: &mut Vec<FieldId>) -> i64 {
        match expr {
            Expr::Number(number) | Expr::Guess(number) => *number,
            Expr::Field(field) => {
                self.values[*field].unwrap_or_else(|| self.end(*field, side, visiting))
            }
            Expr::Binary(operator, both) => {
                let sides = [Side::Low, Side::High];
                let lefts = sides.map(|side| self.end_of(&both[0], side, visiting));
                let rights = sides.map(|side| self.end_of(&both[1], side, visiting));
                let corners = lefts.into_iter().cartesian_product(rights);
                let corners = corners.map(|(left, right)| operator.apply(left, right));
                match side {
                    Side::Low => corners.fold(i64::MAX, i64::min),
                    Side::High => corners.fold(i64::MIN, i64::max),
                }
            }
        }
    }
}
