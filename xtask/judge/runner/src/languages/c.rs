//! C and C++.

use std::env;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use support::{files, say};
use walkdir::WalkDir;

use super::driver;
use super::headers::Precompiler;
use crate::build::{
    executable, stays_inside, Abilities, Compilation, Edits, Job, Purpose, Recipe, Start,
};
use crate::platform::{stack_option, with_stack, STACK_BYTES};
use crate::source::SourceFile;
use crate::toolchain::{ask, find};
use crate::{Language, Launch, Source, Style};

const TESTLIB: &str = "testlib.h";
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
    let source = &job.source;
    let main = if source.language == Language::Cpp { "solution.cpp" } else { "solution.c" };
    let compiler = find(source.language)?;
    let target = ask(&compiler, &["-dumpmachine"])?;
    let version = ask(&compiler, &["--version"])?;
    let standards = standards(job, &compiler)?;

    let mut files = source.companions(includes);
    let reaches_out = files.iter().any(|file| !stays_inside(&file.name));
    let testlib = source.uses_testlib().then(|| files::read(&find_testlib(source)?)).transpose()?;
    files.extend(testlib.iter().map(|text| SourceFile::new(TESTLIB, text)));
    files.push(SourceFile::new(main, &source.text));
    files.push(SourceFile::new("spare/bits/stdc++.h", driver!("stdc++.h").text));
    let mut units = vec![main];
    if job.settings.style == Style::Function {
        files.extend([driver!("judge_call.h"), driver!("judge_driver.cpp")]);
        units = vec!["judge_driver.cpp"];
    }
    if includes(source).iter().any(|name| name == "judge_watch.h") {
        files.extend([driver!("judge_watch.h"), driver!("judge_watch.cpp")]);
        units.push("judge_watch.cpp");
    } else if job.purpose == Purpose::Draft {
        files.push(driver!("judge_edit.c"));
        units.push("judge_edit.c");
    }

    let is_gcc = version.contains("Free Software Foundation");
    let strictness = strictness(job, &compiler, is_gcc)?;
    let mut compile = with_options(compiler, job, is_gcc).args(strictness);
    // MinGW's compiler may crash on a precompiled header, which would look like a compile error.
    if is_gcc
        && source.language == Language::Cpp
        && job.purpose != Purpose::Checked
        && !cfg!(windows)
    {
        let precompiler = Precompiler {
            compile: compile.clone().arg(&standards[0]),
            compiler_version: &version,
            cache: &job.settings.cache,
        };
        compile =
            compile.args(precompiled(&precompiler, job, testlib.as_deref()).unwrap_or_default());
    }
    let small_stack = job.small_stack();
    compile = linked(compile.args(units), &target, small_stack.unwrap_or(STACK_BYTES));
    if reaches_out {
        compile = compile.arg("-iquote").arg(path::absolute(&source.path)?.with_file_name(""));
    }
    let attempt = |standard| compile.clone().arg(standard).args(&job.settings.flags);
    let compilation = Compilation {
        main: main.into(),
        files,
        compiler_version: version.clone() + &target,
        attempts: standards.into_iter().map(attempt).collect(),
        server: None,
    };
    let compiler_folder = compile.program().with_file_name("");
    let start = move |folder: &Path| {
        let executable = folder.join(executable());
        let program = match small_stack {
            Some(bytes) => with_stack(&executable, bytes),
            None => Launch::of(executable),
        };
        Start::new(
            program
                .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
                .with_dlls_from(&compiler_folder),
        )
    };
    let can_be_watched = source.language == Language::Cpp;
    let abilities = Abilities {
        has_checks: true,
        edits: Edits::Compiled,
        can_be_watched,
        ..Abilities::default()
    };
    Ok(Recipe { compilation, start: Box::new(start), abilities })
}

/// Every path is relative, that for temporary files too: MinGW cannot open one with Hangul.
fn with_options(compiler: Launch, job: &Job, is_gcc: bool) -> Launch {
    let optimisation: &[&str] = match job.purpose {
        Purpose::Checked => {
            &["-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_SANITIZE_VECTOR"]
        }
        Purpose::Draft if is_gcc => &["-O0", "-w"],
        // Each error names an edit to drop, and clang would stop at the twentieth.
        Purpose::Draft => &["-O0", "-w", "-ferror-limit=0"],
        // Most of testlib is never called, and compiling that takes longer than all the runs.
        Purpose::Judged if job.source.uses_testlib() && is_gcc => &["-Og", "-fwhole-program"],
        Purpose::Judged if job.source.uses_testlib() => &["-O0"],
        Purpose::Judged => &["-O2"],
    };
    let mut compile = compiler
        .args(["-DONLINE_JUDGE", "-DBOJ", "-I.", "-idirafter", "spare"])
        .args(optimisation)
        .args(WARNINGS.map(|warning| format!("-W{warning}")))
        .arg("-Wno-unused-result");
    for name in ["TMP", "TEMP", "TMPDIR"] {
        compile = compile.env(name, ".");
    }
    // Its errors and warnings are read by their English words.
    compile.env("LANGUAGE", "en")
}

