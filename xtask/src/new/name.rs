//! A name that cargo, rustc and every file system will take for a problem.

use std::fs;

use anyhow::{bail, ensure, Result};

use engine::workspace::{ProblemCrate, Workspace};

/// Taken by Rust, by cargo's folders, by Windows, or by what a problem's crate holds.
const RESERVED: &str = "std core alloc test proc_macro gen build deps examples incremental target \
    con prn aux nul lab speed steps snapshots properties";

pub struct Name(String);

impl Name {
    pub fn of(problem: &ProblemCrate) -> Self {
        Self(problem.name.clone())
    }

    pub fn vacant(workspace: &Workspace, text: &str) -> Result<Self> {
        let is_allowed =
            |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-' || c == '_';
        ensure!(
            text.starts_with(|c: char| c.is_ascii_lowercase())
                && text.chars().all(is_allowed)
                && text.len() <= 64,
            "{text:?} cannot name a crate: use up to 64 of a-z, 0-9, - and _, \
             starting with a letter, as in boj-14503"
        );
        let name = Self(text.into());
        let library = name.library();
        let is_device = library.len() == 4
            && ["com", "lpt"].contains(&library.trim_end_matches(char::is_numeric));
        let is_keyword = syn::parse_str::<syn::Ident>(&library).is_err();
        if is_keyword
            || is_device
            || library.ends_with("_lab")
            || RESERVED.split(' ').any(|word| word == library)
        {
            bail!("{text:?} is reserved; choose another name");
        }

        ensure!(
            workspace.root.join(text).symlink_metadata().is_err(),
            "{text:?} is taken: that folder exists already"
        );
        // A dependency of the same name would make `cargo -p NAME` ambiguous.
        let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
        let locked =
            lock.lines().filter_map(|line| line.strip_prefix("name = \"")?.strip_suffix('"'));
        let mut packages =
            workspace.members.iter().map(|member| member.name.as_str()).chain(locked);
        match packages.find(|other| other.replace('-', "_") == library) {
            Some(other) => {
                bail!("{text:?} is taken: the workspace has or uses a package named {other}")
            }
            None => Ok(name),
        }
    }

    pub fn package(&self) -> &str {
        &self.0
    }

    pub fn library(&self) -> String {
        self.0.replace('-', "_")
    }

    pub fn lab_type(&self) -> String {
        let capitalised = |word: &str| -> String {
            word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
        };
        self.0.split(['-', '_']).map(capitalised).collect::<String>() + "Lab"
    }
}
