//! What the cargo-built binary does before the solution runs. No submission has it.

use grid_common::{read, InputError};

const MAX_INPUT_MIB: usize = 1;
const HELP: &str = "\
Usage: snake < FILE

Input: the board size N, 2 to 100; the number of apples K, up to 100; K lines
`row column`, counted from 1; the number of turns L, up to 100; L lines `X C`,
a turn left (L) or right (D) after second X, with X rising from 1 to 10000.
Prints the second in which the game ends.";

/// Answers `--help`, refuses illegal input, and hands the rest on as a judge would write it.
pub fn check_stdin() {
    grid_common::check_stdin(HELP, MAX_INPUT_MIB, tidy);
}

fn tidy(text: &str) -> Result<String, InputError> {
    crate::parse(text)?;
    read(text, |input| {
        let mut tidy = format!("{}\n", input.word("N")?);
        // The apples, then the turns.
        for _ in 0..2 {
            let count = input.number("a count", 0..=100)?;
            tidy += &format!("{count}\n");
            for _ in 0..count {
                tidy += &format!("{} {}\n", input.word("a value")?, input.word("a value")?);
            }
        }
        Ok(tidy.to_uppercase())
    })
}
