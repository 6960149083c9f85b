//! CPython and PyPy.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{bail, Result};
use itertools::Itertools;
use messages::layout::tool_name;
use messages::say;
use support::pattern;

use super::driver;
use crate::build::{Abilities, Compilation, Edits, Job, Recipe, SourceFile, Start};
use crate::toolchain::{ask, find};
use crate::{Language, Launch, Source, Style};

const MAIN: &str = "solution.py";
/// What would outlive a forked child, or tell it from a fresh process.
const NEEDS_A_FRESH_PROCESS: &str =
    r"\b(subprocess|multiprocessing|ctypes|fork|system|popen|getppid)\b";
const PROBE: &str = "import os, sys; \
    names = getattr(sys, 'stdlib_module_names', None) or \
    [name.split('.')[0] for name in os.listdir(os.path.dirname(os.__file__))]; \
    print(sys.executable, repr(sys.version), *names, *sys.builtin_module_names, sep='\\n')";

pub struct Interpreter {
    /// Itself. A version manager's shim can take longer than the program.
    pub path: PathBuf,
    version: String,
    standard_modules: Vec<String>,
}

pub fn recipe(job: &Job) -> Result<Recipe> {
    let interpreter = interpreter(job.source.language)?;
    let python = Launch::of(&interpreter.path).args(["-X", "utf8"]).args(&job.settings.flags);
    let check =
        python.clone().args(["-m", "py_compile", MAIN, "judge_driver.py", "judge_draws.py"]);
    let compilation = Compilation {
        main: MAIN.into(),
        files: files(&job.source, interpreter),
        compiler_version: interpreter.version.clone(),
        attempts: vec![check],
    };

    let style = job.settings.style;
    let kind = match style {
        Style::Program => "program",
        Style::Function => "function",
        Style::Generator => "generator",
    };
    let can_be_warm = !job.source.mentions(NEEDS_A_FRESH_PROCESS);
    let imports = imports(&job.source).into_iter();
    let modules = imports.filter(|name| interpreter.standard_modules.contains(name)).join(",");
    let start = move |folder: &Path| {
        let script = |name: &str| python.clone().arg(folder.join(name));
        let driven = script("judge_driver.py").arg(kind);
        Start {
            fresh: if style == Style::Program { script(MAIN) } else { driven },
            warm: can_be_warm.then(|| script("judge_warm.py").args([kind, &modules])),
            traced: Some(script("judge_trace.py").arg(kind)),
            read_profile: samples_in,
            editor: Some(script("judge_edits.py")),
        }
    };
    let abilities = Abilities {
        has_checks: false,
        has_hash_seed: true,
        replays_draws: true,
        traces_prints: true,
        watches_variables: true,
        edits: if may_touch_the_system(&job.source, interpreter) {
            Edits::Unsafe
        } else {
            Edits::Warm
        },
        tells_cause_last: true,
    };
    Ok(Recipe { compilation, start: Box::new(start), abilities })
}

fn files(source: &Source, interpreter: &Interpreter) -> Vec<SourceFile> {
    let mut files = source.companions(|source| own_modules(source, interpreter));
    files.push(SourceFile::new(MAIN, &source.text));
    // The copies are UTF-8, whatever the files say of themselves.
    let declaration = pattern(r"\A(.*\n)?(\s*#.*coding[:=]\s*)[-\w.]+");
    for file in &mut files {
        file.text = declaration.replace(&file.text, "${1}${2}utf-8").into_owned();
    }
    files.extend([
        driver!("judge_driver.py"),
        driver!("judge_warm.py"),
        driver!("judge_draws.py"),
        driver!("judge_trace.py"),
        driver!("judge_watch.py"),
        driver!("judge_edits.py"),
    ]);
    files
}

/// From faulthandler's dumps, a line of line numbers for each thread that was at work.
fn samples_in(dumps: &str) -> String {
    let mut samples = String::new();
    for stack in dumps.split("(most recent call first)").skip(1) {
        let frames = stack.lines().filter(|line| line.starts_with("  File ")).collect_vec();
        let is_waiting = frames.first().is_some_and(|frame| frame.contains("threading.py"));
        let own = frames.iter().filter_map(|frame| frame.split_once("solution.py\", line "));
        if !is_waiting {
            samples += &own.filter_map(|(_, rest)| rest.split(' ').next()).join(" ");
            samples.push('\n');
        }
    }
    samples
}

