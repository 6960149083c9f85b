//! The values that an input has had so far, and what they leave for the next.

use itertools::Itertools;

use super::expr::{narrowed, Side};
use super::{Comparison, Expr, FieldId, Format, Relation};

/// Beyond this, an end stands for "unbounded". Arithmetic may have moved it a little from the
/// extreme where it started.
const UNBOUNDED: u128 = 1 << 120;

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

    fn of([low, high]: [i128; 2]) -> Self {
        Self { low: narrowed(low), high: narrowed(high) }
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
        Range::of([Side::Low, Side::High].map(|side| self.end(field, side, &mut Vec::new())))
    }

    pub fn range_of(&self, expr: &Expr) -> Range {
        Range::of(self.ends_of(expr, &mut Vec::new()))
    }

    /// One end of the field's range. `None` where nothing bounds it.
    pub fn bound(&self, field: FieldId, side: Side) -> Option<i64> {
        let end = self.end(field, side, &mut Vec::new());
        (end.unsigned_abs() < UNBOUNDED).then(|| narrowed(end))
    }

    /// `visiting` are the fields that wait for this, and so cannot help it.
    fn end(&self, field: FieldId, side: Side, visiting: &mut Vec<FieldId>) -> i128 {
        let mut end = if side == Side::Low { i128::MIN } else { i128::MAX };
        if visiting.contains(&field) {
            return end;
        }
        for comparison in &self.about[field] {
            let Some(bound) = comparison.bound(field, side) else { continue };
            let bound = bound.exact_value(&self.values).unwrap_or_else(|| {
                visiting.push(field);
                let end = self.end_of(bound, side, visiting);
                visiting.pop();
                end
            });
            let gap = i128::from(comparison.relation == Relation::Less);
            end = match side {
                Side::Low => end.max(bound.saturating_add(gap)),
                Side::High => end.min(bound.saturating_sub(gap)),
            };
        }
        end
    }

    fn end_of(&self, expr: &Expr, side: Side, visiting: &mut Vec<FieldId>) -> i128 {
        match expr {
            Expr::Number(number) | Expr::Guess(number) => (*number).into(),
            Expr::Field(field) => {
                self.values[*field].map_or_else(|| self.end(*field, side, visiting), i128::from)
            }
            Expr::Binary(..) => {
                let [low, high] = self.ends_of(expr, visiting);
                if side == Side::Low {
                    low
                } else {
                    high
                }
            }
        }
    }

    /// Both at once, or each term of a long bound would double the work.
    fn ends_of(&self, expr: &Expr, visiting: &mut Vec<FieldId>) -> [i128; 2] {
        let Expr::Binary(operator, both) = expr else {
            return [Side::Low, Side::High].map(|side| self.end_of(expr, side, visiting));
        };
        let lefts = self.ends_of(&both[0], visiting);
        let rights = self.ends_of(&both[1], visiting);
        let corners = lefts.into_iter().cartesian_product(rights);
        let corners = corners.map(|(left, right)| operator.apply(left, right));
        corners
            .fold([i128::MAX, i128::MIN], |[low, high], corner| [low.min(corner), high.max(corner)])
    }
}
