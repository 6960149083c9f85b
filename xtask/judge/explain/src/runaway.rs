//! Where the time or the memory went: a recursion, a loop that is never left, or a hot line.

use engine::{Attempt, Verdict};
use itertools::Itertools;
use runner::{Program, Request, Source};
use support::say;
use syntax::{OpenLoop, Syntax};

use crate::notes::Checks;
use crate::profile::{Profile, Stack};
use crate::{numbers, Note};

const MIN_SAMPLES: usize = 20;
/// No polynomial solution spends seconds on an input this short, with numbers this small.
const TINY_BYTES: usize = 400;
const TINY_NUMBER: i128 = 10_000;

pub enum Runaway {
    /// It is the cause, and the line that the run happened to end on is not.
    Endless(Note),
    HotLine(Note),
}

pub fn find(
    program: &Program,
    attempt: &Attempt,
    request: Request,
    checks: &Checks,
) -> Option<Runaway> {
    let source = program.source()?;
    let syntax = Syntax::of(source);
    let recursion_among = |lines: &[usize]| {
        let function =
            lines.iter().find_map(|&line| syntax.as_ref()?.recursive_function_at(line))?;
        let line = source.line(function.line)?;
        Some(Runaway::Endless(Note::new(say::deep_recursion(function.name, line.place()))))
    };
    let has_full_stack = attempt.run.reports_full_stack();
    if has_full_stack {
        if let Some(recursion) = recursion_among(&program.lines_in(&attempt.run.stderr)) {
            return Some(recursion);
        }
    } else if attempt.verdict == Verdict::RuntimeError {
        let finding = checks.finding().filter(|finding| finding.what == "stack-overflow")?;
        return recursion_among(&[finding.line.as_ref()?.number]);
    }
    let is_tiny = is_tiny(request.input);
    let is_stuck = is_tiny && attempt.verdict.is_over_limit();
    if !is_stuck && !has_full_stack && attempt.verdict != Verdict::TimeLimit {
        return None;
    }

    let profile = Profile::of(program, syntax.as_ref(), request)?;
    if is_stuck || has_full_stack {
        // A slow search may be a hundred calls deep, but takes no memory for that.
        let deep_lines = match profile.deep_stack() {
            Some(stack) if attempt.verdict == Verdict::MemoryLimit => stack,
            _ => &profile.deep_lines,
        };
        if let Some(recursion) = recursion_among(deep_lines) {
            return Some(recursion);
        }
    }
    if profile.samples.len() < MIN_SAMPLES {
        return None;
    }
    // The first few may have been taken while it started.
    let settled = &profile.samples[profile.samples.len() / 4..];
    let endless = syntax.as_ref().and_then(|syntax| loop_around(syntax, settled));
    match endless.and_then(|number| source.line(number)) {
        Some(line) if is_stuck => {
            let message = say::stuck(line.place(), request.input.len(), &line.code);
            Some(Runaway::Endless(Note::new(message)))
        }
        _ if attempt.verdict == Verdict::TimeLimit => {
            hot_line(source, syntax.as_ref(), &profile.samples).map(Runaway::HotLine)
        }
        _ => None,
    }
}

/// The JVM counts the jump back to a loop's top on the line of its closing brace.
fn hot_line(source: &Source, syntax: Option<&Syntax>, samples: &[Stack]) -> Option<Note> {
    let counts = samples.iter().map(|sample| sample[0]).counts().into_iter();
    let counts = counts
        .map(|(line, count)| (syntax.map_or(line, |syntax| syntax.opening_line(line)), count));
    let (number, count) = counts
        .into_grouping_map()
        .sum()
        .into_iter()
        .max_by_key(|&(number, count)| (count, number))?;
    let line = source.line(number).filter(|line| line.code.contains(char::is_alphanumeric))?;
    let percent = 100 * count / samples.len();
    Some(Note::labelled(say::label_time(), say::hot_line(line.place(), percent, &line.code)))
}

fn is_tiny(input: &str) -> bool {
    input.len() <= TINY_BYTES && numbers::in_text(input).all(|number| number <= TINY_NUMBER)
}

/// The line of the innermost open loop that every sample lies within.
fn loop_around(syntax: &Syntax, samples: &[Stack]) -> Option<usize> {
    let around = syntax.open_loops().into_iter().filter_map(|repeat| {
        let depths = samples.iter().map(|sample| depth_of(&repeat, sample));
        Some((depths.into_iter().all_equal_value().ok()??, *repeat.lines.start()))
    });
    around.max().map(|(_, number)| number)
}

/// How many calls lie between the start of the program and the loop, as far as a sample tells.
fn depth_of(repeat: &OpenLoop, sample: &Stack) -> Option<usize> {
    match sample[..] {
        [line] if repeat.called.iter().any(|lines| lines.contains(&line)) => Some(0),
        _ => sample.iter().rev().position(|line| repeat.lines.contains(line)),
    }
}
