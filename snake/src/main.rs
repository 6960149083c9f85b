// A judge takes one file: paste ../submit/main.rs, which `cargo xtask bundle snake` writes.

use std::process::ExitCode;

const MAX_INPUT_MIB: usize = 1;
const HELP: &str = "\
Usage: snake < FILE

Input: the board size N, 2 to 100; the number of apples K, up to 100; K lines
`row column`, counted from 1; the number of turns L, up to 100; L lines `X C`,
a turn left (L) or right (D) after second X, with X rising from 1 to 10000.
Prints the second in which the game ends.";

fn main() -> ExitCode {
    grid_common::run(HELP, MAX_INPUT_MIB, |text| Ok(snake::solve(&snake::parse(text)?)))
}
