//! The edits of one text, each as something that runs.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use engine::{Case, Grader};
use itertools::Itertools;
use runner::{Build, Edits, Mode, Program};
use support::interrupt;
use syntax::{Edit, Syntax};

use crate::draft;

/// Of one text, the most natural first.
const MAX_INTERPRETED: usize = 2500;
const MAX_SWITCHED: usize = 1200;
/// Each of these takes a build of its own.
const MAX_BUILT_ALONE: usize = 12;
/// With more edits than this, it pays to find out first which lines run.
const MANY: usize = 600;

pub enum Mutant<'a> {
    Text(&'a Program, String),
    Switch(&'a Program, usize),
    Built(Box<Program>),
}

/// Edits that are run in the same way.
pub struct Batch<'a> {
    host: &'a Program,
    syntax: &'a Syntax,
    /// With their switches.
    pub edits: Vec<(usize, &'a Edit)>,
    switched: Option<Program>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// In one interpreter, or behind the switches of one build.
    Together,
    Alone,
}

impl Mutant<'_> {
    /// An edit may print what trips up the checker, which is then no fault of the problem.
    pub fn passes(&self, grader: Grader, case: &Case, timeout: Duration) -> Result<bool> {
        let attempt = match self {
            Self::Text(program, text) => {
                Grader { program, ..grader }.edited(runner::Edit::Text(text), timeout, case)
            }
            Self::Switch(program, number) => {
                Grader { program, ..grader }.edited(runner::Edit::Switch(*number), timeout, case)
            }
            // Its runtime may have to start first.
            Self::Built(program) => {
                Grader { program, ..grader }.within(10 * timeout, case, Mode::Warm).map(Some)
            }
        };
        interrupt::check()?;
        Ok(matches!(attempt, Ok(Some(attempt)) if attempt.passed()))
    }
}

impl<'a> Batch<'a> {
    /// `host` is the program that `syntax` is of.
    pub fn new(host: &'a Program, syntax: &'a Syntax, edits: &'a [Edit], way: Way) -> Result<Self> {
        let is_compiled = host.abilities.edits == Edits::Compiled;
        let (together, alone): (Vec<_>, Vec<_>) =
            edits.iter().partition(|edit| !is_compiled || syntax.can_switch(edit));
        let chosen = if way == Way::Together { together } else { alone };
        let mut batch = Self { host, syntax, edits: (1..).zip(chosen).collect(), switched: None };
        match way {
            Way::Alone => {
                batch.edits.retain(|(_, edit)| syntax.is_worth_a_build(edit));
                batch.edits.truncate(MAX_BUILT_ALONE);
            }
            Way::Together if is_compiled => {
                batch.edits.truncate(MAX_SWITCHED);
                batch.switched = draft::with_switches(host, syntax, &mut batch.edits)?;
                if batch.switched.is_none() {
                    batch.edits.clear();
                }
            }
            Way::Together => batch.edits.truncate(MAX_INTERPRETED),
        }
        Ok(batch)
    }

    /// `None` if it does not compile.
    pub fn mutant(&self, (number, edit): (usize, &Edit)) -> Result<Option<Mutant<'_>>> {
        if let Some(program) = &self.switched {
            return Ok(Some(Mutant::Switch(program, number)));
        }
        let text = self.syntax.edited(edit);
        if self.host.abilities.edits == Edits::Interpreted {
            return Ok(Some(Mutant::Text(self.host, text)));
        }
        Ok(self
            .host
            .draft(&text)?
            .and_then(Build::ready)
            .map(|program| Mutant::Built(Box::new(program))))
    }

    /// The build with no switch on, if there is one.
    pub fn unedited(&self) -> Option<Mutant<'_>> {
        self.switched.as_ref().map(|program| Mutant::Switch(program, 0))
    }
}

/// Without those of lines that `case` never runs, where that saves time.
pub fn edits_for(grader: Grader, syntax: &Syntax, case: &Case) -> Result<Vec<Edit>> {
    let mut edits = syntax.edits();
    if edits.len() <= MANY {
        return Ok(edits);
    }
    let input = grader.rules.comparison.input_for(grader.program, &case.input)?;
    let mut request = grader.program.request(&input);
    request.limits.time = request.limits.time.min(Duration::from_secs(1));
    if let Some(lines) = draft::lines_run(grader.program, syntax, request) {
        let lines: HashSet<usize> = lines.into_iter().unique().collect();
        edits.retain(|edit| {
            let needed = syntax.lines_to_run(edit);
            needed
                .is_none_or(|needed| needed.into_iter().flatten().any(|line| lines.contains(&line)))
        });
    }
    Ok(edits)
}
