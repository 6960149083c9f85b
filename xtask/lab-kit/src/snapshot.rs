//! The text of snapshots. Each function hands names and texts to `assert`, which is where a
//! test calls `insta::assert_snapshot!`, so that insta files them under the problem's crate.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::path::Path;
use std::process::Command;

use itertools::Itertools;

use crate::replay::Cursor;
use crate::{film, read_legal, samples, solver_answer, Lab};

/// Beyond this width, or this many cells in all frames together, nobody would read a snapshot.
const MAX_COLS: usize = 24;
const MAX_CELLS: usize = 6000;

/// Each sample step by step, ending with the solver's answer beside the reference's.
pub fn steps<L: Lab>(assert: impl Fn(String, String)) {
    each_sample("steps", steps_text::<L>, assert);
}

/// What `binary` prints for each sample.
pub fn outputs(binary: &str, assert: impl Fn(String, String)) {
    let output = |input: &str| output_text(binary, input).expect("the binary should run");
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

fn steps_text<L: Lab>(input: &str) -> String {
    let replay = match read_legal::<L>(input) {
        Ok(case) => film::record::<L>(&case),
        Err(error) => return format!("refused, {error}"),
    };
    let mut cursor = Cursor::new(&replay);
    let mut text = format!("{}\n\n", L::LEGEND);
    if replay.cols <= MAX_COLS && replay.rows * replay.cols * replay.steps.len() <= MAX_CELLS {
        for index in 0..replay.steps.len() {
            cursor.seek(index);
            // Every line names its step, because a diff shows few lines around a change.
            text += &cursor.text(&format!("{index:>3} |"));
            text += "\n";
        }
    } else {
        cursor.seek(usize::MAX);
        let (index, caption) = (cursor.index(), &cursor.step().caption);
        text = format!("Too large to draw. It ends with step {index}: {caption}\n\n");
    }
    text + &format!("solver:    {}\nreference: {}", solver_answer::<L>(input), replay.answer)
}

fn output_text(binary: &str, input: &str) -> io::Result<String> {
    let mut stdin: File = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let output = Command::new(binary).stdin(stdin).output()?;
    let stdout = samples::trimmed(&samples::clean(&output.stdout)?);
    Ok(if output.status.success() { stdout } else { format!("({})\n{stdout}", output.status) })
}
