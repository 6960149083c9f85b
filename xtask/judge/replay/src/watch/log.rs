//! Reading a driver's log.

use std::collections::HashMap;
use std::ops::RangeBounds;

use itertools::Itertools;
use lab_kit::trace::MAX_STEPS;
use support::{say, Message};

use super::{extent, Change, Moment, Run, Shape, Variable};
use crate::Size;

/// What a driver writes for a value that it cannot write out.
const UNWRITABLE: &str = "<?>";

#[derive(Default)]
pub struct Log {
    pub(crate) variables: Vec<Variable>,
    pub(crate) moments: Vec<Moment>,
    /// The variable that is drawn, where there is an array to draw.
    pub(crate) featured: Option<usize>,
    /// The keys of the arrays that were not compared after every statement.
    late: Vec<String>,
    /// Steps are left out before the last state.
    is_shortened: bool,
    /// The program ran on, and nothing more was logged.
    pub is_cut: bool,
}

impl Log {
    /// A program that was killed may leave half a line. `sizes` are those that its input suggests.
    pub fn parse(text: &str, sizes: &[Size]) -> Self {
        let mut log = Self::default();
        let mut changes = Vec::new();
        for line in text.lines() {
            log.read(&line.split('\t').collect_vec(), &mut changes);
        }
        // A driver knows only a variable's latest value, and tells it again when a call returns.
        let mut texts = HashMap::new();
        log.retain(|change| {
            let before = texts.insert((change.variable, change.call), change.text.clone());
            let is_news = before.as_deref().unwrap_or("") != change.text || !change.runs.is_empty();
            let is_never_writable = change.text == UNWRITABLE && (before.is_none() || !is_news);
            (is_news || change.is_stored) && !is_never_writable
        });
        for number in 0..log.variables.len() {
            let (name, size) = (log.variables[number].name.clone(), log.variables[number].size);
            if log.variables.iter().filter(|other| other.name == name).count() == 1 {
                log.variables[number].title = name;
            }
            log.variables[number].drawn = extent::drawn(log.changes_of(number), size, sizes);
        }
        log
    }

    /// `changes` are those of the step that is under way.
    fn read(&mut self, fields: &[&str], changes: &mut Vec<Change>) {
        let number = |field: &str| field.parse().unwrap_or(0);
        match *fields {
            ["stopped"] => self.is_shortened = true,
            ["step", line, call, reads, caption] => {
                let mut changes = std::mem::take(changes);
                for change in changes.iter_mut().filter(|change| !change.is_stored) {
                    let cells: usize = change.runs.iter().map(|run| run.count).sum();
                    let is_alike = change.runs.iter().map(|run| &run.value).all_equal();
                    change.is_read_in = reads == "1";
                    change.is_fill = cells > 1 && is_alike && !change.is_read_in;
                }
                let (line, call) = (number(line), number(call));
                self.moments.push(Moment { line, call, caption: caption.into(), changes });
            }
            ["late", key] => self.late.push(key.into()),
            [kind @ ("text" | "assigned"), key, call, text] => {
                let change = change_of(self.number_of(key), changes);
                (change.call, change.text) = (number(call), text.into());
                change.is_stored = kind == "assigned";
            }
            [kind @ ("cells" | "stored" | "made"), key, shape, row, col, count, value] => {
                let change = change_of(self.number_of(key), changes);
                let (row, col, count) = (number(row), number(col), number(count));
                change.runs.push(Run { row, col, count, value: value.into() });
                change.shape = if shape == "board" { Shape::Board } else { Shape::Row };
                change.is_stored |= kind == "stored";
                let variable = &mut self.variables[change.variable];
                change.is_a_whole_row |=
                    variable.shape == Shape::Text && shape == "row" && col == 0;
                let size = extent::enclosing(variable.size, (row + 1, col + count).into());
                change.grows |= size != variable.size || kind == "made";
                (variable.size, variable.shape) = (size, variable.shape.max(change.shape));
            }
            _ => {}
        }
    }

