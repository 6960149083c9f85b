//! The passes that need no compiler, each from one text to the next.

use super::*;
use crate::text::Splice;

fn text(source: &str) -> Text {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, source).unwrap();
    Text::read(file.path()).unwrap()
}

#[test]
fn tests_and_features_are_settled_and_the_judges_machine_is_left_open() {
    let features = ["fast".to_owned()].into();
    for (source, expected) in [
        ("#[cfg(test)]\nmod tests {}\nfn a() {}\n", "fn a() {}\n"),
        ("fn a() {}\n// Checks a.\n#[test]\nfn b() {}\n", "fn a() {}\n"),
        ("#[cfg(feature = \"fast\")]\nfn a() {}\n#[cfg(not(feature = \"fast\"))]\nfn a() { slow() }\n", "fn a() {}\n"),
        ("#[cfg_attr(submission, derive(Clone), inline)]\nstruct A;\n", "#[derive(Clone)] #[inline]\nstruct A;\n"),
        ("enum A { #[cfg(test)] B, C }\n", "enum A { C }\n"),
        ("#[cfg(any(test, windows))]\nfn a() {}\n", "#[cfg(any(windows))]\nfn a() {}\n"),
        ("const A: bool = cfg!(test) || cfg!(unix);\n", "const A: bool = false || cfg!(unix);\n"),
    ] {
        let (settled, _) = cfg::settle(text(source), &features).unwrap().unwrap();
        assert_eq!(settled.as_str(), expected);
    }
    assert!(cfg::settle(text("#![cfg(test)]\nfn a() {}"), &features).unwrap().is_none());
}

#[test]
fn a_step_line_goes_whole_and_a_step_in_an_expression_leaves_a_unit() {
    for (source, expected) in [
        (
            "fn a() {\n    b();\n    step!(\"moved\", &board); // Why.\n}\n",
            "fn a() {\n    b();\n}\n",
        ),
        (
            "fn a() { match b { 0 => grid_common::step!(\"x\"), _ => c() } }\n",
            "fn a() { match b { 0 => (), _ => c() } }\n",
        ),
        (
            "fn a() { other::step!(1); step(\"step!(2)\"); }\n",
            "fn a() { other::step!(1); step(\"step!(2)\"); }\n",
        ),
    ] {
        assert_eq!(trim::without_steps(&text(source)).unwrap().as_str(), expected);
    }
}

#[test]
fn a_line_keeps_its_origin_through_edits() {
    let original = text("\u{FEFF}one\r\ntwo\r\nthree\r\n");
    let edited =
        original.edited(vec![Splice::replace(0..4, ""), Splice::insert(7, "\nand a half")]);
    assert_eq!(edited.as_str(), "two\nand a half\nthree\n");
    let line_at =
        |offset: usize| edited.origin(offset).to_string().rsplit(':').next().unwrap().to_owned();
    assert_eq!([0, 4, 15].map(line_at), ["2", "2", "3"]);
}

#[test]
fn indenting_and_tidying_leave_a_literal_byte_for_byte() {
    let source = text("fn a() {\n\n    let b = \"x\n\n\n y\";\n\n\n    c();\n\n}\n");
    let changed = source.tidied().unwrap().indented("  ").unwrap();
    assert_eq!(changed.as_str(), "  fn a() {\n      let b = \"x\n\n\n y\";\n\n      c();\n  }\n");
}
