//! Printing for people.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use console::style;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;

/// Prints a line. A reader that has left is no error: the exit status still tells the outcome.
pub fn say(text: impl AsRef<str>) {
    let _ = writeln!(io::stdout(), "{}", text.as_ref());
}

/// Prints a line on stderr, out of the way of a pipe.
pub fn note(text: impl AsRef<str>) {
    let _ = writeln!(io::stderr(), "{}", text.as_ref());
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
    let bar = bar.with_style(look).with_prefix(prefix).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

/// `label: value`, or the value as an indented block if it has several lines.
/// It is cut to a screenful, and control characters are spelt out.
pub fn field(label: &str, value: &str) -> String {
    const MAX_LINES: usize = 40;
    const MAX_WIDTH: usize = 200;
    let show = |line: &str| {
        let spelt = |c: char| match c {
            c if c.is_control() && c != '\t' => c.escape_default().to_string(),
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
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}

/// `path` as one word of a command that can be pasted into a shell.
pub fn path_argument(file: &Path) -> String {
    crate::platform::quoted(&path(file))
}
