//! Deleting code as a person would.

use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

use crate::text::{Splice, Text};
use crate::tokens;

/// Deletes code together with the comments that belong to it and the lines that it leaves empty.
pub struct Eraser<'a> {
    text: &'a Text,
    token_ends: Vec<usize>,
}

impl<'a> Eraser<'a> {
    pub fn new(text: &'a Text) -> Result<Self> {
        let token_ends =
            tokens::ranges(text.tokens()?).into_iter().map(|token| token.end).sorted().collect();
        Ok(Self { text, token_ends })
    }

    pub fn with_comments(&self, code: Range<usize>) -> Splice {
        let mut range = self.extent(code.clone());
        // With no token before it, the comments open the file and describe the file.
        let previous = self.token_ends.partition_point(|&end| end <= code.start).checked_sub(1);
        let starts_its_line = range.start == self.text.line_start(code.start);
        if !starts_its_line {
            return Splice::replace(range, "");
        }
        if let Some(previous) = previous {
            range.start -=
                attached(&self.text.as_str()[self.token_ends[previous]..range.start]).len();
        }
        Splice::replace(range, "")
    }

    pub fn alone(&self, code: Range<usize>) -> Splice {
        Splice::replace(self.extent(code), "")
    }

    /// Whole lines, if `code` has them to itself.
    fn extent(&self, code: Range<usize>) -> Range<usize> {
        let text = self.text.as_str();
        let line_start = self.text.line_start(code.start);
        let rest = text[code.end..].split_inclusive('\n').next().unwrap_or("");
        let ends_line = rest.trim().is_empty() || rest.trim_start().starts_with("//");
        if ends_line && text[line_start..code.start].trim().is_empty() {
            line_start..code.end + rest.len()
        } else {
            code.start..code.end + rest.len() - rest.trim_start_matches(' ').len()
        }
    }
}

/// The end of `gap`, which is all comments and white space, that belongs to the code after it:
/// what follows its first line and its last blank line. A block comment is never cut.
fn attached(gap: &str) -> &str {
    let mut start = None;
    let mut end = 0;
    let mut depth = 0;
    for line in gap.split_inclusive('\n') {
        end += line.len();
        if depth > 0 || !line.trim_start().starts_with("//") {
            depth = (depth + line.matches("/*").count()).saturating_sub(line.matches("*/").count());
        }
        if depth == 0 && (start.is_none() || line.trim().is_empty()) {
            start = Some(end);
        }
    }
    start.map_or("", |start| &gap[start..])
}
