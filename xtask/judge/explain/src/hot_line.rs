//! Where the time of a program that ran out of it went.

use std::collections::HashSet;
use std::time::Duration;

use itertools::Itertools;
use runner::{Program, Request, Tracer};
use support::say;
use syntax::Syntax;

use crate::{draft, Note};

const PROFILE_TIME: Duration = Duration::from_secs(1);
const MIN_SAMPLES: usize = 20;
/// No polynomial solution spends seconds on an input this short, with numbers this small.
const TINY_BYTES: usize = 400;
const TINY_NUMBER: u64 = 10_000;

/// The program's own lines on the stack, the innermost first.
type Stack = Vec<usize>;

pub fn notes(program: &Program, mut request: Request) -> Vec<Note> {
    request.limits.time = request.limits.time.min(PROFILE_TIME);
    let Some(source) = program.source() else { return Vec::new() };
    let syntax = Syntax::of(source);
    let samples = samples(program, syntax.as_ref(), request).unwrap_or_default();
    if samples.len() < MIN_SAMPLES {
        return Vec::new();
    }

    let mut notes = Vec::new();
    let counts = samples.iter().map(|sample| sample[0]).counts();
    if let Some((&number, &count)) = counts.iter().max_by_key(|&(&number, &count)| (count, number))
    {
        let percent = 100 * count / samples.len();
        notes.extend(source.line(number).map(|line| {
            Note::labelled(say::label_time(), say::hot_line(line.place(), percent, &line.code))
        }));
    }
    let input_bytes = request.input.len();
    if is_tiny(request.input) {
        // The first few may have been taken while it started.
        let endless = syntax
            .and_then(|syntax| loop_around(&syntax, &samples[samples.len() / 4..]))
            .and_then(|number| source.line(number));
        notes.extend(
            endless.map(|line| Note::new(say::stuck(line.place(), input_bytes, &line.code))),
        );
    }
    notes
}

/// From the language's profiler, or else from a build in which each line says that it runs.
fn samples(program: &Program, syntax: Option<&Syntax>, request: Request) -> Option<Vec<Stack>> {
    let Some(traced) = program.trace(Tracer::Profile, request).ok()? else {
        let mut lines = draft::lines_run(program, syntax?, request)?;
        // A line is logged once for having run at all.
        let mut has_run = HashSet::new();
        lines.retain(|&line| !has_run.insert(line));
        return Some(lines.into_iter().map(|line| vec![line]).collect());
    };
    let samples = traced.log.lines().map(|line| line.split(' ').flat_map(str::parse).collect_vec());
    Some(samples.filter(|sample| !sample.is_empty()).collect())
}

fn is_tiny(input: &str) -> bool {
    let mut numbers =
        input.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    input.len() <= TINY_BYTES
        && numbers.all(|digits| {
            digits.parse().is_ok_and(|number: u64| number <= TINY_NUMBER) || is_row(digits)
        })
}

/// A row of a board, such as `010110`, is no large number.
fn is_row(digits: &str) -> bool {
    digits.starts_with('0')
}

/// The line of the innermost `while` or `for (;;)` that every sample lies within.
fn loop_around(syntax: &Syntax, samples: &[Stack]) -> Option<usize> {
    let around = syntax.open_loops().into_iter().filter_map(|lines| {
        // How many calls lie between the start of the program and the loop.
        let depths =
            samples.iter().map(|sample| sample.iter().rev().position(|line| lines.contains(line)));
        Some((depths.into_iter().all_equal_value().ok()??, *lines.start()))
    });
    around.max().map(|(_, number)| number)
}
