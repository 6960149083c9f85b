//! Changes to files that happen all together or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use support::terminal;

use support::{files, interrupt, layout};

#[derive(Default)]
pub struct Changes {
    files: Vec<FileChange>,
    folders: Vec<PathBuf>,
}

struct FileChange {
    path: PathBuf,
    /// `None` for a new file.
    old: Option<String>,
    /// With LF line ends.
    new: String,
}

impl Changes {
    pub fn create(&mut self, path: PathBuf, text: String) -> Result<()> {
        ensure!(!self.exists(&path), "{} exists already; move it away first", layout::path(&path));
        self.files.push(FileChange { path, old: None, new: text });
        Ok(())
    }

    pub fn create_folder(&mut self, path: PathBuf) {
        self.folders.push(path);
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.files.iter().any(|change| change.path == path) || path.symlink_metadata().is_ok()
    }

    /// Lets `edit` change the text of a file, which may be one that is yet to be created.
    pub fn edit<T>(
        &mut self,
        path: &Path,
        edit: impl FnOnce(&mut String) -> Result<T>,
    ) -> Result<T> {
        let index =
            self.files.iter().position(|change| change.path == path).unwrap_or(self.files.len());
        if index == self.files.len() {
            let old = fs::read_to_string(path)
                .with_context(|| format!("cannot read {}", layout::path(path)))?;
            self.files.push(FileChange {
                path: path.into(),
                new: old.replace("\r\n", "\n"),
                old: Some(old),
            });
        }
        edit(&mut self.files[index].new).with_context(|| layout::path(path))
    }

    /// Makes the changes, and takes them back unless `check` then passes. Ctrl-C takes them back
    /// too. Returns the number of new files.
    pub fn apply(mut self, check: impl FnOnce() -> Result<()>) -> Result<usize> {
        interrupt::catch();
        // New files first, so that no manifest ever names what is not there yet.
        self.files.sort_by_key(|change| change.old.is_some());
        let folders = self.missing_folders();
        let mut made = Vec::new();
        let result = self.make(&folders, &mut made).and_then(|()| check()).and(interrupt::check());
        if result.is_err() {
            for change in made.iter().rev() {
                change.take_back();
            }
            for folder in folders.iter().rev() {
                // Only if empty: whatever else has come to be there is not ours.
                let _ = fs::remove_dir(folder);
            }
        }
        result.map(|()| self.files.iter().filter(|change| change.old.is_none()).count())
    }

    /// Each after the one that holds it.
    fn missing_folders(&self) -> Vec<&Path> {
        let parents = self.files.iter().filter_map(|change| change.path.parent());
        let mut missing = Vec::new();
        for folder in parents.chain(self.folders.iter().map(PathBuf::as_path)) {
            missing.extend(folder.ancestors().take_while(|above| !above.exists()));
        }
        missing.sort();
        missing
    }

    fn make<'a>(&'a self, folders: &[&Path], made: &mut Vec<&'a FileChange>) -> Result<()> {
        for folder in folders {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot create {}", layout::path(folder)))?;
        }
        for change in &self.files {
            change.make()?;
            made.push(change);
        }
        Ok(())
    }
}

impl FileChange {
    fn make(&self) -> Result<()> {
        match &self.old {
            None => files::create(&self.path, &self.new),
            Some(old) if old.contains("\r\n") => {
                files::replace(&self.path, self.new.replace('\n', "\r\n"))
            }
            Some(_) => files::replace(&self.path, &self.new),
        }
    }

    fn take_back(&self) {
        let undone = match &self.old {
            None => fs::remove_file(&self.path).map_err(Into::into),
            Some(old) => files::replace(&self.path, old),
        };
        if let Err(error) = undone {
            terminal::eprint(format!(
                "{} could not be put back: {error:#}",
                layout::path(&self.path)
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_at_any_point_takes_everything_back() {
        for is_blocked in [true, false] {
            let root = tempfile::tempdir().unwrap();
            let path = |name: &str| root.path().join(name);
            fs::write(path("Cargo.toml"), "old\r\n").unwrap();
            let mut changes = Changes::default();
            changes.create(path("new/src/main.rs"), "new".into()).unwrap();
            changes.create(path("late"), "new".into()).unwrap();
            changes
                .edit(&path("Cargo.toml"), |text| Ok(std::mem::replace(text, "new\n".into())))
                .unwrap();
            if is_blocked {
                fs::write(path("late"), "the user's").unwrap();
            }

            let check = || {
                assert_eq!(fs::read_to_string(path("Cargo.toml")).unwrap(), "new\r\n");
                anyhow::bail!("it does not compile")
            };
            assert!(changes.apply(check).is_err());
            assert_eq!(fs::read_to_string(path("Cargo.toml")).unwrap(), "old\r\n");
            assert_eq!(
                fs::read_to_string(path("late")).ok().as_deref(),
                is_blocked.then_some("the user's")
            );
            assert!(!path("new").exists());
        }
    }
}
