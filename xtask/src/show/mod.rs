//! `cargo xtask show`: a replay in the terminal, as plain text or as a web page.

mod align;
mod input;
mod page;
mod plain;
mod terminal;
mod tracks;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{bail, Result};
use grid_common::steps::{CELL_BUDGET, SWITCH};
use lab_kit::replay::Replay;
use lab_kit::samples::trimmed;
use lab_kit::{counted, trace};

use self::tracks::{Show, Track};
use crate::problem::solution::SourceOptions;
use crate::problem::Problem;
use crate::program::{Limits, Mode};
use crate::text;
use crate::ui::{self, Outcome};

/// Of a program's stderr, half from its start and half from its end.
const MAX_TRACE_BYTES: u64 = 4 << 20;
/// Step lines draw fewer cells than fill the first half.
const MAX_STEP_CELLS: &str = "700000";

#[derive(clap::Args)]
pub struct Args {
    /// A problem of the workspace, or a folder with the files of one
    problem: String,
    /// A file, the name of a sample, or - for stdin [default: the first sample]
    #[arg(value_name = "FILE | SAMPLE-NAME | -")]
    input: Option<PathBuf>,
    /// Replay the boards that this program prints to stderr, with blank lines between them
    #[arg(long, value_name = "SOURCE")]
    program: Option<PathBuf>,
    #[command(flatten)]
    options: SourceOptions,
    /// Write one self-contained web page instead
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let problem = Problem::find(&args.problem)?;
    let lab = problem.lab()?;
    let marks_steps =
        |source: &&Path| text::read(source).is_ok_and(|source| source.contains("step!("));
    let source = args
        .program
        .as_deref()
        .or(problem.own_source().filter(|_| lab.is_none()).filter(marks_steps));
    match (&lab, source, &problem.package) {
        (None, None, Some(_)) => bail!(
            "{0} has nothing to draw frames; name a program with --program, mark steps with step!, or add a lab with `{1} new {0} --lab`",
            problem.name,
            ui::tool_name()
        ),
        (None, None, None) => bail!("name the program to replay with --program, such as --program mine.py"),
        _ => {}
    }

    let (input_name, typed) = input::read(&problem, args.input.as_deref())?;
    let (input, reference) = match lab {
        Some(lab) => (lab.case_of(&typed)?.input, Some(lab.replay(&typed)?)),
        None => (text::with_final_newline(lab_kit::samples::clean(typed.as_bytes())?), None),
    };
    let mut tracks =
        Vec::from_iter(reference.map(|replay| Track { name: "the reference".into(), replay }));
    if let Some(source) = source {
        match record(&problem, source, &args.options, &input)? {
            Ok(replay) => tracks.insert(0, Track { name: ui::path(source), replay }),
            Err(errors) => {
                ui::note(format!(
                    "{} does not compile\n{}",
                    ui::path(source),
                    ui::field("compiler", &errors)
                ));
                return Ok(Outcome::Failed);
            }
        }
    }
    let alignment = match &mut tracks[..] {
        [program, reference] => align::find(&mut program.replay, &reference.replay, &input),
        _ => None,
    };
    present(
        &Show { title: problem.title, input_name, input, tracks, alignment },
        args.html.as_deref(),
    )?;
    Ok(Outcome::Passed)
}

/// What a program prints to stderr, or what its compiler said.
fn record(
    problem: &Problem,
    source: &Path,
    options: &SourceOptions,
    input: &str,
) -> Result<Result<Replay, String>> {
    let program = match problem.solution(Some(source), &options.settings(problem, None)?)? {
        Ok(program) => {
            program.with_variable(SWITCH, "1").with_variable(CELL_BUDGET, MAX_STEP_CELLS)
        }
        Err(errors) => return Ok(Err(errors)),
    };
    let _spinner = ui::spinner("running");
    // Printing boards takes time that the solution itself does not.
    let limits =
        Limits { time: 2 * program.limits.time, stderr_bytes: MAX_TRACE_BYTES, ..program.limits };
    let run =
        program.run(Mode::Fresh, &[], &problem.comparison.input_for(&program, input)?, limits)?;
    let output = problem.comparison.answer_in(&program, run.stdout.clone());
    let answer = match run.succeeded() {
        true => ui::start_and_end(&trimmed(&output.answer)),
        false => format!("none, as the program {}", run.ending()),
    };
    // What a function prints is debugging too.
    let printed =
        if run.stderr.is_empty() { output.printed } else { program.own_words(&run.stderr) };
    Ok(Ok(trace::replay(&printed, answer)))
}

fn present(show: &Show, html: Option<&Path>) -> Result<()> {
    if let Some(path) = html {
        page::write(show, path)?;
        let frames = show.tracks.iter().map(|track| track.replay.steps.len()).sum();
        ui::say(format!("wrote {}: {}", path.display(), counted(frames, "frame")));
    } else if io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    {
        terminal::play(show)?;
        for track in &show.tracks {
            let whose =
                if show.tracks.len() > 1 { format!(" of {}", track.name) } else { String::new() };
            ui::say(format!("answer{whose}: {}", plain::printable(&track.replay.answer)));
        }
    } else {
        plain::print(show).or_else(|e| {
            if e.kind() == io::ErrorKind::BrokenPipe {
                Ok(())
            } else {
                Err(e)
            }
        })?;
    }
    Ok(())
}
