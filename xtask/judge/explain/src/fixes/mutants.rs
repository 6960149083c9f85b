//! The edits of one text, each as something that runs.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use engine::{Attempt, Case, Grader};
use runner::{Build, Change, Edits, Mode, Program, Tracer};
use support::interrupt;
use syntax::{Counters, Edit, Syntax};

use crate::draft;

/// Of one text, the most natural first.
const MAX_SWITCHED: usize = 1500;
const MAX_INTERPRETED: usize = 2500;

pub enum Mutant<'a> {
    Text(&'a Program, String),
    Switch(&'a Program, usize),
    Built(Box<Program>),
}

/// How long a mutant may run.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub passes: i64,
    /// For a loop that no pass is counted in.
    pub backstop: Duration,
}

/// Edits that are run in the same way.
pub struct Batch {
    /// Each with the number of its switch.
    pub edits: Vec<(usize, Edit)>,
    way: Way,
}

enum Way {
    Interpreted(Counters),
    /// Behind the switches of this one build.
    Switched(Box<Program>),
    /// Each in a build of its own.
    Alone,
}

impl Mutant<'_> {
    /// `None` if the run came to nothing. An edit may print what trips up the checker, which is
    /// then no fault of the problem.
    pub fn attempt(
        &self,
        grader: Grader,
        case: &Case,
        allowance: Allowance,
    ) -> Result<Option<Attempt>> {
        let Allowance { passes: max_passes, backstop } = allowance;
        let edited = |program: &Program, change: Change| {
            Grader { program, ..grader }.edited(runner::Edit { change, max_passes }, backstop, case)
        };
        let attempt = match self {
            Self::Text(program, text) => edited(program, Change::Text(text)),
            Self::Switch(program, number) => edited(program, Change::Switch(*number)),
            Self::Built(program) => {
                Grader { program, ..grader }.within(backstop, case, Mode::Warm).map(Some)
            }
        };
        interrupt::check()?;
        Ok(attempt.ok().flatten())
    }

    pub fn passes(&self, grader: Grader, case: &Case, allowance: Allowance) -> Result<bool> {
        Ok(self.attempt(grader, case, allowance)?.is_some_and(|attempt| attempt.passed()))
    }
}

impl Allowance {
    /// For an edit that has shown that it ends.
    pub fn of_a_judging(program: &Program) -> Self {
        Self { passes: i64::MAX, backstop: program.limits.time }
    }
}

impl Batch {
    /// Those of `edits` that need no build of their own. `host` is any program in that language.
    pub fn together(host: &Program, syntax: &Syntax, edits: &[Edit]) -> Result<Self> {
        if host.abilities.edits == Edits::Interpreted {
            let edits = (1..).zip(edits.iter().cloned()).collect();
            return Ok(Self { edits, way: Way::Interpreted(syntax.counters()) });
        }
        let switchable = edits.iter().filter(|edit| syntax.can_switch(edit));
        let mut numbered = (1..).zip(switchable).take(MAX_SWITCHED).collect();
        let Some(switched) = draft::with_switches(host, syntax, &mut numbered)? else {
            return Ok(Self::alone(Vec::new()));
        };
        let edits = numbered.into_iter().map(|(number, edit)| (number, edit.clone())).collect();
        Ok(Self { edits, way: Way::Switched(Box::new(switched)) })
    }

    pub fn alone(edits: Vec<Edit>) -> Self {
        Self { edits: (1..).zip(edits).collect(), way: Way::Alone }
    }

    /// `None` if it does not compile.
    pub fn mutant<'a>(
        &'a self,
        host: &'a Program,
        syntax: &Syntax,
        index: usize,
    ) -> Result<Option<Mutant<'a>>> {
        let (number, edit) = &self.edits[index];
        Ok(match &self.way {
            Way::Interpreted(counters) => {
                Some(Mutant::Text(host, syntax.counted(counters, Some(edit))))
            }
            Way::Switched(program) => Some(Mutant::Switch(program, *number)),
            Way::Alone => {
                let program = host.draft(&syntax.edited(edit))?.and_then(Build::ready);
                program.map(|program| Mutant::Built(Box::new(program)))
            }
        })
    }

    /// The text as it is, with its passes counted. `None` if each edit is built alone.
    pub fn unedited<'a>(&'a self, host: &'a Program, syntax: &Syntax) -> Option<Mutant<'a>> {
        match &self.way {
            Way::Interpreted(counters) => Some(Mutant::Text(host, syntax.counted(counters, None))),
            Way::Switched(program) => Some(Mutant::Switch(program, 0)),
            Way::Alone => None,
        }
    }

    /// An edit of a line that `case` never runs cannot cure it.
    pub fn keep_those_that_run(
        &mut self,
        grader: Grader,
        syntax: &Syntax,
        case: &Case,
    ) -> Result<()> {
        let input = grader.rules.comparison.input_for(grader.program, &case.input)?;
        let mut request = grader.program.request(&input);
        request.hash_seed = grader.hash_seed;
        request.limits.time = request.limits.time.min(Duration::from_secs(1));
        let traced = match &self.way {
            Way::Switched(program) => program.trace(Tracer::Lines, request)?,
            Way::Interpreted(_) => match grader.program.with_text(syntax.text())? {
                Some(program) => program.trace(Tracer::Lines, request)?,
                None => None,
            },
            Way::Alone => None,
        };
        let log = traced.map(|traced| traced.log).unwrap_or_default();
        let lines: HashSet<usize> = log.split_whitespace().flat_map(str::parse).collect();
        if !lines.is_empty() {
            self.edits.retain(|(_, edit)| match syntax.lines_to_run(edit) {
                Some(needed) => needed.into_iter().flatten().any(|line| lines.contains(&line)),
                None => true,
            });
        }
        self.edits.truncate(MAX_INTERPRETED);
        Ok(())
    }
}
