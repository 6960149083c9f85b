//! Adding a case to a problem's samples.

use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use support::{files, say};

/// A name under which a sample can be added without touching another.
pub struct FreeName {
    input: PathBuf,
    answer: PathBuf,
}

impl FreeName {
    pub fn check(folder: &Path, name: &str) -> Result<Self> {
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
        let is_good = is_plain && name.starts_with(char::is_alphanumeric) && name.len() <= 100;
        ensure!(is_good, say::bad_sample_name(format!("{name:?}")));
        let [input, answer, other] =
            ["in", "out", "ans"].map(|end| folder.join(format!("{name}.{end}")));
        for path in [&input, &answer, &other] {
            ensure!(path.symlink_metadata().is_err(), say::exists_already(path));
        }
        Ok(Self { input, answer })
    }

    /// Returns the path of the input.
    pub fn save(self, input: &str, answer: Option<&str>) -> Result<PathBuf> {
        files::create(&self.input, input)?;
        if let Some(answer) = answer {
            files::create(&self.answer, &format!("{answer}\n"))?;
        }
        Ok(self.input)
    }
}
