//! What goes to stderr, and may end the program. Each test runs its cases in copies of itself.

use std::collections::VecDeque;
use std::process::Command;
use std::{env, thread};

use grid_common::{step, Dir, Grid, Pos, Scanner};

/// Some code, and all that it prints.
type Case = (fn(), &'static str);

fn check(status: i32, cases: &[Case]) {
    if let Ok(index) = env::var("CASE") {
        return cases[index.parse::<usize>().unwrap()].0();
    }
    for (index, (_, expected)) in cases.iter().enumerate() {
        let mut copy = Command::new(env::current_exe().unwrap());
        copy.args(["--exact", "--nocapture", thread::current().name().unwrap()]);
        let output = copy.env("CASE", index.to_string()).env("GRID_STEPS", "1").output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr).trim_end(), *expected);
        assert_eq!(output.status.code(), Some(status), "{expected}");
    }
}

#[test]
fn a_scanner_on_stdin_ends_the_program() {
    let read = || drop(Scanner::stdin().vec::<u8>(1));
    check(2, &[(read, "bad input: line 1: found the end, expected u8")]);
}

#[test]
fn a_scanner_on_a_string_panics_with_the_line_and_what_was_found() {
    let cases: [Case; 6] = [
        (
            || drop(Scanner::new("10 10\n1O 3").grid::<i32>(2, 2)),
            r#"line 2: found "1O", expected i32"#,
        ),
        (
            || drop(Scanner::new("1\r\n\r\n-2\r\n").vec::<u8>(2)),
            r#"line 3: found "-2", expected u8"#,
        ),
        (
            || drop(Scanner::new("10\n01\n").grid::<u8>(2, 2)),
            "line 2: found the end, expected u8; cells with no spaces need digit_grid or char_grid",
        ),
        (
            || drop(Scanner::new("ab\ncde\nfg\n").char_grid(3, 2)),
            r#"line 2: found "cde", expected a row of 2"#,
        ),
        (
            || drop(Scanner::new("ab\nc\n").char_grid(2, 2)),
            r#"line 2: found "c", expected a row of 2"#,
        ),
        (
            || drop(Scanner::new("1O\n11\n").digit_grid(2, 2)),
            r#"line 1: found "O", expected a digit"#,
        ),
    ];
    for (read, expected) in cases {
        let panic = std::panic::catch_unwind(read).unwrap_err();
        assert_eq!(panic.downcast_ref::<String>(), Some(&format!("bad input: {expected}")));
    }
    assert_eq!(Scanner::new("ab \t\r\ncd\x1A").char_grid(2, 2).cells(), ['a', 'b', 'c', 'd']);
}

#[test]
fn a_step_takes_the_boards_that_people_have() {
    check(
        0,
        &[
            (|| step!(Grid::filled(2, 1, 10), "n = {}", 1), "step 0: n = 1\n10\n10"),
            (|| step!(&&vec![vec![1, 20]; 2]), "step 0: \n 1 20\n 1 20"),
            (|| step!(Vec::from([1, 2, 3]), "a row"), "step 0: a row\n1 2 3"),
            (|| step!(VecDeque::from(['a', ' '])), "step 0: \na _"),
            (|| step!([VecDeque::from([1, 0]), VecDeque::from([0, 1])]), "step 0: \n1 0\n0 1"),
            (|| step!([[Dir::Up, Dir::Left]]), "step 0: \n  Up Left"),
            (|| step!([Some(Dir::Up), None]), "step 0: \nUp  ."),
            (|| step!([Some('a'), None]), "step 0: \na ."),
            (|| step!([[(1, 2)]]), "step 0: \n(1,2)"),
            (|| step!(Grid::from(vec![vec![vec![1, 2], vec![]]])), "step 0: \n[1,2]    []"),
            (
                || step!(Grid::from(vec![vec![1, 1, 0]]).distances([Pos::new(0, 0)], |&n| n > 0)),
                "step 0: \n0 1 .",
            ),
        ],
    );
}
