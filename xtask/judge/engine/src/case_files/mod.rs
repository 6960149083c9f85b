//! Inputs that are stored, and finding the answer that belongs to each.

mod names;
mod table;

use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use lab_kit::samples::Sample;
use support::{files, say, Message};
use walkdir::{DirEntry, WalkDir};

use self::names::Names;
pub use self::table::Table;
use crate::unused::Unused;
use crate::Script;

#[derive(Clone, Debug)]
pub struct CaseFile {
    /// What a report calls it.
    pub name: Message,
    pub input: Input,
    pub answer: Option<Answer>,
}

#[derive(Clone, Debug)]
pub enum Input {
    File(PathBuf),
    PrintedBy(Script),
    Text(String),
    /// A counterexample that was kept. It is passed over if the problem no longer takes it.
    Earlier {
        path: PathBuf,
        basis: Option<crate::Basis>,
    },
}

#[derive(Clone, Debug)]
pub enum Answer {
    File(PathBuf),
    Text(String),
}

pub(crate) struct Cases {
    pub cases: Vec<CaseFile>,
    /// The files that are not part of any.
    pub unused: Vec<PathBuf>,
    pub warnings: Vec<Message>,
}

impl Answer {
    pub fn read(&self) -> Result<String> {
        match self {
            Self::File(path) => files::read(path),
            Self::Text(text) => Ok(text.clone()),
        }
    }
}

impl CaseFile {
    pub(crate) fn of_sample(Sample { name, input, answer }: Sample) -> Self {
        Self {
            name: say::sample(name),
            input: Input::File(input),
            answer: answer.map(Answer::File),
        }
    }

    fn in_folder(folder: &Path, name: &str, names: &Names) -> Self {
        let path = folder.join(name);
        let answer = names.answer_of(name).map(|answer| Answer::File(folder.join(answer)));
        Self { name: say::verbatim(&path), input: Input::File(path), answer }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.input {
            Input::File(path) | Input::Earlier { path, .. } => Some(path),
            Input::PrintedBy(_) | Input::Text(_) => None,
        }
    }

    /// The input, if the problem stores it as text that can be read.
    pub fn stored_input(&self) -> Option<String> {
        match &self.input {
            Input::File(path) => files::read(path).ok().map(text::with_final_newline),
            Input::Text(text) => Some(text.clone()),
            Input::PrintedBy(_) | Input::Earlier { .. } => None,
        }
    }

    pub fn uses(&self, file: &Path) -> bool {
        let is_it = |own: &Path| own.file_name() == file.file_name() && files::is_same(own, file);
        self.path().is_some_and(is_it)
            || matches!(&self.answer, Some(Answer::File(own)) if is_it(own))
    }
}

/// Among the `names` in a problem's own folder. Adds what looks like a case but is none to `unused`.
pub(crate) fn in_problem_folder(
    folder: &Path,
    names: &[String],
    is_from_hub: bool,
    unused: &mut Vec<(Unused, PathBuf)>,
) -> Vec<CaseFile> {
    let index = Names::new(names);
    let mut cases = Vec::new();
    for name in names.iter().sorted_by_key(|name| !name.starts_with("sample")) {
        let has_answer = || index.answer_of(name).is_some();
        // BaekjoonHub saves a lone sample under the names that people use for their own runs.
        let is_filled = || folder.join(name).metadata().is_ok_and(|file| file.len() > 0);
        if index.is_scratch(name) && !(is_from_hub && has_answer() && is_filled()) {
            // Beside a lone one there is nothing to miss.
            if has_answer() {
                unused.push((Unused::Scratch, folder.join(name)));
            }
        } else if index.is_plainly_an_input(name) || index.is_input(name) && has_answer() {
            cases.push(CaseFile::in_folder(folder, name, &index));
        } else if index.is_input(name) && name.ends_with(".txt") {
            unused.push((Unused::InputWithoutAnswer, folder.join(name)));
        } else if index.is_plainly_an_answer(name) {
            unused.push((Unused::AnswerWithoutInput, folder.join(name)));
        }
    }
    cases
}

/// In a folder and below it, in one input file, or in a table of examples.
pub(crate) fn at(path: &Path) -> Result<Cases> {
    if path.is_dir() {
        return under(path);
    }
    ensure!(path.is_file(), say::no_such_cases(path));
    if let Some(Table { examples, warnings, .. }) = Table::pasted(path, &files::read(path)?)? {
        return Ok(Cases { cases: examples, unused: Vec::new(), warnings });
    }
    let folder = path.parent().unwrap_or(path);
    let beside = names_under(&folder.join("."), 1)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let cases = vec![CaseFile::in_folder(folder, &name, &Names::new(&beside))];
    Ok(Cases { cases, unused: Vec::new(), warnings: Vec::new() })
}

fn under(folder: &Path) -> Result<Cases> {
    let names = names_under(folder, usize::MAX)?;
    let index = Names::new(&names);
    let inputs = names
        .iter()
        .filter(|name| index.is_input(name) || index.is_plainly_an_input(name))
        .collect_vec();
    ensure!(!inputs.is_empty(), say::no_inputs_in(folder));
    let answers = inputs.iter().filter_map(|name| index.answer_of(name)).collect_vec();
    let unused =
        names.iter().filter(|name| !inputs.contains(name) && !answers.contains(&name.as_str()));
    Ok(Cases {
        warnings: Vec::new(),
        unused: unused.map(|name| folder.join(name)).collect(),
        cases: inputs.iter().map(|name| CaseFile::in_folder(folder, name, &index)).collect(),
    })
}

/// The paths of its files, from `folder`. Hidden ones are left out.
fn names_under(folder: &Path, depth: usize) -> Result<Vec<String>> {
    let walk = WalkDir::new(folder).max_depth(depth).follow_links(true).sort_by_file_name();
    let mut names = Vec::new();
    for entry in walk.into_iter().filter_entry(is_shown) {
        let entry = entry.with_context(|| say::cannot_read(folder))?;
        if entry.file_type().is_file() {
            names.push(entry.path().strip_prefix(folder)?.to_string_lossy().into_owned());
        }
    }
    Ok(names)
}

fn is_shown(entry: &DirEntry) -> bool {
    entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
}
