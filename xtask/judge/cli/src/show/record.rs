//! Running a program for its steps: those that it prints, or those of its variables.

use std::path::Path;

use anyhow::{bail, Result};
use engine::Problem;
use grid_common::steps::{CELL_BUDGET, SWITCH};
use replay::printout::Printout;
use replay::{Crash, Notice, Side, Size, Steps, Tone};
use runner::{Language, Limits, Program, Request, Run};
use support::layout::start_and_end;
use support::progress::Task;
use support::{pattern, say};

use super::crash;
use super::input::Input;
use super::watch::{Subject, Watching};

/// Of a program's stderr, half from its start and half from its end. As much again for stdout.
const MAX_TRACE_BYTES: u64 = 4 << 20;
/// Of a program that had to be stopped. An endless loop fills any room, and reading it takes long.
const MAX_BYTES_IF_STOPPED: usize = 256 << 10;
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
    /// Whatever the program prints.
    pub watches_everything: bool,
}

pub struct Recording {
    pub side: Side,
    /// `None` if the program did not end well.
    pub answer: Option<String>,
    pub is_function: bool,
    pub notices: Vec<Notice>,
}

/// What one run printed, sorted by what it is.
struct SortedOutput {
    answer: Option<String>,
    stdout: String,
    stderr: String,
    crash: Option<Crash>,
}

impl Recorder<'_> {
    /// `--watch` must fit the user's own program. A second one is watched as far as it can be.
    pub fn record(
        &self,
        program: Program,
        path: &Path,
        is_own: bool,
        edited_lines: &[usize],
    ) -> Result<Recording> {
        let language = program.source().map(|source| source.language).or(Language::of_file(path));
        let can_watch = program.abilities.can_be_watched;
        if is_own && !self.watched.is_empty() && !can_watch {
            bail!(say::cannot_watch(say::how_to_print_boards()));
        }
        let _task = Task::start(say::running());
        let program = program.with_variable(SWITCH, "1").with_variable(CELL_BUDGET, MAX_STEP_CELLS);
        let input = self.problem.comparison.input_for(&program, &self.input.text)?;
        let request = Request { limits: generous(program.limits), ..program.request(&input) };
        let run = program.run(request)?;

        let is_rust = language == Some(Language::Rust);
        let output = self.sort(&program, path, request, &run, is_rust);
        let [stdout, stderr] =
            [&output.stdout, &output.stderr].map(|printed| without_padding(printed));
        let mut printout = Printout::read(&stdout, is_rust);
        printout.append(Printout::read(&stderr, is_rust));
        let wants_watching =
            !self.watched.is_empty() || self.watches_everything || !printout.is_marked;
        let watched = if can_watch && wants_watching {
            self.watch(Subject { program: &program, request, plain: &run, is_own, edited_lines })?
        } else {
            Err(say::prints_nothing())
        };
        let (notices, steps) = match watched {
            Ok(Watching { log, notices }) => {
                (notices, Steps::Watched { log, printed: printout.unmarked_text() })
            }
            Err(why_empty) => {
                let hint = (!printout.is_marked).then(|| Tone::Hint.of(say::how_to_print_boards()));
                (Vec::from_iter(hint), Steps::printed(printout, &why_empty))
            }
        };
        let shown = match &output.answer {
            Some(answer) => start_and_end(answer),
            None => say::no_answer_since(run.ending()).to_string(),
        };
        let source = program.source().map(|source| source.text.clone()).unwrap_or_default();
        let side =
            Side { name: say::verbatim(path), source, steps, answer: shown, crash: output.crash };
        Ok(Recording { side, answer: output.answer, is_function: program.is_function(), notices })
    }

    fn sort(
        &self,
        program: &Program,
        path: &Path,
        request: Request,
        run: &Run,
        is_rust: bool,
    ) -> SortedOutput {
        let engine::Output { mut answer, mut printed } =
            self.problem.comparison.answer_in(program, worth_reading(&run.stdout, run));
        let mut stderr = program.clean_stderr(&worth_reading(&run.stderr, run));
        if !run.succeeded() {
            let start =
                pattern(CRASH_START).find(&stderr).map_or(stderr.len(), |found| found.start());
            let log = stderr.split_off(start);
            let crash = crash::describe(
                program,
                path,
                request,
                run,
                if log.is_empty() { &stderr } else { &log },
            );
            return SortedOutput {
                answer: None,
                stdout: printed + &answer,
                stderr,
                crash: Some(crash),
            };
        }
        if !program.is_function() {
            let start = self.start_of_answer(&answer, is_rust);
            printed = answer.drain(..start).collect();
        }
        SortedOutput { answer: Some(text::trimmed(&answer)), stdout: printed, stderr, crash: None }
    }

    /// Where boards come first on stdout, the answer is as many last lines as the right one has.
    fn start_of_answer(&self, stdout: &str, is_rust: bool) -> usize {
        let lines = self.input.answer.as_deref().map_or(1, text::line_count).max(1);
        let Some((end, _)) = stdout.trim_end().rmatch_indices('\n').nth(lines - 1) else {
            return 0;
        };
        if Printout::read(&stdout[..end], is_rust).is_marked {
            end + 1
        } else {
            0
        }
    }
}

/// An array of characters that is printed whole has NULs around its board.
fn without_padding(printed: &str) -> String {
    printed.replace('\0', "")
}

/// Printing boards takes room that the solution itself does not.
fn generous(limits: Limits) -> Limits {
    Limits { stderr_bytes: MAX_TRACE_BYTES, output_bytes: MAX_TRACE_BYTES, ..limits }
}

fn worth_reading(stream: &str, run: &Run) -> String {
    if run.exit_status().is_some() || stream.len() <= MAX_BYTES_IF_STOPPED {
        return text::with_lf(stream);
    }
    let start = &stream[..stream.floor_char_boundary(MAX_BYTES_IF_STOPPED)];
    let whole_lines = start.rsplit_once('\n').map_or(start, |(lines, _)| lines);
    format!("{}\n\n{}\n", text::with_lf(whole_lines), say::more_is_left_out())
}
