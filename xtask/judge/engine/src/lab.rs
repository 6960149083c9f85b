//! Asking a problem's lab, which runs as a process of its own.

use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use crate::workspace::cargo::{self, Build};
use crate::workspace::ProblemCrate;
use anyhow::{bail, Result};
use lab_kit::diagnosis::Diagnosis;
use lab_kit::protocol::{self, Probe, Request, REFUSAL, REPLY_MARK};
use lab_kit::replay::Replay;
use lab_kit::Phrase;
use runner::server::{Reply, Server};
use runner::Launch;
use serde_core::de::DeserializeOwned;
use support::{lock, say, Message};

use crate::{Case, Origin, Refused};

const TIMEOUT: Duration = Duration::from_secs(30);

/// Starts as many processes as there are threads asking at once.
pub struct Lab {
    name: String,
    launch: Launch,
    extremes: OnceLock<usize>,
    idle: Mutex<Vec<Server>>,
}

impl Lab {
    pub(crate) fn new(name: String, launch: Launch) -> Arc<Self> {
        Arc::new(Self { name, launch, extremes: OnceLock::new(), idle: Mutex::default() })
    }

    /// `None` if the problem has no lab.
    pub fn build(package: &ProblemCrate) -> Result<Option<Arc<Self>>> {
        let Some(name) = package.lab_binary() else { return Ok(None) };
        let args = ["--package", &package.name, "--features", "lab", "--bin", &name];
        match cargo::build(&package.root, &args)?.binary(package, &name) {
            Ok(executable) => Ok(Some(Self::new(name, Launch::of(executable)))),
            Err(errors) => bail!("{}:\n{errors}", say::does_not_compile(name)),
        }
    }

    /// Takes it from a build of the crate's tests if it is there, and builds it otherwise.
    pub fn from_build(package: &ProblemCrate, build: &Build) -> Result<Option<Arc<Self>>> {
        let Some(name) = package.lab_binary() else { return Ok(None) };
        match build.binary(package, &name) {
            Ok(executable) => Ok(Some(Self::new(name, Launch::of(executable)))),
            Err(_) => Self::build(package),
        }
    }

    pub fn executable(&self) -> &Path {
        self.launch.program()
    }

    /// An illegal input is the error [`Refused`].
    pub fn case_of(&self, input: &str) -> Result<Case> {
        self.ask(&Request::Solve { input: input.into() }).map(as_case)
    }

    pub fn replay(&self, input: &str, is_korean: bool) -> Result<Replay> {
        self.ask(&Request::Replay { input: input.into(), is_korean })
    }

    /// Inputs that tell the known mistakes apart, starting with `input`.
    pub fn probe(&self, input: &str, seed: u64) -> Result<Probe> {
        self.ask(&Request::Probe { input: input.into(), seed })
    }

    /// Names the known mistake that a program makes, by its `answers` to the cases of a probe.
    pub fn diagnose(&self, probe: &Probe, answers: &[Option<String>]) -> Result<Option<Diagnosis>> {
        let answered = probe.cases.iter().zip(answers);
        let answered = answered.map(|(case, answer)| Some((case.input.clone(), answer.clone()?)));
        let pairs: Vec<[usize; 2]> = match answered.collect() {
            Some(answers) => self.ask(&Request::Pairs { answers })?,
            None => Vec::new(),
        };
        Ok(probe.diagnose(answers, &pairs))
    }

    /// Each known mistake, with a small input that shows it and its wrong answer.
    pub fn counterexamples(&self) -> Result<Vec<(Phrase, protocol::Case, String)>> {
        self.ask(&Request::Counterexamples)
    }

    /// What happens as `input` is played.
    pub fn facts(&self, input: &str) -> Result<Vec<Message>> {
        let facts: Vec<Phrase> = self.ask(&Request::Facts { input: input.into() })?;
        Ok(facts.iter().map(message_of).collect())
    }

    /// The same game in other forms, each with what was changed.
    pub fn changes(&self, input: &str) -> Result<Vec<(Message, Case)>> {
        let changes: Vec<(Phrase, protocol::Case)> =
            self.ask(&Request::Changes { input: input.into() })?;
        Ok(changes.into_iter().map(|(how, case)| (message_of(&how), as_case(case))).collect())
    }

    pub(crate) fn extremes(&self) -> Result<usize> {
        if let Some(&count) = self.extremes.get() {
            return Ok(count);
        }
        let count = self.ask(&Request::Length { count: 1 })?;
        Ok(*self.extremes.get_or_init(|| count))
    }

    pub(crate) fn ask<T: DeserializeOwned>(&self, request: &Request) -> Result<T> {
        Ok(serde_json::from_str(&self.exchange(request)?)?)
    }

    fn exchange(&self, request: &Request) -> Result<String> {
        let idle = lock(&self.idle).pop();
        let mut server = match idle {
            Some(server) => server,
            None => Server::start(&mut self.launch.command(), REPLY_MARK)?,
        };
        server.send(&request.to_line());
        let line = match server.receive_within(TIMEOUT)? {
            Reply::Line(line) => line,
            Reply::GaveUp(()) => bail!(say::lab_failed(
                &self.name,
                say::no_answer_within(TIMEOUT.as_secs() as usize)
            )),
            Reply::Died(how) => bail!(say::lab_failed(&self.name, how)),
        };
        lock(&self.idle).push(server);
        match line.strip_prefix(REFUSAL) {
            Some(reason) => bail!(Refused(reason.into())),
            None => Ok(line),
        }
    }
}

pub fn message_of(phrase: &Phrase) -> Message {
    Message::new(phrase.english(), phrase.korean())
}

pub(crate) fn as_case(case: protocol::Case) -> Case {
    Case { weight: case.weight, ..Case::new(case.input, Origin::Lab) }.answered(&case.answer)
}
