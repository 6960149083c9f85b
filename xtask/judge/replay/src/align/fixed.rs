//! A program beside its own fix. Both have the same variables, so the first difference is exact.

use std::collections::HashSet;

use support::{say, Message};

use super::Alignment;
use crate::watch::{Change, Log, Shape, Variable};

/// The changes of one side, each with its step.
struct History<'a> {
    log: &'a Log,
    changes: Vec<(usize, &'a Change)>,
}

/// Pairs the sides up to the edited line's last run before they differ, and has both show the
/// same board there. `None` if changes were left out before they differ.
pub fn with_fixed(program: &mut Log, fixed: &mut Log) -> Option<Alignment> {
    let (own, theirs) = (History::of(program), History::of(fixed));
    let shared = (0..).take_while(|&nth| own.is_like(&theirs, nth)).count();
    if !own.is_known_at(shared) || !theirs.is_known_at(shared) {
        return None;
    }
    let claim = match (own.changes.get(shared), theirs.changes.get(shared)) {
        (None, None) => say::only_the_output_differs(),
        (Some(&(step, mine)), Some(&(partner, other)))
            if own.line(step) == theirs.line(partner) && own.place(mine) == theirs.place(other) =>
        {
            say::differs_from_fixed(own.line(step), own.place(mine), mine.value(), other.value())
        }
        _ => say::parts_from_fixed(own.describe(shared), theirs.describe(shared)),
    };

    let step = own.last_reaching(shared).unwrap_or_else(|| own.step_of(shared));
    let before = own.changes.iter().take_while(|(other, _)| *other < step).count();
    let mut alignment = Alignment::default();
    for (&(mine, _), &(other, _)) in own.changes.iter().zip(&theirs.changes).take(before) {
        alignment.pair(mine, other);
    }
    let last_shared = alignment.partners.last().copied();
    let partner = match theirs.last_reaching(before) {
        _ if own.last_reaching(shared).is_none() => theirs.step_of(shared),
        Some(reaching) if Some(reaching) > last_shared => reaching,
        _ => last_shared.unwrap_or(0),
    };
    alignment.depart(step, partner, claim);

    let board = own
        .next_board(shared)
        .into_iter()
        .chain(theirs.next_board(shared))
        .min()
        .map(|(_, name)| name);
    for log in [program, fixed] {
        let is_that_board = |variable: &Variable| {
            variable.shape == Shape::Board && Some(&variable.name) == board.as_ref()
        };
        log.featured = log.variables.iter().position(is_that_board).or(log.featured);
    }
    Some(alignment)
}

impl<'a> History<'a> {
    /// A variable that is only read is logged where it is first named, which an edit may move.
    fn of(log: &'a Log) -> Self {
        let mut known = HashSet::new();
        let mut changes = Vec::new();
        for (step, moment) in log.exact_moments().iter().enumerate() {
            for change in &moment.changes {
                let is_first = known.insert(change.variable);
                if !is_first || change.is_stored || !change.runs.is_empty() {
                    changes.push((step, change));
                }
            }
        }
        Self { log, changes }
    }

    fn line(&self, step: usize) -> usize {
        self.log.moments[step].line
    }

    fn is_like(&self, other: &Self, nth: usize) -> bool {
        let (Some(&(_, mine)), Some(&(_, theirs))) =
            (self.changes.get(nth), other.changes.get(nth))
        else {
            return false;
        };
        self.place(mine) == other.place(theirs)
            && mine.text == theirs.text
            && mine.runs == theirs.runs
    }

    /// Whether the log has that change, or shows that there is none.
    fn is_known_at(&self, nth: usize) -> bool {
        nth < self.changes.len() || self.log.is_whole()
    }

    fn step_of(&self, nth: usize) -> usize {
        self.changes.get(nth).map_or(self.log.moments.len().saturating_sub(1), |&(step, _)| step)
    }

    /// The last step before that change at which an edited line is reached.
    fn last_reaching(&self, nth: usize) -> Option<usize> {
        self.log
            .moments
            .iter()
            .take(self.step_of(nth) + 1)
            .rposition(|moment| moment.changes.is_empty())
    }

    /// The first board to change from there on, with how soon it does.
    fn next_board(&self, nth: usize) -> Option<(usize, String)> {
        let later = self.changes.iter().skip(nth).map(|(_, change)| change.variable);
        let mut later = later.map(|number| &self.log.variables[number]).enumerate();
        let (distance, board) = later.find(|(_, variable)| variable.shape == Shape::Board)?;
        Some((distance, board.name.clone()))
    }

    /// Such as `dp[2][3]`.
    fn place(&self, change: &Change) -> String {
        self.log.variables[change.variable].name.clone() + &change.subscripts()
    }

    fn describe(&self, nth: usize) -> Message {
        match self.changes.get(nth) {
            Some(&(step, change)) => say::sets(self.line(step), self.place(change), change.value()),
            None => say::changes_nothing_more(),
        }
    }
}
