//! Folders of `NAME.in` files with their answers.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

#[derive(Clone, Debug)]
pub struct Sample {
    pub name: String,
    pub input: PathBuf,
    /// `NAME.out`, or else `NAME.ans`.
    pub answer: Option<PathBuf>,
}

/// The samples in `folder`: `sample-1`, `sample-2` and so on, then the others by name.
/// A folder that does not exist has none.
pub fn list(folder: &Path) -> io::Result<Vec<Sample>> {
    Ok(files(folder, "in")?.into_iter().map(sample).sorted_by_cached_key(order).collect())
}

fn order(sample: &Sample) -> (u64, String) {
    let number = sample.name.strip_prefix("sample-").and_then(|n| n.parse().ok());
    (number.unwrap_or(u64::MAX), sample.name.clone())
}

fn sample(input: PathBuf) -> Sample {
    Sample {
        name: input.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        answer: ["out", "ans"].iter().map(|end| input.with_extension(end)).find(|p| p.is_file()),
        input,
    }
}

/// The files in `folder` that have `extension`, hidden ones aside.
pub fn files(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let paths: Vec<PathBuf> = entries.map_ok(|entry| entry.path()).try_collect()?;
    Ok(paths.into_iter().filter(|path| is_wanted(path, extension)).sorted().collect())
}

fn is_wanted(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|end| end == extension)
        && !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Reads a file, however an editor saved it.
pub fn read(path: &Path) -> io::Result<String> {
    match fs::read(path) {
        Ok(bytes) => Ok(text::decode(&bytes)),
        Err(error) => {
            Err(io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display())))
        }
    }
}
