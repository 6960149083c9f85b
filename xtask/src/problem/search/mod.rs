//! Running a program through a problem's cases, up to a failure that is small and stands.

mod failure;

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use lab_kit::samples::trimmed;

pub use self::failure::{Failure, Shrinking};
use super::attempt::{Attempt, Examiner};
use super::case_files::CaseFile;
use super::shrink::Found;
use super::{Case, Oracle, Origin};
use crate::checksum::fingerprint;
use crate::program::{Memory, Mode, Settings};
use crate::{parallel, text, ui};

/// So many of the slowest warm runs are repeated fresh, for their time and memory.
const REMEASURED: usize = 3;

pub struct Search<'a> {
    pub examiner: Examiner<'a>,
    pub oracle: &'a dyn Oracle,
    pub files: &'a [CaseFile],
    pub settings: Settings,
    pub seed: u64,
    /// How many inputs to generate, and for how long at most.
    pub count: usize,
    pub patience: Option<Duration>,
    /// Says on stderr that a case has failed, before shrinking it.
    pub announces: bool,
}

/// About the cases that were run, a failing one included.
#[derive(Default)]
pub struct Tally {
    pub from_files: usize,
    pub generated: usize,
    /// How many ran in a fresh process.
    pub fresh: usize,
    /// Of those, with the name of its case.
    pub slowest: (Duration, String),
    pub memory: Memory,
    /// For each generator, how often it ran and what it printed.
    pub variety: HashMap<String, (usize, HashSet<String>)>,
}

/// What is kept of one case. Inputs are let go: our own memory is the floor of what can be measured.
struct Record {
    index: usize,
    time: Duration,
    /// `None` after a warm run.
    memory: Option<Memory>,
    generator: Option<(String, String)>,
    failure: Option<Box<Found>>,
}

