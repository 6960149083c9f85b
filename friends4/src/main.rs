// A judge takes one file: paste ../submit/main.rs, which `cargo xtask bundle friends4` writes.

use std::process::ExitCode;

const MAX_INPUT_MIB: usize = 1;
const HELP: &str = "\
Usage: friends4 < FILE

Input: the height m and the width n, each 2 to 30, then m rows of n letters A-Z.
Prints how many blocks disappear.";

fn main() -> ExitCode {
    grid_common::run(HELP, MAX_INPUT_MIB, |text| Ok(friends4::solve(&friends4::parse(text)?)))
}
