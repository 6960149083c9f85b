// A judge takes one file: paste ../submit/main.rs, which `cargo xtask bundle sichuan` writes.

use std::process::ExitCode;

const MAX_INPUT_MIB: usize = 1;
const HELP: &str = "\
Usage: sichuan < FILE

Input: the height m and the width n, each 1 to 100, then m rows of n cells:
. empty, * wall, or a tile A-Z. Each letter occurs twice or not at all.
Prints the alphabetically first order that removes every pair, or IMPOSSIBLE.";

fn main() -> ExitCode {
    grid_common::run(HELP, MAX_INPUT_MIB, |text| Ok(sichuan::solve(&sichuan::parse(text)?)))
}
