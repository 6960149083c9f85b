//! What `practice` shows of a judging or of a run.

use engine::{Attempt, Failure, Origin, Verdict};
use explain::Stuck;
use itertools::Itertools;
use runner::CompileError;
use support::layout::{self, Field};
use support::terminal::{Style, Styled};
use support::{say, Message};

use crate::report::text::{self, line};
use crate::report::{Counterexample, Outcome, Report, SampleCount};

/// Of what one run prints.
const MAX_PRINTED_LINES: usize = 500;
const MAX_PRINTED_WIDTH: usize = 300;

#[derive(Clone, Default)]
pub struct Page {
    pub top: Styled,
    /// A terminal puts a narrow one beside the text.
    pub input: Styled,
    pub text: Styled,
}

impl Page {
    pub fn of(top: impl Into<Styled>) -> Self {
        Self { top: top.into(), ..Self::default() }
    }

    pub fn of_error(error: &anyhow::Error) -> Self {
        Self::of(say::error(format!("{error:#}")))
    }

    /// One part below the other, for a pipe.
    pub fn in_lines(&self) -> Styled {
        let parts = [&self.top, &self.input, &self.text];
        Styled::lines(parts.into_iter().filter(|part| !part.is_empty()).cloned())
    }

    /// Adds a paragraph to the text.
    pub fn add(&mut self, more: Styled) {
        if !self.text.is_empty() {
            self.text += "\n\n";
        }
        self.text += more;
    }
}

/// `input` is as the program gets it.
pub fn stuck(stuck: &Stuck, input: &str) -> Page {
    Page {
        top: Styled::new(Style::new().yellow().bold(), say::still_running()),
        input: labelled(input),
        text: text::note(&stuck.note),
    }
}

/// Of an AC or a CE.
pub fn without_counterexample(report: &Report) -> Page {
    let (top, mut lines) = match &report.outcome {
        Outcome::DoesNotCompile(error) => (compile_error_headline(), text::compile_error(error)),
        _ => (text::accepted(report), text::limits_of_an_ac(report)),
    };
    lines.extend(caveats(report));
    Page {
        top: top + samples(report.samples),
        input: Styled::default(),
        text: Styled::lines(lines),
    }
}

/// Behind a debug print it is the failure that remains which is shown, with `input` as the program
/// gets it. Only a page that `tells_all` has more than the symptoms.
pub fn failure(report: &Report, found: &Counterexample, input: &str, tells_all: bool) -> Page {
    let shown = found.explained();
    let verdict = found.failure.attempt.verdict;
    let mut top = text::headline(verdict, what_failed(&found.failure)) + samples(report.samples);
    if let Some(hidden) = &found.explanation.hidden {
        top = Styled::lines([top].into_iter().chain(hidden.masks.iter().map(text::note)));
        top += Styled::from("\n")
            + line(say::label_then(), say::without_it(shown.attempt.verdict.message()));
    }

    let mut lines = outcome(&shown.attempt, !found.explanation.notes.is_empty());
    lines.extend(text::votes(shown));
    lines.extend(text::doubts(report, shown));
    lines.extend(found.dispute().map(|dispute| text::block(say::label_beware(), dispute)));
    lines.extend(found.explanation.notes.iter().map(text::note));
    if tells_all {
        lines.extend(found.fix.iter().map(text::fix));
        lines.extend(likely(found));
        lines.extend(found.clues().into_iter().map(|clue| line(say::label_clue(), clue)));
    }
    lines.extend(caveats(report));
    Page { top, input: labelled(input), text: Styled::lines(lines) }
}

pub fn likely(found: &Counterexample) -> Option<Styled> {
    let diagnosis = found.explanation.diagnosis.as_ref()?;
    Some(line(say::label_likely(), text::likely(diagnosis)))
}

/// A sample may be named for the mistake that it catches, so only a large input is named.
fn what_failed(failure: &Failure) -> Message {
    match failure.case.origin {
        Origin::Extreme(_) => say::verdict_on(text::kind_of(failure), &failure.name),
        _ => text::kind_of(failure),
    }
}

/// Both answers and how the run ended. The prints are left to a key of their own.
fn outcome(attempt: &Attempt, is_explained: bool) -> Vec<Styled> {
    let mut brief = Attempt { printed: String::new(), ..attempt.clone() };
    let has_crashed = matches!(attempt.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
    if !has_crashed {
        brief.run.stderr.clear();
    }
    // The notes that follow must stay on the screen.
    if is_explained {
        brief.run.stderr = cause_of_crash(&brief.run.stderr);
        brief.actual = first_lines(&brief.actual, 4).into();
    }
    vec![brief.describe_outcome()]
}

/// A trace without its frames, which every language indents.
fn cause_of_crash(stderr: &str) -> String {
    let own =
        stderr.lines().filter(|line| !line.trim().is_empty() && !line.starts_with([' ', '\t']));
    own.filter(|line| !line.starts_with("Traceback")).tail(2).join("\n")
}

fn first_lines(text: &str, most: usize) -> String {
    let mut lines =
        text.lines().take(most).map(|line| layout::clipped(line, MAX_PRINTED_WIDTH)).collect_vec();
    let count = text.lines().count();
    if count > most {
        lines.push(say::more_lines(count - most).to_string());
    }
    lines.join("\n")
}

fn caveats(report: &Report) -> Vec<Styled> {
    let gaps = text::gaps(report).into_iter();
    let warnings =
        report.warnings.iter().map(|warning| line(say::label_warning(), warning.clone()));
    gaps.chain(warnings).collect()
}

fn samples(count: Option<SampleCount>) -> Styled {
    let Some(SampleCount { passed, stopped, all }) = count else { return Styled::default() };
    let mut message = say::samples_pass(passed, all);
    if stopped > 0 {
        message = say::and_not_waited_for(message, stopped);
    }
    Styled::dim(format!("    {message}"))
}

fn compile_error_headline() -> Styled {
    text::headline(Verdict::CompileError, Verdict::CompileError.message())
}

fn labelled(input: &str) -> Styled {
    Field::new(say::label_given(), input).into()
}

/// One run, with all that it printed.
pub fn run(result: &Result<Attempt, CompileError>, input: &str) -> Page {
    let attempt = match result {
        Ok(attempt) => attempt,
        Err(error) => {
            let text = Styled::lines(text::compile_error(error));
            return Page { text, ..Page::of(compile_error_headline()) };
        }
    };
    let ending = match attempt.verdict {
        Verdict::Accepted if attempt.expected.is_none() => say::ran_unchecked(),
        Verdict::Accepted => say::ran_right(),
        Verdict::WrongAnswer => say::ran_wrong(),
        _ => say::ran_and(attempt.run.ending()),
    };
    let mut lines = Vec::new();
    lines.extend(attempt.expected.iter().map(|answer| Field::new(say::label_expected(), answer)));
    lines.push(printed(say::label_actual(), &attempt.actual));
    for (label, log) in
        [(say::label_printed(), &attempt.printed), (say::verbatim("stderr"), &attempt.run.stderr)]
    {
        if !log.trim().is_empty() {
            lines.push(printed(label, log));
        }
    }
    Page { top: Styled::bold(ending), input: labelled(input), text: Styled::lines(lines) }
}

fn printed(label: Message, log: &str) -> Field {
    if log.trim_end().lines().count() <= 1 {
        return Field::new(label, log);
    }
    let value = format!("\n{}", layout::indented(&first_lines(log, MAX_PRINTED_LINES)));
    Field { label: format!("{label}:"), value }
}
