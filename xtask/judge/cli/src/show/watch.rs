//! Tracing a program's variables: Python's as it runs, and Java's and C++'s in an instrumented copy.

use std::time::Instant;

use anyhow::{bail, Result};
use itertools::Itertools;
use replay::watch::Log;
use runner::{Build, End, Program, Request, Run, Tracer, Watching};
use support::layout::start_and_end;
use support::say;
use syntax::Syntax;

use super::record::Recorder;

/// Of a fixed array, where the input suggests no size.
const USUAL_SIDE: usize = 20;

#[derive(Clone, Copy)]
enum Subject<'a> {
    Named(&'a [String]),
    LikelyBoards,
    Boards,
    Everything,
}

/// The runs of one program, which share its time limit.
struct Watcher<'a> {
    recorder: &'a Recorder<'a>,
    program: &'a Program,
    request: Request<'a>,
    deadline: Instant,
}

impl Recorder<'_> {
    /// `None` if the program has no variable to show.
    pub fn watch(
        &self,
        program: &Program,
        request: Request,
        plain: &Run,
        is_own: bool,
    ) -> Result<Option<Log>> {
        let time =
            if plain.end == End::OutOfTime { request.limits.time / 4 } else { request.limits.time };
        let mut watcher =
            Watcher { recorder: self, program, request, deadline: Instant::now() + time };
        if !self.watched.is_empty() {
            let log = watcher.trace(Subject::Named(self.watched))?;
            let seen = log.names();
            let unknown =
                self.watched.iter().filter(|name| !seen.contains(&name.as_str())).join(", ");
            // A crash may have come before a variable's first value, and is then what to show.
            if unknown.is_empty() || !seen.is_empty() && (!is_own || !plain.succeeded()) {
                return Ok(Some(log));
            }
            if is_own && plain.succeeded() {
                let found = watcher.trace(Subject::Boards)?.names().join(", ");
                let found = if found.is_empty() { say::nothing() } else { say::verbatim(found) };
                bail!(say::unknown_variable(unknown, found));
            }
        }
        let subjects = [Subject::LikelyBoards, Subject::Boards, Subject::Everything];
        for subject in subjects.into_iter().skip(if self.watches_everything { 2 } else { 0 }) {
            let log = watcher.trace(subject)?;
            if log.logged() > 0 {
                return Ok(Some(log));
            }
        }
        Ok(None)
    }
}

impl Watcher<'_> {
    fn trace(&mut self, subject: Subject) -> Result<Log> {
        let log = match self.program.abilities.watching {
            Watching::Instrumented => self.of_a_copy(subject)?,
            _ => self.run(self.program, &self.words(subject))?,
        };
        match &log.too_large {
            Some(name) => bail!(say::too_large_to_watch(name)),
            None => Ok(log),
        }
    }

    fn words(&self, subject: Subject) -> Vec<String> {
        match subject {
            Subject::Named(names) => names.into(),
            Subject::LikelyBoards => self
                .recorder
                .sizes
                .iter()
                .map(|size| format!("{}x{}", size.rows, size.cols))
                .collect(),
            Subject::Boards => Vec::new(),
            Subject::Everything => vec!["*".into()],
        }
    }

    fn of_a_copy(&mut self, subject: Subject) -> Result<Log> {
        let sizes = self.recorder.sizes;
        let names = if let Subject::Named(names) = subject { names } else { &[] };
        let text = self
            .program
            .source()
            .and_then(Syntax::of)
            .and_then(|syntax| syntax.instrumented(names));
        let started = Instant::now();
        let copy = match text.map_or(Ok(None), |text| self.program.draft(&text))? {
            Some(Build::Ready(copy)) => copy,
            Some(Build::CompileError(error)) if !names.is_empty() => {
                bail!(say::cannot_instrument(start_and_end(&error.log)))
            }
            _ => return Ok(Log::default()),
        };
        self.deadline += started.elapsed();

        let side = sizes
            .iter()
            .map(|size| size.rows.max(size.cols) + 1)
            .max()
            .unwrap_or(0)
            .max(USUAL_SIDE);
        let wants_boards = matches!(subject, Subject::LikelyBoards | Subject::Boards);
        let mut log =
            self.run(&copy, &[format!("{}{side}", if wants_boards { 'b' } else { 'a' })])?;
        log.crop(sizes, side);
        if wants_boards {
            log.prefer(sizes);
        }
        Ok(log)
    }

    fn run(&self, program: &Program, words: &[String]) -> Result<Log> {
        let mut request = self.request;
        request.limits.time = self.deadline.saturating_duration_since(Instant::now());
        let Some(traced) = program.trace(Tracer::Watch(words), request)? else {
            return Ok(Log::default());
        };
        let mut log = Log::parse(&traced.log);
        log.is_cut |= traced.run.end == End::OutOfTime;
        Ok(log)
    }
}
