use std::fs;

use anyhow::Result;
use support::pattern;

use super::driver;
use crate::build::{executable, Abilities, Compilation, Edits, Job, Purpose, Recipe, Start};
use crate::platform::{stack_option, STACK_BYTES};
use crate::source::SourceFile;
use crate::toolchain::{ask, find};
use crate::{Language, Source, Style};

const MAIN: &str = "solution.rs";

pub fn recipe(job: &Job) -> Result<Recipe> {
    let settings = &job.settings;
    let rustc = find(Language::Rust)?;
    let mut compiler_version = ask(&rustc, &["-vV"])?;

    let mut compile = rustc.args(["-Awarnings", MAIN, "-o", &executable()]);
    compile = compile.args(stack_flag(&compiler_version));
    if !settings.flags.iter().any(|flag| flag.starts_with("--edition")) {
        compile = compile
            .arg(format!("--edition={}", settings.version(job.source.language).unwrap_or("2021")));
    }
    compile = compile.args(match job.purpose {
        Purpose::Judged => &["-O"][..],
        Purpose::Checked => &["-O", "-Coverflow-checks=on"],
        Purpose::Draft => &["-Cdebug-assertions=off", "--cap-lints=allow", "--error-format=short"],
    });
    for library in &settings.libraries {
        let folder = library.file.with_file_name("");
        compile = compile
            .arg(format!("--extern={}={}", library.name, library.file.display()))
            .arg(format!("-Ldependency={}", folder.display()))
            .arg(format!("-Ldependency={}", folder.join("deps").display()));
        compiler_version += &text::fingerprint(&fs::read(&library.file)?);
    }

    let mut files = job.source.companions(modules);
    let mut text = job.source.text.clone();
    if settings.style == Style::Function {
        text = with_main_renamed(&job.source) + "\n" + &driver!("judge_call.rs").text;
        text += "fn main() { judge_call::each(solution) }\n";
    }
    if job.purpose == Purpose::Draft {
        text += "\n";
        text += &driver!("judge_edit.rs").text;
    }
    files.push(SourceFile::new(MAIN, text));
    let attempts = vec![compile.args(&settings.flags)];
    let compilation =
        Compilation { main: MAIN.into(), files, compiler_version, attempts, server: None };
    let abilities = Abilities {
        has_checks: true,
        edits: Edits::Compiled,
        tells_cause_last: true,
        ..Abilities::default()
    };
    Ok(Recipe { compilation, start: Box::new(Start::of_executable), abilities })
}

/// A function's file may have a `main` for trying it at home, which the driver's must replace.
fn with_main_renamed(source: &Source) -> String {
    let mut text = source.text.clone();
    if let Some(main) = pattern(r"(?m)^(pub\s+)?fn\s+main\b").find(&source.code) {
        text.insert_str(main.end(), "_at_home");
    }
    text
}

/// `version` is what `rustc -vV` prints.
pub fn stack_flag(version: &str) -> Option<String> {
    let host = version.lines().find_map(|line| line.strip_prefix("host: "))?;
    let through_cc = if host.contains("msvc") { "" } else { "-Wl," };
    Some(format!("-Clink-arg={through_cc}{}", stack_option(host, STACK_BYTES)?))
}

pub fn modules(source: &Source) -> Vec<String> {
    let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
    let mut files = Vec::new();
    for found in source.find(r"\bmod\s+(\w+)\s*;") {
        let name = found.text;
        files.extend([format!("{name}.rs"), format!("{name}/mod.rs"), format!("{stem}/{name}.rs")]);
    }
    files
}
