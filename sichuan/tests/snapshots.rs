use lab_kit::snapshot;
use sichuan::lab::SichuanLab;

#[test]
fn solution_step_by_step() {
    let binary = env!("CARGO_BIN_EXE_sichuan");
    snapshot::solution(binary, |name, steps| insta::assert_snapshot!(name, steps));
}

#[test]
fn reference_step_by_step() {
    snapshot::reference::<SichuanLab>(|name, steps| insta::assert_snapshot!(name, steps));
}

#[test]
fn error_messages() {
    let errors = snapshot::errors::<SichuanLab>(&[
        ("empty input", ""),
        ("too wide", "1 101\n"),
        ("short row", "2 2\nA.\nA\n"),
        ("foreign cell", "1 3\nA#A\n"),
        ("lone tile", "3 2\nAA\nB.\n..\n"),
        ("three of a tile", "3 2\nAA\nA.\n..\n"),
        ("four of a tile", "2 2\nAA\nAA\n"),
        ("no tile", "1 2\n.*\n"),
    ]);
    insta::assert_snapshot!("errors", errors);
}
