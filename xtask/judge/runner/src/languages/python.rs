//! CPython and PyPy.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{bail, Result};
use itertools::Itertools;
use support::layout::tool_name;
use support::{pattern, say};

use super::driver;
use crate::build::{Abilities, Compilation, Edits, Job, Recipe, Start};
use crate::source::SourceFile;
use crate::toolchain::{ask, find};
use crate::{process, Language, Launch, Source, SourceLine, Style};

const MAIN: &str = "solution.py";
/// What would outlive a run, or tell it from a fresh process.
const NEEDS_A_FRESH_PROCESS: &str = r"\b(subprocess|multiprocessing|ctypes|fork|system|popen|getppid|signal|resource|chdir|faulthandler)\b";
/// A set, or anything else whose order may follow the hash seed.
const MAY_HASH: &str = r"set|hash|keys|items|\{";
const FINDS_ITS_OWN_MODULES: &str =
    r"\b(sys\s*\.\s*path|importlib|__import__|runpy|expanduser|environ)\b";
const OLDEST: (u32, u32) = (3, 8);
const PROBE: &str = "import pkgutil, sys; \
    names = getattr(sys, 'stdlib_module_names', None) or \
    [module[1] for module in pkgutil.iter_modules([p for p in sys.path if '-packages' not in p])]; \
    print(sys.executable, repr(sys.version), *names, *sys.builtin_module_names, sep='\\n')";

pub struct Interpreter {
    /// Itself. A version manager's shim can take longer than the program.
    pub path: PathBuf,
    version: String,
    standard_modules: Vec<String>,
}

pub struct NewerFeature {
    pub name: String,
    /// The first that has it.
    pub version: String,
    pub line: SourceLine,
}

pub fn recipe(job: &Job) -> Result<Recipe> {
    let interpreter = interpreter(job.source.language)?;
    let python = Launch::of(&interpreter.path).args(["-X", "utf8"]).args(&job.settings.flags);
    let check =
        python.clone().args(["-m", "py_compile", MAIN, "judge_driver.py", "judge_draws.py"]);
    let mut compilation = Compilation {
        main: MAIN.into(),
        files: files(&job.source, interpreter),
        compiler_version: interpreter.version.clone(),
        attempts: vec![check],
        server: None,
    };
    if imports_from_elsewhere(&job.source, interpreter) {
        compilation.never_reuse();
    }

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
        }
    };
    let abilities = Abilities {
        has_checks: false,
        has_hash_seed: job.source.mentions(MAY_HASH)
            || !own_modules(&job.source, interpreter).is_empty(),
        replays_draws: true,

        can_be_watched: true,
        traces_crashes: true,
        edits: Edits::Interpreted,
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
    ]);
    files
}

/// Whether it may import a module that is neither a standard one nor copied from beside it.
fn imports_from_elsewhere(source: &Source, interpreter: &Interpreter) -> bool {
    let mut files = source.companions(|source| own_modules(source, interpreter));
    files.push(SourceFile::new(MAIN, &source.text));
    let is_known = |module: &str| {
        let is_its_file =
            |file: &SourceFile| file.name.with_extension("").iter().any(|part| part == module);
        interpreter.standard_modules.iter().any(|name| name == module)
            || files.iter().any(is_its_file)
    };
    files.iter().any(|file| {
        let source = Source::new(&file.name, source.language, file.text.clone());
        let mut modules = imports(&source).into_iter().filter(|path| !path.contains('/'));
        source.mentions(FINDS_ITS_OWN_MODULES) || !modules.all(|module| is_known(&module))
    })
}

/// What in `source` needs a later Python than `version`, as vermin tells. `None` if vermin is not
/// installed.
pub fn newer_than(version: &str, source: &Source) -> Option<Vec<NewerFeature>> {
    let folder = tempfile::tempdir().ok()?;
    std::fs::write(folder.path().join(MAIN), &source.text).ok()?;
    let python = Launch::of(&interpreter(source.language).ok()?.path);
    let vermin = python.args(["-X", "utf8", "-c", "import vermin; vermin.main()"]);
    let options =
        ["--no-config-file", "-p=1", "--eval-annotations", "--violations", "-f", "parsable"];
    let vermin = vermin.args(options).args([&format!("-t={version}-"), MAIN]);
    let run = process::run_tool(vermin.command().current_dir(&folder)).ok()?;
    if !run.stderr.is_empty() {
        return None;
    }
    let violation = pattern(r"(?m)\.py:(\d+):\d*:[^:]*:([\d.]+):(.*\S)");
    let features = violation.captures_iter(&run.stdout).filter_map(|found| {
        let line = source.line(found[1].parse().ok()?)?;
        Some(NewerFeature { name: found[3].into(), version: found[2].into(), line })
    });
    Some(features.collect())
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

/// A practice file called `heapq.py` is not what `import heapq` means on a judge.
pub fn own_modules(source: &Source, interpreter: &Interpreter) -> Vec<String> {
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
    let mut too_old = None;
    for interpreter in on_path.filter_map(|shim| probe(&Launch::of(shim))) {
        if interpreter.release() >= Some(OLDEST) {
            return Ok(known.get_or_init(|| interpreter));
        }
        too_old.get_or_insert(interpreter.path);
    }
    support::interrupt::check()?;
    if let Some(path) = too_old {
        bail!(say::tool_too_old(
            &path,
            format!("Python {}.{}", OLDEST.0, OLDEST.1),
            language.how_to_install()
        ));
    }
    bail!(say::tool_broken(find(language)?.program(), language.how_to_install(), tool_name()))
}

impl Interpreter {
    fn release(&self) -> Option<(u32, u32)> {
        self.version
            .trim_start_matches(['\'', '"'])
            .split('.')
            .take(2)
            .flat_map(str::parse)
            .collect_tuple()
    }
}

fn probe(shim: &Launch) -> Option<Interpreter> {
    let said = ask(shim, &["-I", "-X", "utf8", "-c", PROBE]).ok()?;
    let mut lines = said.lines().map(String::from);
    let path = PathBuf::from(lines.next()?);
    let version = lines.next()?;
    path.is_file().then(|| Interpreter { path, version, standard_modules: lines.collect() })
}
