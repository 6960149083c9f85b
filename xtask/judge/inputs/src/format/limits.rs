//! A statement's limits in place of a format's own bounds.

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use support::{say, Message};

use super::expr::Side;
use super::names::{unbarred, Meaning, Naming};
use super::scope::Scope;
use super::{
    parse, BoardRule, Comparison, Expr, FieldId, FieldKind, Format, Layout, Operator, Relation,
    RowRule,
};

pub struct Limited {
    pub format: Format,
    /// What each name was taken for, where order was the only evidence.
    pub taken_for: Option<Message>,
}

impl Format {
    /// Fields that are matched in order take the names of the limits.
    pub fn with_limits(&self, limits: &str, naming: Naming) -> Result<Limited> {
        let (names, comparisons) = parse::limits(limits).context("--limits")?;
        ensure!(!names.is_empty(), say::limits_name_nothing());
        let meanings = self.meanings_of(&names, naming)?;
        let fields = meanings.iter().map(|meaning| meaning.field).collect_vec();
        let mut stated = Vec::new();
        for comparison in &comparisons {
            for Comparison { left, relation, right } in without_bars(comparison, &names, &meanings)?
            {
                stated.push(Comparison::new(
                    left.renumbered(&fields),
                    relation,
                    right.renumbered(&fields),
                ));
            }
        }

        let mut format = self.clone();
        let mut taken_for = None;
        if naming == Naming::InOrder {
            format.rename(&fields, &names.iter().zip(&meanings).map(field_name).collect_vec());
            let described = fields.iter().unique().map(|&field| format.describe_field(field));
            taken_for = described.reduce(say::one_under_another).map(say::taken_by_order);
        }
        format.comparisons.retain(|own| !self.is_replaced(own, &stated));
        for &field in &fields {
            format.make_integer(field, &stated);
            format.guessed_limits.retain(|name| *name != self.fields[field].name);
        }
        format.comparisons.extend(stated);
        format.drop_rules_without_room();
        // What the parser asks of a file holds of limits too.
        if let Err(error) = format.to_string().parse::<Self>() {
            bail!(say::limits_do_not_fit(error.message));
        }
        Ok(Limited { format, taken_for })
    }

    /// Whether `limits` are comparisons and nothing else.
    pub fn are_comparisons(limits: &str) -> bool {
        parse::limits(limits).is_ok()
    }

    /// Those that have a guess for their upper bound.
    pub fn unknown_limits(&self) -> Vec<String> {
        let integers = self.integers().into_iter();
        let unknown =
            integers.filter(|&field| self.limit(field).is_none() && self.counter() != Some(field));
        unknown.map(|field| self.fields[field].name.clone()).collect()
    }

    /// The bounds that only the samples suggest.
    pub fn guessed_bounds(&self) -> Vec<String> {
        let guesses = self.comparisons.iter().filter(|comparison| comparison.is_guess());
        guesses.map(|comparison| self.comparison_text(comparison)).collect()
    }

    /// How far from 0 the numbers of the block with this index may be, and its sizes if they count.
    pub fn magnitude(&self, block: usize, with_sizes: bool) -> u64 {
        let scope = Scope::new(self);
        let Some(block) = self.blocks.get(block) else { return 0 };
        let mut fields = if with_sizes { self.fields_of(block) } else { block.layout.fields() };
        fields.retain(|&field| self.fields[field].kind == FieldKind::Integer);
        let ranges = fields.into_iter().map(|field| scope.range(field));
        // A type holds one more below 0 than above it.
        let ends = ranges.flat_map(|range| [range.low.saturating_add(1), range.high]);
        ends.map(i64::unsigned_abs).max().unwrap_or(0)
    }

    pub fn has_limits(&self) -> bool {
        self.integers().into_iter().any(|field| self.limit(field).is_some())
    }

    /// The highest that it may be, unless that is a guess.
    pub(super) fn limit(&self, field: FieldId) -> Option<i64> {
        let limit =
            Scope::with(self, |comparison| !comparison.is_guess()).bound(field, Side::High)?;
        (limit <= Scope::new(self).range(field).high).then_some(limit)
    }

    fn integers(&self) -> Vec<FieldId> {
        let mut fields = self.fields_in_order();
        fields.retain(|&field| self.fields[field].kind == FieldKind::Integer);
        fields
    }

