//! A problem's folder, as the makings of a crate.

use std::cell::LazyCell;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure, Context, Result};
use engine::{Case, Origin, Problem, Sources};
use itertools::Itertools;
use runner::{Language, Mode};
use support::{files, layout, say, Message};

use super::companion::{Statement, Test};

/// Besides programs and cases, a problem may need its settings and its programs' headers.
const OTHER_FILES: [&str; 2] = ["metadata.yaml", "format.txt"];
const HEADER_EXTENSIONS: [&str; 2] = ["h", "hpp"];

pub struct ImportedProblem {
    pub statement: Statement,
    /// What the folder holds that has no part in the problem.
    pub left_out: Vec<PathBuf>,
    /// The names of the inputs whose answers are the trusted solution's.
    pub answered_by_a_run: Vec<Message>,
}

/// The cases that have or can get answers become samples, and the programs keep their names.
pub fn read(folder: &Path) -> Result<ImportedProblem> {
    let problem = Problem::of_folder(folder, None)?;
    let is_a_problem = !problem.files.is_empty() || problem.roles.all().next().is_some();
    ensure!(is_a_problem, "{} has no samples and no programs of a problem", layout::path(folder));

    let mut statement = Statement::blank(&problem.title);
    statement.url = Some(problem.link.clone());
    statement.time_limit = Some(problem.limits.time.as_millis() as f64);
    statement.memory_limit = Some((problem.limits.memory_bytes >> 20) as f64);
    statement.has_own_limits = problem.has_own_limits;

    let mut samples = Vec::new();
    let mut answered_by_a_run = Vec::new();
    // A trusted solution is built only if an input has no answer.
    let sources = LazyCell::new(|| Sources::for_stored_cases(&problem, None));
    for case in &problem.files {
        let Some(input) = case.stored_input() else { continue };
        let output = match &case.answer {
            Some(answer) => answer.read()?,
            None if problem.roles.trusted.is_none() => continue,
            None => {
                let sources = sources.as_ref().map_err(|error| anyhow!("{error:#}"))?;
                let solved = sources.solve(Case::new(&*input, Origin::InputFile), Mode::Fresh);
                answered_by_a_run.push(case.name.clone());
                format!("{}\n", solved.with_context(|| case.name.clone())?.answer_text())
            }
        };
        statement.tests.push(Test { input, output });
        samples.push(case);
    }

    let mut left_out = Vec::new();
    for path in entries(folder)? {
        if samples.iter().any(|sample| sample.uses(&path)) {
            continue;
        }
        if path.is_file() && has_a_part(&path, &problem) {
            add(&mut statement, &path)?;
            // The crate lies elsewhere, where this header could not be found.
            if let Some(testlib) = runner::testlib_of(&path) {
                add(&mut statement, &testlib)?;
            }
        } else {
            left_out.push(path);
        }
    }
    Ok(ImportedProblem { statement, left_out, answered_by_a_run })
}

/// What lies in the folder and in its `samples/`, but for hidden files.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let samples = folder.join("samples");
    let own = fs::read_dir(folder).with_context(|| say::cannot_read(folder))?;
    let all = own.chain(fs::read_dir(&samples).into_iter().flatten()).flatten();
    let shown = all.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    Ok(shown.map(|entry| entry.path()).filter(|path| *path != samples).sorted().collect())
}

fn has_a_part(file: &Path, problem: &Problem) -> bool {
    // Cargo would run a file of this name as the crate's build script.
    let is_program = Language::of_file(file).is_some() && !file.ends_with("build.rs");
    is_program
        || OTHER_FILES.iter().any(|name| file.ends_with(name))
        || file.extension().is_some_and(|end| HEADER_EXTENSIONS.iter().any(|header| end == *header))
        || problem.files.iter().any(|case| case.uses(file))
}

fn add(statement: &mut Statement, file: &Path) -> Result<()> {
    let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if statement.files.iter().all(|(known, _)| *known != name) {
        statement.files.push((name, files::read(file)?));
    }
    Ok(())
}
