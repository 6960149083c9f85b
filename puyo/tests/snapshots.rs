use lab_kit::snapshot;
use puyo::lab::PuyoLab;

#[test]
fn solution_step_by_step() {
    let binary = env!("CARGO_BIN_EXE_puyo");
    snapshot::solution(binary, |name, steps| insta::assert_snapshot!(name, steps));
}

#[test]
fn reference_step_by_step() {
    snapshot::reference::<PuyoLab>(|name, steps| insta::assert_snapshot!(name, steps));
}

#[test]
fn error_messages() {
    let empty = |rows| "......\n".repeat(rows);
    let errors = snapshot::errors::<PuyoLab>(&[
        ("empty input", ""),
        ("row missing", &empty(11)),
        ("surplus row", &empty(13)),
        ("damaged surplus row", &format!("..?...\n{}", empty(12))),
        ("short row", &format!("{}RRG..\n", empty(11))),
        ("sixth colour", &format!("{}X.....\n", empty(11))),
        ("floating puyo", &format!("{}.RG...\n.R....\n", empty(10))),
    ]);
    insta::assert_snapshot!("errors", errors);
}
