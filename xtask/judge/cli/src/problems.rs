//! From a command's first argument to a problem, which a statement may give or add to.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use engine::{BuiltIn, Problem};
use inputs::statement;
use itertools::Itertools;

pub fn find(argument: &str, built_in: &[BuiltIn]) -> Result<Problem> {
    let path = Path::new(argument);
    let found = Problem::find(argument, built_in);
    if found.is_err() && path.is_file() {
        return Problem::of_statement(path, statement::read(path)?);
    }
    let mut problem = found?;
    // A crate's README is a lesson.
    if problem.package.is_some() || problem.is_built_in() {
        return Ok(problem);
    }
    let Some(file) = statement_in(&problem.folder) else { return Ok(problem) };
    let has_own_inputs = !problem.files.is_empty()
        || problem.roles.all().next().is_some()
        || problem.roles.format.is_some();
    match statement::read(&file) {
        Ok(statement) => problem.add_statement(statement),
        // Any project has a README, and the cases may yet come by an option.
        Err(_) if has_own_inputs || !statement::has_a_sites_link(&file) => {}
        Err(error) => return Err(error),
    }
    Ok(problem)
}

fn statement_in(folder: &Path) -> Option<PathBuf> {
    let is_its_name =
        support::pattern(r"(?i)\A(readme\.md|(statement|problem|문제)\.(md|txt|html?))\z");
    let entries = fs::read_dir(folder).ok()?.flatten();
    let files = entries.filter(|entry| is_its_name.is_match(&entry.file_name().to_string_lossy()));
    // One that is named as a statement comes before a README.
    files.map(|entry| entry.path()).sorted_by_key(|path| path.ends_with("README.md")).next()
}
