//! Fitting users' text, which may be of any size, into a report.

use std::fmt::{self, Display};
use std::path::Path;
use std::sync::OnceLock;

use unicode_width::UnicodeWidthStr;

use crate::say;

const LABEL_WIDTH: usize = 9;
const MAX_LINES: usize = 40;
const MAX_WIDTH: usize = 200;
/// Nobody reads more than this on a screen, so only these few lines and columns of it are shown.
const READABLE_BYTES: usize = 48 << 10;
const GLIMPSE: (usize, usize) = (5, 72);

static TOOL_NAME: OnceLock<&str> = OnceLock::new();

pub fn set_tool_name(name: &'static str) {
    let _ = TOOL_NAME.set(name);
}

/// What a suggested command starts with.
pub fn tool_name() -> &'static str {
    TOOL_NAME.get().unwrap_or(&"cargo xtask")
}

/// `label: value`, or the value as an indented block if it has several lines.
#[derive(Clone, Debug)]
pub struct Field {
    pub label: String,
    /// With what parts it from the label.
    pub value: String,
}

impl Field {
    /// The value is cut to a screenful.
    pub fn new(label: impl Display, value: &str) -> Self {
        let value = value.trim_end();
        let count = text::line_count(value);
        if count == 0 {
            return Self::whole(label, &say::nothing().to_string());
        }
        if count == 1 {
            return Self::whole(label, &clipped(value, MAX_WIDTH));
        }
        let (height, width) =
            if value.len() > READABLE_BYTES { GLIMPSE } else { (MAX_LINES, MAX_WIDTH) };
        let lines = value.lines().take(height).map(|line| clipped(line, width));
        let mut lines: Vec<String> = lines.collect();
        if count > height {
            lines.push(say::more_lines(count - height).to_string());
        }
        Self { label: format!("{label}:"), value: format!("\n{}", indented(&lines.join("\n"))) }
    }

    /// For a log, which keeps its end as well as its start.
    pub fn of_log(label: impl Display, log: &str) -> Self {
        Self::new(label, &start_and_end(log))
    }

    /// For a line that must not be cut, such as a command.
    pub fn whole(label: impl Display, value: &str) -> Self {
        let label = format!("{label}:");
        let gap = " ".repeat(1 + LABEL_WIDTH.saturating_sub(label.width()));
        Self { label, value: format!("{gap}{value}") }
    }
}

impl Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.label, self.value)
    }
}

/// Up to `width` characters, and dots if there were more.
pub fn clipped(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

/// As in `100,000`.
pub fn with_commas(number: i64) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(number < 0);
    for at in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// A screenful of a log. It is the same in every language, since JSON holds it.
pub fn start_and_end(log: &str) -> String {
    const LAST_LINES: usize = 26;
    const FIRST_LINES: usize = MAX_LINES - LAST_LINES - 1;
    let log = log.trim_end();
    let count = text::line_count(log);
    let cut = |line: &str| -> String { line.chars().take(1000).collect() };
    if count <= MAX_LINES {
        return log.lines().map(cut).collect::<Vec<_>>().join("\n");
    }
    let mut lines: Vec<String> = log.lines().take(FIRST_LINES).map(cut).collect();
    lines.push(say::more_lines(count - FIRST_LINES - LAST_LINES).english().into());
    let last: Vec<String> = log.lines().rev().take(LAST_LINES).map(cut).collect();
    lines.extend(last.into_iter().rev());
    lines.join("\n")
}

pub fn indented(text: &str) -> String {
    let indent = |line: &str| if line.is_empty() { String::new() } else { format!("    {line}") };
    text.lines().map(indent).collect::<Vec<_>>().join("\n")
}

/// `path` as seen from the current folder, if it lies within it.
pub fn path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).or(path.strip_prefix(".")).unwrap_or(path);
    if short.as_os_str().is_empty() {
        return ".".into();
    }
    short.display().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_part_the_thousands() {
        let written = [0, 999, 1000, -100_000, 1_234_567].map(with_commas);
        assert_eq!(written, ["0", "999", "1,000", "-100,000", "1,234,567"]);
    }

    #[test]
    fn every_label_fits_its_column_in_both_languages() {
        let catalogues = [
            include_str!("say/verdicts.rs"),
            include_str!("say/reports.rs"),
            include_str!("say/explanations.rs"),
            include_str!("say/practice.rs"),
        ];
        let entries = catalogues.iter().flat_map(|text| text.lines());
        let labels: Vec<&str> = entries.filter(|line| line.starts_with("    label_")).collect();
        assert!(labels.len() > 20);
        for label in labels.iter().flat_map(|line| line.split('"').skip(1).step_by(2)) {
            assert_eq!(Field::whole(label, "").to_string().width(), LABEL_WIDTH + 1, "{label}");
        }
    }
}
