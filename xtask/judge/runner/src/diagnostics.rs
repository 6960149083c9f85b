//! What warnings and crashes say, in terms of the user's own file and without our drivers.

use std::fs;
use std::path::MAIN_SEPARATOR;

use itertools::Itertools;
use support::{escape, layout, pattern, say, Message};

use crate::compile_error::renamed;
use crate::languages::c::WARNINGS;
use crate::{build, Program, Run, SourceLine};

/// Of the frames of one trace.
const FRAMES_SHOWN: usize = 6;
const OUR_FRAMES: [&str; 5] = ["Judge", "judge_", "reflect.", "node:internal", "node:vm"];

/// What a sanitizer or an overflow check found.
#[derive(Clone, Debug)]
pub struct Finding {
    pub what: String,
    pub line: Option<SourceLine>,
}

/// A file that a source opens by name.
#[derive(Clone, Debug)]
pub struct NamedFile {
    pub name: String,
    pub line: SourceLine,
}

/// A variable that the compiler has seen read before it may have a value.
#[derive(Clone, Debug)]
pub struct UnsetVariable {
    pub name: String,
    pub line: SourceLine,
    /// The compiler is sure of it, on every path.
    pub is_certain: bool,
}

impl Finding {
    pub fn is_arithmetic_overflow(&self) -> bool {
        self.what.contains("integer overflow") || self.what.ends_with("with overflow")
    }
    pub fn message(&self) -> Message {
        match &self.line {
            Some(line) => say::found_at(&self.what, line.to_string()),
            None => say::verbatim(&self.what),
        }
    }
}

/// Without our drivers' frames, and with only the first few of a long trace.
fn without_our_frames(stderr: &str, file: &str) -> String {
    let mut kept = Vec::new();
    let mut frames = 0;
    let mut is_in_our_frame = false;
    for line in stderr.lines() {
        // Python follows a frame with its line of code.
        is_in_our_frame = match line.strip_prefix("  File \"") {
            Some(name) => name.starts_with("judge_"),
            None => is_in_our_frame && line.starts_with("    "),
        };
        if is_in_our_frame || line.starts_with("note: run with `RUST_") {
            continue;
        }
        match line.strip_prefix("\tat ").or(line.strip_prefix("    at ")) {
            Some(frame) if OUR_FRAMES.iter().any(|ours| frame.contains(ours)) => continue,
            Some(_) => frames += 1,
            None => frames = 0,
        }
        let is_new_own_frame = line.contains(file) && kept.last() != Some(&line);
        if frames <= FRAMES_SHOWN || is_new_own_frame && frames < 3 * FRAMES_SHOWN {
            kept.push(line);
        }
    }
    kept.join("\n").trim_end().into()
}

impl Program {
    /// What a run wrote to stderr, as the user's own file would have.
    pub fn clean_stderr(&self, stderr: &str) -> String {
        let Some(built) = &self.built else { return stderr.trim_end().into() };
        let source = &built.job.source;
        let stderr = stderr.replace(&format!("{}{MAIN_SEPARATOR}", built.folder.display()), "");
        without_our_frames(&renamed(&stderr, &built.main, source), &layout::path(&source.path))
    }

    /// The line that a crash or a sanitizer names, from [`clean_stderr`](Self::clean_stderr).
    pub fn blamed_line(&self, stderr: &str) -> Option<SourceLine> {
        let numbers = self.lines_in(stderr);
        let blamed = if self.abilities.tells_cause_last { numbers.last() } else { numbers.first() };
        self.source()?.line(*blamed?)
    }

