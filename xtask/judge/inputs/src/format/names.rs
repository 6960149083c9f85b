//! Which field of a format each name in a statement's limits means.

use anyhow::{Context, Result};
use itertools::Itertools;
use support::{pattern, say, Message};

use super::{FieldId, FieldKind, Format, Frame, Layout};

/// How the names in the limits find their fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// The fields' own names were made up, and mean nothing.
    InOrder,
    ByName,
}

#[derive(Clone, Copy)]
pub(super) struct Meaning {
    pub field: FieldId,
    /// The name stands between bars, and the field is no length.
    pub is_absolute: bool,
}

impl Format {
    pub(super) fn meanings_of(&self, names: &[String], naming: Naming) -> Result<Vec<Meaning>> {
        let mut meanings: Vec<Meaning> = Vec::new();
        let mut left = self.fields_in_order();
        left.retain(|&field| self.takes_bounds(field));
        for name in names {
            let field = match naming {
                Naming::ByName => self.field_called(name),
                Naming::InOrder => match names
                    .iter()
                    .zip(&meanings)
                    .find(|(earlier, _)| unbarred(earlier) == unbarred(name))
                {
                    Some((_, same)) => Some(same.field),
                    None => self.take_next(&mut left, name),
                },
            };
            let field = field.with_context(|| say::no_field_for(name))?;
            let is_absolute = name.starts_with('|') && !self.is_any_length(field);
            meanings.push(Meaning { field, is_absolute });
        }
        Ok(meanings)
    }

    /// What the field is in an input, for one who cannot tell that from its name.
    pub(super) fn describe_field(&self, field: FieldId) -> Message {
        let name = &self.fields[field].name;
        if let Some(sized) = self.sized_by(field).next() {
            let line = self.layout_text(sized);
            return if sized.is_list() {
                say::taken_for_list_length(name, line)
            } else {
                say::taken_for_size(name, line)
            };
        }
        let Some(block) = self.blocks.iter().find(|block| self.fields_of(block).contains(&field))
        else {
            return say::taken_for_cases(name);
        };
        let line = self.layout_text(&block.layout);
        match &block.layout {
            _ if self.is_length(field) => say::taken_for_word_length(name, line),
            Layout::Line(fields) => {
                let place = 1 + fields.iter().take_while(|&&own| own != field).count();
                say::taken_for_single(name, place, line)
            }
            _ => say::taken_for_items(name, line),
        }
    }

    pub(super) fn takes_bounds(&self, field: FieldId) -> bool {
        match &self.fields[field].kind {
            FieldKind::Integer => true,
            FieldKind::Choice { words, are_text } => {
                !are_text && words.iter().all(|own| own.number().is_some())
            }
            _ => false,
        }
    }

    /// Of a word, or of a function's list.
    fn is_any_length(&self, field: FieldId) -> bool {
        self.is_length(field) || self.fields[field].name.starts_with("len(")
    }

    fn field_called(&self, name: &str) -> Option<FieldId> {
        if name.starts_with('|') {
            let inner = unbarred(name);
            return self.length_called(inner).or_else(|| self.number_called(inner));
        }
        match name.strip_prefix("len(") {
            Some(inner) => self.length_called(inner.trim_end_matches(')')),
            None => self.number_called(name),
        }
    }

    fn number_called(&self, name: &str) -> Option<FieldId> {
        self.spelled(name).or_else(|| self.spelled(list_of_item(name)?))
    }

    fn length_called(&self, inner: &str) -> Option<FieldId> {
        self.spelled(&format!("len({inner})")).or_else(|| {
            let list = list_of_item(inner)?;
            // An item's length is never the length of its list.
            let of_word =
                self.spelled(&format!("len({list})")).filter(|&field| self.is_length(field));
            self.spelled(&format!("len({list}[i])")).or(of_word)
        })
    }

    /// In another case too, if just one field is spelled so.
    fn spelled(&self, name: &str) -> Option<FieldId> {
        let alike = self.fields.iter().positions(|field| field.name.eq_ignore_ascii_case(name));
        let field = self.field_named(name).or(alike.exactly_one().ok())?;
        self.takes_bounds(field).then_some(field)
    }

    /// Passes over the fields that `name` cannot mean, since limits may leave some out.
    fn take_next(&self, left: &mut Vec<FieldId>, name: &str) -> Option<FieldId> {
        let first = |is_it: &dyn Fn(FieldId) -> bool| {
            left.iter().position(|&field| self.suits(field, name) && is_it(field))
        };
        let is_item = list_of_item(unbarred(name)).is_some();
        let as_length = first(&|field| name.starts_with('|') && self.is_length(field));
        let as_item = first(&|field| is_item && !self.is_single(field));
        let place = as_length.or(as_item).or(first(&|_| true))?;
        left.drain(..=place).next_back()
    }

    /// Statements often give no limit for the number of cases, or for the length of a word.
    fn suits(&self, field: FieldId, name: &str) -> bool {
        if self.counter() == Some(field) {
            return ["t", "tc"].contains(&name.to_lowercase().as_str());
        }
        name.starts_with('|')
            || self.is_length(field) == name.starts_with("len(")
            || self.frame == Frame::Arguments
    }
}

pub(super) fn unbarred(name: &str) -> &str {
    name.trim_matches('|')
}

/// The `A` of `Ai`, `A_i` and `A[i]`.
fn list_of_item(name: &str) -> Option<&str> {
    let found =
        pattern(r"\A(?:(\w+?)(?:_[ijk]{1,2}|\[i\])|([A-Za-z])[ijk]{1,2})\z").captures(name)?;
    Some(found.get(1).or(found.get(2))?.as_str())
}
