//! The samples, through the crate's binary and through its submission.

use anyhow::Result;
use lab_kit::samples::{files, Sample};

use super::report::{Check, Failure};
use crate::problem::attempt::{Examiner, Rules, Verdict};
use crate::problem::workspace::{ProblemCrate, Workspace};
use crate::problem::{path_argument, samples, Lab, Problem};
use crate::program::Program;
use crate::submission::{self, Submission};
use crate::ui;

pub struct Samples<'a> {
    pub problem: &'a Problem,
    pub package: &'a ProblemCrate,
    pub all: &'a [Sample],
    pub lab: Option<&'a Lab>,
}

impl Samples<'_> {
    /// Also tells whether a sample ran out of time.
    pub fn of_binary(&self, binary: Examiner) -> Result<(Check, bool)> {
        let folder = self.package.samples_folder();
        if self.all.is_empty() {
            let next = format!("add sample-1.in and sample-1.out to {}", ui::path(&folder));
            return Ok((Check::failed("none", Failure::new("has no samples", "", next)), false));
        }

        let mut unpaired = Vec::new();
        for sample in self.all.iter().filter(|sample| sample.answer.is_none()) {
            let next =
                format!("write its answer in {}", ui::path(&sample.input.with_extension("out")));
            unpaired.push(Failure::new(
                format!("sample {} has no .out file", sample.name),
                "",
                next,
            ));
        }
        for answer in
            files(&folder, "out")?.iter().filter(|answer| !answer.with_extension("in").exists())
        {
            let next = format!("write its input in {}", ui::path(&answer.with_extension("in")));
            unpaired.push(Failure::new(format!("{} has no .in file", ui::path(answer)), "", next));
        }

        let next = |sample: &Sample| {
            let source = self.package.binary.src_path.as_std_path();
            let replay =
                self.lab.and_then(|_| self.problem.replay_command(&sample.input, Some(source)));
            replay.unwrap_or_else(|| {
                format!("cargo run -q -p {} < {}", self.package.name, path_argument(&sample.input))
            })
        };
        let (mut check, timed_out) = self.run(binary, "sample", next)?;
        check.failures.splice(..0, unpaired);
        Ok((check, timed_out))
    }

    /// Comes with the submission's program, if that is fresh and passed.
    pub fn of_submission(
        &self,
        workspace: &Workspace,
        rules: &Rules,
    ) -> Result<(Check, Option<Program>)> {
        let mend = format!("{} bundle {}", ui::tool_name(), self.package.name);
        let (summary, title, detail) = match submission::inspect(workspace, self.package) {
            Ok(Submission::Fresh(program)) => {
                let examiner = Examiner { program: &program, rules };
                let (check, _) =
                    self.run(examiner, "the submission, on sample", |_| mend.clone())?;
                let program = check.failures.is_empty().then_some(*program);
                return Ok((check, program));
            }
            Ok(Submission::Missing) => ("missing", "is missing", String::new()),
            Ok(Submission::Stale) => ("stale", "was made from different sources", String::new()),
            Ok(Submission::Edited) => {
                ("edited", "was edited after it was generated", String::new())
            }
            Err(error) => ("broken", "cannot be checked", format!("{error:#}")),
        };
        let title = format!("{} {title}", ui::path(&submission::path(self.package)));
        Ok((Check::failed(summary, Failure::new(title, detail, mend)), None))
    }

    fn run(
        &self,
        examiner: Examiner,
        subject: &str,
        next: impl Fn(&Sample) -> String,
    ) -> Result<(Check, bool)> {
        let tidied = |input: &str| Some(self.lab?.case_of(input).ok()?.input);
        let attempts = samples::attempt_all(examiner, self.all, tidied)?;
        let failed = attempts.iter().filter(|(_, attempt)| !attempt.passed());
        let failures: Vec<Failure> = failed
            .map(|(sample, attempt)| {
                let title = format!("{subject} {}: {}", sample.name, attempt.verdict);
                let tolerance = examiner.rules.comparison.tolerance_for(&attempt.expected, &attempt.actual, false);
                let allow = |tolerance| format!("if the statement allows such an error, add tolerance = {tolerance:e} under [package.metadata.judge]");
                Failure::new(title, attempt.describe(), tolerance.map_or_else(|| next(sample), allow))
            })
            .collect();
        let timed_out = attempts.iter().any(|(_, attempt)| attempt.verdict == Verdict::TimeLimit);
        Ok((Check::tally(attempts.len() - failures.len(), self.all.len(), failures), timed_out))
    }
}
