//! Where the time of a program that ran out of it went.

use std::time::Duration;

use itertools::Itertools;
use runner::{End, Program, Request, Source, Tracer};

use crate::Note;

const PROFILE_TIME: Duration = Duration::from_secs(1);
const MIN_SAMPLES: usize = 20;
/// No polynomial solution spends seconds on an input this short, with numbers this small.
const TINY_BYTES: usize = 400;
const TINY_NUMBER: u64 = 10_000;

/// The program's own lines on the stack, the innermost first.
type Sample = Vec<usize>;

pub fn notes(program: &Program, mut request: Request) -> Vec<Note> {
    request.limits.time = request.limits.time.min(PROFILE_TIME);
    let (Ok(Some(traced)), Some(source)) =
        (program.trace(Tracer::Profile, request), program.source())
    else {
        return Vec::new();
    };
    let parse = |line: &str| -> Sample { line.split(' ').flat_map(str::parse).collect() };
    let samples = traced.log.lines().map(parse).filter(|sample| !sample.is_empty()).collect_vec();
    if samples.len() < MIN_SAMPLES {
        return Vec::new();
    }

    let mut notes = Vec::new();
    let counts = samples.iter().map(|sample| sample[0]).counts();
    if let Some((&number, &count)) = counts.iter().max_by_key(|&(&number, &count)| (count, number))
    {
        let percent = 100 * count / samples.len();
        notes.extend(source.line(number).map(|line| Note::HotLine { line, percent }));
    }
    let input_bytes = request.input.len();
    if is_tiny(request.input) && traced.run.end == End::OutOfTime {
        // The first few may have been taken while it started.
        let endless = loop_around(source, &samples[samples.len() / 10..])
            .and_then(|number| source.line(number));
        notes.extend(endless.map(|line| Note::Stuck { line, input_bytes }));
    }
    notes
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
fn loop_around(source: &Source, samples: &[Sample]) -> Option<usize> {
    let lines = source.code.lines().collect_vec();
    let header = support::pattern(r"\A\s*(\w+\s*:\s*)?(while\b|do\b|for\s*\([^;]*;\s*;)");
    let loops = (0..lines.len()).filter(|&index| header.is_match(lines[index]));
    let around = loops.filter_map(|start| {
        let numbers = start + 1..=block_end(&lines, start);
        // How many calls lie between the start of the program and the loop.
        let depth =
            |sample: &Sample| sample.iter().rev().position(|number| numbers.contains(number));
        let depth = samples.iter().map(depth).all_equal_value().ok()??;
        Some((depth, start + 1))
    });
    around.max().map(|(_, number)| number)
}

/// The number of the last line of the block that starts at the index `start`, by indentation.
fn block_end(lines: &[&str], start: usize) -> usize {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_inside = |line: &&&str| {
        let is_brace =
            line.trim_start().starts_with(['{', '}']) && indent(line) == indent(lines[start]);
        line.trim().is_empty() || is_brace || indent(line) > indent(lines[start])
    };
    start + 1 + lines[start + 1..].iter().take_while(is_inside).count()
}
