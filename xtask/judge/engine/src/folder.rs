//! A problem as a folder, in the layout of testcase.ac's problem data.
//!
//! A file that looks as if it had a part to play is either used, or named with the reason why not.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Result};
use itertools::Itertools;
use runner::{Language, Site};
use support::{files, pattern, say};

use crate::case_files::{self, Answer, CaseFile, Input};
use crate::metadata::Metadata;
use crate::unused::Unused;
use crate::{Roles, Script};

const FORMAT_FILE: &str = "format.txt";
const ROLE_PREFIXES: [&str; 5] = ["correct", "generator", "singlegen", "validator", "checker"];
/// Sources that we cannot run.
const OTHER_LANGUAGES: [&str; 10] =
    ["cs", "rb", "swift", "ts", "php", "pl", "hs", "scala", "sh", "d"];

#[derive(Default)]
pub struct Folder {
    pub files: Vec<CaseFile>,
    pub roles: Roles,
    pub metadata: Metadata,
    /// The problem's address, if BaekjoonHub has saved the folder.
    pub hub_link: Option<String>,
    pub unused: Vec<(Unused, PathBuf)>,
}

struct Listing<'a> {
    path: &'a Path,
    names: Vec<String>,
    metadata: &'a Metadata,
}

impl Folder {
    pub fn read(path: &Path) -> Result<Self> {
        let metadata = Metadata::read(&path.join("metadata.yaml"))?;
        let listing = Listing { path, names: file_names(path)?, metadata: &metadata };
        if let Some(script) = listing.scripts("interactor").pop() {
            bail!(say::interactive(&script.path));
        }
        let mut correct = listing.scripts("correct").into_iter();
        let roles = Roles {
            trusted: correct.next(),
            other_trusted: correct.take(1).collect(),
            generators: listing.scripts("generator"),
            validator: listing.scripts("validator.").into_iter().next(),
            checker: listing.scripts("checker.").into_iter().next(),
            format: listing.starting_with(FORMAT_FILE).next().map(|name| path.join(name)),
        };

        let samples = lab_kit::samples::list(&path.join("samples")).unwrap_or_default();
        let mut files = samples.into_iter().map(CaseFile::of_sample).collect_vec();
        let mut unused = listing.unused_programs(&roles);
        let hub_link = hub_link(&path.join("README.md"));
        let is_from_hub = hub_link.is_some();
        files.extend(case_files::in_problem_folder(path, &listing.names, is_from_hub, &mut unused));
        files.extend(listing.scripts("singlegen").into_iter().map(single_generator));
        if metadata.has_no_input {
            files.push(CaseFile {
                name: say::the_empty_input(),
                input: Input::Text(String::new()),
                answer: None,
            });
        }
        unused.retain(|(_, file)| !files.iter().any(|case| case.uses(file)));

        Ok(Self { files, roles, metadata, hub_link, unused })
    }
}

/// The link to a site that we know, as BaekjoonHub writes it at the top of a README.
fn hub_link(readme: &Path) -> Option<String> {
    let text = files::read(readme).ok()?;
    let link = pattern(r"\[문제 링크\]\((\S+)\)").captures(&text)?.get(1)?.as_str();
    Site::of_link(link).map(|_| link.into())
}

fn file_names(folder: &Path) -> Result<Vec<String>> {
    let entries = fs::read_dir(folder).with_context(|| say::cannot_read(folder))?;
    let files = entries.flatten().filter(|entry| entry.path().is_file());
    Ok(files.map(|entry| entry.file_name().to_string_lossy().into_owned()).sorted().collect())
}

fn single_generator(script: Script) -> CaseFile {
    let answer = script.path.with_added_extension("out");
    CaseFile {
        name: say::verbatim(&script.path),
        answer: answer.is_file().then_some(Answer::File(answer)),
        input: Input::PrintedBy(script),
    }
}

impl Listing<'_> {
    fn starting_with<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a String> {
        self.names.iter().filter(move |name| name.to_lowercase().starts_with(prefix))
    }

    fn scripts(&self, prefix: &str) -> Vec<Script> {
        let mut names =
            self.starting_with(prefix).filter(|name| runner::can_run(name.as_ref())).collect_vec();
        // What an editor compiled beside a source is the same program again.
        if names.iter().any(|name| Language::of_file(name.as_ref()).is_some()) {
            names.retain(|name| Language::of_file(name.as_ref()).is_some());
        }
        let script = |name: &String| Script {
            path: self.path.join(name),
            dialect: self.metadata.dialect_of(name),
        };
        names.into_iter().map(script).collect()
    }

    fn unused_programs(&self, roles: &Roles) -> Vec<(Unused, PathBuf)> {
        let mut unused = Vec::new();
        for (prefix, reason) in
            [("checker", Unused::OtherChecker), ("validator", Unused::OtherValidator)]
        {
            for script in self.scripts(prefix) {
                if roles.all().all(|used| used.path != script.path) {
                    unused.push((reason, script.path));
                }
            }
        }
        for prefix in ROLE_PREFIXES {
            // One trusted solution is enough.
            if prefix == "correct" && roles.trusted.is_some() {
                continue;
            }
            for name in self.starting_with(prefix) {
                if name.rsplit_once('.').is_some_and(|(_, end)| OTHER_LANGUAGES.contains(&end)) {
                    unused.push((Unused::UnknownLanguage, self.path.join(name)));
                }
            }
        }
        unused
    }
}
