//! Noticing a save, by reading the paths again and again.
//!
//! A system's notices of changes are lost when a folder or a link is replaced, and never come from
//! a network drive or from Windows' disks under WSL.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use runner::{Language, Source};

/// An editor empties a file before it fills it, and has done both by then.
const SETTLING: Duration = Duration::from_millis(20);

pub struct Saves {
    file: PathBuf,
    language: Language,
    /// The file and the modules beside it, each with what it held. Some do not exist.
    seen: Vec<(PathBuf, Option<Vec<u8>>)>,
}

impl Saves {
    pub fn of(file: &Path, language: Language) -> Self {
        let mut saves = Self { file: file.into(), language, seen: Vec::new() };
        saves.read();
        saves
    }

    /// Whether there has been one since the last call.
    pub fn poll(&mut self) -> bool {
        let mut has_changed = false;
        while self.seen.iter().any(|(path, content)| fs::read(path).ok() != *content) {
            has_changed = true;
            self.read();
            thread::sleep(SETTLING);
        }
        has_changed
    }

    fn read(&mut self) {
        // The file comes first, so that a save in between is seen as a change.
        self.seen = vec![(self.file.clone(), fs::read(&self.file).ok())];
        let source = Source::read(&self.file, self.language);
        for module in source.iter().flat_map(runner::modules_beside) {
            let content = fs::read(&module).ok();
            self.seen.push((module, content));
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_save_is_seen_through_a_replaced_folder_a_replaced_link_and_a_new_module() {
        let root = tempfile::tempdir().unwrap();
        let path = |name: &str| root.path().join(name);
        let write = |name: &str, text: &str| {
            fs::create_dir_all(path("work")).unwrap();
            fs::write(path(name), text).unwrap();
        };
        write("work/a.rs", "fn main() {}");
        let mut saves = Saves::of(&path("work/a.rs"), Language::Rust);
        assert!(!saves.poll());

        fs::remove_dir_all(path("work")).unwrap();
        assert!(saves.poll());
        write("work/a.rs", "fn main() {}");
        assert!(saves.poll());

        write("other.rs", "mod part;");
        fs::remove_file(path("work/a.rs")).unwrap();
        std::os::unix::fs::symlink(path("other.rs"), path("work/a.rs")).unwrap();
        assert!(saves.poll());
        write("work/part.rs", "");
        assert!(saves.poll());
        write("work/unrelated.rs", "");
        assert!(!saves.poll());
    }
}
