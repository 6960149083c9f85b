use super::{Passing, Sample};

/// A `|` stands for a line break.
fn format(inputs: &[&str], parameters: &[String]) -> String {
    let samples =
        inputs.iter().map(|input| Sample { input: input.replace('|', "\n"), answer: None });
    let samples = Vec::from_iter(samples);
    let passing =
        if parameters.is_empty() { Passing::Stdin } else { Passing::Arguments(parameters) };
    let format = super::format(&samples, passing).unwrap();
    for sample in &samples {
        assert_eq!(format.flaw_in(&sample.input), None, "{format}");
    }
    format.to_string()
}

#[track_caller]
fn assert_assumes(inputs: &[&str], rule: &str) {
    let format = format(inputs, &[]);
    assert!(format.contains(rule), "no {rule:?} in\n{format}");
}

#[test]
fn a_functions_fields_are_named_after_its_parameters() {
    let calls =
        [r#"3, [5, 1, 9], ["ab", "c"], [[1, 2]]"#, r#"2, [70, 4], ["b"], [[2, 1], [1, 1]]"#];
    let format = format(&calls, &["n", "numbers", "words", "edges"].map(String::from));
    for layout in
        ["n numbers numbers", "len(words) words words", "lines of edges[i][0] edges[i][1]"]
    {
        assert!(format.contains(layout), "no {layout:?} in\n{format}");
    }
}

#[test]
fn a_bound_that_no_sample_reaches_is_not_reached() {
    assert_assumes(&["6 4", "9 7"], "4? <= M <= N - 1");
    assert_assumes(&["6 6", "9 7"], "6? <= M <= N\n");
}

#[test]
fn a_value_that_does_not_grow_with_its_bound_keeps_its_own_limit() {
    assert_assumes(&["4 2", "20 3", "900000 6"], "2? <= M <= N, M <= 6?");
}

#[test]
fn a_count_below_a_large_amount_stays_small() {
    assert_assumes(&["70000 4|-5 9 2 6", "90000 5|1 -8 3 3 7"], "3? <= M <= N, M <= 8?");
}

#[test]
fn a_negative_value_is_no_lower_bound() {
    assert_assumes(&["-7 4", "2 2", "3 9"], "2? <= M <= 9?");
}

#[test]
fn a_lone_case_may_end_in_a_value_that_often_ends_cases() {
    assert_assumes(&["7|-1"], "-1? <= M <= -1?");
    assert_assumes(&["7|12|5|-1"], "cases until \"-1\"");
}

#[test]
fn a_matrix_of_letters_can_be_symmetric() {
    assert_assumes(&["3|xox|oxo|xox", "4|xoox|oxxx|oxxo|xxox"], "symmetric");
}

#[test]
fn vertices_may_count_from_zero() {
    assert_assumes(&["6|3 1|0 3|5 4|1 2|4 3"], "connecting N vertices");
}

#[test]
fn a_rectangles_corners_keep_their_order() {
    let rectangles = ["5|1 6 4 9|7 0 8 2|3 3 9 5|0 8 2 9|6 1 7 4"];
    assert_assumes(&rectangles, "x < z");
    assert_assumes(&rectangles, "y < u");
}

#[test]
fn a_short_grammar_is_found_though_long_ones_start_more_cheaply() {
    let boards = ["4|1 2|73|3 4|5120|9934|8006|2 3|412|777|1 1|6"];
    assert_assumes(&boards, "T cases");
}
