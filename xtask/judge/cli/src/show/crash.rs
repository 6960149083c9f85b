//! Where a program crashed, why, and with which variables.

use std::path::Path;

use replay::watch::Log;
use replay::Crash;
use runner::{Finding, Limits, Program, Request, Run, Tracer};
use support::layout::{clipped, start_and_end};
use support::say;
use syntax::{Syntax, Watched};

const MAX_CAUSE_WIDTH: usize = 160;

/// `log` is what the program printed as it crashed.
pub fn describe(program: &Program, path: &Path, request: Request, run: &Run, log: &str) -> Crash {
    if run.exit_status().is_none() {
        return Crash { summary: say::crashed(path, run.ending()), line: None, log: String::new() };
    }
    let mut cause = cause_in(log, program);
    let mut line = program.blamed_line(log);
    if line.is_none() {
        if let Some(finding) = under_checks(program, request) {
            line = finding.line;
            // That it aborts is in its ending already, with the exception if there is one.
            cause = Some(finding.what).filter(|what| what != "abort");
        }
    }

    let mut summary = match &line {
        Some(line) => say::crashed_at(path, run.ending(), line.to_string()),
        None => say::crashed(path, run.ending()),
    };
    if let Some(cause) = cause {
        summary = say::with_cause(summary, clipped(&cause, MAX_CAUSE_WIDTH));
    }
    let line = line.map(|line| line.number);
    if let Some(variables) = line.and_then(|line| variables_at(line, program, request)) {
        summary = say::with_variables(summary, variables);
    }
    Crash { summary, line, log: start_and_end(log) }
}

fn cause_in(log: &str, program: &Program) -> Option<String> {
    let mut errors =
        log.lines().filter(|line| line.contains("Exception") || line.contains("Error"));
    let error = if program.abilities.tells_cause_last { errors.next_back() } else { errors.next() };
    Some(error?.trim().to_owned())
}

/// Native code dies without a word, and a sanitizer says where.
fn under_checks(program: &Program, request: Request) -> Option<Finding> {
    let checked = program.with_checks()?;
    checked.finding(&checked.run(with_room_for(&checked, request)).ok()?)
}

fn with_room_for<'a>(checked: &Program, request: Request<'a>) -> Request<'a> {
    let limits = Limits { output_bytes: request.limits.output_bytes, ..checked.limits };
    Request { limits, ..request }
}

fn variables_at(line: usize, program: &Program, request: Request) -> Option<String> {
    let log = if program.abilities.traces_crashes {
        program.trace(Tracer::Crash, request).ok()??.log
    } else {
        log_of_a_copy(line, program, request)?
    };
    let variables = Log::parse(&log, &[]).last_caption()?.to_owned();
    (!variables.is_empty()).then_some(variables)
}

/// `None` unless the copy crashes on that line too.
fn log_of_a_copy(line: usize, program: &Program, request: Request) -> Option<String> {
    let syntax = Syntax::of(program.source()?)?;
    if !syntax.can_report_a_crash_at(line) {
        return None;
    }
    let text = syntax.instrumented(Watched::Nothing, &[line])?;
    let copy = if program.abilities.has_checks {
        program.checked(&text)?.with_variable("UBSAN_OPTIONS", "halt_on_error=1")
    } else {
        program.draft(&text).ok()??.ready()?
    };
    let traced = copy.trace(Tracer::Crash, with_room_for(&copy, request)).ok()??;
    let blamed = match copy.finding(&traced.run) {
        Some(finding) => finding.line,
        None => copy.blamed_line(&copy.clean_stderr(&traced.run.stderr)),
    };
    (blamed?.number == line).then_some(traced.log)
}
