//! How a fixed copy differs from the user's program.

use similar::{ChangeTag, DiffTag, TextDiff};
use support::{say, Message};

#[derive(Default)]
pub struct Edit {
    /// Of the program and of the copy. Where only one has lines, the other has its next.
    pub lines: [Vec<usize>; 2],
    pub descriptions: Vec<Message>,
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
                let sign = if change.tag() == ChangeTag::Delete { '-' } else { '+' };
                format!("{sign} {}", change.value().trim())
            });
            let changes: Vec<String> = changes.collect();
            edit.descriptions.push(say::the_edit(hunk.old_range().start + 1, changes.join("\n")));
        }
        edit
    }
}
