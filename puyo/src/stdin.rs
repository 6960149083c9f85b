//! What the cargo-built binary does before the solution runs. No submission has it.

use grid_common::{read, InputError};

const MAX_INPUT_MIB: usize = 1;
const HELP: &str = "\
Usage: puyo < FILE

Input: 12 rows of 6 cells, each . or a colour R G B P Y, with no gap below a puyo.
Prints the number of chains.";

/// Answers `--help`, refuses illegal input, and hands the rest on as a judge would write it.
pub fn check_stdin() {
    grid_common::check_stdin(HELP, MAX_INPUT_MIB, tidy);
}

fn tidy(text: &str) -> Result<String, InputError> {
    crate::parse(text)?;
    read(text, |input| {
        let mut tidy = String::new();
        for _ in 0..crate::HEIGHT {
            let row = input.row(crate::WIDTH, "a cell", |cell| b".RGBPY".contains(&cell))?;
            tidy.extend(row.iter().map(|&cell| char::from(cell)).chain(['\n']));
        }
        Ok(tidy)
    })
}
