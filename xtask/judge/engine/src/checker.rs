//! A program that decides whether an answer is right, and telling its own failures from a WA.

use std::fs;
use std::sync::OnceLock;

use anyhow::{bail, Result};
use runner::{Mode, Run, Settings};
use support::layout::Field;
use support::{pattern, say, Message};
use tempfile::TempDir;

use crate::fault::Fault;
use crate::helper::{Helper, Role};
use crate::{Case, Script};

/// Wrong, badly formed, and testlib's two kinds of too much and too little.
const WRONG: [i32; 4] = [1, 2, 4, 8];
/// What no output can do to a checker. Failing to parse one raises other errors than these.
const OWN_BUGS: &str = r"(?m)^(?:Exception in thread \S+ java\.lang\.)?(NameError|UnboundLocalError|ImportError|ModuleNotFoundError|AttributeError|TypeError|FileNotFoundError|ReferenceError|NoClassDefFoundError|NoSuchMethodError)\b.*";
/// With these, an `AttributeError` or a `TypeError` comes of something that the output lacks.
const MISSING_VALUE: &str = r"NoneType|undefined|null|positional argument";
const NONSENSE: &str = "?! nonsense -271828 !?";

pub(crate) enum Check {
    Right,
    /// With whatever a checker said.
    Wrong(String),
}

pub(crate) struct Checker {
    helper: Helper,
    calibration: OnceLock<Calibration>,
}

/// What the checker made of the first case.
#[derive(Clone, Copy)]
struct Calibration {
    /// One that unpacks exactly three arguments cannot take a fourth.
    takes_result_file: bool,
    accepts_nonsense: bool,
}

struct Checked {
    run: Run,
    result_file: String,
}

impl Checker {
    pub fn build(script: &Script, settings: &Settings) -> Result<Self> {
        let helper = script.compile(Role::Checker, &settings.for_tools())?;
        if helper.program.source().is_some_and(|source| source.code.trim().is_empty()) {
            bail!(Fault::new(say::checker_is_empty(helper.name)));
        }
        Ok(Self { helper, calibration: OnceLock::new() })
    }

    pub fn warning(&self) -> Option<Message> {
        let accepts_nonsense = self.calibration.get()?.accepts_nonsense;
        accepts_nonsense.then(|| say::checker_accepts_nonsense(&self.helper.name))
    }

    pub fn check(&self, case: &Case, actual: &str) -> Result<Check> {
        let with_result_file = self.calibrated(case)?.takes_result_file;
        let Checked { run, result_file } = self.run(case, actual, with_result_file)?;
        if run.succeeded() {
            return Ok(Check::Right);
        }
        // A crash ends with status 1 too.
        let is_ruling = run.status().is_some_and(|status| WRONG.contains(&status));
        if !is_ruling {
            let mut fault = self.helper.crash(&run, None);
            if !result_file.trim().is_empty() {
                fault = fault.with(Field::new(say::checker_said(), result_file.trim()));
            }
            bail!(fault);
        }
        let on_answer = self.run(case, case.answer_text(), with_result_file)?.run;
        if !on_answer.succeeded() {
            let mut fault = self.helper.crash(&on_answer, None);
            fault.message = say::even_on_the_answer(fault.message);
            bail!(fault);
        }
        let stderr = self.helper.program.clean_stderr(&run.stderr);
        if is_own_bug(&stderr) {
            bail!(self.helper.crash(&run, Some(case.input.clone())));
        }
        // With a result file, testlib's stderr only points there.
        let remark =
            [&result_file, &stderr, &run.stdout].iter().find_map(|said| said.lines().last());
        Ok(Check::Wrong(remark.unwrap_or("").into()))
    }

    fn calibrated(&self, case: &Case) -> Result<Calibration> {
        if let Some(&calibration) = self.calibration.get() {
            return Ok(calibration);
        }
        let takes_result_file = self.run(case, case.answer_text(), true)?.run.succeeded()
            || !self.run(case, case.answer_text(), false)?.run.succeeded();
        let accepts_nonsense = self.run(case, NONSENSE, takes_result_file)?.run.succeeded();
        Ok(*self.calibration.get_or_init(|| Calibration { takes_result_file, accepts_nonsense }))
    }

    fn run(&self, case: &Case, actual: &str, with_result_file: bool) -> Result<Checked> {
        let folder = TempDir::new()?;
        let [input, output, answer, result] =
            ["input", "output", "answer", "result"].map(|name| folder.path().join(name));
        fs::write(&input, &*case.input)?;
        fs::write(&output, format!("{actual}\n"))?;
        fs::write(&answer, format!("{}\n", case.answer_text()))?;
        let mut paths = vec![&input, &output, &answer];
        if with_result_file {
            paths.push(&result);
        }
        let args: Vec<String> = paths.iter().map(|path| path.to_string_lossy().into()).collect();
        let run = self.helper.run(Mode::Warm, &args, "")?;
        Ok(Checked { run, result_file: text::decode(&fs::read(result).unwrap_or_default()) })
    }
}

fn is_own_bug(stderr: &str) -> bool {
    let error = pattern(OWN_BUGS).find_iter(stderr).last().map(|error| error.as_str().to_owned());
    error.is_some_and(|error| !pattern(MISSING_VALUE).is_match(&error))
}
