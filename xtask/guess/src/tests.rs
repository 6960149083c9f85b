use crate::{Sample, Shape};

/// A `|` stands for a line break.
fn shape(inputs: &[&str]) -> Shape {
    let sample = |input: &&str| Sample { input: input.replace('|', "\n"), answer: None };
    Shape::infer(&Vec::from_iter(inputs.iter().map(sample)), false).unwrap()
}

#[track_caller]
fn assert_assumes(inputs: &[&str], rule: &str) {
    let rules = shape(inputs).assumptions();
    let rules = Vec::from_iter(rules.iter().map(|rule| rule.english()));
    assert!(rules.contains(&rule), "no {rule:?} in {rules:#?}");
}

#[test]
fn a_bound_that_no_sample_reaches_is_not_reached() {
    assert_assumes(&["6 4", "9 7"], "m is 4 to n - 1");
    assert_assumes(&["6 6", "9 7"], "m is 6 to n");
}

#[test]
fn a_value_that_does_not_grow_with_its_bound_keeps_its_own_limit() {
    assert_assumes(&["4 2", "20 3", "900000 6"], "m is 2 to min(n, 6)");
}

#[test]
fn a_count_below_a_large_amount_stays_small() {
    assert_assumes(&["70000 4|-5 9 2 6", "90000 5|1 -8 3 3 7"], "m is 3 to min(n, 8)");
}

#[test]
fn a_negative_value_is_no_lower_bound() {
    assert_assumes(&["-7 4", "2 2", "3 9"], "m is 2 to 9");
}

#[test]
fn a_lone_case_may_end_in_a_value_that_often_ends_cases() {
    assert_assumes(&["7|-1"], "m is -1");
    assert_assumes(&["7|12|5|-1"], "cases follow one another up to the line -1");
}

#[test]
fn a_matrix_of_letters_can_be_symmetric() {
    assert_assumes(&["3|xox|oxo|xox", "4|xoox|oxxx|oxxo|xxox"], "the board is symmetric");
}

#[test]
fn vertices_may_count_from_zero() {
    assert_assumes(&["6|3 1|0 3|5 4|1 2|4 3"], "the rows are edges that connect all n vertices");
}

#[test]
fn a_rectangles_corners_keep_their_order() {
    let rectangles = ["5|1 6 4 9|7 0 8 2|3 3 9 5|0 8 2 9|6 1 7 4"];
    assert_assumes(&rectangles, "value 1 of a row is less than value 3");
    assert_assumes(&rectangles, "value 2 of a row is less than value 4");
}

#[test]
fn a_short_grammar_is_found_though_long_ones_start_more_cheaply() {
    let boards = ["4|1 2|73|3 4|5120|9934|8006|2 3|412|777|1 1|6"];
    assert_assumes(&boards, "the first line counts the cases, and each is as follows");
}
