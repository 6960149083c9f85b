//! How a fixed copy differs from the user's program.

use replay::{DiffLine, Notice, Tone};
use similar::{ChangeTag, DiffTag, TextDiff};
use support::say;

#[derive(Default)]
pub struct Edit {
    /// Of the program and of the copy. Where only one has lines, the other has its next.
    pub lines: [Vec<usize>; 2],
    pub descriptions: Vec<Notice>,
}

impl Edit {
    pub fn between(program: &str, fixed: &str) -> Self {
        let diff = TextDiff::from_lines(program, fixed);
        let mut edit = Self::default();
        for hunk in diff.ops().iter().filter(|hunk| hunk.tag() != DiffTag::Equal) {
            for (lines, range) in edit.lines.iter_mut().zip([hunk.old_range(), hunk.new_range()]) {
                lines.extend(range.start + 1..=range.end.max(range.start + 1));
            }
            let changes = diff.iter_changes(hunk).map(|change| {
                let line = change.value().trim_end().replace('\t', "    ");
                match change.tag() {
                    ChangeTag::Delete => DiffLine::Removed(line),
                    _ => DiffLine::Added(line),
                }
            });
            let message = say::the_edit(hunk.old_range().start + 1);
            edit.descriptions.push(Notice { tone: Tone::Bad, message, diff: changes.collect() });
        }
        edit
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_edit_keeps_its_indentation() {
        let edit = super::Edit::between("if a:\n    b()\n    c()\n", "if a:\n    b()\nc()\n");
        assert_eq!(edit.descriptions[0].to_string(), "the edit, on line 3:\n-     c()\n+ c()");
    }
}
