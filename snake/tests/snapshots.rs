use lab_kit::snapshot;
use snake::lab::SnakeLab;

#[test]
fn solution_step_by_step() {
    let binary = env!("CARGO_BIN_EXE_snake");
    snapshot::solution(binary, |name, steps| insta::assert_snapshot!(name, steps));
}

#[test]
fn reference_step_by_step() {
    snapshot::reference::<SnakeLab>(|name, steps| insta::assert_snapshot!(name, steps));
}

#[test]
fn error_messages() {
    let errors = snapshot::errors::<SnakeLab>(&[
        ("empty input", ""),
        ("board too small", "1\n0\n1\n1 D\n"),
        ("too many apples", "5\n101\n"),
        ("apple off the board", "2\n1\n3 1\n1\n1 D\n"),
        ("apple on the start", "2\n1\n1 1\n1\n1 D\n"),
        ("turn too late", "5\n0\n1\n10001 D\n"),
        ("turns out of order", "5\n0\n2\n3 D\n2 D\n"),
        ("two turns in one second", "5\n0\n2\n2 D\n2 L\n"),
        ("R for right", "5\n0\n1\n2 R\n"),
        ("turn missing", "5\n0\n2\n2 D\n"),
        ("surplus turn", "5\n0\n1\n2 D\n3 D\n"),
    ]);
    insta::assert_snapshot!("errors", errors);
}
