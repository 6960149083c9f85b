//! Marking a program's answer to one input.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use runner::{Edit, End, Limits, Mode, Program, Request, Run};

use crate::checker::Check;
use crate::{Case, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

/// A program under a problem's rules.
#[derive(Clone, Copy)]
pub struct Grader<'a> {
    pub program: &'a Program,
    pub rules: &'a Rules,
    /// Decides the order of Python's sets, so a failure is confirmed with the same one.
    pub hash_seed: u32,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub verdict: Verdict,
    pub input: Arc<str>,
    /// `None` if nothing could tell it.
    pub expected: Option<Arc<str>>,
    pub actual: Arc<str>,
    /// What a function printed.
    pub printed: String,
    /// What the checker said against the answer.
    pub remark: String,
    pub hash_seed: u32,
    /// Without its stdout.
    pub run: Run,
}

/// A case with the attempt that failed it.
#[derive(Clone)]
pub(crate) struct FailingCase {
    pub case: Case,
    pub attempt: Attempt,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }

    pub fn is_over_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    /// Whether the program got as far as answering.
    pub fn has_answer(self) -> bool {
        matches!(self, Self::Accepted | Self::WrongAnswer)
    }

    /// `None` if the run ended well, so that its answer decides.
    fn of_run(run: &Run) -> Option<Self> {
        match run.end {
            End::OutOfTime => Some(Self::TimeLimit),
            End::OutOfMemory => Some(Self::MemoryLimit),
            End::TooMuchOutput => Some(Self::OutputLimit),
            _ if run.reports_no_memory() => Some(Self::MemoryLimit),
            _ if !run.succeeded() => Some(Self::RuntimeError),
            _ => None,
        }
    }
}

impl<'a> Grader<'a> {
    pub fn new(program: &'a Program, rules: &'a Rules) -> Self {
        Self { program, rules, hash_seed: 0 }
    }

    #[must_use]
    pub fn with_hash_seed(self, hash_seed: u32) -> Self {
        Self { hash_seed, ..self }
    }

    pub fn attempt(&self, case: &Case, mode: Mode) -> Result<Attempt> {
        self.within(self.program.limits.time, case, mode)
    }

    /// A run that is out of time counts only if it is so again alone.
    pub fn confirmed(&self, case: &Case) -> Result<Attempt> {
        let attempt = self.attempt(case, Mode::Fresh)?;
        if attempt.verdict == Verdict::TimeLimit {
            return self.attempt(case, Mode::Alone);
        }
        Ok(attempt)
    }

    /// Warm if that passes with time to spare. Any failure is that of a fresh process.
    pub fn quickly(&self, case: &Case) -> Result<Attempt> {
        if !self.program.runs_warm() {
            return self.attempt(case, Mode::Fresh);
        }
        let warm = self.within(self.program.limits.time / 5, case, Mode::Warm)?;
        if warm.passed() {
            return Ok(warm);
        }
        let fresh = self.attempt(case, Mode::Fresh)?;
        match warm.verdict {
            _ if !fresh.passed() => {}
            Verdict::TimeLimit | Verdict::MemoryLimit => self.program.count_slow_warm_run(),
            _ => self.program.stop_running_warm(),
        }
        Ok(fresh)
    }

    /// Stops the program after `time` instead of its own limit.
    pub fn within(&self, time: Duration, case: &Case, mode: Mode) -> Result<Attempt> {
        let input = self.rules.comparison.input_for(self.program, &case.input)?;
        let run = self.program.run(self.request(time, case, &input, mode))?;
        self.mark(case, run)
    }

    /// A fresh run that keeps its stderr even if it passes.
    pub fn with_prints(&self, time: Duration, case: &Case) -> Result<Attempt> {
        let input = self.rules.comparison.input_for(self.program, &case.input)?;
        let run = self.program.run(self.request(time, case, &input, Mode::Fresh))?;
        let stderr = self.program.clean_stderr(&run.stderr);
        let mut attempt = self.mark(case, run)?;
        attempt.run.stderr = stderr;
        Ok(attempt)
    }

    /// As a warm [`within`](Self::within), with an edit. `None` if that came to nothing.
    pub fn edited(&self, edit: Edit, time: Duration, case: &Case) -> Result<Option<Attempt>> {
        let input = self.rules.comparison.input_for(self.program, &case.input)?;
        let run = self.program.run_edited(edit, self.request(time, case, &input, Mode::Warm))?;
        run.map(|run| self.mark(case, run)).transpose()
    }

    fn request<'b>(&self, time: Duration, case: &Case, input: &'b str, mode: Mode) -> Request<'b> {
        let own = self.program.limits;
        let mut output_bytes = own.output_bytes + 2 * case.answer_text().len() as u64;
        if self.rules.checker.is_some() || case.answer.is_none() {
            // A right answer may be far longer than the one that we know of, if we know any.
            output_bytes = output_bytes.max(64 << 20);
        }
        let limits = Limits { time, output_bytes, ..own };
        Request { mode, limits, hash_seed: self.hash_seed, ..self.program.request(input) }
    }

    fn mark(&self, case: &Case, mut run: Run) -> Result<Attempt> {
        let output = self.rules.comparison.answer_in(self.program, std::mem::take(&mut run.stdout));
        let actual: Arc<str> = match &case.answer {
            Some(answer) if output.answer.trim_ascii_end() == &**answer => answer.clone(),
            _ => text::trimmed(&output.answer).into(),
        };
        let mut remark = String::new();
        let verdict = match Verdict::of_run(&run) {
            Some(verdict) => verdict,
            None => match self.rules.check(case, &actual, self.program.is_function())? {
                Check::Right => Verdict::Accepted,
                Check::Wrong(said) => {
                    remark = said;
                    Verdict::WrongAnswer
                }
            },
        };
        if verdict == Verdict::Accepted {
            run.stderr.clear();
        } else if !run.stderr.is_empty() {
            run.stderr = self.program.clean_stderr(&run.stderr);
        }
        Ok(Attempt {
            verdict,
            input: case.input.clone(),
            expected: case.answer.clone(),
            actual,
            printed: output.printed,
            remark,
            hash_seed: self.hash_seed,
            run,
        })
    }
}

impl Attempt {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Empty if it is not known, which is never so of a wrong answer.
    pub fn expected_text(&self) -> &str {
        self.expected.as_deref().unwrap_or("")
    }

    /// How a crashed program ended.
    pub fn crash(&self) -> Option<String> {
        match self.verdict {
            Verdict::RuntimeError => self.run.exit_status(),
            _ => None,
        }
    }

    /// What the program answered, or just the start of a flood.
    pub fn output(&self) -> Arc<str> {
        if self.verdict != Verdict::OutputLimit {
            return self.actual.clone();
        }
        let start = &self.actual[..self.actual.floor_char_boundary(200)];
        format!("{} ...", start.lines().take(3).join("\n")).into()
    }
}
