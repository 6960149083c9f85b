//! Reading files, and writing them so that none is ever lost or left half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::say;
use anyhow::{Context, Result};
use etcetera::base_strategy::{choose_base_strategy, BaseStrategy, Xdg};

/// However an editor saved it.
pub fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| say::cannot_read(path))?;
    Ok(text::decode(&bytes))
}

/// Writes a file in one step. A link stays a link, and permissions stay as they are.
pub fn replace(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    write_atomically(path, content.as_ref()).with_context(|| say::cannot_write(path))
}

fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    let real = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = real.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // Such as /dev/stdout, which must not be replaced.
        return fs::write(path, content);
    }
    let folder = real.parent().unwrap_or(&real);
    fs::create_dir_all(folder)?;
    // Made as any file is, since a temporary one would be readable by its owner alone.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(content)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
        draft.as_file().sync_all()?;
    }
    fs::rename(draft.into_temp_path(), real)
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, text: &str) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(|| say::cannot_create(path))?;
    }
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| say::cannot_create(path))
}

pub fn is_same(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

/// Where things are kept between runs.
#[derive(Clone, Debug)]
pub struct Store(pub PathBuf);

impl Store {
    /// For when there is no workspace, and so no `target/`.
    pub fn of_user() -> Self {
        // Whoever sets this on Windows means it there too.
        let cache = match std::env::var_os("XDG_CACHE_HOME") {
            Some(_) => Xdg::new().map(|folders| folders.cache_dir()),
            None => choose_base_strategy().map(|folders| folders.cache_dir()),
        };
        Self(cache.unwrap_or_else(|_| std::env::temp_dir()).join("grid-judge"))
    }

    pub fn folder(&self, purpose: &str) -> Result<PathBuf> {
        let folder = self.0.join(purpose);
        fs::create_dir_all(&folder).with_context(|| say::cannot_create(&folder))?;
        Ok(folder)
    }

    /// Keeps other commands from changing the user's files until the result is dropped.
    pub fn lock(&self) -> Result<File> {
        let path = self.folder("")?.join("lock");
        let file = File::create(&path).with_context(|| say::cannot_write(&path))?;
        file.lock().with_context(|| say::cannot_write(&path))?;
        Ok(file)
    }
}
