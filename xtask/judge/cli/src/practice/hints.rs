//! Which hint is next. That is kept between runs, so that `--hint` goes on from the last one.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use engine::Problem;
use support::files;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The known mistake that the answers match, or else the trap.
    Mistake,
    Method,
    Edit,
}

const ORDER: [Hint; 3] = [Hint::Mistake, Hint::Method, Hint::Edit];

/// The file that counts the hints given for one solution of one problem.
pub struct Hints(PathBuf);

impl Hints {
    pub fn of(problem: &Problem, solution: &Path) -> Result<Self> {
        let solution = std::path::absolute(solution)?;
        let key = text::fingerprint(solution.as_os_str().as_encoded_bytes());
        Ok(Self(problem.store.folder("hints")?.join(format!("{}-{key}", problem.name))))
    }

    /// They start again from the least for each new `failure`, and after the last.
    pub fn upcoming(&self, failure: &str) -> Hint {
        ORDER[self.given(failure) % ORDER.len()]
    }

    pub fn count_one(&self, failure: &str) -> Result<()> {
        files::replace(&self.0, format!("{}\n{failure}", self.given(failure) + 1))
    }

    pub fn start_over(&self) {
        // There is no such file before the first hint.
        let _ = fs::remove_file(&self.0);
    }

    fn given(&self, failure: &str) -> usize {
        let kept = fs::read_to_string(&self.0).unwrap_or_default();
        match kept.split_once('\n') {
            Some((count, then)) if then == failure => count.parse().unwrap_or(0),
            _ => 0,
        }
    }
}
