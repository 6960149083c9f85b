//! The input that the user named.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::problem::{Problem, Refused};
use crate::ui;

const MAX_INPUT_MIB: usize = 1;

/// Its name and its text.
pub fn read(problem: &Problem, given: Option<&Path>) -> Result<(String, String)> {
    if given == Some(Path::new("-")) {
        if io::stdin().is_terminal() {
            ui::note("Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter).");
        }
        return Ok(("stdin".into(), decode(io::stdin())?));
    }
    let samples = || problem.files.iter().filter_map(|file| file.path());
    let path = match given {
        None => samples()
            .next()
            .with_context(|| format!("{} has no samples; name a file", problem.name))?,
        Some(path) if path.exists() && !path.is_dir() => path,
        Some(name) => {
            let is_named =
                |path: &&Path| path.file_stem() == Some(name.as_os_str()) || path.ends_with(name);
            samples().find(is_named).with_context(|| {
                let known = samples()
                    .filter_map(Path::file_stem)
                    .map(|stem| stem.to_string_lossy())
                    .join(", ");
                format!("there is no file or sample named {name:?}; the samples are: {known}")
            })?
        }
    };
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok((path.file_name().unwrap_or_default().to_string_lossy().into(), decode(file)?))
}

fn decode(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take((MAX_INPUT_MIB << 20) as u64 + 1).read_to_end(&mut bytes)?;
    let bytes =
        if bytes.len() > MAX_INPUT_MIB << 20 { bytes } else { crate::text::as_unicode(bytes) };
    Ok(grid_common::decode(&bytes, MAX_INPUT_MIB).map_err(|error| Refused(error.to_string()))?)
}
