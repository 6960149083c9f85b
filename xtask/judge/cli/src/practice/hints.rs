//! Which hint is next. That is kept between runs, so that `--hint` goes on from the last one.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use engine::Problem;
use support::files;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Trap,
    Method,
    /// The likely mistake in the user's own program, and its fix.
    Mistake,
}

const ORDER: [Hint; 3] = [Hint::Trap, Hint::Method, Hint::Mistake];

/// The file that counts the hints given for one solution of one problem.
pub struct Hints(PathBuf);

impl Hints {
    pub fn of(problem: &Problem, solution: &Path) -> Result<Self> {
        let solution = std::path::absolute(solution)?;
        let key = text::fingerprint(solution.as_os_str().as_encoded_bytes());
        Ok(Self(problem.store.folder("hints")?.join(format!("{}-{key}", problem.name))))
    }

    /// The last one may be asked for again and again, since the program changes.
    pub fn upcoming(&self) -> Hint {
        ORDER[self.given().min(ORDER.len() - 1)]
    }

    pub fn take_next(&self) -> Result<Hint> {
        let hint = self.upcoming();
        files::replace(&self.0, (self.given() + 1).to_string())?;
        Ok(hint)
    }

    pub fn are_used_up(&self) -> bool {
        self.given() >= ORDER.len()
    }

    pub fn start_over(&self) {
        // There is no such file before the first hint.
        let _ = fs::remove_file(&self.0);
    }

    fn given(&self) -> usize {
        fs::read_to_string(&self.0).ok().and_then(|count| count.parse().ok()).unwrap_or(0)
    }
}
