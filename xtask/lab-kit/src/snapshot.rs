//! The text of snapshots. Each function hands names and texts to `assert`, which is where a
//! test calls `insta::assert_snapshot!`, so that insta files them under the problem's crate.

use std::io::{self, Read, Seek, Write};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::path::Path;
use std::process::{Command, Stdio};

use grid_common::steps::{CELL_BUDGET, SWITCH};
use itertools::Itertools;

use crate::replay::Cursor;
use crate::{counted, film, read_legal, samples, solver_answer, trace, Lab};

/// Beyond this width, or this many cells in all frames together, nobody would read a snapshot.
const MAX_COLS: usize = 24;
const MAX_CELLS: usize = 6000;
/// Of a solution's steps, a long game keeps this many from its start and from its end.
const STEPS_KEPT: (usize, usize) = (50, 3);
const MAX_STDERR_BYTES: u64 = 16 << 20;

/// The steps that `binary` marks with `step!` on each sample, then its answer.
pub fn solution(binary: &str, assert: impl Fn(String, String)) {
    // A crate that was only just made must not fail the workspace's tests. `verify` reports it.
    if samples::list(Path::new("samples")).is_ok_and(|all| all.is_empty()) {
        return;
    }
    let steps = |input: &str| solution_text(binary, input).expect("the binary should run");
    each_sample("solution", steps, assert);
}

/// The reference's frames on each sample, ending with the solver's answer beside its own.
pub fn reference<L: Lab>(assert: impl Fn(String, String)) {
    each_sample("reference", reference_text::<L>, assert);
}

/// As [`reference`](fn@reference), for snapshots that are named `steps-SAMPLE`.
pub fn steps<L: Lab>(assert: impl Fn(String, String)) {
    each_sample("steps", reference_text::<L>, assert);
}

/// What `binary` prints for each sample.
pub fn outputs(binary: &str, assert: impl Fn(String, String)) {
    let output = |input: &str| run(binary, input, &[]).expect("the binary should run").0;
    each_sample("output", output, assert);
}

/// The error that each named input gets.
///
/// # Panics
/// If the solver accepts one.
pub fn errors<L: Lab>(broken: &[(&str, &str)]) -> String {
    let entry = |&(name, text): &(&str, &str)| match L::parse(text) {
        Ok(_) => panic!("{name}: the solver accepted {text:?}"),
        Err(error) => format!("{name}\n    {error}"),
    };
    broken.iter().map(entry).join("\n")
}

/// Carries on after a mismatch, so that one run leaves every changed snapshot up for review.
fn each_sample(kind: &str, render: impl Fn(&str) -> String, assert: impl Fn(String, String)) {
    let all = samples::list(Path::new("samples")).expect("samples/ should be readable");
    assert!(!all.is_empty(), "samples/ has no NAME.in");
    let fails = |sample: &&samples::Sample| {
        let input = samples::read(&sample.input).expect("the sample should be readable");
        let check = || assert(format!("{kind}-{}", sample.name), render(&input));
        catch_unwind(AssertUnwindSafe(check)).is_err()
    };
    let failed = all.iter().filter(fails).map(|sample| &sample.name).join(", ");
    assert!(failed.is_empty(), "these samples failed their snapshots: {failed}");
}

fn reference_text<L: Lab>(input: &str) -> String {
    let replay = match read_legal::<L>(input) {
        Ok(case) => film::record::<L>(&case),
        Err(error) => return format!("refused, {error}"),
    };
    let mut cursor = Cursor::new(&replay);
    let mut text = format!("{}\n\n", L::LEGEND);
    if replay.cols <= MAX_COLS && replay.rows * replay.cols * replay.steps.len() <= MAX_CELLS {
        for index in 0..replay.steps.len() {
            cursor.seek(index);
            text += &step_text(&cursor);
        }
    } else {
        cursor.seek(usize::MAX);
        let (index, caption) = (cursor.index(), &cursor.step().caption);
        text = format!("Too large to draw. It ends with step {index}: {caption}\n\n");
    }
    text + &format!("solver:    {}\nreference: {}", solver_answer::<L>(input), replay.answer)
}

fn solution_text(binary: &str, input: &str) -> io::Result<String> {
    let budget = MAX_CELLS.to_string();
    let (answer, stderr) = run(binary, input, &[(SWITCH, "1"), (CELL_BUDGET, &budget)])?;
    // Whatever else went to stderr is the user's own debugging.
    let step = |block: &str| {
        let is_own = |line: &&str| !line.starts_with("step ");
        block.lines().skip_while(is_own).map(|line| format!("{line}\n")).join("")
    };
    let steps = stderr.split("\n\n").map(step).filter(|step| !step.is_empty()).join("\n");
    if steps.is_empty() {
        return Ok(answer);
    }
    let replay = trace::replay(&steps, answer);
    let left_out = STEPS_KEPT.0..replay.steps.len().saturating_sub(STEPS_KEPT.1);
    let (mut cursor, mut text) = (Cursor::new(&replay), String::new());
    for index in (0..replay.steps.len()).filter(|index| !left_out.contains(index)) {
        if index == left_out.end && !left_out.is_empty() {
            text += &format!("... {}\n\n", counted(left_out.len(), "more step"));
        }
        cursor.seek(index);
        text += &step_text(&cursor);
    }
    Ok(format!("{text}answer: {}", replay.answer))
}

/// Every line names its step, because a diff shows few lines around a change.
fn step_text(cursor: &Cursor) -> String {
    cursor.text(&format!("{:>3} |", cursor.index())) + "\n"
}

/// The answer, after the exit status if that is a failure, and stderr.
fn run(binary: &str, input: &str, variables: &[(&str, &str)]) -> io::Result<(String, String)> {
    let (mut stdin, mut stdout) = (tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let mut command = Command::new(binary);
    command.envs(variables.iter().copied()).stdin(stdin).stdout(stdout.try_clone()?);
    let mut child = command.stderr(Stdio::piped()).spawn()?;
    let (mut stderr, mut printed) = (Vec::new(), Vec::new());
    if let Some(mut pipe) = child.stderr.take() {
        (&mut pipe).take(MAX_STDERR_BYTES).read_to_end(&mut stderr)?;
        io::copy(&mut pipe, &mut io::sink())?;
    }
    let status = child.wait()?;
    stdout.rewind()?;
    stdout.read_to_end(&mut printed)?;
    let answer = samples::trimmed(&samples::clean(&printed)?);
    let answer = if status.success() { answer } else { format!("({status})\n{answer}") };
    Ok((answer, samples::clean(&stderr)?))
}
