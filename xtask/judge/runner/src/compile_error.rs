//! What a compiler says, in terms of the user's own file.

use itertools::Itertools;
use support::{escape, layout, pattern, say, Captures};

use crate::{Language, Source};

#[derive(Clone, Debug)]
pub struct CompileError {
    /// What the compiler said, in terms of the user's file.
    pub log: String,
    /// The cause, where the log does not tell it.
    pub hint: Option<support::Message>,
}

impl From<String> for CompileError {
    fn from(log: String) -> Self {
        Self { log, hint: None }
    }
}

pub(crate) fn of_log(log: &str, main: &str, source: &Source) -> CompileError {
    let log = renamed(log, main, source);
    let log = log.lines().filter(|line| !line.contains("included from judge_")).join("\n");
    let cpp_headers = source.find(r"#\s*include\s*(<(?:bits/stdc\+\+\.h|[a-z_]+)>)");
    let lacks_boost = pattern(r"boost/\S+ (No such file|file not found)").is_match(&log);
    let hint = match cpp_headers.first() {
        Some(header) if source.language == Language::C => {
            Some(say::cpp_saved_as_c(&source.path, header.line, &header.text))
        }
        _ if lacks_boost => Some(say::boost_missing(&source.path)),
        _ => None,
    };
    CompileError { log, hint }
}

/// `message` with the user's file in place of our copy of it.
pub(crate) fn renamed(message: &str, main: &str, source: &Source) -> String {
    let copy = pattern(&format!(r#"(^|[\s"('])(\./)?{}\b"#, escape(main)));
    let own = |found: &Captures| format!("{}{}", &found[1], layout::path(&source.path));
    let mut lines = Vec::new();
    for line in message.lines() {
        lines.push(if line.contains(main) { copy.replace_all(line, own) } else { line.into() });
    }
    lines.join("\n")
}
