use crate::support::{run, xtask, xtask_command};

#[test]
#[ignore = "needs every language"]
fn every_language_runs_its_one_line() {
    xtask(["doctor"]).exits(0).says("python ok Python 3.").says("9 of 9 languages");
}

#[test]
fn what_is_missing_comes_with_how_to_install_it() {
    run(xtask_command(["doctor"]).env("PATH", ""), "")
        .exits(1)
        .says("java missing install JDK from")
        .says("0 of 9");
}
