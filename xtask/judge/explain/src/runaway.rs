//! Where the time or the memory went: a recursion, a loop that is never left, or a hot line.

use std::time::Duration;

use engine::{Attempt, Case, Search, Verdict};
use itertools::Itertools;
use runner::{Mode, Program, Request, Source};
use support::say;
use syntax::{Loop, Syntax};

use crate::notes::Checks;
use crate::profile::{Profile, Stack};
use crate::{copies, numbers, Note};

const MIN_SAMPLES: usize = 20;
const PROFILE_TIME: Duration = Duration::from_secs(1);
/// For someone who is waiting to see why their program has not ended.
const GLANCE_TIME: Duration = Duration::from_millis(400);
const SMALL_INPUTS: usize = 100;
/// No polynomial solution spends seconds on an input this short, with numbers this small.
const TINY_BYTES: usize = 400;
const TINY_NUMBER: i128 = 10_000;

pub enum Runaway {
    /// It is the cause, and the line that the run happened to end on is not.
    Endless(Note),
    HotLine(Note),
}

/// A tiny input that keeps a program in one loop. It is no verdict.
pub struct Stuck {
    pub case: Case,
    pub note: Note,
}

/// A quick look at a program that is still running on `slow`.
pub fn endless_loop(search: &Search, slow: Case) -> Option<Stuck> {
    let grader = search.grader;
    let case = if is_tiny(&slow.input) { slow } else { tiny_and_slow(search)? };
    let input = grader.rules.comparison.input_for(grader.program, &case.input).ok()?;
    let mut request = grader.program.request(&input);
    request.limits.time = GLANCE_TIME;
    let source = grader.program.source()?;
    let syntax = Syntax::of(source)?;
    let profile = Profile::of(grader.program, Some(&syntax), request)?;
    let note = stuck(source, &syntax, &profile, &case.input)?;
    Some(Stuck { case, note })
}

fn tiny_and_slow(search: &Search) -> Option<Case> {
    let mut cases = copies::small_cases(search, SMALL_INPUTS).ok()?;
    cases.retain(|case| is_tiny(&case.input));
    cases.sort_by_key(|case| case.weight);
    let is_slow = |case: &Case| {
        let attempt = search.grader.within(GLANCE_TIME / 2, case, Mode::Warm);
        attempt.is_ok_and(|attempt| attempt.verdict.is_over_limit())
    };
    copies::find(&cases, is_slow).ok()?.cloned()
}

pub fn find(
    program: &Program,
    attempt: &Attempt,
    mut request: Request,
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
    let is_stuck = is_tiny(&attempt.input) && attempt.verdict.is_over_limit();
    if !is_stuck && !has_full_stack && attempt.verdict != Verdict::TimeLimit {
        return None;
    }

    request.limits.time = request.limits.time.min(PROFILE_TIME);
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
    if is_stuck {
        return stuck(source, syntax.as_ref()?, &profile, &attempt.input).map(Runaway::Endless);
    }
    if attempt.verdict != Verdict::TimeLimit || profile.samples.len() < MIN_SAMPLES {
        return None;
    }
    hot_line(source, syntax.as_ref(), &profile.samples).map(Runaway::HotLine)
}

fn stuck(source: &Source, syntax: &Syntax, profile: &Profile, input: &str) -> Option<Note> {
    if profile.has_ended || profile.samples.len() < MIN_SAMPLES {
        return None;
    }
    // The first few may have been taken while it started.
    let settled = &profile.samples[profile.samples.len() / 4..];
    let line = source.line(loop_around(syntax, settled)?)?;
    Some(Note::new(say::stuck(line.place(), input.len(), &line.code)))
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

pub fn is_tiny(input: &str) -> bool {
    input.len() <= TINY_BYTES && numbers::in_text(input).all(|number| number <= TINY_NUMBER)
}

/// The line of the outermost loop that was still going round.
///
/// Every sample lies within it. They also lie within a loop over the cases, which only waits for
/// it, and may lie within a count that takes nearly all its time.
fn loop_around(syntax: &Syntax, samples: &[Stack]) -> Option<usize> {
    let mut around = Vec::new();
    for repeat in syntax.loops() {
        let depths = samples.iter().map(|sample| depth_of(&repeat, sample));
        if let Ok(Some(depth)) = depths.into_iter().all_equal_value() {
            around.push((depth, repeat));
        }
    }
    around.sort_by_key(|(depth, _)| *depth);
    let endless = around.iter().rfind(|(_, repeat)| !repeat.has_an_end);
    endless.or(around.first()).map(|(_, repeat)| *repeat.lines.start())
}

/// How many calls lie between the start of the program and the loop, as far as a sample tells.
fn depth_of(repeat: &Loop, sample: &Stack) -> Option<usize> {
    match sample[..] {
        [line] if repeat.called.iter().any(|lines| lines.contains(&line)) => Some(0),
        _ => sample.iter().rev().position(|line| repeat.lines.contains(line)),
    }
}
