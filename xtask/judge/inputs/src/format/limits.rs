//! A statement's limits in place of a format's own bounds.

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use support::say;

use super::expr::Side;
use super::scope::Scope;
use super::{
    parse, BoardRule, Comparison, Expr, FieldId, FieldKind, Format, Frame, Layout, Relation,
    RowRule,
};

/// How the names in the limits find their fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// The fields' own names were made up, and mean nothing.
    InOrder,
    /// In order only if some name is no field's.
    ByName,
}

impl Format {
    /// The fields take the names of the limits.
    pub fn with_limits(&self, limits: &str, naming: Naming) -> Result<Self> {
        let (names, comparisons) = parse::limits(limits).context("--limits")?;
        ensure!(!names.is_empty(), say::limits_name_nothing());
        let fields = self.fields_for(&names, naming)?;
        let stated = comparisons.iter().map(|Comparison { left, relation, right }| {
            Comparison::new(left.renumbered(&fields), *relation, right.renumbered(&fields))
        });
        let stated = stated.collect_vec();

        let mut format = self.clone();
        format.rename(&fields, &names);
        format.comparisons.retain(|own| !self.is_replaced(own, &stated));
        for &field in &fields {
            format.make_integer(field, &stated);
        }
        format.comparisons.extend(stated);
        format.drop_rules_without_room();
        // What the parser asks of a file holds of limits too.
        if let Err(error) = format.to_string().parse::<Self>() {
            bail!(say::limits_do_not_fit(error.message));
        }
        Ok(format)
    }

    /// Those that have a guess for their upper bound.
    pub fn unknown_limits(&self) -> Vec<String> {
        let integers = self.integers().into_iter();
        let unknown =
            integers.filter(|&field| self.limit(field).is_none() && self.counter() != Some(field));
        unknown.map(|field| self.fields[field].name.clone()).collect()
    }

    pub fn has_limits(&self) -> bool {
        self.integers().into_iter().any(|field| self.limit(field).is_some())
    }

    /// The highest that it may be, unless that is a guess.
    pub(super) fn limit(&self, field: FieldId) -> Option<i64> {
        let stated = Scope::with(self, |comparison| !comparison.is_guess()).range(field);
        let limit = stated.end(Side::High)?;
        (limit <= Scope::new(self).range(field).high).then_some(limit)
    }

    fn integers(&self) -> Vec<FieldId> {
        let mut fields = self.fields_in_order();
        fields.retain(|&field| self.fields[field].kind == FieldKind::Integer);
        fields
    }

    fn takes_bounds(&self, field: FieldId) -> bool {
        match &self.fields[field].kind {
            FieldKind::Integer => true,
            FieldKind::Choice { words, are_text } => {
                !are_text && words.iter().all(|own| own.number().is_some())
            }
            _ => false,
        }
    }

    fn fields_for(&self, names: &[String], naming: Naming) -> Result<Vec<FieldId>> {
        let by_name =
            names.iter().map(|name| self.field_named(name).filter(|&own| self.takes_bounds(own)));
        let by_name = by_name.collect_vec();
        if naming == Naming::ByName {
            match by_name.iter().position(Option::is_none) {
                None => return Ok(by_name.into_iter().flatten().collect()),
                Some(at) if self.frame == Frame::Arguments => bail!(say::no_field_for(&names[at])),
                Some(_) => {}
            }
        }
        let mut left = self.fields_in_order().into_iter().filter(|&field| self.takes_bounds(field));
        let mut fields = Vec::new();
        for name in names {
            let field = left.find(|&field| self.suits(field, name));
            fields.push(field.with_context(|| say::no_field_for(name))?);
        }
        Ok(fields)
    }

    /// Statements often give no limit for the number of cases, or for the length of a word.
    fn suits(&self, field: FieldId, name: &str) -> bool {
        if self.counter() == Some(field) {
            return ["t", "tc"].contains(&name.to_lowercase().as_str());
        }
        self.is_length(field) == name.starts_with("len(") || self.frame == Frame::Arguments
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
    fn drop_rules_without_room(&mut self) {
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
