//! From what the user named to a program that can be started.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, Context, Result};
use itertools::Itertools;
use tempfile::TempDir;

use super::language::{java_file_stem, Language};
use super::Args;
use crate::process::{self, Launch, Limits};
use crate::verdict::{Program, RETURN_MARK};
use crate::workspace::{Problem, Workspace};
use crate::{cargo, platform, ui};

pub struct Prepared {
    pub program: Program,
    pub scratch: Option<Scratch>,
}

/// Holds a clean copy of the source and all that is made from it.
pub struct Scratch {
    folder: TempDir,
    copy: PathBuf,
    original: PathBuf,
}

/// The inner error is what the compiler said.
pub fn prepare(
    workspace: &Workspace,
    problem: &Problem,
    args: &Args,
) -> Result<Result<Prepared, String>> {
    let limits = |language: Option<Language>| {
        let usual =
            language.map_or(problem.limits(), |language| language.allowing(problem.limits()));
        Limits { time: args.time_limit.unwrap_or(usual.time), ..usual }
    };
    let as_it_is = |launch: Launch| {
        let limits = limits(Language::of_interpreter(&launch.program));
        Prepared { program: Program::new(launch, limits), scratch: None }
    };
    if let [program, rest @ ..] = &args.command[..] {
        return Ok(Ok(as_it_is(Launch { args: rest.into(), ..Launch::of(program) })));
    }
    let Some(path) = &args.source else {
        let build = cargo::build(
            workspace,
            ["--release", "--package", &problem.name, "--bin", &problem.binary.name],
        )?;
        return Ok(build
            .binary(problem, &problem.binary.name)
            .map(|binary| as_it_is(Launch::of(binary))));
    };

    let language = Language::of_file(path).with_context(|| {
        format!(
            "{} is not a .rs, .c, .cpp, .py, .java or .js file; to run a program, put it after --",
            path.display()
        )
    })?;
    let source = lab_kit::samples::read(path)?;
    let is_function = problem.judge.function_call && language.is_function_style(&source);
    let limits = limits(Some(language));
    let scratch = Scratch::new(path, language, &source)?;
    let (mut compile, launch) = scratch.recipe(language, is_function, limits)?;
    compile.folder = Some(scratch.folder.path().into());

    let _spinner = ui::spinner("compiling");
    let run = process::run(&mut compile.command(), "", Limits::TOOL)?;
    if !run.succeeded() {
        return Ok(Err(scratch.with_original_path(&(run.stdout + &run.stderr))));
    }
    let launch = Launch { folder: compile.folder, ..launch };
    Ok(Ok(Prepared { program: Program { launch, limits, is_function }, scratch: Some(scratch) }))
}

macro_rules! args {
    ($($arg:expr),* $(,)?) => { vec![$(OsString::from(&$arg)),*] };
}

impl Scratch {
    fn new(original: &Path, language: Language, source: &str) -> Result<Self> {
        let name = match language {
            Language::Rust => "solution.rs".into(),
            Language::C => "solution.c".into(),
            Language::Cpp => "solution.cpp".into(),
            Language::Python => "solution.py".into(),
            Language::JavaScript => "solution.js".into(),
            Language::Java => java_file_stem(source) + ".java",
        };
        let folder = TempDir::new()?;
        let copy = folder.path().join(name);
        fs::write(&copy, source)?;
        Ok(Self { folder, copy, original: original.into() })
    }

    /// A compiler's or a crash's message, pointing at the user's file instead of the copy.
    pub fn with_original_path(&self, message: &str) -> String {
        message.replace(&*self.copy.to_string_lossy(), &self.original.to_string_lossy())
    }

    /// The command that compiles or checks the source, and the one that runs it.
    fn recipe(
        &self,
        language: Language,
        is_function: bool,
        limits: Limits,
    ) -> Result<(Launch, Launch)> {
        let (folder, source) = (self.folder.path(), &self.copy);
        let binary = folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        let launch = |program: &Path, args: Vec<OsString>| Launch { args, ..Launch::of(program) };
        let driver = |name: &str, text: &str| {
            fs::write(folder.join(name), text.replace("RETURN_MARK", RETURN_MARK))
                .map(|()| folder.join(name))
        };
        let script = |name: &str, text: &str| -> Result<Vec<OsString>> {
            Ok(if is_function { args![driver(name, text)?, source] } else { args![source] })
        };
        let native = |compiler: &[&str], mut args: Vec<OsString>| -> Result<(Launch, Launch)> {
            let beside = std::path::absolute(&self.original)?.with_file_name("");
            args.extend(args!["-O2", "-w", "-DONLINE_JUDGE", "-iquote", beside, "-o", binary]);
            args.extend(platform::LINK_OPTIONS.iter().map(OsString::from));
            Ok((launch(&tool(compiler)?, args), Launch::of(&binary)))
        };

        Ok(match language {
            Language::Rust => {
                let args = args!["--edition=2021", "-O", "-Awarnings", source, "-o", binary];
                (launch(&tool(&["rustc"])?, args), Launch::of(&binary))
            }
            Language::C => native(&["gcc", "clang", "cc"], args![source])?,
            Language::Cpp => {
                let mut args = args!["-std=gnu++17", source];
                if is_function {
                    let driver = driver("driver.cpp", include_str!("drivers/driver.cpp"))?;
                    args = args![args[0], "-Dmain=unused_main", "-include", source, driver];
                }
                native(&["g++", "clang++", "c++"], args)?
            }
            Language::Python => {
                let python = python()?;
                let run =
                    [args!["-X", "utf8"], script("driver.py", include_str!("drivers/driver.py"))?]
                        .concat();
                (launch(&python, args!["-m", "py_compile", source]), launch(&python, run))
            }
            Language::JavaScript => {
                let node = tool(&["node", "nodejs"])?;
                (
                    launch(&node, args!["--check", source]),
                    launch(&node, script("driver.js", include_str!("drivers/driver.js"))?),
                )
            }
            Language::Java => {
                let driver = driver("JudgeDriver.java", include_str!("drivers/JudgeDriver.java"))?;
                let compile =
                    args!["-encoding", "UTF-8", "-nowarn", "-d", "classes", source, driver];
                // Left to itself, the JVM sizes its heap by the machine and collects too late.
                let heap = format!("-Xmx{}m", limits.memory_bytes >> 20);
                let entry = if is_function { "solution" } else { "main" };
                let mut run = args![
                    heap,
                    "-Xss64m",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-Dfile.encoding=UTF-8"
                ];
                run.extend(args![
                    "-cp",
                    "classes",
                    "JudgeDriver",
                    entry,
                    source.file_stem().unwrap_or(OsStr::new(""))
                ]);
                (launch(&tool(&["javac"])?, compile), launch(&tool(&["java"])?, run))
            }
        })
    }
}

fn tool(names: &[&str]) -> Result<PathBuf> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or_else(|| {
        anyhow!("this file needs {}, which is not on PATH", names.iter().join(" or "))
    })
}

/// The interpreter itself. A version manager's shim can take longer than the program.
fn python() -> Result<PathBuf> {
    let shim = tool(&platform::PYTHON_NAMES)?;
    let ask =
        Launch { args: args!["-c", "import sys; print(sys.executable)"], ..Launch::of(&shim) };
    let real = PathBuf::from(process::run(&mut ask.command(), "", Limits::TOOL)?.stdout.trim());
    Ok(if real.is_file() { real } else { shim })
}