/// A compiler lets the syntax of later standards pass with a warning, which a site's may not.
fn strictness(job: &Job, compiler: &Launch, is_gcc: bool) -> Result<Vec<String>> {
    let of_site = job.settings.site.and_then(|site| site.version_of(job.source.language));
    let is_held_to_14 = of_site == Some("14") && job.settings.version(Language::Cpp) == of_site;
    let knows_the_options = !is_gcc || major_version(compiler)? >= 12;
    if !is_held_to_14 || !knows_the_options || job.purpose != Purpose::Judged {
        return Ok(Vec::new());
    }
    Ok(["17", "20"].map(|later| format!("-Werror=c++{later}-extensions")).into())
}

fn major_version(compiler: &Launch) -> Result<u32> {
    let version = ask(compiler, &["-dumpversion"])?;
    Ok(version.trim().split('.').next().and_then(|major| major.parse().ok()).unwrap_or(0))
}

fn linked(compile: Launch, target: &str, stack_bytes: u64) -> Launch {
    compile
        .args(["-o", &executable()])
        .args(stack_option(target, stack_bytes).map(|option| format!("-Wl,{option}")))
        .args((!target.contains("msvc")).then_some("-lm"))
}

/// The options for a header that the source starts with.
fn precompiled(precompiler: &Precompiler, job: &Job, testlib: Option<&str>) -> Option<Vec<String>> {
    if !job.settings.flags.is_empty() || job.settings.style == Style::Function {
        return None;
    }
    match testlib {
        // A macro before it may configure it.
        Some(text) if !job.source.text.split(TESTLIB).next()?.contains("define") => {
            precompiler.testlib(text)
        }
        None if job.source.mentions(r"\A\s*#\s*include\s*<bits/stdc\+\+\.h>") => {
            precompiler.standard_library()
        }
        _ => None,
    }
}

/// The `-std` options to try in turn.
fn standards(job: &Job, compiler: &Launch) -> Result<Vec<String>> {
    let asked = job.settings.version(job.source.language);
    if job.source.language == Language::C {
        return Ok(vec![format!("-std=gnu{}", asked.unwrap_or("11"))]);
    }
    let major = major_version(compiler)?;
    let newest = if major >= 11 { "2b" } else { "2a" };
    let standards = match asked {
        Some("23") => vec![newest],
        Some(asked) => vec![asked],
        // The g++ that comes with Dev-C++ is this old.
        None if (1..5).contains(&major) => vec!["1y", "11"],
        None if (5..8).contains(&major) => vec!["1z", "14"],
        // Newer standards take names that older programs use, and compile more slowly.
        None => vec!["17", newest, "14"],
    };
    Ok(standards.into_iter().map(|standard| format!("-std=gnu++{standard}")).collect())
}

pub fn includes(source: &Source) -> Vec<String> {
    let names = source.find(r#"#\s*include\s*"([^"\n]+)""#).into_iter().map(|found| found.text);
    names.filter(|name| name != TESTLIB).collect()
}

/// Beside the source, near the top of its git repository, or on `CPATH`.
pub fn find_testlib(source: &Source) -> Result<PathBuf> {
    let file = path::absolute(&source.path)?;
    let mut above = Vec::new();
    let mut repository = None;
    for folder in file.ancestors().skip(1) {
        above.push(folder.to_owned());
        if folder.join(".git").exists() {
            repository = Some(folder);
            break;
        }
    }
    let mut folders = above.clone();
    // An unpacked archive of testcase.ac has no `.git`.
    folders.extend(above.iter().map(|folder| folder.join("third_party/testlib")));
    folders.extend(env::split_paths(&env::var_os("CPATH").unwrap_or_default()));

    let found = folders.iter().map(|folder| folder.join(TESTLIB)).find(|path| path.is_file());
    let found = found.or_else(|| testlib_within(repository?));
    found.with_context(|| say::testlib_missing(&source.path))
}

fn testlib_within(root: &Path) -> Option<PathBuf> {
    let entries = WalkDir::new(root).max_depth(3).sort_by_file_name().into_iter();
    let mut entries = entries.filter_entry(|entry| entry.file_name() != "target").flatten();
    Some(entries.find(|entry| entry.file_name() == TESTLIB)?.into_path())
}
