//! Running a copy of a program that reports its variables.

use anyhow::{bail, Result};
use itertools::Itertools;
use replay::watch::Log;
use replay::{Notice, Tone};
use runner::{Build, End, Program, Request, Run, Tracer};
use support::{say, Message};
use syntax::{Reports, Syntax};

use super::record::Recorder;

pub struct Watched {
    pub log: Log,
    pub notices: Vec<Notice>,
}

/// A program to watch, and what it has done unwatched.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub program: &'a Program,
    pub request: Request<'a>,
    pub plain: &'a Run,
    /// It is the user's, and so `--watch` must fit it.
    pub is_own: bool,
    /// Where it differs from the other side, if one is the other with a fix.
    pub edited_lines: &'a [usize],
}

impl Recorder<'_> {
    /// With the reason, if there is nothing to show.
    pub fn watch(&self, subject: Subject) -> Result<Result<Watched, Message>> {
        if !self.watched.is_empty() {
            let Some(copy) = copy_of(subject, self.watched)? else {
                bail!(say::print_instead(say::cannot_instrument(), say::how_to_print_boards()));
            };
            let watched = self.trace(&copy, Tracer::Variables, subject)?;
            let seen = watched.log.names();
            let unknown =
                self.watched.iter().filter(|name| !seen.contains(&name.as_str())).join(", ");
            // A crash may have come before a variable's first value, and is then what to show.
            if !unknown.is_empty() && subject.is_own && subject.plain.succeeded() {
                bail!(say::unknown_variable(unknown, self.boards_of(subject)?));
            }
            if !seen.is_empty() {
                return Ok(Ok(watched.shortened()));
            }
        }
        let Some(copy) = copy_of(subject, &[])? else { return Ok(Err(say::cannot_instrument())) };
        let tracers = if self.watches_everything {
            &[Tracer::Variables][..]
        } else {
            &[Tracer::Boards, Tracer::Variables]
        };
        for &tracer in tracers {
            let mut watched = self.trace(&copy, tracer, subject)?;
            if matches!(tracer, Tracer::Boards) {
                watched.log.keep_true_boards(self.sizes);
            }
            let names = watched.log.names().join(", ");
            if !names.is_empty() {
                watched.notices.extend(
                    (!self.watches_everything).then(|| Tone::Hint.of(say::watching(names))),
                );
                return Ok(Ok(watched.shortened()));
            }
        }
        Ok(Err(say::changes_nothing()))
    }

    fn boards_of(&self, subject: Subject) -> Result<Message> {
        let boards = copy_of(subject, &[])?
            .map(|copy| self.trace(&copy, Tracer::Boards, subject))
            .transpose()?;
        let names = boards.iter().flat_map(|watched| watched.log.names()).join(", ");
        Ok(if names.is_empty() { say::nothing() } else { say::verbatim(names) })
    }

    fn trace(
        &self,
        copy: &Program,
        tracer: Tracer,
        Subject { mut request, plain, .. }: Subject,
    ) -> Result<Watched> {
        // The copy is slower, and holds each array twice.
        request.limits.time = if plain.end == End::OutOfTime {
            request.limits.time / 4
        } else {
            request.limits.time * 4
        };
        request.limits.memory_bytes *= 4;
        let Some(traced) = copy.trace(tracer, request)? else {
            return Ok(Watched { log: Log::default(), notices: Vec::new() });
        };
        let mut log = Log::parse(&traced.log, self.sizes);
        log.is_cut = traced.run.exit_status().is_none();
        let is_alike =
            traced.run.stdout == plain.stdout && traced.run.succeeded() == plain.succeeded();
        let notice = match plain.exit_status() {
            Some(_) if log.is_cut => Some(say::watching_timed_out()),
            Some(_) if !is_alike => Some(say::copy_differs()),
            _ => None,
        };
        Ok(Watched { log, notices: Vec::from_iter(notice.map(|notice| Tone::Hint.of(notice))) })
    }
}

impl Watched {
    fn shortened(mut self) -> Self {
        self.log.shorten();
        self.notices
            .extend(self.log.omissions().into_iter().map(|omission| Tone::Hint.of(omission)));
        self
    }
}

/// `None` if it does not compile. Its errors would name lines that the user never wrote.
fn copy_of(subject: Subject, names: &[String]) -> Result<Option<Program>> {
    let reports = Reports { changes: Some(names), lines: subject.edited_lines };
    let syntax = subject.program.source().and_then(Syntax::of);
    let Some(text) = syntax.and_then(|syntax| syntax.instrumented(reports)) else {
        return Ok(None);
    };
    Ok(subject.program.draft(&text)?.and_then(Build::ready))
}
