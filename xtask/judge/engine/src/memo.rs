//! What a problem's program has printed in earlier judgings, so that it need not run again.
//!
//! The file lies in the folder of the program's build, which is keyed on its sources, its flags and
//! its compiler. So a changed program starts with nothing.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;

use itertools::Itertools;
use runner::Program;
use support::{files, lock};

const MAX_BYTES: usize = 32 << 20;
const MAX_ENTRY_BYTES: usize = 1 << 20;
/// Of the entries that the latest judging has not needed.
const MAX_UNUSED: usize = 5000;

pub struct Memo {
    file: PathBuf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// By the fingerprint of the arguments and the input.
    entries: HashMap<String, Entry>,
    added_bytes: usize,
}

struct Entry {
    stdout: String,
    /// Such entries are kept before those that this judging has not needed.
    is_used: bool,
}

impl Memo {
    /// `None` for a program that was not built from a source.
    pub fn of(program: &Program) -> Option<Self> {
        let name = if program.is_function() { "returned.memo" } else { "printed.memo" };
        Some(Self::open(program.build_folder()?.join(name)))
    }

    /// A damaged file counts as empty.
    fn open(file: PathBuf) -> Self {
        let text = fs::read_to_string(&file).unwrap_or_default();
        let entries = entries_in(&text).unwrap_or_default();
        Self { file, state: Mutex::new(State { entries, added_bytes: 0 }) }
    }

    pub fn recall(&self, args: &[String], input: &str) -> Option<String> {
        let key = key(args, input);
        let mut state = lock(&self.state);
        let entry = state.entries.get_mut(&key)?;
        entry.is_used = true;
        Some(entry.stdout.clone())
    }

    pub fn keep(&self, args: &[String], input: &str, stdout: &str) {
        let key = key(args, input);
        let mut state = lock(&self.state);
        if stdout.len() <= MAX_ENTRY_BYTES && state.added_bytes < MAX_BYTES {
            state.added_bytes += key.len() + stdout.len();
            state.entries.insert(key, Entry { stdout: stdout.into(), is_used: true });
        }
    }
}

/// A file that cannot be written only costs the next judging time.
impl Drop for Memo {
    fn drop(&mut self) {
        let state = lock(&self.state);
        if state.added_bytes == 0 {
            return;
        }
        let mut body = String::new();
        let mut unused = 0;
        for (key, entry) in state.entries.iter().sorted_by_key(|(_, entry)| !entry.is_used) {
            unused += usize::from(!entry.is_used);
            if body.len() > MAX_BYTES || unused > MAX_UNUSED {
                break;
            }
            body += &format!("{key} {}\n{}", entry.stdout.len(), entry.stdout);
        }
        let _ =
            files::replace(&self.file, format!("{}\n{body}", text::fingerprint(body.as_bytes())));
    }
}

fn key(args: &[String], input: &str) -> String {
    text::fingerprint(format!("{args:?}{}", text::fingerprint(input.as_bytes())).as_bytes())
}

/// The fingerprint of the rest, and then for each entry a line with its key and its length.
fn entries_in(text: &str) -> Option<HashMap<String, Entry>> {
    let (fingerprint, mut rest) = text.split_once('\n')?;
    if fingerprint != text::fingerprint(rest.as_bytes()) {
        return None;
    }
    let mut entries = HashMap::new();
    while let Some((header, after)) = rest.split_once('\n') {
        let (key, length) = header.split_once(' ')?;
        let (stdout, others) = after.split_at_checked(length.parse().ok()?)?;
        entries.insert(key.into(), Entry { stdout: stdout.into(), is_used: false });
        rest = others;
    }
    Some(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_printed_is_recalled_for_the_same_run_until_the_file_is_damaged() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("memo");
        let seed = ["7".to_owned()];
        let memo = Memo::open(file.clone());
        memo.keep(&seed, "", "2 3\n가 나\n");
        memo.keep(&[], "2 3\n", "");
        drop(memo);

        let memo = Memo::open(file.clone());
        assert_eq!(memo.recall(&seed, "").unwrap(), "2 3\n가 나\n");
        assert_eq!(memo.recall(&[], "2 3\n").unwrap(), "");
        assert_eq!(memo.recall(&seed, "2 3\n"), None);

        fs::write(&file, fs::read_to_string(&file).unwrap().replace("2 3", "2 4")).unwrap();
        assert_eq!(Memo::open(file).recall(&seed, ""), None);
    }
}
