//! Running a program for its steps: those that it prints or, in Python, those of its variables.

use std::path::Path;

use anyhow::{bail, Result};
use engine::Problem;
use grid_common::steps::{CELL_BUDGET, SWITCH};
use messages::layout::{clipped, start_and_end};
use messages::say;
use replay::printout::{Evidence, Printout};
use replay::{Crash, Notice, Size, Steps, Track};
use runner::{Language, Limits, Program, Request, Run};
use support::pattern;
use support::progress::Task;

use super::input::Input;
use super::marker::{exact_print, hint};

/// Of a program's stderr, half from its start and half from its end. As much again for stdout.
const MAX_TRACE_BYTES: u64 = 4 << 20;
/// Step lines draw fewer cells than fill the first half.
const MAX_STEP_CELLS: &str = "700000";
/// The first line of what each language prints as it crashes.
const CRASH_START: &str = r"(?m)^(Traceback \(most recent call last\)|Exception in thread |thread '.* panicked|terminate called|panic: )";

pub struct Recorder<'a> {
    pub problem: &'a Problem,
    pub input: &'a Input,
    pub sizes: &'a [Size],
    /// The variables that `--watch` names.
    pub watched: &'a [String],
}

pub struct Recording {
    pub track: Track,
    /// `None` if the program did not end well.
    pub answer: Option<String>,
    pub is_function: bool,
    pub notices: Vec<Notice>,
}

/// What one run printed, sorted by what it is.
struct Output {
    answer: Option<String>,
    stdout: String,
    stderr: String,
    crash: Option<Crash>,
}

impl Recorder<'_> {
    /// `--watch` must fit the user's own program. A second one is watched as far as it can be.
    pub fn record(&self, program: Program, path: &Path, is_own: bool) -> Result<Recording> {
        let language = program.source().map(|source| source.language).or(Language::of_file(path));
        if is_own && !self.watched.is_empty() && !program.abilities.watches_variables {
            bail!(say::watch_is_for_python(exact_print(language)));
        }
        let _task = Task::start(say::running());
        let program = program.with_variable(SWITCH, "1").with_variable(CELL_BUDGET, MAX_STEP_CELLS);
        let input = self.problem.comparison.input_for(&program, &self.input.text)?;
        let request = Request { limits: generous(program.limits), ..program.request(&input) };
        let run = program.run(request)?;

        let evidence = Evidence {
            input: &self.input.text,
            sizes: self.sizes,
            is_rust: language == Some(Language::Rust),
        };
        let output = self.sort(&program, path, &run, evidence);
        let mut printout = Printout::read(&output.stdout, evidence);
        printout.append(Printout::read(&output.stderr, evidence));
        let mut watched = None;
        if program.abilities.watches_variables
            && (!self.watched.is_empty() || !printout.has_board())
        {
            watched = self.watch(&program, request, &run, is_own)?;
        }

        let mut notices = Vec::new();
        let steps = match (&mut watched, program.source()) {
            (Some(watched), Some(source)) => {
                notices.append(&mut watched.notices);
                Steps::Watched { log: &watched.log, source: &source.text }
            }
            _ => {
                notices.extend(hint(&printout, language));
                Steps::Printed(printout)
            }
        };
        let shown = match &output.answer {
            Some(answer) => start_and_end(answer),
            None => say::no_answer_since(run.ending()).to_string(),
        };
        let track = Track::of_program(say::verbatim(path), steps, shown, output.crash);
        Ok(Recording { track, answer: output.answer, is_function: program.is_function(), notices })
    }

    fn sort(&self, program: &Program, path: &Path, run: &Run, evidence: Evidence) -> Output {
        let engine::Output { mut answer, mut printed } =
            self.problem.comparison.answer_in(program, text::with_lf(&run.stdout));
        let mut stderr = text::with_lf(&program.clean_stderr(&run.stderr));
        if !run.succeeded() {
            let start =
                pattern(CRASH_START).find(&stderr).map_or(stderr.len(), |found| found.start());
            let log = stderr.split_off(start);
            let crash = crash(program, path, run, if log.is_empty() { &stderr } else { &log });
            return Output { answer: None, stdout: printed + &answer, stderr, crash: Some(crash) };
        }
        if !program.is_function() {
            let start = self.start_of_answer(&answer, evidence);
            printed = answer.drain(..start).collect();
        }
        Output { answer: Some(text::trimmed(&answer)), stdout: printed, stderr, crash: None }
    }

    /// Where boards come first on stdout, the answer is as many last lines as the right one has.
    fn start_of_answer(&self, stdout: &str, evidence: Evidence) -> usize {
        let lines = self.input.answer.as_deref().map_or(1, text::line_count).max(1);
        let Some((end, _)) = stdout.trim_end().rmatch_indices('\n').nth(lines - 1) else {
            return 0;
        };
        let before = Printout::read(&stdout[..end], evidence);
        // An answer may itself be a board, which a single last line would cut short.
        let has_captions =
            before.entries.iter().any(|entry| !entry.caption.is_empty() && !entry.board.is_empty());
        if before.has_sure_board
            || has_captions
            || self.input.answer.is_some() && before.has_board()
        {
            end + 1
        } else {
            0
        }
    }
}

/// Printing boards takes time and room that the solution itself does not.
fn generous(limits: Limits) -> Limits {
    Limits {
        time: 2 * limits.time,
        stderr_bytes: MAX_TRACE_BYTES,
        output_bytes: MAX_TRACE_BYTES,
        ..limits
    }
}

fn crash(program: &Program, path: &Path, run: &Run, log: &str) -> Crash {
    let mut summary = match program.blamed_line(log) {
        Some(line) => say::crashed_at(path, run.ending(), line.to_string()),
        None => say::crashed(path, run.ending()),
    };
    if run.exit_status().is_none() {
        return Crash { summary, log: String::new() };
    }
    let mut errors =
        log.lines().filter(|line| line.contains("Exception") || line.contains("Error"));
    let cause = if program.abilities.tells_cause_last { errors.next_back() } else { errors.next() };
    if let Some(cause) = cause {
        summary = say::with_cause(summary, clipped(cause.trim(), 160));
    }
    Crash { summary, log: start_and_end(log) }
}
