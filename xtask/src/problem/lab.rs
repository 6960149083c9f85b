//! Asking a problem's lab, which runs as a process of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{fmt, iter};

use anyhow::{anyhow, bail, Result};
use lab_kit::protocol::{self, Quiz, Request, REPLY_MARK};
use lab_kit::replay::Replay;
use serde::de::DeserializeOwned;

use super::cargo::{self, Build};
use super::oracle::{Candidate, Candidates, Case, Draft, Insight, Oracle, Origin};
use super::workspace::ProblemCrate;
use crate::program::server::{Reply, Server};

const PATIENCE: Duration = Duration::from_secs(30);
/// Candidates in one request.
const PAGE: usize = 32;

/// The solver's own words for an input that is not legal.
#[derive(Debug)]
pub struct Refused(pub String);

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refused {}

/// Starts as many processes as there are threads asking at once.
pub struct Lab {
    name: String,
    executable: PathBuf,
    extremes: OnceLock<usize>,
    idle: Mutex<Vec<Server>>,
}

impl Lab {
    /// `None` if the problem has no lab.
    pub fn build(package: &ProblemCrate) -> Result<Option<Self>> {
        let Some(name) = package.lab_binary() else { return Ok(None) };
        let args = ["--package", &package.name, "--features", "lab", "--bin", &name];
        let build = cargo::build(&package.root, args)?;
        let executable = build
            .binary(package, &name)
            .map_err(|errors| anyhow!("{name} does not compile:\n{errors}"))?;
        Ok(Some(Self::at(name, executable)))
    }

    /// Takes it from a build of the crate's tests if it is there, and builds it otherwise.
    pub fn from_build(package: &ProblemCrate, build: &Build) -> Result<Option<Self>> {
        let built =
            package.lab_binary().and_then(|name| Some((build.binary(package, &name).ok()?, name)));
        built.map_or_else(
            || Self::build(package),
            |(executable, name)| Ok(Some(Self::at(name, executable))),
        )
    }

    fn at(name: String, executable: PathBuf) -> Self {
        Self { name, executable, extremes: OnceLock::new(), idle: Mutex::default() }
    }

    pub fn executable(&self) -> &Path {
        &self.executable
    }

    pub fn replay(&self, input: &str) -> Result<Replay> {
        self.ask(&Request::Replay { input: input.into() })
    }

    /// An illegal input is the error [`Refused`].
    pub fn case_of(&self, input: &str) -> Result<Case> {
        self.ask::<protocol::Case>(&Request::Solve { input: input.into() }).map(Case::from)
    }

    fn ask<T: DeserializeOwned>(&self, request: &Request) -> Result<T> {
        let idle = self.idle().pop();
        let start = || Server::start(&mut Command::new(&self.executable), REPLY_MARK);
        let (mut server, asked) = (idle.map_or_else(start, Ok)?, Instant::now());
        server.send(&serde_json::to_string(request)?);
        let line = match server.receive(|_| (asked.elapsed() > PATIENCE).then_some(()))? {
            Reply::Line(line) => line,
            Reply::GaveUp(()) => {
                bail!("the reference in {} failed: no answer within {PATIENCE:?}", self.name)
            }
            Reply::Died(how) => bail!("the reference in {} failed: {how}", self.name),
        };
        self.idle().push(server);
        Ok(serde_json::from_str::<Result<T, String>>(&line)?.map_err(Refused)?)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Server>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl From<protocol::Case> for Case {
    fn from(protocol::Case { input, answer, weight }: protocol::Case) -> Self {
        Self { input, answer, weight, origin: Origin::Lab }
    }
}

impl Oracle for Lab {
    fn length(&self, count: usize) -> Result<usize> {
        self.ask(&Request::Length { count })
    }

    fn generate(&self, seed: u64, count: usize, index: usize) -> Result<Case> {
        let extremes = self.extremes.get().copied().map_or_else(|| self.length(1), Ok)?;
        // One extreme comes first, and the others last.
        let is_extreme = index == 0 || index + *self.extremes.get_or_init(|| extremes) > count;
        let case: protocol::Case = self.ask(&Request::Generate { seed, count, index })?;
        Ok(Case { origin: if is_extreme { Origin::Extreme } else { Origin::Lab }, ..case.into() })
    }

    fn solve(&self, input: &str) -> Result<Option<Case>> {
        self.case_of(input).map(Some)
    }

    fn objection(&self, _input: &str) -> Result<Option<String>> {
        Ok(None)
    }

    fn small(&self, seed: u64, index: usize) -> Result<Option<Draft>> {
        let request = Request::Sized { seed, index, percent: (index % 7 * 10) as u8 };
        Ok(Some(Case::from(self.ask::<protocol::Case>(&request)?).into()))
    }

    fn simpler<'a>(&'a self, case: &'a Case, skip: usize) -> Result<Candidates<'a>> {
        let mut next = Some(skip);
        let pages = iter::from_fn(move || {
            let request = Request::Shrink { input: case.input.clone(), skip: next?, take: PAGE };
            let page = self.ask::<Vec<(usize, protocol::Case)>>(&request);
            next =
                page.as_ref().ok().and_then(|page| page.get(PAGE - 1)).map(|(place, _)| place + 1);
            Some(page)
        });
        let candidate = |(place, case): (usize, protocol::Case)| {
            let draft = Draft::from(Case::from(case));
            (place, Box::new(move || Ok(Some(draft.clone()))) as Candidate)
        };
        Ok(Box::new(itertools::Itertools::flatten_ok(pages).map(move |entry| entry.map(candidate))))
    }

    fn finish(&self, draft: Draft) -> Result<Option<Case>> {
        Ok(draft.answer.clone().map(|answer| draft.answered(answer)))
    }

    fn trusted(&self) -> Option<&str> {
        None
    }

    fn answers_by_function(&self) -> bool {
        false
    }

    fn advice(&self, _: &str) -> Option<&'static str> {
        None
    }

    fn insight(&self) -> Option<&dyn Insight> {
        Some(self)
    }
}

impl Insight for Lab {
    fn quiz(&self, input: &str, seed: u64) -> Result<Quiz> {
        self.ask(&Request::Quiz { input: input.into(), seed })
    }

    fn facts(&self, input: &str) -> Result<Vec<String>> {
        self.ask(&Request::Facts { input: input.into() })
    }

    fn changes(&self, input: &str) -> Result<Vec<(String, Case)>> {
        let changes: Vec<(String, protocol::Case)> =
            self.ask(&Request::Changes { input: input.into() })?;
        Ok(changes.into_iter().map(|(how, case)| (how, case.into())).collect())
    }
}
