//! The programs that belong to a problem. Their failures are the problem's, and so are errors.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{bail, Context, Result};
use itertools::chain;
use runner::{Build, Dialect, End, Memory, Mode, Program, Request, Run, Settings, Style};
use support::layout::Field;
use support::{files, say, Message};

use crate::fault::Fault;
use crate::memo::Memo;

#[derive(Clone, Default)]
pub struct Roles {
    pub trusted: Option<Script>,
    /// These are asked only about an input that a program fails.
    pub other_trusted: Vec<Script>,
    pub generators: Vec<Script>,
    pub validator: Option<Script>,
    pub checker: Option<Script>,
    /// The file that describes the input and its limits.
    pub format: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Trusted,
    Generator,
    SingleGenerator,
    Validator,
    Checker,
}

/// The source of such a program.
#[derive(Clone, Debug)]
pub struct Script {
    pub path: PathBuf,
    pub dialect: Option<Dialect>,
}

/// Such a program, ready to run.
pub(crate) struct Helper {
    /// Such as `the generator gen.py`.
    pub name: Message,
    pub program: Program,
    memo: Option<Memo>,
}

impl Roles {
    /// Takes away the vote of each trusted solution that is the `judged` text itself. Returns
    /// whether there was one.
    pub fn distrust(&mut self, judged: &str) -> bool {
        let all = chain!(self.trusted.take(), self.other_trusted.drain(..));
        let is_judged =
            |script: &Script| files::read(&script.path).is_ok_and(|text| text == judged);
        let (same, others): (Vec<Script>, Vec<Script>) = all.partition(is_judged);
        let mut others = others.into_iter();
        self.trusted = others.next();
        self.other_trusted = others.collect();
        !same.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &Script> {
        chain!(&self.trusted, &self.generators, &self.validator, &self.checker)
    }
}

impl Script {
    pub fn new(path: PathBuf) -> Self {
        Self { path, dialect: None }
    }

    pub(crate) fn name(&self, role: Role) -> Message {
        match role {
            Role::Trusted => say::the_trusted_solution(&self.path),
            Role::Generator => say::the_generator(&self.path),
            Role::SingleGenerator => say::the_single_generator(&self.path),
            Role::Validator => say::the_validator(&self.path),
            Role::Checker => say::the_checker(&self.path),
        }
    }

    /// As a whole program, whatever its functions are called.
    pub(crate) fn compile(&self, role: Role, settings: &Settings) -> Result<Helper> {
        let style = if role == Role::Generator { Style::Generator } else { Style::Program };
        let settings = Settings { dialect: self.dialect.clone(), style, ..settings.clone() };
        let helper = Helper::of_build(self.name(role), Program::build(&self.path, &settings))?;
        // A checker reads files, which may hold anything under the same names.
        Ok(if role == Role::Checker { helper } else { helper.with_memo() })
    }
}

impl Helper {
    pub fn of_build(name: Message, build: Result<Build>) -> Result<Self> {
        match build.with_context(|| name.clone())? {
            Build::Ready(program) => Ok(Self { name, program: *program, memo: None }),
            Build::CompileError(error) => {
                let mut fault = Fault::new(say::does_not_compile(name))
                    .with(Field::new(say::label_compiler(), &error.log));
                if let Some(hint) = error.hint {
                    fault = fault.with(Field::whole(say::label_note(), &hint.to_string()));
                }
                bail!(fault)
            }
        }
    }

    #[must_use]
    pub fn with_memo(self) -> Self {
        Self { memo: Memo::of(&self.program), ..self }
    }

    /// An earlier run stands in for a warm one, and never for a fresh one.
    fn run_or_recall(&self, request: Request) -> Result<Run> {
        let (Some(memo), Mode::Warm) = (&self.memo, request.mode) else {
            return self.program.run(request);
        };
        if let Some(stdout) = memo.recall(request.args, request.input) {
            return Ok(recalled(stdout));
        }
        let run = self.program.run(request)?;
        if run.succeeded() {
            memo.keep(request.args, request.input, &run.stdout);
        }
        Ok(run)
    }

    /// Only a fresh run counts as having failed.
    pub fn run(&self, mode: Mode, args: &[String], input: &str) -> Result<Run> {
        let request = Request { mode, args, ..self.program.request(input) };
        let run = self.run_or_recall(request)?;
        if run.succeeded() || mode != Mode::Warm || !self.program.runs_warm() {
            return Ok(run);
        }
        let fresh = self.program.run(Request { mode: Mode::Fresh, ..request })?;
        if fresh.succeeded() {
            self.program.stop_running_warm();
        }
        Ok(fresh)
    }

    /// A warm run where a failure costs nothing, and so need not be confirmed.
    pub fn try_run(&self, args: &[String], input: &str, time: std::time::Duration) -> Result<Run> {
        let mut request = Request { mode: Mode::Warm, args, ..self.program.request(input) };
        request.limits.time = request.limits.time.min(time);
        self.run_or_recall(request)
    }

    /// What it prints, as an input.
    pub fn print_input(&self, mode: Mode, args: &[String]) -> Result<Arc<str>> {
        let run = self.run(mode, args, "")?;
        if !run.succeeded() {
            bail!(self.crash(&run, None));
        }
        Ok(as_input(&run.stdout))
    }

    pub fn crash(&self, run: &Run, input: Option<Arc<str>>) -> Fault {
        let stderr = self.program.clean_stderr(&run.stderr);
        let mut fault = Fault::new(say::helper_ended(&self.name, run.ending()));
        if !stderr.is_empty() {
            fault = fault.with(Field::of_log("stderr", &stderr));
        }
        if let Some(input) = input {
            fault = fault.with(Field::new(say::label_input(), &input));
        }
        fault
    }
}

fn recalled(stdout: String) -> Run {
    Run {
        end: End::Returned(0),
        stdout,
        stderr: String::new(),
        time: std::time::Duration::ZERO,
        memory: Memory::default(),
        has_read_stdin: true,
    }
}

/// On Windows a generator prints CRLF, which a judge's input does not have.
pub(crate) fn as_input(printed: &str) -> Arc<str> {
    text::with_final_newline(text::with_lf(printed)).into()
}
