//! A snapshot's changes, cut to a screenful.

use similar::{ChangeTag, TextDiff};
use support::terminal::{Style, Styled};

const FIRST_LINES: usize = 32;
const LAST_LINES: usize = 6;

/// The first changes, where a rule took effect, and the last, where the answers are.
pub fn between(old: &str, new: &str) -> Styled {
    let diff = TextDiff::from_lines(old, new);
    let mut lines = Vec::new();
    for hunk in diff.unified_diff().context_radius(3).iter_hunks() {
        lines.push(Styled::dim(hunk.header()));
        for change in hunk.iter_changes() {
            let style = match change.tag() {
                ChangeTag::Delete => Style::new().red(),
                ChangeTag::Insert => Style::new().green(),
                ChangeTag::Equal => Style::new(),
            };
            lines
                .push(Styled::new(style, format!("{}{}", change.tag(), change.value().trim_end())));
        }
    }
    if lines.len() > FIRST_LINES + LAST_LINES + 2 {
        let hidden = FIRST_LINES..lines.len() - LAST_LINES;
        lines.splice(hidden.clone(), [format!("... {} more lines", hidden.len()).into()]);
    }
    Styled::lines(lines)
}
