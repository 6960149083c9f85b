//! Writing files so that none is ever lost or left half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::ui;

/// Writes a file in one step. A link stays a link, and permissions stay as they are.
pub fn replace(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> io::Result<()> {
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
        draft.write_all(content.as_ref())?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
            draft.as_file().sync_all()?;
        }
        fs::rename(draft.into_temp_path(), real)
    };
    write().with_context(|| format!("cannot write {}", ui::path(path)))
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, text: &str) -> Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::create_new(path)?.write_all(text.as_bytes())
    };
    write().with_context(|| format!("cannot create {}", ui::path(path)))
}

/// Where things are kept between runs.
#[derive(Clone, Debug)]
pub struct Store(pub PathBuf);

impl Store {
    /// For when there is no workspace, and so no `target/`.
    pub fn of_user() -> Self {
        let variable =
            |name: &str| std::env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
        let cache = variable("XDG_CACHE_HOME").or_else(|| variable("LOCALAPPDATA"));
        let cache = cache.or_else(|| Some(std::env::home_dir()?.join(".cache")));
        Self(cache.unwrap_or_else(std::env::temp_dir).join("grid-judge"))
    }

    pub fn folder(&self, purpose: &str) -> Result<PathBuf> {
        let folder = self.0.join(purpose);
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", ui::path(&folder)))?;
        Ok(folder)
    }

    /// Keeps other commands from changing the user's files until the result is dropped.
    pub fn lock(&self) -> Result<File> {
        let path = self.folder("")?.join("lock");
        let file = File::create(&path).and_then(|file| file.lock().map(|()| file));
        file.with_context(|| format!("cannot lock {}", ui::path(&path)))
    }
}
