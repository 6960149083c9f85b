//! What judgings leave in the store: counterexamples, guessed formats and edited copies.
//!
//! Each is named after its content, so none replaces another.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use engine::case_files::{CaseFile, Input};
use engine::{Basis, Problem};
use itertools::Itertools;
use support::{files, say};

const MAX_REMEMBERED: usize = 20;
/// Of a problem's counterexamples, besides those that are remembered.
const MAX_KEPT: usize = 40;
/// How the list writes what an input was invented from.
const KINDS: [(&str, Option<Basis>); 4] = [
    ("own", None),
    ("validator", Some(Basis::Validator)),
    ("statement", Some(Basis::Statement)),
    ("samples", Some(Basis::Samples)),
];

pub struct Artifacts {
    folder: PathBuf,
    problem: String,
    /// This problem's counterexamples, the latest first: a line each, of its kind, its
    /// `generators` and its file.
    list: PathBuf,
    /// Changes with whatever makes the inputs.
    generators: String,
    /// Whether something else can tell if an input is legal.
    has_validator: bool,
}

impl Artifacts {
    pub fn of(problem: &Problem, limits: Option<&str>) -> Result<Self> {
        let folder = problem.store.folder("found")?;
        // One folder may serve several problems in turn, each with its own trusted solution.
        let trusted =
            problem.roles.trusted.as_ref().and_then(|script| script.path.canonicalize().ok());
        let identity = format!("{:?} {trusted:?}", problem.folder);
        let list = folder.join(format!("{}-{}.list", problem.name, short_hash(&identity)));
        let roles = &problem.roles;
        let items =
            problem.statement.as_ref().map(|statement| &statement.items[..]).unwrap_or_default();
        let paths = roles.generators.iter().map(|script| &script.path).chain(&roles.format);
        let texts = paths
            .map(|path| fs::read(path).ok().map(|bytes| text::fingerprint(&bytes)))
            .collect_vec();
        Ok(Self {
            folder,
            problem: problem.name.clone(),
            list,
            generators: short_hash(&format!("{texts:?} {limits:?}{}", items.join("\n"))),
            has_validator: problem.has_lab() || roles.validator.is_some(),
        })
    }

    /// Writes the input and its answer, and returns the path of the input.
    pub fn keep(&self, input: &str, answer: Option<&str>) -> Result<PathBuf> {
        let file = self.folder.join(format!("{}-{}.in", self.problem, short_hash(input)));
        files::replace(&file, input)?;
        if let Some(answer) = answer {
            files::replace(&file.with_extension("out"), format!("{answer}\n"))?;
        }
        Ok(file)
    }

    /// Deletes this problem's oldest counterexamples. What cannot be deleted costs only room.
    pub fn prune(&self) {
        let is_ours =
            support::pattern(&format!(r"\A{}-[0-9a-f]{{8}}\.in\z", support::escape(&self.problem)));
        let remembered = fs::read_to_string(&self.list).unwrap_or_default();
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut inputs = entries
            .filter(|entry| {
                let name = entry.file_name().to_string_lossy().into_owned();
                is_ours.is_match(&name) && !remembered.contains(&name)
            })
            .collect_vec();
        inputs.sort_by_cached_key(|entry| entry.metadata().and_then(|file| file.modified()).ok());
        for old in inputs.iter().rev().skip(MAX_KEPT) {
            let _ = fs::remove_file(old.path());
            let _ = fs::remove_file(old.path().with_extension("out"));
        }
    }

    pub fn keep_format(&self, text: &str) -> Result<PathBuf> {
        self.keep_source(&format!("{}-format", self.problem), "txt", text)
    }

    pub fn keep_edited(&self, source: &Path, text: &str) -> Result<PathBuf> {
        let name = format!("{}-edited", source.file_stem().unwrap_or_default().display());
        self.keep_source(&name, &source.extension().unwrap_or_default().to_string_lossy(), text)
    }

    /// A copy that the user has changed since is theirs, and is left alone.
    fn keep_source(&self, name: &str, extension: &str, text: &str) -> Result<PathBuf> {
        let mut hash = short_hash(text);
        loop {
            let file = self.folder.join(format!("{name}-{hash}.{extension}"));
            match fs::read(&file) {
                Ok(kept) if kept == text.as_bytes() => return Ok(file),
                Ok(_) => hash = short_hash(&hash),
                Err(_) => return files::replace(&file, text).map(|()| file),
            }
        }
    }

    /// Has the next judging run `file` first.
    pub fn remember(&self, file: &Path, basis: Option<Basis>) -> Result<()> {
        let kind = KINDS.iter().find(|(_, own)| *own == basis).map_or("", |(kind, _)| kind);
        let line = format!(
            "{kind}:{} {}",
            self.generators,
            file.file_name().unwrap_or_default().display()
        );
        let older = fs::read_to_string(&self.list).unwrap_or_default();
        let mut lines =
            [line.as_str()].into_iter().chain(older.lines()).unique().take(MAX_REMEMBERED);
        files::replace(&self.list, lines.join("\n"))
    }

    pub fn forget(&self) -> Result<()> {
        files::replace(&self.list, "")
    }

    pub fn earlier(&self, wants_invented: bool) -> Vec<CaseFile> {
        let list = fs::read_to_string(&self.list).unwrap_or_default();
        let mut cases = Vec::new();
        for (kind, name) in list.lines().filter_map(|line| line.split_once(' ')) {
            let (kind, generators) = kind.split_once(':').unwrap_or((kind, ""));
            let Some(&(_, basis)) = KINDS.iter().find(|(own, _)| *own == kind) else { continue };
            let is_vouched_for = self.has_validator || generators == self.generators;
            if is_vouched_for && (wants_invented || basis.is_none()) {
                let input = Input::Earlier { path: self.folder.join(name), basis };
                cases.push(CaseFile { name: say::earlier_counterexample(), input, answer: None });
            }
        }
        cases
    }
}

fn short_hash(text: &str) -> String {
    text::fingerprint(text.as_bytes())[8..].into()
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn only_old_counterexamples_of_this_problem_are_pruned() {
        let folder = tempfile::tempdir().unwrap();
        let of = |problem: &str| Artifacts {
            folder: folder.path().into(),
            problem: problem.into(),
            list: folder.path().join(format!("{problem}.list")),
            generators: String::new(),
            has_validator: true,
        };
        let artifacts = of("sum");
        let others = of("sum-2").keep("0\n", None).unwrap();
        let edited = artifacts.keep_format("N: 1 <= N <= 3").unwrap();
        let inputs = (0..50)
            .map(|nth| artifacts.keep(&format!("{nth}\n"), Some("1")).unwrap())
            .collect_vec();
        for (seconds, input) in (1..).zip(&inputs) {
            let file = fs::File::options().write(true).open(input).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
        }
        artifacts.remember(&inputs[0], None).unwrap();

        artifacts.prune();

        let gone = inputs.iter().positions(|input| !input.exists()).collect_vec();
        assert_eq!(gone, (1..10).collect_vec());
        assert!(!inputs[1].with_extension("out").exists());
        assert!(others.exists() && edited.exists());
    }
}
