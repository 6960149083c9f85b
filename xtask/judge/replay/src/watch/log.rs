//! Reading a driver's log, and choosing what of it to show.

use std::collections::HashMap;

use itertools::Itertools;
use lab_kit::trace::MAX_STEPS;
use serde_json::Value;
use support::{say, Message};

use super::{extent, Change, Run, Shape, Variable};
use crate::Size;

/// Rows of so few values are usually coordinates or edges.
const NARROW: usize = 3;

#[derive(Default)]
pub struct Log {
    pub(crate) variables: Vec<Variable>,
    pub(crate) changes: Vec<Change>,
    /// The changes that the driver has skipped, of each variable.
    skipped: HashMap<usize, usize>,
    /// So many changes are no step. Each variable's last state follows the others.
    left_out: usize,
    /// The program ran on, and nothing more was logged.
    pub is_cut: bool,
    /// The board to show where a line is reached.
    pub(crate) featured: Option<usize>,
}

impl Log {
    /// A program that was killed may leave half a line. `sizes` are those that its input suggests.
    pub fn parse(text: &str, sizes: &[Size]) -> Self {
        let mut log = Self::default();
        let mut keys: Vec<(String, Shape)> = Vec::new();
        for fields in text.lines().flat_map(serde_json::from_str::<Value>) {
            let Some(mut change) = change_in(&fields) else { continue };
            if let Some(key) = key_in(&fields) {
                let known = keys.iter().position(|other| *other == key);
                let number = known.unwrap_or(keys.len());
                keys.extend(known.is_none().then_some(key));
                let skipped = fields["skipped"].as_u64();
                log.skipped.extend(skipped.map(|skipped| (number, skipped as usize)));
                change.variable = Some(number);
                change.is_whole = known.is_none() || skipped.is_some();
            }
            log.changes.push(change);
        }
        for (number, (key, shape)) in keys.iter().enumerate() {
            let changes = log.changes_of(number).collect_vec();
            let (size, drawn) = extent::of(&changes, *shape, sizes);
            let name = key.split('@').next().unwrap_or(key).to_owned();
            log.variables.push(Variable { title: name.clone(), name, shape: *shape, size, drawn });
        }
        // An empty list has no shape yet, and is the same variable as the array that it becomes.
        let becomes_an_array = |number: usize| {
            keys.iter().any(|(key, shape)| *key == keys[number].0 && *shape != Shape::Text)
        };
        log.changes
            .retain(|change| change.text != "[]" || !change.variable.is_some_and(becomes_an_array));
        log.tell_apart(&keys);
        log
    }

    fn tell_apart(&mut self, keys: &[(String, Shape)]) {
        for (variable, (key, _)) in self.variables.iter_mut().zip(keys) {
            let Some((name, line)) = key.split_once('@') else { continue };
            let is_namesake = |other: &str| other != key && other.split('@').next() == Some(name);
            if keys.iter().any(|(other, _)| is_namesake(other)) {
                variable.title = say::declared_on(name, line).to_string();
            }
        }
    }

    pub(crate) fn changes_of(&self, number: usize) -> impl Iterator<Item = &Change> {
        self.changes.iter().filter(move |change| change.variable == Some(number))
    }

    /// Each variable that has a change, with its number.
    pub(crate) fn shown(&self) -> impl Iterator<Item = (usize, &Variable)> {
        let numbers = self.changes.iter().filter_map(|change| change.variable).unique();
        numbers.map(|number| (number, &self.variables[number]))
    }

    pub fn names(&self) -> Vec<&str> {
        self.shown().map(|(_, variable)| variable.name.as_str()).unique().collect()
    }

    /// The variables of the line that was reached last.
    pub fn last_caption(&self) -> Option<&str> {
        Some(&self.changes.last()?.caption)
    }

    /// Drops the tables of directions and the lists of edges, if there are boards besides.
    pub fn keep_true_boards(&mut self, sizes: &[Size]) {
        let is_true =
            |variable: &Variable| sizes.contains(&variable.drawn) || variable.drawn.cols > NARROW;
        if self.variables.iter().any(is_true) {
            self.changes.retain(|change| {
                change.variable.is_none_or(|number| is_true(&self.variables[number]))
            });
        }
    }

    /// Leaves no more steps than a player takes. The last ones then have each variable's last state.
    pub fn shorten(&mut self) {
        let kept = MAX_STEPS.saturating_sub(self.variables.len() + 2);
        if self.changes.len() <= kept {
            return;
        }
        let skipped: usize = self.shown().filter_map(|(number, _)| self.skipped.get(&number)).sum();
        let made = self.changes.len() + skipped;
        let rest = self.changes.split_off(kept);
        for number in rest
            .iter()
            .rev()
            .filter_map(|change| change.variable)
            .unique()
            .collect_vec()
            .into_iter()
            .rev()
        {
            let mut last = Change { variable: Some(number), ..Change::default() };
            for change in rest.iter().filter(|change| change.variable == Some(number)) {
                last.runs.extend(change.runs.iter().cloned());
                last.text.clone_from(&change.text);
            }
            self.changes.push(last);
        }
        self.left_out = made - self.changes.len();
    }

    /// So many changes come one for one, before any is left out.
    pub(crate) fn exact_changes(&self) -> &[Change] {
        let end = self.changes.iter().position(|change| change.line == 0);
        &self.changes[..end.unwrap_or(self.changes.len())]
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.left_out == 0 && !self.is_cut
    }

    /// All that is not shown.
    pub fn omissions(&self) -> Vec<Message> {
        let written = |size: Size, shape: Shape| match shape {
            Shape::Board => format!("{}×{}", size.rows, size.cols),
            _ => size.cols.to_string(),
        };
        let mut omissions = Vec::new();
        for (_, Variable { title, shape, size, drawn, .. }) in self.shown() {
            let (part, whole) = (written(*drawn, *shape), written(*size, *shape));
            if extent::is_capped(*drawn, *size) {
                omissions.push(say::too_large_to_draw(title, part, whole));
            } else if drawn != size {
                omissions.push(say::drawn_as_far_as_used(title, part, whole));
            }
        }
        if self.left_out > 0 {
            omissions.push(say::changes_left_out(self.left_out, self.exact_changes().len()));
        }
        omissions
    }
}

fn key_in(fields: &Value) -> Option<(String, Shape)> {
    let shape = match fields["shape"].as_str()? {
        "board" => Shape::Board,
        "row" => Shape::Row,
        _ => Shape::Text,
    };
    Some((fields["key"].as_str()?.into(), shape))
}

fn change_in(fields: &Value) -> Option<Change> {
    let number = |value: &Value| value.as_u64().map(|number| number as usize);
    let runs = fields["runs"].as_array().into_iter().flatten().map(|run| {
        Some(Run {
            row: number(&run[0])?,
            col: number(&run[1])?,
            count: number(&run[2])?,
            value: run[3].as_str()?.into(),
        })
    });
    Some(Change {
        line: number(&fields["line"])?,
        caption: fields["caption"].as_str()?.into(),
        text: fields["text"].as_str().unwrap_or("").into(),
        runs: runs.collect::<Option<_>>()?,
        at: number(&fields["at"][0]).zip(number(&fields["at"][1])),
        ..Change::default()
    })
}
