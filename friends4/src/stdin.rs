//! What the cargo-built binary does before the solution runs. No submission has it.

use grid_common::{read, InputError};

const MAX_INPUT_MIB: usize = 1;
const HELP: &str = "\
Usage: friends4 < FILE

Input: the height m and the width n, each 2 to 30, then m rows of n letters A-Z.
Prints how many blocks disappear.";

/// Answers `--help`, refuses illegal input, and hands the rest on as a judge would write it.
pub fn check_stdin() {
    grid_common::check_stdin(HELP, MAX_INPUT_MIB, tidy);
}

fn tidy(text: &str) -> Result<String, InputError> {
    crate::parse(text)?;
    read(text, |input| {
        let (rows, cols) = (input.number("m", 2..=30)?, input.number("n", 2..=30)?);
        let mut tidy = format!("{rows} {cols}\n");
        for _ in 0..rows {
            let row = input.row(cols, "a cell", |cell| cell.is_ascii_uppercase())?;
            tidy.extend(row.iter().map(|&cell| char::from(cell)).chain(['\n']));
        }
        Ok(tidy)
    })
}
