//! What the cargo-built binary does before the solution runs. No submission has it.

use grid_common::{read, InputError};

const MAX_INPUT_MIB: usize = 1;
const HELP: &str = "\
Usage: sichuan < FILE

Input: the height m and the width n, each 1 to 100, then m rows of n cells:
. empty, * wall, or a tile A-Z. Each letter occurs twice or not at all.
Prints the alphabetically first order that removes every pair, or IMPOSSIBLE.";

/// Answers `--help`, refuses illegal input, and hands the rest on as a judge would write it.
pub fn check_stdin() {
    grid_common::check_stdin(HELP, MAX_INPUT_MIB, tidy);
}

fn tidy(text: &str) -> Result<String, InputError> {
    crate::parse(text)?;
    read(text, |input| {
        let (rows, cols) = (input.number("m", 1..=100)?, input.number("n", 1..=100)?);
        let mut tidy = format!("{rows} {cols}\n");
        for _ in 0..rows {
            let row =
                input.row(cols, "a cell", |cell| matches!(cell, b'A'..=b'Z' | b'.' | b'*'))?;
            tidy.extend(row.iter().map(|&cell| char::from(cell)).chain(['\n']));
        }
        Ok(tidy)
    })
}