    fn rename(&mut self, fields: &[FieldId], names: &[String]) {
        for other in (0..self.fields.len()).filter(|other| !fields.contains(other)) {
            while names.contains(&self.fields[other].name) {
                self.fields[other].name.push('_');
            }
        }
        for (&field, name) in fields.iter().zip(names) {
            self.fields[field].name.clone_from(name);
        }
        // A word and its length go by one name.
        for word in 0..self.fields.len() {
            let FieldKind::Word { length, .. } = self.fields[word].kind else { continue };
            let inner =
                self.fields[length].name.trim_start_matches("len(").split(['[', ')']).next();
            self.fields[word].name = inner.unwrap_or_default().into();
        }
    }

    /// Whether the `stated` bound its subject on a side where it does.
    fn is_replaced(&self, own: &Comparison, stated: &[Comparison]) -> bool {
        let Some(field) = self.subject(own) else { return false };
        own.relation != Relation::Equal
            && [Side::Low, Side::High].into_iter().any(|side| {
                own.bound(field, side).is_some() && self.is_bounded(field, side, stated)
            })
    }

    /// `j <= N` bounds `j`, and says nothing new of `N`.
    fn is_bounded(&self, field: FieldId, side: Side, stated: &[Comparison]) -> bool {
        stated.iter().any(|comparison| {
            let is_of_its_row = !self.is_single(field) || self.subject(comparison) == Some(field);
            comparison.bound(field, side).is_some() && (is_of_its_row || side == Side::High)
        })
    }

    /// The numbers that the samples happened to have give way to a range.
    fn make_integer(&mut self, field: FieldId, stated: &[Comparison]) {
        let FieldKind::Choice { words, .. } = &self.fields[field].kind else { return };
        if !self.is_bounded(field, Side::High, stated) {
            return;
        }
        if let Some(least) = words.iter().filter_map(|word| word.number()).min() {
            if !self.is_bounded(field, Side::Low, stated) {
                let low = Comparison::at_most(Expr::Guess(least), Expr::Field(field));
                self.comparisons.push(low);
            }
        }
        self.fields[field].kind = FieldKind::Integer;
    }

    /// A short sample's values may be distinct by chance, where a long list's cannot be.
    pub(super) fn drop_rules_without_room(&mut self) {
        let has_room = self.blocks.iter().map(|block| self.has_room(&block.layout)).collect_vec();
        for (block, _) in self.blocks.iter_mut().zip(has_room).filter(|(_, has_room)| !has_room) {
            match &mut block.layout {
                Layout::Rows(rows) => rows
                    .rules
                    .retain(|rule| !matches!(rule, RowRule::Distinct(_) | RowRule::Rising)),
                Layout::Board(board) => board.rules.retain(|rule| *rule != BoardRule::Distinct),
                _ => {}
            }
        }
    }

    fn has_room(&self, layout: &Layout) -> bool {
        let scope = Scope::new(self);
        let counts = layout.sizes().into_iter().map(|size| i128::from(scope.range_of(&size).high));
        let choices = layout.fields().into_iter().map(|field| scope.range(field).len());
        counts.fold(1, i128::saturating_mul) <= choices.fold(1, i128::saturating_mul)
    }
}

fn field_name((name, meaning): (&String, &Meaning)) -> String {
    match (name.starts_with('|'), meaning.is_absolute) {
        (false, _) => name.clone(),
        (true, false) => format!("len({})", unbarred(name)),
        (true, true) => unbarred(name).trim_end_matches("[i]").into(),
    }
}

/// `|A| <= 5` as `-5 <= A` and `A <= 5`. Its fields are still the numbers of the `names`.
fn without_bars(
    comparison: &Comparison,
    names: &[String],
    meanings: &[Meaning],
) -> Result<Vec<Comparison>> {
    let Some(name) = comparison.fields().into_iter().find(|&name| meanings[name].is_absolute)
    else {
        return Ok(vec![comparison.clone()]);
    };
    let value = Expr::Field(name);
    let Comparison { left, relation, right } = comparison;
    Ok(match (left, relation) {
        (_, Relation::AtMost | Relation::Less) if *left == value => {
            let negated = match right {
                Expr::Number(number) => Expr::Number(number.saturating_neg()),
                _ => Expr::binary(Operator::Subtract, Expr::Number(0), right.clone()),
            };
            vec![Comparison::new(negated, *relation, value), comparison.clone()]
        }
        (Expr::Number(0), Relation::AtMost) if *right == value => Vec::new(),
        (Expr::Number(0), Relation::Less) | (Expr::Number(1), Relation::AtMost)
            if *right == value =>
        {
            vec![Comparison::new(value, Relation::Differs, Expr::Number(0))]
        }
        _ => bail!(say::absolute_value_misused(&names[name])),
    })
}
