use expect_test::expect;
use itertools::Itertools;

use super::{replay_of, Log, Table};

/// A log whose lines are parted by `;`, and their fields by spaces. A step has no caption.
fn log(short: &str) -> Log {
    let lines = short.split(';').map(|line| {
        let caption = if line.trim().starts_with("step") { "\t" } else { "" };
        line.split_whitespace().join("\t") + caption
    });
    Log::parse(&lines.collect_vec().join("\n"), &[])
}

fn shown(mut log: Log, names: &[String]) -> String {
    log.feature(names);
    log.shorten();
    let replay = replay_of(&log, "one\ntwo\nthree\nfour");
    let mut cursor = lab_kit::replay::Cursor::new(&replay);
    let mut text = format!("{}\n", replay.legend);
    for step in 0..replay.steps.len() {
        cursor.seek(step);
        text += &cursor.text("");
    }
    text + &log.omissions().iter().join("\n")
}

const SEARCH: &str = "cells seen@1 board 0 0 2 0; cells seen@1 board 1 0 2 0; step 1 0 0;
    cells map@2 board 0 0 2 1; cells map@2 board 1 0 2 1; step 2 0 1;
    stored seen@1 board 1 0 1 1; step 3 0 0; stored map@2 board 1 0 1 2; step 4 0 0;
    stored map@2 board 1 1 1 3; step 4 0 0";

#[test]
fn reading_is_one_step_and_the_board_with_most_values_stays_in_view() {
    expect![[r#"
        (A) has just changed
        step 0: seen, map, line 2: two
         1  1
         1  1
                0  1
        seen[0] 0  0
        step 1: seen, line 3: three
         1  1
         1  1
                0  1
        seen[1](1) 0
        step 2: map, line 4: four
         1  1
        (2) 1
                0  1
        seen[1] 1  0
        step 3: map, line 4: four
         1  1
         2 (3)
                0  1
        seen[1] 1  0
    "#]]
    .assert_eq(&shown(log(SEARCH), &[]));
}

#[test]
fn the_board_that_is_named_first_is_drawn() {
    let text = shown(log(SEARCH), &["seen".into(), "map".into()]);
    assert!(text.contains(" 0  0\n(1) 0\n") && text.contains("map[1]"), "{text}");
}

#[test]
fn only_a_fill_is_drawn_as_infinity() {
    let filled = "cells d@1 row 0 0 3 1000000000; step 1 0 0; stored d@1 row 0 0 1 5; step 2 0 0;
        stored d@1 row 0 0 1 1000000000; step 3 0 0";
    expect![[r#"
        (A) has just changed   ∞ is 1000000000 in d
        step 0: d, line 1: one
                  ∞           ∞           ∞
        step 1: d, line 2: two
        (         5)          ∞           ∞
        step 2: d, line 3: three
        (1000000000)          ∞           ∞
    "#]]
    .assert_eq(&shown(log(filled), &[]));
    let read = shown(log("cells d@1 row 0 0 3 1000000000; step 1 0 1"), &[]);
    assert!(!read.contains('∞'), "{read}");
}

#[test]
fn a_row_has_one_statement_and_the_locals_of_one_call() {
    let log = log("assigned all@1 0 7; step 1 0 0; assigned a@2 1 1; assigned b@2 1 2; step 2 1 0;
        assigned a@2 2 3; step 2 2 0; text a@2 1 1; step 3 1 0; assigned b@2 1 4; step 4 1 0");
    expect![[r#"
        step  line  all  a  b
           0     1    7
           1     2    7  1  2
           2     2    7  3
           3     4    7  1  4"#]]
    .assert_eq(&Table::of(&log).lines(0..9).join("\n"));
}

#[test]
fn the_arrays_that_are_stored_to_most_are_kept() {
    let stores = "stored dp@2 row 0 1 1 4; step 3 0 0;".repeat(5);
    let pairs = "made now@4 row 0 0 1 3; step 4 0 0;".repeat(9);
    let mut log = log(&format!(
        "cells items@1 board 0 0 2 7; step 1 0 1; cells dp@2 row 0 0 9 0; step 2 0 0; {stores}
        stored items@1 board 0 0 1 8; step 4 0 0; {pairs}"
    ));
    log.keep_the_busiest();
    assert_eq!(log.names(), ["dp"]);
}

#[test]
fn what_is_left_out_is_said() {
    let long = "cells a@1 row 0 0 99 0; step 1 0 0; late a@1; stored a@1 row 0 1 1 5; step 2 0 0;
        stopped; cells a@1 row 0 2 1 6; text q@3 0 [<?>]; step 0 0 0";
    let mut log = log(long);
    log.shorten();
    expect![[r#"
        a is drawn as far as it was written: 3 of 99
        a is large, so it was looked at less often: some of its changes may show late
        in q, each <?> is a value that cannot be written out
        the run is long, so after 2 steps its changes are left out, and the last state follows"#]]
    .assert_eq(&log.omissions().iter().join("\n"));
}
