// A judge takes one file: paste ../submit/main.rs, which `cargo xtask bundle puyo` writes.

use std::process::ExitCode;

const MAX_INPUT_MIB: usize = 1;
const HELP: &str = "\
Usage: puyo < FILE

Input: 12 rows of 6 cells, each . or a colour R G B P Y, with no gap below a puyo.
Prints the number of chains.";

fn main() -> ExitCode {
    grid_common::run(HELP, MAX_INPUT_MIB, |text| Ok(puyo::solve(&puyo::parse(text)?)))
}
