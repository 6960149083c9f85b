//! `cargo xtask show`: a replay in the terminal, as plain text or as a web page.

mod page;
mod player;
mod screen;

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use lab_kit::protocol::Request;
use lab_kit::replay::{Cursor, Replay};

use crate::lab::{Lab, Refused};
use crate::workspace::{Problem, Workspace};
use crate::{samples, ui, Outcome};

const MAX_INPUT_MIB: usize = 1;

#[derive(clap::Args)]
pub struct Args {
    /// The problem whose rules to play by
    problem: String,
    /// A file, the name of a sample, or - for stdin [default: the first sample]
    #[arg(value_name = "FILE | SAMPLE-NAME | -")]
    input: Option<PathBuf>,
    /// Write one self-contained web page instead
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// A replay with what to call it.
struct Show {
    title: String,
    input_name: String,
    replay: Replay,
}

impl Show {
    /// In steps a second: slow enough to follow, unless that would take many minutes.
    fn first_speed(&self) -> f64 {
        (self.replay.steps.len() / 120).next_power_of_two().clamp(2, 32) as f64
    }
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<Outcome> {
    let problem = workspace.problem(&args.problem)?;
    let lab = Lab::build(workspace, problem)?.with_context(|| {
        format!(
            "{0} has no lab to draw frames; add one with `cargo xtask new {0} --lab`",
            problem.name
        )
    })?;
    let (input_name, input) = read(problem, args.input.as_deref())?;
    let show = Show {
        title: problem.title().into(),
        input_name,
        replay: lab.ask(&Request::Replay { input })?,
    };
    drop(lab);

    if let Some(path) = &args.html {
        page::write(&show, path)?;
        ui::say(format!(
            "wrote {}: {}",
            path.display(),
            lab_kit::counted(show.replay.steps.len(), "frame")
        ));
    } else if io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    {
        player::play(&show)?;
        ui::say(format!("answer: {}", show.replay.answer));
    } else {
        print(&show.replay).or_else(|e| {
            if e.kind() == io::ErrorKind::BrokenPipe {
                Ok(())
            } else {
                Err(e)
            }
        })?;
    }
    Ok(Outcome::Passed)
}

/// The command that replays `file`, if the problem has a lab to do so.
pub fn command_for(problem: &Problem, file: &Path) -> Option<String> {
    let command = format!("cargo xtask show {} {}", problem.name, ui::path_argument(file));
    problem.lab_binary().map(|_| command)
}

/// The input's name and text.
fn read(problem: &Problem, given: Option<&Path>) -> Result<(String, String)> {
    if given == Some(Path::new("-")) {
        if io::stdin().is_terminal() {
            ui::note("Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter).");
        }
        return Ok(("stdin".into(), decode(io::stdin())?));
    }
    let all = samples::list(problem)?;
    let path = match given {
        None => {
            &all.first()
                .with_context(|| format!("{} has no samples; name a file", problem.name))?
                .input
        }
        Some(path) if path.exists() && !path.is_dir() => path,
        Some(name) => {
            let is_named = |sample: &&lab_kit::samples::Sample| {
                name == Path::new(&sample.name) || sample.input.ends_with(name)
            };
            let known = || all.iter().map(|sample| &sample.name).join(", ");
            let missing = || {
                format!("there is no file or sample named {name:?}; the samples are: {}", known())
            };
            &all.iter().find(is_named).with_context(missing)?.input
        }
    };
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok((path.file_name().unwrap_or_default().to_string_lossy().into(), decode(file)?))
}

fn decode(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take((MAX_INPUT_MIB << 20) as u64 + 1).read_to_end(&mut bytes)?;
    Ok(grid_common::decode(&bytes, MAX_INPUT_MIB).map_err(|error| Refused(error.to_string()))?)
}

fn print(replay: &Replay) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let mut cursor = Cursor::new(replay);
    writeln!(out, "{}\n", replay.legend)?;
    for index in 0..replay.steps.len() {
        cursor.seek(index);
        writeln!(out, "{}", cursor.text(""))?;
    }
    writeln!(out, "answer: {}", replay.answer)?;
    out.flush()
}
