//! Tracing a Python program's variables.

use anyhow::{bail, Result};
use itertools::Itertools;
use messages::say;
use replay::{watch, Notice, Tone};
use runner::{End, Program, Request, Run, Tracer};

use super::record::Recorder;

pub struct Watched {
    pub log: watch::Log,
    pub notices: Vec<Notice>,
}

impl Recorder<'_> {
    /// `None` if the program has no list to show.
    pub fn watch(
        &self,
        program: &Program,
        mut request: Request,
        plain: &Run,
        is_own: bool,
    ) -> Result<Option<Watched>> {
        if plain.end == End::OutOfTime {
            request.limits.time /= 4;
        }
        if !self.watched.is_empty() {
            let watched = trace(program, self.watched, request, plain)?;
            let seen = watched.log.names();
            let unknown =
                self.watched.iter().filter(|name| !seen.contains(&name.as_str())).join(", ");
            // A crash may have come before a variable's first value, and is then what to show.
            if unknown.is_empty() || !seen.is_empty() && (!is_own || !plain.succeeded()) {
                return Ok(Some(watched));
            }
            if is_own && plain.succeeded() {
                let lists = trace(program, &[], request, plain)?;
                let found = lists.log.names().join(", ");
                bail!(say::unknown_variable(
                    unknown,
                    if found.is_empty() { say::nothing() } else { say::verbatim(found) }
                ));
            }
        }
        let sizes =
            self.sizes.iter().map(|size| format!("{}x{}", size.rows, size.cols)).collect_vec();
        for words in [&sizes[..], &[]].into_iter().dedup() {
            let mut watched = trace(program, words, request, plain)?;
            if watched.log.logged() > 0 {
                watched.notices.push(Tone::Hint.of(say::watching(watched.log.names().join(", "))));
                return Ok(Some(watched));
            }
        }
        Ok(None)
    }
}

fn trace(program: &Program, words: &[String], request: Request, plain: &Run) -> Result<Watched> {
    let traced = program.trace(Tracer::Watch(words), request)?;
    let log = watch::Log::parse(traced.as_ref().map_or("", |traced| &traced.log));
    let mut notices = Vec::new();
    if log.logged() < log.changes() {
        notices.push(Tone::Hint.of(say::thinned(log.logged(), log.changes())));
    }
    if plain.end != End::OutOfTime && traced.is_some_and(|traced| traced.run.end == End::OutOfTime)
    {
        notices.push(Tone::Hint.of(say::watching_timed_out()));
    }
    Ok(Watched { log, notices })
}
