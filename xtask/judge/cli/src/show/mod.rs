//! `show`: a replay in the terminal, as plain text or as a web page.

mod crash;
mod edit;
mod input;
mod record;
mod watch;

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{bail, ensure, Result};
use engine::{BuiltIn, Problem};
use replay::{Answer, Show, Side, Track};
use runner::Build;
use support::layout::{tool_name, Field};
use support::terminal::{Status, Styled};
use support::{files, say, terminal};

use self::edit::Edit;
use self::record::{Recorder, Recording};
use crate::args::{ShowArgs, SourceOptions};

pub fn run(args: &ShowArgs, built_in: &[BuiltIn]) -> Result<Status> {
    let sources = Vec::from_iter(args.program.iter().chain(&args.trusted).map(|path| &**path));
    let mut problem = crate::problems::find_for(&args.problem, built_in, &sources)?;
    problem.site = args.options.site.or(problem.site);
    let lab = problem.lab()?;
    let source = args.program.as_deref().or_else(|| marked_main(&problem));
    if lab.is_none() && source.is_none() && args.trusted.is_none() {
        ensure!(problem.package.is_some(), say::name_the_program_to_replay());
        bail!(say::nothing_draws(&problem.name, tool_name()));
    }

    let (watched, named) = watched_and_input(&problem, args);
    let mut input = input::read(&problem, named)?;
    let mut reference = None;
    if let Some(lab) = &lab {
        let track = Track::of_reference(lab.replay(&input.text, support::is_korean())?);
        input.text = lab.case_of(&input.text)?.input.to_string();
        input.answer = Some(track.replay.answer.clone());
        reference = Some(track);
    }
    let sizes = replay::likely_sizes(&input.text, reference.as_ref().map(Track::size));
    let recorder = Recorder {
        problem: &problem,
        input: &input,
        sizes: &sizes,
        watched: &watched,
        watches_everything: args.fixed.is_some(),
    };

    let edit = match source.zip(args.fixed.as_deref()) {
        Some((program, fixed)) => Edit::between(&files::read(program)?, &files::read(fixed)?),
        None => Edit::default(),
    };
    let usual = SourceOptions::default();
    let mut recordings = Vec::new();
    for (path, options, edited_lines) in [
        (source, &args.options, &edit.lines[0][..]),
        (args.fixed.as_deref(), &args.options, &edit.lines[1]),
        (args.trusted.as_deref(), &usual, &[]),
    ] {
        let Some(path) = path else { continue };
        match problem.solution(Some(path), &options.settings(&problem, None)?, options.entry)? {
            Build::Ready(program) => recordings.push(recorder.record(
                *program,
                path,
                recordings.is_empty(),
                edited_lines,
            )?),
            Build::CompileError(error) => {
                let log = Field::new(say::label_compiler(), &error.log);
                terminal::eprint(Styled::from(say::does_not_compile(path)) + "\n" + log);
                return Ok(Status::Failed);
            }
        }
    }

    let answer = grade(&problem, &recordings, input.answer.as_deref());
    let mut show = Show::new(problem.title, input.name, input.text);
    if let Some(own) = recordings.first_mut() {
        show.notices = std::mem::take(&mut own.notices);
    }
    let mut sides: Vec<_> = recordings.into_iter().map(|recording| recording.side).collect();
    if args.fixed.is_some() && sides.len() == 2 {
        let fixed = Side { name: say::the_fixed_program(), ..sides.remove(1) };
        show.add_with_its_fix(sides.remove(0), fixed, &answer);
        show.notices.extend(edit.descriptions);
    }
    show.tracks.extend(sides.into_iter().map(Side::into_track));
    if show.tracks.len() < 2 {
        show.tracks.extend(reference);
    }
    show.compare(&answer);
    present(&show, args.html.as_deref())?;
    Ok(Status::Passed)
}

/// `--watch` takes several words, and so takes in an input that follows it.
fn watched_and_input<'a>(problem: &Problem, args: &'a ShowArgs) -> (Vec<String>, Option<&'a Path>) {
    let mut words = &args.watch[..];
    let mut named = args.input.as_deref();
    if let Some((last, rest)) = words.split_last() {
        if named.is_none() && !rest.is_empty() && input::exists(problem, Path::new(last)) {
            words = rest;
            named = Some(Path::new(last));
        }
    }
    (words.iter().flat_map(|word| word.split_whitespace()).map(String::from).collect(), named)
}

/// A crate's own main.rs, where nothing else would draw frames.
fn marked_main(problem: &Problem) -> Option<&Path> {
    if problem.has_lab() {
        return None;
    }
    let source = problem.own_source()?;
    files::read(source).ok()?.contains("step!(").then_some(source)
}

/// Of the first program, by the problem's answer or else by the second program's.
fn grade(problem: &Problem, recordings: &[Recording], expected: Option<&str>) -> Answer {
    let Some(own) = recordings.first() else { return Answer::Unknown };
    let expected = expected.or_else(|| recordings.get(1)?.answer.as_deref());
    let Some((actual, expected)) = own.answer.as_deref().zip(expected) else {
        return Answer::Unknown;
    };
    if problem.comparison.accepts(expected, actual, own.is_function) {
        Answer::Right
    } else if problem.needs_checker || problem.roles.checker.is_some() {
        Answer::Unknown
    } else {
        Answer::Wrong { expected: expected.into() }
    }
}

fn present(show: &Show, html: Option<&Path>) -> Result<()> {
    if let Some(path) = html {
        replay::page::write(show, path)?;
        let frames: usize = show.tracks.iter().map(|track| track.replay.steps.len()).sum();
        terminal::print(say::wrote_page(path.display().to_string(), frames));
        return Ok(());
    }
    if !io::stdout().is_terminal() || std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return match replay::plain::print(show) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            result => Ok(result?),
        };
    }
    replay::play(show)?;
    for notice in &show.notices {
        terminal::print(notice.to_string());
    }
    for Track { name, replay, .. } in &show.tracks {
        let is_alone = show.tracks.len() == 1;
        terminal::print(if is_alone {
            say::answer_is(&replay.answer)
        } else {
            say::answer_of(name, &replay.answer)
        });
    }
    Ok(())
}
