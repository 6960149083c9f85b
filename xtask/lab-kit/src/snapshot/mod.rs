//! The text of snapshots. Each function hands names and texts to `assert`, which is where a
//! test calls `insta::assert_snapshot!`, so that insta files them under the problem's crate.

mod answers;
mod binary;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::path::Path;

use grid_common::steps::{CELL_BUDGET, SWITCH};

#[doc(hidden)]
pub use self::answers::CHECKED_BY_CALLER;
use self::binary::Binary;
use crate::erased::{AnyLab, Erased};
use crate::replay::Cursor;
use crate::samples::{self, Sample};
use crate::steps::{self, MarkedStep};
use crate::trace::{self, Entry};
use crate::{counted, film, Lab, Phrase};

/// Beyond this width, or this many cells in all frames together, nobody would read a snapshot.
const MAX_COLS: usize = 24;
const MAX_CELLS: usize = 6000;
/// Of a solution's steps, a long game keeps so many from its start and from its end.
const FIRST_STEPS: usize = 50;
const LAST_STEPS: usize = 3;

/// The steps that `binary` marks with `step!` on each sample, then its answer.
///
/// # Panics
/// Also if an answer is not that of the sample's `.out` file, whatever the snapshot says.
pub fn solution(binary: &str, assert: impl Fn(String, String)) {
    // A crate that was only just made must not fail the workspace's tests. `verify` reports it.
    if all_samples().is_empty() {
        return;
    }
    let binary = Binary::locate(binary);
    let changed = each_sample("solution", &|input| solution_text(&binary, input), &assert);
    answers::check(&binary);
    fail_if_any(&changed);
}

/// The reference's frames on each sample, ending with the solver's answer beside its own.
pub fn reference<L: Lab>(assert: impl Fn(String, String)) {
    of_reference("reference", &Erased::<L>::new(), &assert);
}

/// As [`reference`](fn@reference), for snapshots that are named `steps-SAMPLE`.
pub fn steps<L: Lab>(assert: impl Fn(String, String)) {
    of_reference("steps", &Erased::<L>::new(), &assert);
}

/// What `binary` prints for each sample.
///
/// # Panics
/// As [`solution`] does.
pub fn outputs(binary: &str, assert: impl Fn(String, String)) {
    let binary = Binary::locate(binary);
    let changed = each_sample("output", &|input| binary.run(input, &[]).answer, &assert);
    answers::check(&binary);
    fail_if_any(&changed);
}

/// The error that each named input gets.
///
/// # Panics
/// If the solver accepts one.
pub fn errors<L: Lab>(broken: &[(&str, &str)]) -> String {
    let mut entries = Vec::new();
    for (name, text) in broken {
        match L::parse(text) {
            Ok(_) => panic!("{name}: the solver accepted {text:?}"),
            Err(error) => entries.push(format!("{name}\n    {error}")),
        }
    }
    entries.join("\n")
}

fn of_reference(kind: &str, lab: &dyn AnyLab, assert: &dyn Fn(String, String)) {
    fail_if_any(&each_sample(kind, &|input| reference_text(lab, input), assert));
}

fn all_samples() -> Vec<Sample> {
    samples::list(Path::new("samples")).expect("samples/ should be readable")
}

/// Returns the samples whose snapshots changed. It carries on after one, so that a single run
/// leaves them all up for review. `render` takes a sample's input.
fn each_sample(
    kind: &str,
    render: &dyn Fn(&str) -> String,
    assert: &dyn Fn(String, String),
) -> Vec<String> {
    let all = all_samples();
    assert!(!all.is_empty(), "samples/ has no NAME.in");
    let mut changed = Vec::new();
    for sample in all {
        let input = samples::read(&sample.input).expect("the sample should be readable");
        let name = format!("{kind}-{}", sample.name);
        let check = || assert(name.clone(), render(&input));
        if catch_unwind(AssertUnwindSafe(check)).is_err() {
            changed.push(sample.name);
        }
    }
    changed
}

fn fail_if_any(changed: &[String]) {
    assert!(changed.is_empty(), "these samples failed their snapshots: {}", changed.join(", "));
}

fn reference_text(lab: &dyn AnyLab, input: &str) -> String {
    let replay = match lab.read(input) {
        Ok(case) => film::record(lab, &*case, &Phrase::into_english),
        Err(error) => return format!("refused, {error}"),
    };
    let mut cursor = Cursor::new(&replay);
    let mut text = format!("{}\n\n", lab.legend().english());
    if replay.cols <= MAX_COLS && replay.rows * replay.cols * replay.steps.len() <= MAX_CELLS {
        for index in 0..replay.steps.len() {
            cursor.seek(index);
            text += &step_text(&cursor);
        }
    } else {
        cursor.seek(usize::MAX);
        let caption = &cursor.step().caption;
        text = format!("Too large to draw. It ends with step {}: {caption}\n\n", cursor.index());
    }
    text + &format!("solver:    {}\nreference: {}", lab.solver_answer(input), replay.answer)
}

fn solution_text(binary: &Binary, input: &str) -> String {
    let budget = MAX_CELLS.to_string();
    let run = binary.run(input, &[(SWITCH, "1"), (CELL_BUDGET, &budget)]);
    let entries = steps::parse(&run.stderr).into_iter().map(entry).collect();
    format!("{}answer: {}", drawn_steps(entries), run.answer)
}

/// Any word is a cell, and short rows are filled.
fn entry(step: MarkedStep) -> Entry {
    let mut board: Vec<Vec<&str>> =
        step.rows.iter().map(|row| row.split_whitespace().collect()).collect();
    let width = board.iter().map(Vec::len).max().unwrap_or(0);
    for row in &mut board {
        row.resize(width, " ");
    }
    Entry { caption: format!("step {}: {}", step.number, step.caption), board, ..Entry::default() }
}

fn drawn_steps(entries: Vec<Entry>) -> String {
    if entries.is_empty() {
        return String::new();
    }
    let replay = trace::replay(entries, String::new());
    let left_out = FIRST_STEPS..replay.steps.len().saturating_sub(LAST_STEPS);
    let mut cursor = Cursor::new(&replay);
    let mut text = String::new();
    for index in (0..replay.steps.len()).filter(|index| !left_out.contains(index)) {
        if index == left_out.end && !left_out.is_empty() {
            text += &format!("... {}\n\n", counted(left_out.len(), "more step"));
        }
        cursor.seek(index);
        text += &step_text(&cursor);
    }
    text
}

/// Every line names its step, because a diff shows few lines around a change.
fn step_text(cursor: &Cursor) -> String {
    cursor.text(&format!("{:>3} |", cursor.index())) + "\n"
}
