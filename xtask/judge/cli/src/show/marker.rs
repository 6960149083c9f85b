//! Telling a user how to print steps that need no guessing.

use replay::printout::{Printout, MARKER};
use replay::{Notice, Tone};
use runner::Language;
use support::say;

pub fn hint(printout: &Printout, language: Option<Language>) -> Option<Notice> {
    let print = print_of(language, "round", "board");
    if !printout.is_marked {
        Some(Tone::Hint.of(say::print_boards_so(print)))
    } else {
        None
    }
}

/// One step in the exact form.
pub fn print_of(language: Option<Language>, caption: &str, board: &str) -> String {
    let marker = format!("{MARKER} {caption}");
    match language {
        Some(Language::Python | Language::PyPy) => {
            format!(r#"print("{marker}", *{board}, sep="\n", file=sys.stderr)"#)
        }
        Some(Language::Java) => {
            format!(r#"System.err.println("{marker}\n" + java.util.Arrays.deepToString({board}));"#)
        }
        Some(Language::Kotlin) => {
            format!(r#"System.err.println("{marker}\n" + {board}.contentDeepToString())"#)
        }
        Some(Language::Cpp) => format!(
            r#"cerr << "{marker}\n"; for (auto& row : {board}) {{ for (auto cell : row) cerr << cell << ' '; cerr << "\n"; }}"#
        ),
        Some(Language::JavaScript) => {
            format!(r#"console.error("{marker}\n" + JSON.stringify({board}))"#)
        }
        Some(Language::Go) => {
            format!(r#"fmt.Fprintln(os.Stderr, "{marker}"); fmt.Fprintln(os.Stderr, {board})"#)
        }
        Some(Language::Rust) => format!(r#"eprintln!("{marker}\n{{{board}:?}}");"#),
        Some(Language::C) | None => format!(
            r#"fprintf(stderr, "{marker}\n"); for (int r = 0; r < rows; r++) fprintf(stderr, "%s\n", {board}[r]);"#
        ),
    }
}
