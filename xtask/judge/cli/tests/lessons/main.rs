//! The parts of each problem's lesson that are made from its lab: the picture, and the table of
//! mistakes. `UPDATE_EXPECT=1 cargo test -p grid-judge --test lessons` writes them anew.

mod picture;
mod table;

use std::fs;

use engine::Problem;
use expect_test::expect_file;

const TABLE_START: &str = "<!-- mistakes -->\n";
const TABLE_END: &str = "<!-- /mistakes -->";

fn check_lesson(name: &str, pictured: &str) {
    let problem = Problem::find(name, &[]).unwrap();
    let lab = problem.lab().unwrap().unwrap();
    let sample = problem.samples_folder.join(pictured).with_extension("in");
    let sample = fs::read_to_string(sample).unwrap();
    let counterexamples = lab.counterexamples().unwrap();
    assert!(counterexamples.len() >= 5);

    for (suffix, is_korean) in [("", false), (".ko", true)] {
        let replay = lab.replay(&sample, is_korean).unwrap();
        let picture = problem.folder.join(format!("sample{suffix}.svg"));
        expect_file![picture].assert_eq(&picture::of(&replay));

        let path = problem.folder.join(format!("README{suffix}.md"));
        let lesson = text::with_lf(&fs::read_to_string(&path).unwrap());
        assert!(lesson.contains(&format!("(sample{suffix}.svg)")));
        let (before, rest) = lesson.split_once(TABLE_START).unwrap();
        let (_, after) = rest.split_once(TABLE_END).unwrap();
        let table = table::of(&counterexamples, is_korean);
        expect_file![path].assert_eq(&[before, TABLE_START, &table, TABLE_END, after].concat());
    }
}

#[test]
fn friends4() {
    check_lesson("friends4", "sample-1");
}

#[test]
fn sichuan() {
    check_lesson("sichuan", "sample-1");
}

#[test]
fn puyo() {
    check_lesson("puyo", "sample-1");
}

#[test]
fn snake() {
    check_lesson("snake", "head-meets-tail");
}
