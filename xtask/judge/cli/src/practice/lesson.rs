//! The parts of a problem's README that `practice` shows.
//!
//! Each lies between two comments, such as `<!-- rules -->` and `<!-- /rules -->`.

use std::path::{Path, PathBuf};

use support::files;

pub struct Lesson {
    pub path: PathBuf,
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
    Some(part.trim().into())
}
