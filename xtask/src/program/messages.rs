//! What compilers and crashes say, in terms of the user's own file and without our drivers.

use std::fs;

use itertools::Itertools;
use regex_lite::Captures;

use super::build;
use super::language::Language;
use super::languages::c::WARNINGS;
use super::process::Run;
use super::source::Source;
use super::Program;
use crate::text::pattern;
use crate::ui;

/// Of the frames of one trace.
const FRAMES_SHOWN: usize = 6;

pub(super) fn compile_error(said: &str, main: &str, source: &Source) -> String {
    let said = renamed(said, main, source);
    let said = said.lines().filter(|line| !line.contains("included from judge_")).join("\n");
    let cpp = source.find(r"#\s*include\s*(<(?:bits/stdc\+\+\.h|[a-z_]+)>)|\busing\s+namespace");
    match cpp.first().filter(|_| source.language == Language::C) {
        Some((line, header)) => {
            let file = ui::path(&source.path);
            format!(
                "{file}:{line}: {header} is C++, but the file is saved as .c; name it .cpp\n{said}"
            )
        }
        None => said,
    }
}

fn renamed(message: &str, main: &str, source: &Source) -> String {
    let copy = pattern(&format!(r#"(^|[\s"('])(\./)?{}\b"#, regex_lite::escape(main)));
    let own = |found: &Captures| format!("{}{}", &found[1], ui::path(&source.path));
    let mut lines = message.lines().map(|line| match line.contains(main) {
        true => copy.replace_all(line, own).into_owned(),
        false => line.into(),
    });
    lines.join("\n")
}

impl Program {
    /// What a run wrote to stderr.
    pub fn own_words(&self, stderr: &str) -> String {
        let Some(built) = &self.built else { return stderr.trim_end().into() };
        let folder = format!("{}{}", built.folder.display(), std::path::MAIN_SEPARATOR);
        let text = renamed(&stderr.replace(&folder, ""), &built.main, &built.job.source);
        let (mut kept, mut frames, mut in_our_frame) = (Vec::new(), 0, false);
        for line in text.lines() {
            // Python follows a frame with its line of code.
            in_our_frame = match line.strip_prefix("  File \"") {
                Some(file) => file.starts_with("judge_"),
                None => in_our_frame && line.starts_with("    "),
            };
            let frame = line.strip_prefix("\tat ").or(line.strip_prefix("    at "));
            let is_ours = |frame: &str| {
                ["Judge", "judge_", "reflect.", "node:internal", "node:vm"]
                    .iter()
                    .any(|s| frame.contains(s))
            };
            if in_our_frame
                || frame.is_some_and(is_ours)
                || line.starts_with("note: run with `RUST_")
            {
                continue;
            }
            frames = if frame.is_some() { frames + 1 } else { 0 };
            if frames <= FRAMES_SHOWN
                || kept.last() != Some(&line)
                    && line.contains(&ui::path(&built.job.source.path))
                    && frames < 3 * FRAMES_SHOWN
            {
                kept.push(line);
            }
        }
        kept.join("\n").trim_end().into()
    }

    /// The line of the source that a crash or a sanitizer names, from [`own_words`](Self::own_words).
    pub fn blamed_line(&self, words: &str) -> Option<String> {
        let source = self.source()?;
        let file = ui::path(&source.path);
        let place = pattern(&format!(r#"{}(?:", line |:)(\d+)"#, regex_lite::escape(&file)));
        let mut lines = place.captures_iter(words).flat_map(|found| found[1].parse::<usize>());
        let is_innermost_last = source.language.is_python() || source.language == Language::Rust;
        let line = if is_innermost_last { lines.last() } else { lines.next() }?;
        let code = source.text.lines().nth(line.checked_sub(1)?)?;
        Some(format!("{file}:{line}: {}", code.trim()))
    }

    /// The compiler's warnings of the kinds that explain failures.
    pub fn warnings(&self) -> Vec<String> {
        let Some(built) = &self.built else { return Vec::new() };
        let log = renamed(&build::log(&built.folder), &built.main, &built.job.source);
        let file = ui::path(&built.job.source.path);
        let explains = |line: &str| {
            let kind = line.rsplit_once(" [-W").map_or("", |(_, kind)| kind);
            line.starts_with(&file)
                && WARNINGS.iter().chain(&["aggressive-loop"]).any(|w| kind.contains(w))
        };
        let mut in_unused_main = false;
        let lines = log.lines().filter(|line| {
            in_unused_main = if line.contains("In function") {
                line.contains("unused_main")
            } else {
                in_unused_main
            };
            !in_unused_main && explains(line)
        });
        lines.unique().take(3).map(|line| line.replace(" warning:", "")).collect()
    }

    /// The first thing that sanitizers or overflow checks found in a run.
    pub fn finding(&self, run: &Run) -> Option<String> {
        let words = self.own_words(&run.stderr);
        let finding = pattern(
            r"runtime error: (.*)|AddressSanitizer: ([\w-]+)|(attempt to .* with overflow)",
        );
        let found = finding.captures(&words)?;
        let what = found.iter().skip(1).flatten().next()?.as_str();
        // UBSan and Rust name the place first; ASan follows with frames that have whole paths.
        let (built, at) = (self.built.as_ref()?, found.get(0)?.start());
        let from = words[..at].trim_end().rfind('\n').map_or(0, |newline| newline + 1);
        let report = words[from..].replace(
            &format!("/{}:", built.main),
            &format!(" {}:", ui::path(&built.job.source.path)),
        );
        Some(match self.blamed_line(&report) {
            Some(line) => format!("{what}\nat {line}"),
            None => what.into(),
        })
    }

    /// Where the source opens a file by name, if the run shows that it really does.
    pub fn file_in_the_way(&self, run: &Run, ignores_stdin: impl Fn() -> bool) -> Option<String> {
        let built = self.built.as_ref()?;
        let source = &built.job.source;
        let openers = r"f?(?:re)?open|[io]?fstream\s+\w+|File\w*|readFileSync|Open|Path\.of";
        let named = source.find(&format!(r#"\b(?:{openers})\s*\(\s*r?["']([^"'\n]+)["']"#));
        let is_compiled_in = |name: &str| {
            let executable = fs::read(self.executable()).unwrap_or_default();
            source.language.is_native() && String::from_utf8_lossy(&executable).contains(name)
        };
        let (line, name) = named.into_iter().find(|(_, name)| {
            let name = name.replace(r"\\", r"\");
            let complains = run.stderr.lines().any(|line| {
                line.replace(r"\\", r"\").contains(&name)
                    && (line.contains("Error") || line.contains("Exception"))
            });
            let was_written =
                build::stays_inside(name.as_ref()) && built.home.path().join(&name).exists();
            !name.contains("dev/std")
                && (complains || was_written || is_compiled_in(&name) && ignores_stdin())
        })?;
        let file = ui::path(&source.path);
        Some(format!("{file}:{line} opens the file {name}, but a judge uses stdin and stdout"))
    }
}

impl Run {
    /// Whether the language's own runtime gave up for lack of memory.
    pub fn reports_no_memory(&self) -> bool {
        let signs = [
            "java.lang.OutOfMemoryError",
            "\nMemoryError",
            "std::bad_alloc",
            "heap out of memory",
            "runtime: out of memory",
        ];
        !self.succeeded() && signs.iter().any(|sign| self.stderr.contains(sign))
    }
}
