//! The parts of a problem's README that `practice` shows.
//!
//! Each lies between two comments, such as `<!-- rules -->` and `<!-- /rules -->`.

use std::path::{Path, PathBuf};

use support::files;

pub struct Lesson {
    pub path: PathBuf,
    /// In the suggested order.
    pub place: Option<usize>,
    pub rules: String,
    pub trap: String,
    pub method: String,
}

impl Lesson {
    /// In the user's language if it exists in that. `None` if no README has all three parts.
    pub fn read(folder: &Path) -> Option<Self> {
        let mut names = ["README.md", "README.ko.md"];
        if support::is_korean() {
            names.reverse();
        }
        names.into_iter().find_map(|name| Self::in_file(folder.join(name)))
    }

    fn in_file(path: PathBuf) -> Option<Self> {
        let text = files::read(&path).ok()?;
        Some(Self {
            place: number(&text),
            rules: part(&text, "rules")?,
            trap: part(&text, "trap")?,
            method: part(&text, "method")?,
            path,
        })
    }
}

fn part(text: &str, name: &str) -> Option<String> {
    let (_, rest) = text.split_once(&format!("<!-- {name} -->"))?;
    let (part, _) = rest.split_once(&format!("<!-- /{name} -->"))?;
    Some(unwrapped(part.trim()))
}

/// With a line for each paragraph and each item of a list, since a screen has a width of its own.
fn unwrapped(markdown: &str) -> String {
    let starts_a_block = support::pattern(r"\A(\d+\. |- |\z)");
    let mut text = String::new();
    let mut is_at_a_start = true;
    for line in markdown.lines().map(str::trim) {
        if !text.is_empty() {
            text.push(if is_at_a_start || starts_a_block.is_match(line) { '\n' } else { ' ' });
        }
        text += &line.replace("**", "");
        is_at_a_start = line.is_empty();
    }
    text
}

/// From a comment such as `<!-- lesson 2 -->`.
fn number(text: &str) -> Option<usize> {
    support::pattern(r"<!-- lesson (\d+) -->").captures(text)?[1].parse().ok()
}
