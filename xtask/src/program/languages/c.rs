//! C and C++.

use std::env;
use std::path::{self, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use super::driver;
use crate::program::build::{ask, executable, stays_inside, tool, Job, Recipe, Start, Style};
use crate::program::language::Language;
use crate::program::platform::stack_option;
use crate::program::source::Source;
use crate::{text, ui};

const TESTLIB: &str = "testlib.h";
const ADVICE: &str = "GCC or Clang (Windows: MSYS2's MinGW-w64; macOS: xcode-select --install; Debian: apt install g++)";
/// The warnings that explain crashes and wrong answers.
pub const WARNINGS: [&str; 7] = [
    "return-type",
    "uninitialized",
    "array-bounds",
    "div-by-zero",
    "overflow",
    "format",
    "sequence-point",
];

pub fn recipe(job: &Job) -> Result<Recipe> {
    let (source, is_cpp) = (&job.source, job.source.language == Language::Cpp);
    let (main, names) = match is_cpp {
        true => ("solution.cpp", ["g++", "clang++", "c++"]),
        false => ("solution.c", ["gcc", "clang", "cc"]),
    };
    let compiler = tool(&names, ADVICE)?;
    let target = ask(&compiler, &["-dumpmachine"])?;
    let version = ask(&compiler, &["--version"])?;

    let major = ask(&compiler, &["-dumpversion"])?
        .split(|c: char| !c.is_ascii_digit())
        .next()
        .and_then(|major| major.parse().ok())
        .unwrap_or(0);

    let mut files = source.companions(includes);
    let reaches_out = files.iter().any(|(name, _)| !stays_inside(name));
    if uses_testlib(source) {
        files.push((TESTLIB.into(), text::read(&find_testlib(source)?)?));
    }
    files.push((main.into(), source.text.clone()));
    files.push(("spare/bits/stdc++.h".into(), include_str!("../drivers/stdc++.h").into()));
    let mut unit = main;
    if job.style == Style::Function {
        files.extend([driver!("judge_call.h"), driver!("judge_driver.cpp")]);
        unit = "judge_driver.cpp";
    }

    let optimisation: &[&str] = match job.is_checked {
        true => &["-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_SANITIZE_VECTOR"],
        // Optimising testlib takes longer than all the runs of such a program.
        false if uses_testlib(source) => &["-O0"],
        false => &["-O2"],
    };
    let folder = path::absolute(&source.path)?.with_file_name("");
    // Every path is relative, that for temporary files too: MinGW cannot open one with Hangul.
    let compile = compiler
        .args([unit, "-o", &executable(), "-DONLINE_JUDGE", "-DBOJ", "-I.", "-idirafter", "spare"])
        .args((!target.contains("msvc")).then_some("-lm"))
        .args(optimisation)
        .args(WARNINGS.map(|warning| format!("-W{warning}")))
        .arg("-Wno-unused-result")
        .args(reaches_out.then_some(["-iquote".into(), folder]).into_iter().flatten())
        .args(stack_option(&target).map(|option| format!("-Wl,{option}")));
    let compile =
        ["TMP", "TEMP", "TMPDIR"].iter().fold(compile, |compile, name| compile.env(name, "."));

    let standards = match (&job.version, is_cpp) {
        (Some(version), false) => vec![Some(format!("-std=gnu{version}"))],
        (None, false) => vec![None],
        (version, true) => {
            // Newer standards take names that older programs use, and compile more slowly.
            let newest = if major >= 11 { "2b" } else { "2a" };
            let asked =
                version.as_deref().map(|version| if version == "23" { newest } else { version });
            let standards = asked.map_or(vec!["17", newest, "14"], |asked| vec![asked]);
            standards.iter().map(|standard| Some(format!("-std=gnu++{standard}"))).collect()
        }
    };
    let attempt = |standard: Option<String>| compile.clone().args(standard).args(&job.flags);
    Ok(Recipe {
        main: main.into(),
        files,
        compiler_version: version + &target,
        attempts: standards.into_iter().map(attempt).collect(),
        start: Box::new(|folder| {
            let fresh = Start::of_executable(folder).fresh.env("ASAN_OPTIONS", "detect_leaks=0");
            Start { fresh, warm: None }
        }),
    })
}

pub fn uses_testlib(source: &Source) -> bool {
    !source.find(r#"#\s*include\s*["<](testlib\.h)"#).is_empty()
}

fn includes(source: &Source) -> Vec<String> {
    let names = source.find(r#"#\s*include\s*"([^"\n]+)""#).into_iter().map(|(_, name)| name);
    names.filter(|name| name != TESTLIB).collect()
}

/// Beside the source, near the top of its git repository, or on `CPATH`.
fn find_testlib(source: &Source) -> Result<PathBuf> {
    let file = path::absolute(&source.path)?;
    let above = file.ancestors().skip(1).map(PathBuf::from);
    let above = above.take_while_inclusive(|folder| !folder.join(".git").exists()).collect_vec();
    let repository = above.last().filter(|folder| folder.join(".git").exists());
    let within = repository.into_iter().flat_map(|root| {
        let entries = walkdir::WalkDir::new(root).max_depth(3).sort_by_file_name().into_iter();
        let entries = entries.filter_entry(|entry| entry.file_name() != "target").flatten();
        entries.filter(|entry| entry.file_name() == TESTLIB).map(walkdir::DirEntry::into_path)
    });
    let cpath = env::var_os("CPATH").unwrap_or_default();
    // An unpacked archive of testcase.ac has no `.git`.
    let vendored = above.iter().map(|folder| folder.join("third_party/testlib"));
    let folders = above.iter().cloned().chain(vendored).chain(env::split_paths(&cpath));
    let mut places = folders.map(|folder| folder.join(TESTLIB)).chain(within);
    places.find(|path| path.is_file()).with_context(|| {
        format!(
            "{} needs {TESTLIB}, which is not in its folder, in its git repository or on CPATH; \
             get it from https://github.com/MikeMirzayanov/testlib",
            ui::path(&source.path)
        )
    })
}