impl Search<'_> {
    pub fn run(&self) -> Result<(Tally, Option<Failure>)> {
        let generated = self.oracle.length(self.count)?;
        let (total, start) = (self.files.len() + generated, Instant::now());
        ensure!(total > 0, "there is nothing to judge on; add NAME.in and NAME.out files, or use --trusted and --generator");
        let is_late = || self.patience.is_some_and(|patience| start.elapsed() > patience);

        let (mut tally, mut warm, mut next) = (Tally::default(), Vec::new(), 0);
        while next < total && (next <= self.files.len() || !is_late()) {
            let bar = ui::bar("judging", total);
            bar.set_position(next as u64);
            let judge =
                |nth: usize| self.record(next + nth, generated, Mode::Warm).inspect(|_| bar.inc(1));
            let is_last = |record: &Result<Record>| {
                record.as_ref().map_or(true, |r| {
                    r.failure.is_some() || r.index >= self.files.len() && is_late()
                })
            };
            let records = parallel::until(total - next, judge, is_last);
            drop(bar);
            for record in records {
                let record = record?;
                next = record.index + 1;
                (tally.from_files, tally.generated) =
                    (next.min(self.files.len()), next.saturating_sub(self.files.len()));
                warm.extend(record.memory.is_none().then_some((record.time, record.index)));
                if let Some(failure) = self.take(record, &mut tally)? {
                    return Ok((tally, Some(failure)));
                }
            }
        }
        for &(_, index) in warm.iter().k_largest(REMEASURED) {
            let record = Record { generator: None, ..self.record(index, generated, Mode::Fresh)? };
            if let Some(failure) = self.take(record, &mut tally)? {
                return Ok((tally, Some(failure)));
            }
        }
        Ok((tally, None))
    }

    fn record(&self, index: usize, generated: usize, mode: Mode) -> Result<Record> {
        let case = self.case(index, generated).with_context(|| self.name(index))?;
        let attempt = match case.origin {
            Origin::File | Origin::Extreme => {
                self.examiner.attempt(&case.input, &case.answer, Mode::Fresh)
            }
            _ if mode == Mode::Fresh || index == 0 => {
                self.examiner.attempt(&case.input, &case.answer, Mode::Fresh)
            }
            _ => self.examiner.quickly(&case.input, &case.answer),
        };
        let attempt = attempt.with_context(|| self.name(index))?;
        let generator = match &case.origin {
            Origin::Generator { name, .. } => {
                Some((name.clone(), fingerprint(case.input.as_bytes())))
            }
            _ => None,
        };
        let (time, memory) =
            (attempt.run.time, (!attempt.was_warm()).then_some(attempt.run.memory));
        Ok(Record {
            index,
            time,
            memory,
            generator,
            failure: (!attempt.passed()).then(|| Box::new(Found { case, attempt })),
        })
    }

    /// Counts a case, and looks into it if it failed.
    fn take(&self, record: Record, tally: &mut Tally) -> Result<Option<Failure>> {
        if let Some((generator, input)) = record.generator {
            let (runs, inputs) = tally.variety.entry(generator).or_default();
            *runs += 1;
            inputs.insert(input);
        }
        let name = self.name(record.index);
        let (measured, failure) = match record.failure {
            None => (record.memory.map(|memory| (record.time, memory)), None),
            Some(found) => {
                let (verdict, first) =
                    (found.attempt.verdict, (record.time, found.attempt.run.memory));
                // A time-out that did not stand leaves no figures behind.
                match self.look_into(name.clone(), *found)? {
                    Ok(Attempt { run, .. }) => (Some((run.time, run.memory)), None),
                    Err(failure) if failure.attempt.verdict == verdict => {
                        (Some(first), Some(*failure))
                    }
                    Err(failure) => (
                        Some((failure.attempt.run.time, failure.attempt.run.memory)),
                        Some(*failure),
                    ),
                }
            }
        };
        if let Some((time, memory)) = measured {
            tally.fresh += 1;
            tally.memory = tally.memory.or_higher(memory);
            tally.slowest = (time, name).max(std::mem::take(&mut tally.slowest));
        }
        Ok(failure)
    }

    fn name(&self, index: usize) -> String {
        match self.files.get(index) {
            Some(file) => file.name.clone(),
            None => format!("generated input {}", index - self.files.len() + 1),
        }
    }

    /// The input as a judge would write it, since most programs read nothing else, and its answer.
    fn case(&self, index: usize, generated: usize) -> Result<Case> {
        let Some(file) = self.files.get(index) else {
            return self.oracle.generate(self.seed, generated, index - self.files.len());
        };
        let input = file.read(&self.settings)?;
        let stored = file.answer.as_deref().map(text::read).transpose()?;
        let case = match (self.oracle.solve(&input)?, stored) {
            (None, None) => {
                anyhow::bail!("it has no .out or .ans file, and there is no trusted solution")
            }
            (None, Some(answer)) => {
                Case { weight: input.len(), input, answer, origin: Origin::File }
            }
            (Some(case), None) => case,
            (Some(case), Some(answer)) => {
                if let (Some(trusted), false) = (self.oracle.trusted(), self.agree(&case, &answer)?)
                {
                    let [file, own] = [("in file", &answer), ("trusted", &case.answer)]
                        .map(|(label, text)| ui::field(label, text));
                    anyhow::bail!(
                        "{trusted} contradicts the answer file{}\n{file}\n{own}",
                        self.hint(&answer, &case.answer)
                    );
                }
                Case { answer, ..case }
            }
        };
        Ok(Case { origin: Origin::File, ..case })
    }

    /// Whether the oracle's answer is right by `stored`.
    fn agree(&self, case: &Case, stored: &str) -> Result<bool> {
        let objection = self.examiner.rules.objection(
            &case.input,
            &trimmed(stored),
            &trimmed(&case.answer),
            self.are_values(),
        );
        Ok(objection?.is_none())
    }

    fn are_values(&self) -> bool {
        self.examiner.program.is_function() || self.oracle.answers_by_function()
    }

    fn hint(&self, stored: &str, own: &str) -> String {
        let tolerance = self.examiner.rules.comparison.tolerance_for(
            &trimmed(stored),
            &trimmed(own),
            self.are_values(),
        );
        tolerance
            .map(|tolerance| format!(" in far decimals only; try --tolerance {tolerance:e}"))
            .unwrap_or_default()
    }
}
