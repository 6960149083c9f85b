//! Printing for people.

use std::io::{self, Write};
use std::path::Path;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use console::style;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;

/// How a command that was called correctly turned out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
}

const MAX_LINES: usize = 40;
static TOOL_NAME: OnceLock<&str> = OnceLock::new();
/// Bars of work that goes on side by side would otherwise draw over each other.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

pub fn set_tool_name(name: &'static str) {
    let _ = TOOL_NAME.set(name);
}

/// What a suggested command starts with.
pub fn tool_name() -> &'static str {
    TOOL_NAME.get().unwrap_or(&"cargo xtask")
}

/// Prints a line. A reader that has left is no error: the exit status still tells the outcome.
pub fn say(text: impl AsRef<str>) {
    let _ = BARS.suspend(|| writeln!(io::stdout(), "{}", text.as_ref()));
}

/// Prints a line on stderr, out of the way of a pipe.
pub fn note(text: impl AsRef<str>) {
    let _ = BARS.suspend(|| writeln!(io::stderr(), "{}", text.as_ref()));
}

/// Shown on a terminal only, and gone once dropped.
pub fn spinner(message: impl Into<String>) -> ProgressBar {
    progress(ProgressBar::new_spinner(), "{spinner} {prefix} {wide_msg:.dim}", message.into())
}

/// Shown on a terminal only, and gone once dropped.
pub fn bar(message: impl Into<String>, steps: usize) -> ProgressBar {
    progress(
        ProgressBar::new(steps as u64),
        "{spinner} {prefix} {bar:30} {pos}/{len}",
        message.into(),
    )
}

fn progress(bar: ProgressBar, template: &str, prefix: String) -> ProgressBar {
    let look = ProgressStyle::with_template(template).expect("the templates are constants");
    let bar =
        BARS.add(bar).with_style(look).with_prefix(prefix).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

/// `label: value`, or the value as an indented block if it has several lines.
/// It is cut to a screenful, and invisible characters are spelt out.
pub fn field(label: &str, value: &str) -> String {
    const MAX_WIDTH: usize = 200;
    let show = |line: &str| {
        let spelt = |c: char| match c {
            c if is_invisible(c) => c.escape_default().to_string(),
            c => c.to_string(),
        };
        let more = if line.chars().nth(MAX_WIDTH).is_some() { "..." } else { "" };
        line.chars().take(MAX_WIDTH).map(spelt).collect::<String>() + more
    };
    let label = format!("{label}:");
    match value.trim_end().lines().collect_vec()[..] {
        [] => format!("{:<9} (nothing)", style(label).bold()),
        [line] => format!("{:<9} {}", style(label).bold(), show(line)),
        ref lines => {
            let hidden = lines.len().saturating_sub(MAX_LINES);
            let more =
                (hidden > 0).then(|| format!("... {}", lab_kit::counted(hidden, "more line")));
            let shown = lines.iter().take(MAX_LINES).map(|line| show(line)).chain(more).join("\n");
            format!("{}\n{}", style(label).bold(), indented(&shown))
        }
    }
}

fn is_invisible(c: char) -> bool {
    let is_odd_space = (c.is_control() || c.is_whitespace()) && c != ' ' && c != '\t';
    is_odd_space
        || matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// A [`field`] for a log, which keeps its end as well as its start.
pub fn ending_field(label: &str, value: &str) -> String {
    field(label, &start_and_end(value))
}

/// A screenful of a log.
pub fn start_and_end(log: &str) -> String {
    const END: usize = 26;
    let cut = |line: &str| line.chars().take(1000).collect::<String>();
    let mut lines = log.trim_end().lines().map(cut).collect_vec();
    if lines.len() > MAX_LINES {
        let hidden = MAX_LINES - END - 1..lines.len() - END;
        lines.splice(hidden.clone(), [format!("... {} more lines", hidden.len())]);
    }
    lines.join("\n")
}

/// A labelled command, whole, so that it can be copied.
pub fn command(label: &str, command: &str) -> String {
    format!("{:<9} {}", style(format!("{label}:")).bold(), style(command).cyan())
}

pub fn indented(text: &str) -> String {
    text.lines()
        .map(|line| if line.is_empty() { String::new() } else { format!("    {line}") })
        .join("\n")
}

/// `path` as seen from the current folder, if it lies within it.
pub fn path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).or(path.strip_prefix(".")).unwrap_or(path);
    if short.as_os_str().is_empty() { Path::new(".") } else { short }.display().to_string()
}
