//! What judgings leave in the store: counterexamples, draft generators and edited copies.
//!
//! Each is named after its content, so none replaces another.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use engine::case_files::{CaseFile, Input};
use engine::{Attempt, Problem};
use itertools::Itertools;
use messages::say;
use support::files;

const MAX_REMEMBERED: usize = 20;
const GUESSED: &str = "guessed";
const GENERATED: &str = "generated";

pub struct Artifacts {
    folder: PathBuf,
    problem: String,
    /// This problem's counterexamples, the latest first: a line each, of its kind and its file.
    list: PathBuf,
}

impl Artifacts {
    pub fn of(problem: &Problem) -> Result<Self> {
        let folder = problem.store.folder("found")?;
        // One folder may serve several problems in turn, each with its own trusted solution.
        let trusted =
            problem.roles.trusted.as_ref().and_then(|script| script.path.canonicalize().ok());
        let identity = format!("{:?} {trusted:?}", problem.folder);
        let list = folder.join(format!("{}-{}.list", problem.name, short_hash(&identity)));
        Ok(Self { folder, problem: problem.name.clone(), list })
    }

    /// Writes the input and its answer, and returns the path of the input.
    pub fn keep(&self, attempt: &Attempt) -> Result<PathBuf> {
        let file = self.folder.join(format!("{}-{}.in", self.problem, short_hash(&attempt.input)));
        files::replace(&file, &*attempt.input)?;
        files::replace(&file.with_extension("out"), format!("{}\n", attempt.expected))?;
        Ok(file)
    }

    pub fn keep_draft(&self, generator: &str) -> Result<PathBuf> {
        self.keep_source(&format!("{}-generator", self.problem), generator)
    }

    pub fn keep_edited(&self, source: &Path, text: &str) -> Result<PathBuf> {
        self.keep_source(
            &format!("{}-edited", source.file_stem().unwrap_or_default().display()),
            text,
        )
    }

    /// A copy that the user has changed since is theirs, and is left alone.
    fn keep_source(&self, name: &str, text: &str) -> Result<PathBuf> {
        let mut hash = short_hash(text);
        loop {
            let file = self.folder.join(format!("{name}-{hash}.py"));
            match fs::read(&file) {
                Ok(kept) if kept == text.as_bytes() => return Ok(file),
                Ok(_) => hash = short_hash(&hash),
                Err(_) => return files::replace(&file, text).map(|()| file),
            }
        }
    }

    /// Has the next judging run `file` first.
    pub fn remember(&self, file: &Path, is_guessed: bool) -> Result<()> {
        let kind = if is_guessed { GUESSED } else { GENERATED };
        let line = format!("{kind} {}", file.file_name().unwrap_or_default().display());
        let older = fs::read_to_string(&self.list).unwrap_or_default();
        let mut lines =
            [line.as_str()].into_iter().chain(older.lines()).unique().take(MAX_REMEMBERED);
        files::replace(&self.list, lines.join("\n"))
    }

    pub fn forget(&self) -> Result<()> {
        files::replace(&self.list, "")
    }

    pub fn earlier(&self, wants_guessed: bool) -> Vec<CaseFile> {
        let list = fs::read_to_string(&self.list).unwrap_or_default();
        let mut cases = Vec::new();
        for (kind, name) in list.lines().filter_map(|line| line.split_once(' ')) {
            let is_guessed = kind == GUESSED;
            if wants_guessed || !is_guessed {
                let input = Input::Earlier { path: self.folder.join(name), is_guessed };
                cases.push(CaseFile { name: say::earlier_counterexample(), input, answer: None });
            }
        }
        cases
    }
}

fn short_hash(text: &str) -> String {
    text::fingerprint(text.as_bytes())[8..].into()
}
