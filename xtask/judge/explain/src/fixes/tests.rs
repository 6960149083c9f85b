//! Edited versions of a Python program.

use std::fs;
use std::path::Path;

use runner::{Limits, Request, Settings};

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

        let edited = program.run_edited(runner::Edit::Text(&change), request).unwrap().unwrap();
        assert!(!edited.succeeded(), "{change}");
        assert_eq!(fs::read_to_string(&notes).unwrap(), "mine");

        assert!(program.run(request).unwrap().succeeded(), "{change}");
        assert_ne!(fs::read_to_string(&notes).unwrap_or_default(), "mine");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_second_edit_is_reported_at_its_line_in_the_users_file() {
    let folder = tempfile::tempdir().unwrap();
    let program = python(folder.path(), "print(1)");
    let hunk = |line: usize, before: &str, after: &str| Hunk {
        line,
        before: before.into(),
        after: after.into(),
    };
    let earlier = vec![hunk(2, "a", "a\nb\nc"), hunk(6, "d\ne", "d")];
    let version = Version::build(&program, "print(1)", earlier).unwrap().unwrap();

    // Lines 3 and 4 are new, and the user's line 7 is gone.
    let lines = [1, 2, 4, 5, 8, 9].map(|line| version.original_line(line));
    assert_eq!(lines, [1, 2, 2, 3, 6, 8]);
    assert!(Version::build(&program, "print(", Vec::new()).unwrap().is_none());
}
