//! Marking a program's answer to one input.

use std::fmt;

use anyhow::Result;
use itertools::Itertools;
use lab_kit::samples::{clean, trimmed};

use crate::process::{self, End, Launch, Limits, Run};
use crate::ui;

/// What a driver for `solution(m, n, board)` prints before the returned value.
/// Whatever the function itself printed does not count, as on Programmers.
pub const RETURN_MARK: &str = "#returned#";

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

impl Verdict {
    pub fn code(self) -> &'static str {
        self.names().0
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::CompileError => ("CE", "compile error"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.names().1)
    }
}

/// A solution that is ready to run.
#[derive(Clone, Debug)]
pub struct Program {
    pub launch: Launch,
    pub limits: Limits,
    /// Its answer follows [`RETURN_MARK`].
    pub is_function: bool,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub verdict: Verdict,
    pub input: String,
    pub expected: String,
    pub actual: String,
    pub run: Run,
}

impl Program {
    pub fn new(launch: Launch, limits: Limits) -> Self {
        Self { launch, limits, is_function: false }
    }

    pub fn attempt(&self, input: &str, expected: &str) -> Result<Attempt> {
        let output_bytes = self.limits.output_bytes + 2 * expected.len();
        let mut run = process::run(
            &mut self.launch.command(),
            input,
            Limits { output_bytes, ..self.limits },
        )?;
        let stdout = std::mem::take(&mut run.stdout);
        let printed = match stdout.rsplit_once(RETURN_MARK) {
            Some((_, returned)) if self.is_function => returned,
            _ => &stdout,
        };
        let (expected, actual) = (trimmed(expected), trimmed(&clean(printed.as_bytes())?));
        let verdict = match run.end {
            End::OutOfTime => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
            End::Exited(status) if !status.success() => Verdict::RuntimeError,
            End::Exited(_) if actual == expected => Verdict::Accepted,
            End::Exited(_) => Verdict::WrongAnswer,
        };
        Ok(Attempt { verdict, input: input.into(), expected, actual, run })
    }
}

impl Attempt {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// How a crashed program ended, and its last words.
    pub fn crash(&self) -> Option<(String, String)> {
        const LINES: usize = 12;
        let (Verdict::RuntimeError, End::Exited(status)) = (self.verdict, self.run.end) else {
            return None;
        };
        Some((status.to_string(), self.run.last_words(LINES)))
    }

    /// What the program printed, or just the start of a flood.
    pub fn output(&self) -> String {
        match self.verdict {
            Verdict::OutputLimit => {
                self.actual.lines().take(3).join("\n").chars().take(200).collect::<String>()
                    + " ..."
            }
            _ => self.actual.clone(),
        }
    }

    /// The input, both answers, and what else went wrong.
    pub fn describe(&self) -> String {
        let mut fields = vec![
            ui::field("input", &self.input),
            ui::field("expected", &self.expected),
            ui::field("actual", &self.output()),
        ];
        let mut pairs = self.expected.lines().zip(self.actual.lines());
        if let Some(index @ 5..) = pairs.position(|(expected, actual)| expected != actual) {
            fields.push(ui::field("differs", &format!("first on line {}", index + 1)));
        }
        if let Some((status, stderr)) = self.crash() {
            fields.extend([ui::field("ended", &status), ui::field("stderr", &stderr)]);
        }
        fields.join("\n")
    }
}
