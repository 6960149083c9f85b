//! Where the time or the memory went: a recursion, a loop that is never left, or a hot line.

use std::collections::HashSet;
use std::time::Duration;

use engine::{Attempt, Case, Search, Verdict};
use itertools::Itertools;
use runner::{Mode, Program, Request, Source};
use support::say;
use syntax::{Loop, Syntax};

use crate::notes::Checks;
use crate::profile::{self, Profile, Stack};
use crate::{copies, numbers, Note};

const MIN_SAMPLES: usize = 20;
const PROFILE_TIME: Duration = Duration::from_secs(1);
/// For someone who is waiting to see why their program has not ended.
const GLANCE_TIME: Duration = Duration::from_millis(300);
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
    let note = stuck(grader.program, &case.input, request)?;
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
    if is_stuck {
        if let Some(note) = stuck(program, &attempt.input, request) {
            return Some(Runaway::Endless(note));
        }
    }
    let profile = Profile::of(program, syntax.as_ref(), request)?;
    if is_stuck || has_full_stack {
        return recursion_among(profile.deep_stack().unwrap_or(&profile.deep_lines));
    }
    hot_line(source, syntax.as_ref(), &profile.samples).map(Runaway::HotLine)
}

fn stuck(program: &Program, input: &str, request: Request) -> Option<Note> {
    let source = program.source()?;
    let syntax = Syntax::of(source)?;
    let lines = profile::late_lines(program, &syntax, request)?;
    let line = source.line(loop_around(&syntax, &lines)?)?;
    Some(Note::new(say::stuck(line.place(), input.len(), &line.code)))
}

/// The JVM counts the jump back to a loop's top on the line of its closing brace.
fn hot_line(source: &Source, syntax: Option<&Syntax>, samples: &[Stack]) -> Option<Note> {
    if samples.len() < MIN_SAMPLES {
        return None;
    }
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

/// The line of the outermost loop that still goes round, which is the tightest one that holds all
/// the `lines` that still run. A loop over the cases holds them too, but only waits for it.
fn loop_around(syntax: &Syntax, lines: &HashSet<usize>) -> Option<usize> {
    let reach = |repeat: &Loop| -> HashSet<usize> {
        repeat.called.iter().chain([&repeat.lines]).cloned().flatten().collect()
    };
    let mut around = syntax.loops();
    around.retain(|repeat| !lines.is_empty() && reach(repeat).is_superset(lines));
    let tightest = around.iter().min_by_key(|repeat| reach(repeat).len())?;
    // If only what it calls is running, the loop is waiting for a recursion.
    if !lines.iter().any(|line| tightest.lines.contains(line)) {
        return None;
    }
    let line = *tightest.lines.start();
    // A loop that calls its own function may be left and entered anew.
    let is_in_a_recursion = tightest.called.iter().any(|function| function.contains(&line));
    (!is_in_a_recursion).then_some(line)
}
