//! Edited versions of a Python program, as its interpreter runs them.

use std::fs;
use std::path::Path;

use runner::{Change, Limits, Request, Run, Settings};
use syntax::Syntax;

use super::*;

fn python(folder: &Path, text: &str) -> Program {
    let path = folder.join("mine.py");
    fs::write(&path, text).unwrap();
    let settings = Settings::new(Limits::of_judge(5000, 256), folder.join("builds"));
    Program::build(&path, &settings).unwrap().ready().unwrap()
}

#[test]
#[ignore = "needs Python"]
fn the_interpreter_denies_an_edit_what_it_allows_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes.txt");
    for change in [format!("open({notes:?}, 'w')"), format!("import os\nos.remove({notes:?})")] {
        fs::write(&notes, "mine").unwrap();
        let program = python(folder.path(), &change);
        let request = Request { mode: runner::Mode::Warm, ..program.request("") };

        let edited = run_edited(&program, &change, 100);
        assert!(!edited.succeeded(), "{change}");
        assert_eq!(fs::read_to_string(&notes).unwrap(), "mine");

        assert!(program.run(request).unwrap().succeeded(), "{change}");
        assert_ne!(fs::read_to_string(&notes).unwrap_or_default(), "mine");
    }
}

fn run_edited(program: &Program, text: &str, max_passes: i64) -> Run {
    let edit = runner::Edit { change: Change::Text(text), max_passes };
    program.run_edited(edit, program.request("")).unwrap().unwrap()
}

#[test]
#[ignore = "needs Python"]
fn an_edit_is_stopped_by_the_count_of_its_passes() {
    let folder = tempfile::tempdir().unwrap();
    // The `while` is asked 11 times, and the others go round 2 and 10 times.
    let text = "n = 0\nwhile(n < 10):\n    n += 1\nfor k in 1, 2:\n    n += k\nprint(n, sum(i for i in range(10)))";
    let program = python(folder.path(), text);
    let syntax = Syntax::of(program.source().unwrap()).unwrap();
    let counted = syntax.counted(&syntax.counters(), None);
    assert_eq!(run_edited(&program, &counted, 23).stdout.trim(), "13 45");
    assert!(run_edited(&program, &counted, 22).is_out_of_passes());
}

#[test]
#[ignore = "needs Python"]
fn a_version_that_does_not_compile_has_no_build() {
    let folder = tempfile::tempdir().unwrap();
    let program = python(folder.path(), "print(1)");
    let syntax = Syntax::parse(runner::Language::Python, "print(").unwrap();
    assert!(Version { syntax, edits: Vec::new() }.build(&program).unwrap().is_none());
}
