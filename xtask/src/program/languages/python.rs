//! CPython and PyPy.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{ensure, Result};
use itertools::Itertools;

use super::driver;
use crate::program::build::{ask, tool, Job, Recipe, Start, Style};
use crate::program::language::Language;
use crate::program::launch::Launch;
use crate::program::platform::PYTHON_NAMES;
use crate::program::source::Source;
use crate::text::pattern;

const MAIN: &str = "solution.py";
/// What would outlive a forked child, or tell it from a fresh process.
const NEEDS_A_FRESH_PROCESS: &str =
    r"\b(subprocess|multiprocessing|ctypes|fork|system|popen|getppid)\b";

struct Interpreter {
    /// Itself. A version manager's shim can take longer than the program.
    path: PathBuf,
    version: String,
    standard_modules: Vec<String>,
}

pub fn recipe(job: &Job) -> Result<Recipe> {
    let python = interpreter(job.source.language)?;
    // A practice file called `heapq.py` is not what `import heapq` means on a judge.
    let own_modules = |source: &Source| {
        let is_own = |name: &String| {
            !python.standard_modules.iter().any(|known| name.split('/').next() == Some(known))
        };
        let files = |name: String| [format!("{name}.py"), format!("{name}/__init__.py")];
        imports(source).into_iter().filter(is_own).flat_map(files).collect()
    };
    let mut files = job.source.companions(own_modules);
    files.push((MAIN.into(), job.source.text.clone()));
    // The copies are UTF-8, whatever the files say of themselves.
    let declaration = pattern(r"\A(.*\n)?(\s*#.*coding[:=]\s*)[-\w.]+");
    for (_, text) in &mut files {
        *text = declaration.replace(text, "${1}${2}utf-8").into_owned();
    }
    files.extend([driver!("judge_driver.py"), driver!("judge_warm.py"), driver!("judge_draws.py")]);

    let launch = Launch::of(&python.path).args(["-X", "utf8"]).args(&job.flags);
    let check =
        launch.clone().args(["-m", "py_compile", MAIN, "judge_driver.py", "judge_draws.py"]);
    let (style, can_be_warm) = (job.style, !job.source.mentions(NEEDS_A_FRESH_PROCESS));
    // So that a seed stands for one input, even if the generator walks a set.
    let launch = if style == Style::Generator { launch.env("PYTHONHASHSEED", "0") } else { launch };
    let modules = imports(&job.source)
        .into_iter()
        .filter(|name| python.standard_modules.contains(name))
        .join(",");
    let start = move |folder: &Path| {
        let kind = format!("{style:?}").to_lowercase();
        let fresh = match style {
            Style::Program => launch.clone().arg(folder.join(MAIN)),
            _ => launch.clone().arg(folder.join("judge_driver.py")).arg(&kind),
        };
        let warm = launch.clone().arg(folder.join("judge_warm.py")).args([&kind, &modules]);
        Start { fresh, warm: can_be_warm.then_some(warm) }
    };
    let compiler_version = python.version.clone();
    Ok(Recipe {
        main: MAIN.into(),
        files,
        compiler_version,
        attempts: vec![check],
        start: Box::new(start),
    })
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

fn interpreter(language: Language) -> Result<&'static Interpreter> {
    const PROBE: &str = "import os, sys
names = getattr(sys, 'stdlib_module_names', None) or \
    [name.split('.')[0] for name in os.listdir(os.path.dirname(os.__file__))]
print(sys.executable, repr(sys.version), *names, *sys.builtin_module_names, sep='\\n')";
    static FOUND: [OnceLock<Interpreter>; 2] = [const { OnceLock::new() }; 2];

    let known = &FOUND[usize::from(language == Language::PyPy)];
    if let Some(interpreter) = known.get() {
        return Ok(interpreter);
    }
    let (names, advice) = match language {
        Language::PyPy => (&["pypy3", "pypy"][..], "PyPy from https://pypy.org"),
        _ => (PYTHON_NAMES, "Python 3 from https://www.python.org/downloads"),
    };
    let shim = tool(names, advice)?;
    let said = ask(&shim, &["-I", "-X", "utf8", "-c", PROBE])?;
    let mut lines = said.lines().map(String::from);
    let (path, version) = lines.next_tuple().unwrap_or_default();
    ensure!(
        Path::new(&path).is_file(),
        "{} does not run; install {advice}",
        shim.program().display()
    );
    Ok(known.get_or_init(|| Interpreter {
        path: path.into(),
        version,
        standard_modules: lines.collect(),
    }))
}
