//! Remembering a pass, by the checksum of all that it depended on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::checksum::fingerprint;
use crate::files::{self, Store};

pub struct Memo {
    file: PathBuf,
    key: String,
}

impl Memo {
    /// The check `name` depends on the content of `files` and on `settings`, and on nothing else.
    pub fn new(store: &Store, name: &str, files: &[&Path], settings: &str) -> Result<Self> {
        let mut all = settings.to_owned();
        for file in files {
            all += &fingerprint(&fs::read(file)?);
        }
        Ok(Self { file: store.folder("passed")?.join(name), key: fingerprint(all.as_bytes()) })
    }

    /// How many cases or tests passed.
    pub fn recall(&self) -> Option<usize> {
        fs::read_to_string(&self.file).ok()?.strip_prefix(&self.key)?.trim().parse().ok()
    }

    pub fn remember(&self, passed: usize) -> Result<()> {
        files::replace(&self.file, format!("{} {passed}", self.key))
    }
}
