//! The inputs of one judging, and running a program through them.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use lab_kit::protocol::{Case, Request};
use lab_kit::samples::{self as files, Sample};

use crate::lab::Lab;
use crate::platform::Memory;
use crate::verdict::{Attempt, Program};
use crate::workspace::Problem;
use crate::{parallel, samples, ui};

pub struct Cases<'a> {
    files: Vec<(String, Sample)>,
    lab: Option<&'a Lab>,
    seed: u64,
    generated: usize,
}

/// About the cases that were run, a failing one included.
pub struct Tally {
    pub count: usize,
    pub from_files: usize,
    pub slowest: (Duration, String),
    pub memory: Memory,
    pub took: Duration,
}

/// The samples, then the cases in `folder`, each with what to call it.
pub fn files(problem: &Problem, folder: Option<&Path>) -> Result<Vec<(String, Sample)>> {
    let samples = samples::list(problem)?.into_iter();
    let mut all = samples.map(|sample| (format!("sample {}", sample.name), sample)).collect_vec();
    if let Some(folder) = folder {
        ensure!(folder.is_dir(), "--cases needs a folder, and {} is not one", folder.display());
        let extra =
            files::list(folder).with_context(|| format!("cannot read {}", folder.display()))?;
        ensure!(!extra.is_empty(), "there is no NAME.in file in {}", folder.display());
        all.extend(extra.into_iter().map(|case| (ui::path(&case.input), case)));
    }
    Ok(all)
}

impl<'a> Cases<'a> {
    pub fn new(
        files: Vec<(String, Sample)>,
        lab: Option<&'a Lab>,
        seed: u64,
        count: usize,
    ) -> Result<Self> {
        let generated = lab.map_or(Ok(0), |lab| lab.ask(&Request::Length { count }))?;
        ensure!(
            files.len() + generated > 0,
            "there are no samples and no generated inputs to judge on"
        );
        Ok(Self { files, lab, seed, generated })
    }

    /// Stops at the first failure, which comes with the name of its case.
    pub fn run(&self, program: &Program) -> Result<(Tally, Option<(String, Attempt)>)> {
        let (total, start) = (self.files.len() + self.generated, Instant::now());
        let bar = ui::bar("judging", total);
        // Passed inputs are let go at once: our own memory is the floor of what can be measured.
        let judge = |index: usize| -> Result<(Duration, Memory, Option<Box<Attempt>>)> {
            let (input, answer) = self.case(index).with_context(|| self.name(index))?;
            let attempt = program.attempt(&input, &answer)?;
            bar.inc(1);
            Ok((attempt.run.time, attempt.run.memory, (!attempt.passed()).then(|| attempt.into())))
        };
        let results = parallel::until(total, judge, |result| !matches!(result, Ok((_, _, None))));
        let mut results: Vec<_> = results.into_iter().try_collect()?;

        let slowest = results.iter().position_max_by_key(|result| result.0).unwrap_or(0);
        let tally = Tally {
            count: results.len(),
            from_files: results.len().min(self.files.len()),
            slowest: (results[slowest].0, self.name(slowest)),
            memory: results.iter().map(|result| result.1).max().unwrap_or(Memory::Unknown),
            took: start.elapsed(),
        };
        let failure = results.pop().and_then(|result| Some((self.name(results.len()), *result.2?)));
        Ok((tally, failure))
    }

    fn name(&self, index: usize) -> String {
        match self.files.get(index) {
            Some((name, _)) => name.clone(),
            None => format!("generated input {}", index - self.files.len() + 1),
        }
    }

    /// The input as a judge would write it, since most programs read nothing else, and its answer.
    fn case(&self, index: usize) -> Result<(String, String)> {
        let ask = |request: Request| -> Result<(String, String)> {
            let lab = self.lab.context("it has no .out or .ans file")?;
            lab.ask(&request).map(|case: Case| (case.input, case.answer))
        };
        let Some((_, file)) = self.files.get(index) else {
            let (seed, count) = (self.seed, self.generated);
            return ask(Request::Generate { seed, count, index: index - self.files.len() });
        };
        let input = files::read(&file.input)?;
        match file.answer.as_deref().map(files::read).transpose()? {
            Some(answer) if self.lab.is_none() => Ok((input, answer)),
            Some(answer) => Ok((ask(Request::Solve { input })?.0, answer)),
            None => ask(Request::Solve { input }),
        }
    }
}