    /// Each line of the user's file that a message names, in its order.
    pub fn lines_in(&self, message: &str) -> Vec<usize> {
        let Some(source) = self.source() else { return Vec::new() };
        let file = escape(&layout::path(&source.path));
        let place = pattern(&format!(r#"{file}(?:", line |:)(\d+)"#));
        place.captures_iter(message).flat_map(|found| found[1].parse()).collect()
    }

    fn compiler_log(&self) -> String {
        let Some(built) = &self.built else { return String::new() };
        renamed(&build::log(&built.folder), &built.main, &built.job.source)
    }

    /// GCC warns of one where it is used, which may be deep inside `<ostream>`. The lines before
    /// the warning then say where that was inlined.
    pub fn unset_variables(&self) -> Vec<UnsetVariable> {
        let warning = pattern(r"['‘]([A-Za-z_]\w*)[^'’\s]*['’] (is|may be)\b.*uninitialized\]$");
        let log = self.compiler_log();
        let mut variables = Vec::new();
        let mut inlined_at = None;
        for line in log.lines() {
            let named_line = || self.lines_in(line).first().copied();
            if line.trim_start().starts_with("inlined from") {
                inlined_at = inlined_at.or_else(named_line);
            } else if line.contains("In function") || line.contains("In member function") {
                inlined_at = None;
            }
            let Some(found) = warning.captures(line) else { continue };
            let Some(line) =
                named_line().or(inlined_at).and_then(|number| self.source()?.line(number))
            else {
                continue;
            };
            // A temporary of the library's is none of the user's business.
            if line.code.contains(&found[1]) {
                variables.push(UnsetVariable {
                    name: found[1].into(),
                    line,
                    is_certain: &found[2] == "is",
                });
            }
        }
        variables.into_iter().unique_by(|variable| variable.name.clone()).collect()
    }

    /// The compiler's warnings of the kinds that explain failures.
    pub fn warnings(&self) -> Vec<String> {
        let Some(built) = &self.built else { return Vec::new() };
        let log = self.compiler_log();
        let file = layout::path(&built.job.source.path);
        let mut warnings = Vec::new();
        let mut is_in_unused_main = false;
        for line in log.lines() {
            if line.contains("In function") {
                is_in_unused_main = line.contains("unused_main");
            }
            let Some((_, kind)) = line.rsplit_once(" [-W") else { continue };
            let explains =
                WARNINGS.iter().chain(&["aggressive-loop"]).any(|name| kind.contains(name));
            let is_told_apart = kind.contains("uninitialized");
            if explains && line.starts_with(&file) && !is_in_unused_main && !is_told_apart {
                warnings.push(line.replace(" warning:", ""));
            }
        }
        warnings.into_iter().unique().take(3).collect()
    }

    /// The first thing that sanitizers or overflow checks found in a run.
    pub fn finding(&self, run: &Run) -> Option<Finding> {
        let built = self.built.as_ref()?;
        let stderr = self.clean_stderr(&run.stderr);
        let finding = pattern(
            r"runtime error: (.*)|AddressSanitizer: ([\w-]+)|(attempt to .* with overflow)",
        );
        let found = finding.captures(&stderr)?;
        let what = found.iter().skip(1).flatten().next()?.as_str().replace("ABRT", "abort");
        // UBSan and Rust name the place first; ASan follows with frames that have whole paths.
        let before = stderr[..found.get(0)?.start()].trim_end();
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let own = format!(" {}:", layout::path(&built.job.source.path));
        let report = stderr[start..].replace(&format!("/{}:", built.main), &own);
        Some(Finding { what, line: self.blamed_line(&report) })
    }

    /// Where the source opens a file by name, if the run shows that it really does.
    pub fn opened_file(&self, run: &Run) -> Option<NamedFile> {
        const OPENERS: &str =
            r"f?(?:re)?open|[io]?fstream\s+\w+|File\w*|readFileSync|Open|Path\.of";
        let built = self.built.as_ref()?;
        let source = &built.job.source;
        for found in source.find(&format!(r#"\b(?:{OPENERS})\s*\(\s*r?["']([^"'\n]+)["']"#)) {
            let name = found.text.replace(r"\\", r"\");
            let was_written =
                build::stays_inside(name.as_ref()) && built.home.path().join(&name).exists();
            let is_read =
                source.language.is_native() && !run.has_read_stdin && self.contains(&name);
            if !name.contains("dev/std") && (complains_of(run, &name) || was_written || is_read) {
                return Some(NamedFile { name: found.text, line: source.line(found.line)? });
            }
        }
        None
    }

    /// Whether the text made it past the preprocessor.
    fn contains(&self, text: &str) -> bool {
        let Some(built) = &self.built else { return false };
        let executable = fs::read(built.folder.join(build::executable())).unwrap_or_default();
        String::from_utf8_lossy(&executable).contains(text)
    }
}

fn complains_of(run: &Run, file: &str) -> bool {
    let mut errors =
        run.stderr.lines().filter(|line| line.contains("Error") || line.contains("Exception"));
    errors.any(|line| line.replace(r"\\", r"\").contains(file))
}

impl Run {
    /// Whether the language's own runtime, or Windows, says that the stack was full.
    pub fn reports_full_stack(&self) -> bool {
        let signs = ["RecursionError", "StackOverflowError", "has overflowed its stack"];
        let windows_status = 0xC000_00FD_u32 as i32;
        self.status() == Some(windows_status) || signs.iter().any(|sign| self.stderr.contains(sign))
    }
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
