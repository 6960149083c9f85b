//! Inputs that are stored, and finding the answer that belongs to each.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use itertools::Itertools;
use lab_kit::samples::Sample;
use walkdir::WalkDir;

use super::helpers::Script;
use crate::program::{self, Settings};
use crate::text::{self, pattern};
use crate::ui;

#[derive(Clone, Debug)]
pub struct CaseFile {
    /// What a report calls it.
    pub name: String,
    pub input: Input,
    pub answer: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub enum Input {
    File(PathBuf),
    PrintedBy(Script),
    Empty,
}

impl CaseFile {
    pub fn of_sample(Sample { name, input, answer }: Sample) -> Self {
        Self { name: format!("sample {name}"), input: Input::File(input), answer }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.input {
            Input::File(path) => Some(path),
            Input::PrintedBy(_) | Input::Empty => None,
        }
    }

    pub fn read(&self, settings: &Settings) -> Result<String> {
        match &self.input {
            Input::File(path) => text::read(path).map(text::with_final_newline),
            Input::PrintedBy(script) => script.output(settings),
            Input::Empty => Ok(String::new()),
        }
    }
}

/// Among the `names` in a problem's own folder. A bare `input.txt` there is somebody's scratch.
pub fn in_problem_folder(folder: &Path, names: &[String]) -> Vec<CaseFile> {
    let input = pattern(r"(?i)^testcase|^sample_input|\.in($|\.|\d)");
    let answer = pattern(r"(?i)\.(out|ans)($|\.)");
    let is_input = |name: &str| input.is_match(name) && !answer.is_match(name);
    let mut files = paired(folder, names, is_input);
    files.sort_by_key(|file| {
        !file
            .path()
            .and_then(Path::file_name)
            .is_some_and(|name| name.to_string_lossy().starts_with("sample"))
    });
    files
}

/// The cases in `folder` and below it, and the files that are not part of any.
pub fn under(folder: &Path) -> Result<(Vec<CaseFile>, Vec<PathBuf>)> {
    ensure!(folder.is_dir(), "--cases needs a folder, and {} is not one", folder.display());
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries: Vec<_> = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
        .try_collect()?;
    let paths =
        entries.iter().filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::path);
    let names = paths
        .flat_map(|path| path.strip_prefix(folder))
        .map(|name| name.to_string_lossy().into_owned())
        .collect_vec();

    let (input, answer) = (pattern(INPUT), pattern(r"(?i)\.(out|ans)($|\.)|output[^/\\]*$"));
    let files = paired(folder, &names, |name| input.is_match(name) && !answer.is_match(name));
    ensure!(!files.is_empty(), "there is no NAME.in or input file in {}", folder.display());
    let is_used = |path: &PathBuf| {
        files.iter().any(|file| [file.path(), file.answer.as_deref()].contains(&Some(path)))
    };
    let unused = names.iter().map(|name| folder.join(name)).filter(|path| !is_used(path)).collect();
    Ok((files, unused))
}

/// `in` or `input` as a word of a path: `1.in`, `in/1.txt`, `sample_input.txt`, `input3.txt`.
const INPUT: &str = r"(?i)(^|[^a-z])in(put)?(s?(?:$|[^a-z]))";

fn paired(folder: &Path, names: &[String], is_input: impl Fn(&str) -> bool) -> Vec<CaseFile> {
    let by_lower_case: HashMap<String, &String> =
        names.iter().map(|name| (name.to_lowercase(), name)).collect();
    let input = pattern(INPUT);
    let answer_of = |name: &str| {
        let name = name.to_lowercase();
        let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
        let replaced = ["${1}out${2}${3}", "${1}ans${3}", "${1}answer${3}"]
            .map(|with| input.replace_all(&name, with).into_owned());
        let guesses = ["out", "ans"].map(|end| format!("{stem}.{end}")).into_iter().chain(replaced);
        guesses
            .filter(|guess| *guess != name)
            .find_map(|guess| by_lower_case.get(&guess))
            .map(|answer| folder.join(answer))
    };
    let inputs = names.iter().filter(|name| {
        is_input(name) && !name.starts_with('.') && !program::can_run(name.as_ref())
    });
    let file = |name: &String| {
        let path = folder.join(name);
        CaseFile { name: ui::path(&path), input: Input::File(path), answer: answer_of(name) }
    };
    inputs.map(file).collect()
}