    fn number_of(&mut self, key: &str) -> usize {
        self.variables.iter().position(|known| known.key == key).unwrap_or_else(|| {
            let (name, line) = key.split_once('@').unwrap_or((key, ""));
            let title = say::declared_on(name, line).to_string();
            let (key, name) = (key.into(), name.into());
            self.variables.push(Variable { key, name, title, ..Variable::default() });
            self.variables.len() - 1
        })
    }

    /// A statement that is left with no change is no step.
    pub(crate) fn retain(&mut self, mut is_kept: impl FnMut(&Change) -> bool) {
        self.moments.retain_mut(|moment| {
            let is_a_line_reached = moment.changes.is_empty();
            moment.changes.retain(&mut is_kept);
            is_a_line_reached || !moment.changes.is_empty()
        });
    }

    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.moments.iter().flat_map(|moment| &moment.changes)
    }

    pub(crate) fn changes_of(&self, number: usize) -> impl Iterator<Item = &Change> {
        self.changes().filter(move |change| change.variable == number)
    }

    /// Each variable that has a change, with its number.
    pub(crate) fn shown(&self) -> impl Iterator<Item = (usize, &Variable)> {
        let numbers = self.changes().map(|change| change.variable).unique();
        numbers.map(|number| (number, &self.variables[number]))
    }

    pub fn names(&self) -> Vec<&str> {
        self.shown().map(|(_, variable)| variable.name.as_str()).unique().collect()
    }

    /// The variables of the line that was reached last.
    pub fn last_caption(&self) -> Option<&str> {
        Some(&self.moments.last()?.caption)
    }

    /// Makes one step of reading the input, and one of the last state after all that a player takes.
    pub fn shorten(&mut self) {
        let start = self.moments.iter().map(|moment| &moment.changes);
        let start = start.take_while(|own| !own.is_empty() && own.iter().all(Change::prepares));
        if let Some(last) = start.positions(|own| own[0].is_read_in).last() {
            let earlier = self.take_changes(..last);
            self.moments[0].changes.splice(..0, earlier);
        }

        let kept = self.exact_moments().len().min(MAX_STEPS - 3);
        self.is_shortened |= kept < self.exact_moments().len();
        let mut changes = self.take_changes(kept..);
        let calls = changes.iter().map(|change| change.call);
        let call = calls.filter(|&call| call > 0).min().unwrap_or(0);
        changes.retain(|change| change.call == 0 || change.call == call);
        if !changes.is_empty() {
            self.moments.push(Moment { call, changes, ..Moment::default() });
        }
    }

    fn take_changes(&mut self, steps: impl RangeBounds<usize>) -> Vec<Change> {
        self.moments.drain(steps).flat_map(|moment| moment.changes).collect()
    }

    /// Those before the last state.
    pub(crate) fn exact_moments(&self) -> &[Moment] {
        let end = self.moments.iter().position(|moment| moment.line == 0);
        &self.moments[..end.unwrap_or(self.moments.len())]
    }

    pub(crate) fn is_whole(&self) -> bool {
        !self.is_shortened && !self.is_cut
    }

    /// All that is not shown.
    pub fn omissions(&self) -> Vec<Message> {
        let mut omissions = Vec::new();
        for (number, variable) in self.shown() {
            omissions.extend(extent::omission(variable));
            if self.late.contains(&variable.key) {
                omissions.push(say::looked_less_often(&variable.title));
            }
            if self.changes_of(number).any(|change| change.text.contains(UNWRITABLE)) {
                omissions.push(say::cannot_be_written_out(&variable.title, UNWRITABLE));
            }
        }
        if self.is_shortened {
            omissions.push(say::changes_left_out(self.exact_moments().len()));
        }
        omissions
    }
}

/// A driver tells of one variable after another.
fn change_of(variable: usize, changes: &mut Vec<Change>) -> &mut Change {
    if changes.last().is_none_or(|last| last.variable != variable) {
        changes.push(Change { variable, ..Change::default() });
    }
    let last = changes.len() - 1;
    &mut changes[last]
}
