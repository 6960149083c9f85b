use friends4::lab::Friends4Lab;
use lab_kit::snapshot;

#[test]
fn solution_step_by_step() {
    let binary = env!("CARGO_BIN_EXE_friends4");
    snapshot::solution(binary, |name, steps| insta::assert_snapshot!(name, steps));
}

#[test]
fn reference_step_by_step() {
    snapshot::reference::<Friends4Lab>(|name, steps| insta::assert_snapshot!(name, steps));
}

#[test]
fn error_messages() {
    let errors = snapshot::errors::<Friends4Lab>(&[
        ("empty input", ""),
        ("too tall", "31 2\n"),
        ("too narrow", "2 1\nA\nA\n"),
        ("size missing", "AB\nAB\n"),
        ("short row", "2 3\nABC\nAB\n"),
        ("long row", "2 2\nAAA\nA\n"),
        ("row missing", "3 2\nAB\nAB\n"),
        ("surplus row", "2 2\nAB\nAB\nCD\n"),
        ("surplus row above the size", "CD\n2 2\nAB\nAB\n"),
        ("not a letter", "2 2\nAB\nA7\n"),
    ]);
    insta::assert_snapshot!("errors", errors);
}
