//! Telling a user how to print steps that need no guessing.

use replay::printout::{Printout, MARKER};
use replay::{Notice, Tone};
use runner::Language;
use support::say;

pub fn hint(printout: &Printout, language: Option<Language>) -> Option<Notice> {
    if !printout.has_board() {
        Some(Tone::Hint.of(say::print_boards_so(exact_print(language))))
    } else if printout.is_guessed {
        Some(Tone::Hint.of(say::boards_were_guessed(exact_print(language))))
    } else {
        None
    }
}

/// One step in the exact form.
pub fn exact_print(language: Option<Language>) -> String {
    match language {
        Some(Language::Python | Language::PyPy) => format!(
            r#"print("{MARKER} round", n, file=sys.stderr); print(*board, sep="\n", file=sys.stderr)"#
        ),
        Some(Language::Java) => format!(
            r#"System.err.println("{MARKER} round " + n + "\n" + Arrays.deepToString(board));"#
        ),
        Some(Language::Kotlin) => {
            format!(r#"System.err.println("{MARKER} round $n\n" + board.contentDeepToString())"#)
        }
        Some(Language::Cpp) => format!(
            r#"cerr << "{MARKER} round " << n << "\n"; for (auto& row : board) {{ for (auto cell : row) cerr << cell << ' '; cerr << "\n"; }}"#
        ),
        Some(Language::JavaScript) => {
            format!(r#"console.error("{MARKER} round " + n + "\n" + JSON.stringify(board))"#)
        }
        Some(Language::Go) => format!(
            r#"fmt.Fprintln(os.Stderr, "{MARKER} round", n); fmt.Fprintln(os.Stderr, board)"#
        ),
        Some(Language::Rust) => format!(r#"eprintln!("{MARKER} round {{n}}\n{{board:?}}");"#),
        Some(Language::C) | None => format!(
            r#"fprintf(stderr, "{MARKER} round %d\n", n); for (int r = 0; r < rows; r++) fprintf(stderr, "%s\n", board[r]);"#
        ),
    }
}
