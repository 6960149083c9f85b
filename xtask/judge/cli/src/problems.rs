//! From a command's first argument to a problem, which a statement may give or add to.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Result};
use engine::{BuiltIn, Problem, Statement};
use inputs::statement;
use itertools::Itertools;
use runner::{Language, Site, Source};
use support::say;
use syntax::Syntax;

use crate::catalogue;

pub fn find(argument: &str, built_in: &[BuiltIn]) -> Result<Problem> {
    find_for(argument, built_in, &[])
}

/// A statement's columns are put in the order of those `sources` that have their names.
pub fn find_for(argument: &str, built_in: &[BuiltIn], sources: &[&Path]) -> Result<Problem> {
    let path = Path::new(argument);
    let found = Problem::find(argument, built_in);
    if found.is_err() && path.is_file() {
        ensure!(!runner::can_run(path), say::name_the_problem_first(path));
        return Problem::of_statement(path, read(path, sources)?);
    }
    let mut problem = found.or_else(|error| catalogue::find(argument, built_in).ok_or(error))?;
    // A crate's README is a lesson.
    if problem.package.is_some() || problem.is_built_in() {
        return Ok(problem);
    }
    let Some(file) = statement_in(&problem.folder) else { return Ok(problem) };
    let has_own_inputs = !problem.files.is_empty()
        || problem.roles.all().next().is_some()
        || problem.roles.format.is_some();
    let is_of_programmers = problem.site.is_some_and(|site| site.name == Site::PROGRAMMERS.name);
    match read(&file, sources) {
        Ok(statement) => problem.add_statement(statement),
        // Any project has a README, and the cases may yet come by an option.
        Err(_) if has_own_inputs || !is_of_programmers => {}
        Err(error) => return Err(error),
    }
    Ok(problem)
}

fn read(file: &Path, sources: &[&Path]) -> Result<Statement> {
    let mut statement = statement::read(file)?;
    let columns = statement.parameters.iter().sorted().collect_vec();
    let named = sources.iter().filter_map(|&source| Some((source, parameters_in(source)?)));
    let named =
        named.filter(|(_, names)| names.iter().sorted().collect_vec() == columns).collect_vec();
    let Some((first, order)) = named.first() else { return Ok(statement) };
    // A site passes arguments by position, so only one order can be right.
    if let Some((other, names)) = named.iter().find(|(_, names)| names != order) {
        bail!(say::orders_differ(*first, order.join(", "), *other, names.join(", ")));
    }
    statement.order_by(order);
    Ok(statement)
}

fn parameters_in(file: &Path) -> Option<Vec<String>> {
    let source = Source::read(file, Language::of_file(file)?).ok()?;
    Some(Syntax::of(&source)?.parameters())
}

fn statement_in(folder: &Path) -> Option<PathBuf> {
    let is_its_name =
        support::pattern(r"(?i)\A(readme\.md|(statement|problem|문제)\.(md|txt|html?))\z");
    let entries = fs::read_dir(folder).ok()?.flatten();
    let files = entries.filter(|entry| is_its_name.is_match(&entry.file_name().to_string_lossy()));
    // One that is named as a statement comes before a README.
    files.map(|entry| entry.path()).sorted_by_key(|path| path.ends_with("README.md")).next()
}
