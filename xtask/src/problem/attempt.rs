//! Marking a program's answer to one input.

use std::fmt;
use std::fs;
use std::time::Duration;

use anyhow::{bail, ensure, Result};
use itertools::Itertools;
use lab_kit::samples::trimmed;
use tempfile::TempDir;

use super::compare::{Comparison, Output};
use super::helpers::Helper;
use crate::program::{End, Limits, Mode, Program, Run};
use crate::ui;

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

    pub fn is_over_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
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

/// When an answer is right.
pub struct Rules {
    pub comparison: Comparison,
    pub checker: Option<Helper>,
}

/// A program under a problem's rules.
#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub program: &'a Program,
    pub rules: &'a Rules,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub verdict: Verdict,
    pub input: String,
    pub expected: String,
    pub actual: String,
    /// What a function printed.
    pub printed: String,
    /// What the checker said against the answer.
    pub remark: String,
    pub run: Run,
}

impl Rules {
    /// `Some` if the answer is wrong, with whatever a checker said. Both answers are trimmed.
    pub fn objection(
        &self,
        input: &str,
        expected: &str,
        actual: &str,
        are_values: bool,
    ) -> Result<Option<String>> {
        let Some(checker) = &self.checker else {
            return Ok((!self.comparison.accepts(expected, actual, are_values)).then(String::new));
        };
        let folder = TempDir::new()?;
        let [input_file, output, answer] =
            ["input", "output", "answer"].map(|name| folder.path().join(name));
        fs::write(&input_file, input)?;
        fs::write(&output, format!("{actual}\n"))?;
        fs::write(&answer, format!("{expected}\n"))?;
        let check = |files: [&std::path::Path; 3]| {
            checker.run(Mode::Warm, &files.map(|file| file.to_string_lossy().into()), "")
        };

        let run = check([&input_file, &output, &answer])?;
        match run.status() {
            Some(0) => return Ok(None),
            // Wrong, badly formed, and testlib's two kinds of too much and too little.
            Some(1 | 2 | 4 | 8) => {}
            _ => bail!(checker.fault(&run)),
        }
        // A crash ends with status 1 too.
        let on_itself = check([&input_file, &answer, &answer])?;
        ensure!(
            on_itself.succeeded(),
            "even on the expected answer, {}",
            checker.fault(&on_itself)
        );
        Ok(Some(checker.program.own_words(&run.stderr).lines().last().unwrap_or("").into()))
    }
}

impl Examiner<'_> {
    pub fn attempt(&self, input: &str, expected: &str, mode: Mode) -> Result<Attempt> {
        self.within(self.program.limits.time, input, expected, mode)
    }

    /// A run that is out of time counts only if it is so again alone.
    pub fn confirmed(&self, input: &str, expected: &str) -> Result<Attempt> {
        match self.attempt(input, expected, Mode::Fresh)? {
            attempt if attempt.verdict == Verdict::TimeLimit => {
                self.attempt(input, expected, Mode::Alone)
            }
            attempt => Ok(attempt),
        }
    }

    /// Warm if that passes with time to spare. Any failure is that of a fresh process.
    pub fn quickly(&self, input: &str, expected: &str) -> Result<Attempt> {
        if !self.program.runs_warm() {
            return self.attempt(input, expected, Mode::Fresh);
        }
        let warm = self.within(self.program.limits.time / 5, input, expected, Mode::Warm)?;
        if warm.passed() {
            return Ok(warm);
        }
        let fresh = self.attempt(input, expected, Mode::Fresh)?;
        if fresh.passed() {
            self.program.stop_running_warm();
        }
        Ok(fresh)
    }

    /// Stops the program after `time` instead of its own limit.
    pub fn within(
        &self,
        time: Duration,
        input: &str,
        expected: &str,
        mode: Mode,
    ) -> Result<Attempt> {
        let (program, comparison) = (self.program, &self.rules.comparison);
        let output_bytes = program.limits.output_bytes + 2 * expected.len() as u64;
        // With several right answers, one may be far longer than another.
        let output_bytes =
            output_bytes.max(if self.rules.checker.is_some() { 64 << 20 } else { 0 });
        let limits = Limits { time, output_bytes, ..program.limits };
        let mut run = program.run(mode, &[], &comparison.input_for(program, input)?, limits)?;

        let Output { answer, printed } =
            comparison.answer_in(program, std::mem::take(&mut run.stdout));
        let is_same = answer == expected;
        let expected = trimmed(expected);
        let actual = if is_same { expected.clone() } else { trimmed(&answer) };
        let mut remark = None;
        let verdict = match run.end {
            End::OutOfTime => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
            _ if run.reports_no_memory() => Verdict::MemoryLimit,
            _ if !run.succeeded() => Verdict::RuntimeError,
            _ => {
                remark = self.rules.objection(input, &expected, &actual, program.is_function())?;
                if remark.is_some() {
                    Verdict::WrongAnswer
                } else {
                    Verdict::Accepted
                }
            }
        };
        run.stderr = if verdict == Verdict::Accepted {
            String::new()
        } else {
            program.own_words(&run.stderr)
        };
        Ok(Attempt {
            verdict,
            input: input.into(),
            expected,
            actual,
            printed,
            remark: remark.unwrap_or_default(),
            run,
        })
    }
}

impl Attempt {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn was_warm(&self) -> bool {
        matches!(self.run.end, End::Returned(_))
    }

    /// How a crashed program ended.
    pub fn crash(&self) -> Option<String> {
        let ending = self.run.ending();
        (self.verdict == Verdict::RuntimeError)
            .then(|| ending.trim_start_matches("ended with ").into())
    }

    /// What the program answered, or just the start of a flood.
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
        match &self.remark[..] {
            "" => {
                fields.extend(self.difference().map(|difference| ui::field("differs", &difference)))
            }
            remark => fields.push(ui::field("checker", remark)),
        }
        fields.extend(self.crash().map(|status| ui::field("ended", &status)));
        let said = [("printed", &self.printed), ("stderr", &self.run.stderr)];
        fields.extend(
            said.iter()
                .filter(|(_, text)| !text.trim().is_empty())
                .map(|(label, text)| ui::ending_field(label, text)),
        );
        fields.join("\n")
    }

    /// Where the answers part, if that is hard to see.
    fn difference(&self) -> Option<String> {
        let lines = self.expected.split('\n').zip_longest(self.actual.split('\n'));
        let (row, (expected, actual)) =
            lines.map(|pair| pair.or("", "")).find_position(|(a, b)| a != b)?;
        let pairs = expected.chars().map(Some).zip_longest(actual.chars().map(Some));
        let (col, (wanted, found)) =
            pairs.map(|pair| pair.or(None, None)).find_position(|(a, b)| a != b)?;
        let is_plain = [wanted, found]
            .iter()
            .flatten()
            .all(|c| c.is_ascii_graphic() || ('가'..='힣').contains(c));
        let name = |character: Option<char>| match character {
            None => "the end of the line".into(),
            Some(c) if c.is_ascii_graphic() || c == ' ' => format!("{c:?}"),
            Some(c) => format!("U+{:04X}", u32::from(c)),
        };
        let is_hard_to_see =
            self.verdict == Verdict::WrongAnswer && (row >= 5 || col >= 40 || !is_plain);
        is_hard_to_see.then(|| {
            format!(
                "first on line {}, column {}: found {}, expected {}",
                row + 1,
                col + 1,
                name(found),
                name(wanted)
            )
        })
    }
}
