//! Changes to files that happen all together or not at all.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};

use crate::ui;

#[derive(Default)]
pub struct Changes {
    files: BTreeMap<PathBuf, Change>,
    folders: Vec<PathBuf>,
}

struct Change {
    /// `None` for a new file.
    old: Option<String>,
    /// With LF line ends.
    new: String,
}

impl Changes {
    pub fn create(&mut self, path: PathBuf, text: String) -> Result<()> {
        ensure!(!self.exists(&path), "{} exists already; move it away first", ui::path(&path));
        self.files.insert(path, Change { old: None, new: text });
        Ok(())
    }

    pub fn create_folder(&mut self, path: PathBuf) {
        self.folders.push(path);
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.files.contains_key(path) || path.symlink_metadata().is_ok()
    }

    /// Lets `edit` change the text of a file, which may be one that is yet to be created.
    pub fn edit<T>(
        &mut self,
        path: &Path,
        edit: impl FnOnce(&mut String) -> Result<T>,
    ) -> Result<T> {
        let change = match self.files.remove(path) {
            Some(change) => change,
            None => {
                let old = fs::read_to_string(path)
                    .with_context(|| format!("cannot read {}", ui::path(path)))?;
                Change { new: old.replace("\r\n", "\n"), old: Some(old) }
            }
        };
        edit(&mut self.files.entry(path.into()).or_insert(change).new)
            .with_context(|| ui::path(path))
    }

    /// Returns the number of new files.
    pub fn apply(self) -> Result<usize> {
        let wanted = self
            .files
            .keys()
            .filter_map(|path| path.parent())
            .chain(self.folders.iter().map(PathBuf::as_path));
        let new_folders: Vec<&Path> =
            wanted.flat_map(|folder| folder.ancestors().take_while(|f| !f.exists())).collect();
        let write_all = || -> Result<()> {
            for folder in &new_folders {
                fs::create_dir_all(folder)
                    .with_context(|| format!("cannot create {}", ui::path(folder)))?;
            }
            for (path, Change { old, new }) in &self.files {
                let had_crlf = old.as_ref().is_some_and(|old| old.contains("\r\n"));
                let text = if had_crlf { new.replace('\n', "\r\n") } else { new.clone() };
                fs::write(path, text)
                    .with_context(|| format!("cannot write {}", ui::path(path)))?;
            }
            Ok(())
        };
        write_all().inspect_err(|_| {
            for (path, change) in &self.files {
                let _ = change
                    .old
                    .as_ref()
                    .map_or_else(|| fs::remove_file(path), |old| fs::write(path, old));
            }
            for folder in &new_folders {
                let _ = fs::remove_dir_all(folder);
            }
        })?;
        Ok(self.files.values().filter(|change| change.old.is_none()).count())
    }
}
