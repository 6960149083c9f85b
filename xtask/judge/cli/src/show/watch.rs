//! Running a copy of a program that reports its variables.

use std::time::Duration;

use anyhow::{bail, Result};
use itertools::Itertools;
use replay::watch::Log;
use replay::{Notice, Tone};
use runner::{Build, End, Program, Request, Run, Traced, Tracer};
use support::{say, Message};
use syntax::{Syntax, Watched};

use super::record::Recorder;

/// The copy is slower than the program, and may always take this long.
const LEAST_TIME: Duration = Duration::from_secs(20);

pub struct Watching {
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
    pub fn watch(&self, subject: Subject) -> Result<Result<Watching, Message>> {
        let Some(syntax) = subject.program.source().and_then(Syntax::of) else {
            return Ok(Err(say::cannot_instrument()));
        };
        let must_fit = subject.is_own && !self.watched.is_empty();
        let declared = syntax.variable_names();
        let unknown = missing(self.watched, &declared);
        if must_fit && !unknown.is_empty() {
            bail!(say::unknown_variable(unknown, declared.join(", ")));
        }

        let named = (!self.watched.is_empty()).then_some(Watched::Named(self.watched));
        let arrays = (!self.watches_everything).then_some(Watched::Arrays);
        for watched in named.into_iter().chain(arrays).chain([Watched::All]) {
            let Some(Watching { mut log, mut notices }) = self.trace(&syntax, watched, subject)?
            else {
                if must_fit {
                    bail!(say::print_instead(say::cannot_instrument(), say::how_to_print_boards()));
                }
                return Ok(Err(say::cannot_instrument()));
            };
            if watched == Watched::Arrays {
                log.keep_the_busiest();
            }
            if log.names().is_empty() {
                continue;
            }
            log.feature(self.watched);
            log.shorten();
            let mut hints = log.omissions();
            let unseen = missing(self.watched, &log.names());
            if !unseen.is_empty() {
                hints.push(say::has_no_value_of_its_own(unseen));
            }
            if self.watched.is_empty() && !self.watches_everything {
                hints.push(say::watching(log.names().join(", ")));
            }
            notices.extend(hints.into_iter().map(|hint| Tone::Hint.of(hint)));
            return Ok(Ok(Watching { log, notices }));
        }
        Ok(Err(say::changes_nothing()))
    }

    /// `None` if the copy does not compile. Its errors would name lines that the user never wrote.
    fn trace(
        &self,
        syntax: &Syntax,
        watched: Watched,
        subject: Subject,
    ) -> Result<Option<Watching>> {
        let Subject { program, mut request, plain, edited_lines, .. } = subject;
        let Some(text) = syntax.instrumented(watched, edited_lines) else { return Ok(None) };
        let Some(copy) = program.draft(&text)?.and_then(Build::ready) else { return Ok(None) };
        request.limits.time = match plain.end {
            End::OutOfTime => request.limits.time / 4,
            _ => LEAST_TIME.max(request.limits.time * 4),
        };
        // It holds each array twice.
        request.limits.memory_bytes *= 4;
        let Some(Traced { run, log }) = copy.trace(Tracer::Variables, request)? else {
            return Ok(None);
        };
        let mut log = Log::parse(&log, self.sizes);
        log.is_cut = run.exit_status().is_none();
        let is_alike = run.stdout == plain.stdout && run.succeeded() == plain.succeeded();
        let notice = match plain.exit_status() {
            Some(_) if log.is_cut => Some(say::watching_timed_out()),
            Some(_) if !is_alike => Some(say::copy_differs()),
            _ => None,
        };
        Ok(Some(Watching {
            log,
            notices: Vec::from_iter(notice.map(|notice| Tone::Hint.of(notice))),
        }))
    }
}

fn missing(wanted: &[String], found: &[&str]) -> String {
    wanted.iter().filter(|name| !found.contains(&name.as_str())).join(", ")
}
