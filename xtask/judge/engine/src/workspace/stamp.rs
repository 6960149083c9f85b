//! The header of a submission, and the checksums in it.
//!
//! Git keeps no file times, and what rustc calls unused differs between toolchains. So a
//! submission is fresh if the code that went in is the same, whatever would come out today.
//! Only the bundler's parser can tell which code that is. But if no file has changed at all,
//! nobody need ask it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use support::files;
use text::{checksum, trimmed};
use walkdir::WalkDir;

use crate::workspace::{Package, ProblemCrate, Workspace};

const PREFIX: &str = "// Sums: ";
/// What the first two releases wrote, with no checksum of the files.
const OLD_PREFIX: &str = "// Checksums of the sources and of this file: ";

pub struct Stamp {
    /// Of the code that went in.
    pub code: String,
    /// Of [`source_files`], unless the code came from others too.
    pub files: Option<String>,
    /// Nobody has edited the submission.
    pub is_intact: bool,
}

impl Stamp {
    pub fn read(submission: &str) -> Option<Self> {
        let split_at = |prefix: &str| submission.split_once(&format!("\n{prefix}"));
        let (header, rest) = split_at(PREFIX).or_else(|| split_at(OLD_PREFIX))?;
        let (checksums, body) = rest.split_once('\n')?;
        let mut checksums = checksums.split_whitespace().map(String::from);
        let code = checksums.next()?;
        let is_intact = checksums.next()? == of_submission(header, body);
        Some(Self { code, is_intact, files: checksums.next() })
    }
}

/// `body` under its header.
pub fn finish(problem: &ProblemCrate, code: &str, files: Option<&str>, body: &str) -> String {
    let header = header(problem);
    let body = format!("\n{body}");
    let own = of_submission(&header, &body);
    let checksums = [code, &own].into_iter().chain(files).join(" ");
    format!("{header}\n{PREFIX}{checksums}\n{body}")
}

fn of_submission(header: &str, body: &str) -> String {
    checksum(&trimmed(&format!("{header}\n{body}")))
}

/// Covers [`source_files`], and what the manifests say that decides a bundle.
pub fn of_files(workspace: &Workspace, problem: &ProblemCrate) -> Result<String> {
    let mut parts = vec![header(problem), problem.judge.crates.join(",")];
    for package in packages(workspace, problem) {
        parts.push(format!("{:?}", package.features));
        for target in &package.targets {
            if !["test", "bench", "example"].iter().any(|kind| target.is(kind)) {
                parts.push(format!("{} {}", relative(&target.source, package), target.edition));
            }
        }
        for dependency in &package.dependencies {
            let is_member = dependency.path.is_some();
            parts.push(format!(
                "{is_member} {:?}",
                crate::workspace::Dependency { path: None, ..dependency.clone() }
            ));
        }
        for file in files_of(package) {
            parts.push(relative(&file, package));
            parts.push(files::read(&file)?);
        }
    }
    parts.push(problem.binary.name.clone());
    Ok(checksum(&parts.join("\0"))[4..].into())
}

/// All that lies under `src/`, but for the lab, in the problem and in the libraries that it uses.
pub fn source_files(workspace: &Workspace, problem: &ProblemCrate) -> Vec<PathBuf> {
    packages(workspace, problem).into_iter().flat_map(files_of).collect()
}

fn packages<'a>(workspace: &'a Workspace, problem: &'a ProblemCrate) -> Vec<&'a Package> {
    let mut packages = vec![&problem.package];
    let mut next = 0;
    while let Some(&package) = packages.get(next) {
        for dependency in package.dependencies.iter().filter(|dependency| !dependency.is_optional) {
            let member = workspace.member_for(dependency);
            packages
                .extend(member.filter(|member| packages.iter().all(|known| known.id != member.id)));
        }
        next += 1;
    }
    packages
}

fn files_of(package: &Package) -> Vec<PathBuf> {
    let source = package.folder.join("src");
    let entries = WalkDir::new(&source).follow_links(true).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.path() != source.join("lab")).flatten();
    let paths = entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
    paths.filter(|path| path.extension().is_some_and(|end| end == "rs")).collect()
}

/// The same on every system and in every checkout.
fn relative(file: &Path, package: &Package) -> String {
    let parts = file.strip_prefix(&package.folder).unwrap_or(file).iter();
    parts.map(|part| part.to_string_lossy()).join("/")
}

pub fn header(problem: &ProblemCrate) -> String {
    let mut lines = vec![problem.title().to_owned(), problem.judge.url.clone()];
    if problem.judge.function_call {
        let note = "This file suits a judge that feeds stdin. Programmers is not one: it calls a function.";
        lines.push(note.into());
    }
    let name = &problem.name;
    lines.push(if problem.is_practice {
        format!(
            "@generated by `cargo xtask bundle {name} --file`. Edit your source, not this file."
        )
    } else {
        format!("@generated by `cargo xtask bundle {name}`. Edit the crate, not this file.")
    });
    lines.retain(|line| !line.is_empty());
    lines
        .iter()
        .map(|line| format!("// {}", line.replace(breaks_a_comment, " ").trim_end()))
        .join("\n")
}

/// A line end would close it, and rustc refuses marks that turn text around.
fn breaks_a_comment(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
