//! The source after some edits, and how those edits read in the user's own file.

use anyhow::Result;
use itertools::Itertools;
use runner::Program;
use syntax::{Edit, Hunk, Syntax};

pub struct Version {
    pub syntax: Syntax,
    /// With the lines of the user's file.
    pub edits: Vec<Hunk>,
}

impl Version {
    /// `None` for a language that has no grammar here.
    pub fn of(program: &Program) -> Option<Self> {
        Some(Self { syntax: Syntax::of(program.source()?)?, edits: Vec::new() })
    }

    pub fn with(&self, edit: &Edit, like: &Program) -> Option<Self> {
        let hunks = self.syntax.hunks(edit).into_iter();
        let hunks = hunks.map(|hunk| Hunk { line: self.original_line(hunk.line), ..hunk });
        let syntax = Syntax::parse(like.source()?.language, &self.syntax.edited(edit))?;
        Some(Self { syntax, edits: self.edits.iter().cloned().chain(hunks).collect() })
    }

    /// As a judge would build it. `None` if it does not compile.
    pub fn build(&self, like: &Program) -> Result<Option<Program>> {
        like.with_text(self.syntax.text())
    }

    /// An earlier edit may have added or removed lines above it.
    fn original_line(&self, mut line: usize) -> usize {
        for edit in self.edits.iter().sorted_by_key(|edit| edit.line) {
            if edit.line < line {
                let added = edit.after.split('\n').count();
                let moved = (line + edit.before.split('\n').count()).saturating_sub(added);
                line = edit.line.max(moved);
            }
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use runner::Language;

    use super::*;

    #[test]
    fn a_second_edit_is_reported_at_its_line_in_the_users_file() {
        let hunk = |line: usize, before: &str, after: &str| Hunk {
            line,
            before: before.into(),
            after: after.into(),
        };
        let version = Version {
            syntax: Syntax::parse(Language::Python, "print(1)").unwrap(),
            edits: vec![hunk(2, "a", "a\nb\nc"), hunk(6, "d\ne", "d")],
        };
        // Lines 3 and 4 are new, and the user's line 7 is gone.
        let lines = [1, 2, 4, 5, 8, 9].map(|line| version.original_line(line));
        assert_eq!(lines, [1, 2, 2, 3, 6, 8]);
    }
}