fn may_touch_the_system(source: &Source, interpreter: &Interpreter) -> bool {
    const MODULES: &str = r"\b(subprocess|multiprocessing|shutil|pathlib|tempfile|socket|ctypes|sqlite3|shelve|logging|__import__|importlib|exec|FileIO)\b";
    /// Anything of `os` but what solutions read their input with.
    const OS: &str = r"\bfrom\s+os\b|\bos\s+as\b|\bos\s*\.\s*(\w+)";
    /// A second argument, unless it opens stdout or says that it only reads.
    const OPEN: &str = r"\bopen\s*\(((?:[^(),]|\([^()]*\))*,[^\n]*)";
    let harmless_open =
        pattern(r#"\A\s*[012]\s*,|\A[^,]*,\s*(["']r[bt]?["']|encoding\s*=\s*\S+\s*\))"#);
    let harmless_os = ["read", "write", "fstat", "path", "environ", "getenv", "_exit"];

    let modules = source.companions(|source| own_modules(source, interpreter));
    let modules =
        modules.into_iter().map(|file| Source::new(&file.name, source.language, file.text));
    modules.chain([source.clone()]).any(|source| {
        let os = pattern(OS);
        let mut uses_of_os = os.captures_iter(&source.code);
        source.mentions(MODULES)
            || uses_of_os
                .any(|found| found.get(1).is_none_or(|name| !harmless_os.contains(&name.as_str())))
            || source.find(OPEN).iter().any(|found| !harmless_open.is_match(&found.text))
    })
}

/// A practice file called `heapq.py` is not what `import heapq` means on a judge.
fn own_modules(source: &Source, interpreter: &Interpreter) -> Vec<String> {
    let mut files = Vec::new();
    for name in imports(source) {
        let top = name.split('/').next().unwrap_or("");
        if !interpreter.standard_modules.iter().any(|known| known == top) {
            files.extend([format!("{name}.py"), format!("{name}/__init__.py")]);
        }
    }
    files
}

/// The paths of the modules that `source` may import: for `from a import b`, `a` and `a/b`.
fn imports(source: &Source) -> Vec<String> {
    let statement = pattern(r"(?m)(?:^|[;:])[ \t]*(?:from\s+(\S+)\s+)?import\s+\(?([^;\n]+)");
    let mut paths = Vec::new();
    for found in statement.captures_iter(&source.code) {
        let package = found.get(1).map_or("", |package| package.as_str());
        for name in found[2].split(',').filter_map(|name| name.split_whitespace().next()) {
            let parts = package.split('.').chain(name.split('.')).filter(|part| !part.is_empty());
            let parts = parts.collect_vec();
            paths.extend((1..=parts.len()).map(|count| parts[..count].join("/")));
        }
    }
    paths.into_iter().unique().collect()
}

pub fn interpreter(language: Language) -> Result<&'static Interpreter> {
    static PYTHON: OnceLock<Interpreter> = OnceLock::new();
    static PYPY: OnceLock<Interpreter> = OnceLock::new();

    let known = if language == Language::PyPy { &PYPY } else { &PYTHON };
    if let Some(interpreter) = known.get() {
        return Ok(interpreter);
    }
    // Some only look like Python 3, such as the stub that opens the Microsoft Store.
    let on_path = language.tools().iter().flat_map(which::which_all).flatten();
    for shim in on_path {
        if let Some(interpreter) = probe(&Launch::of(shim)) {
            return Ok(known.get_or_init(|| interpreter));
        }
    }
    support::interrupt::check()?;
    bail!(say::tool_broken(find(language)?.program(), language.how_to_install(), tool_name()))
}

fn probe(shim: &Launch) -> Option<Interpreter> {
    let said = ask(shim, &["-I", "-X", "utf8", "-c", PROBE]).ok()?;
    let mut lines = said.lines().map(String::from);
    let path = PathBuf::from(lines.next()?);
    let version = lines.next()?;
    path.is_file().then(|| Interpreter { path, version, standard_modules: lines.collect() })
}
