//! The command line of `judge`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::problem::solution::SourceOptions;
use crate::problem::{Problem, Script};

#[derive(clap::Args)]
#[command(after_help = "Programs run with your own rights. There is no sandbox.")]
pub struct Args {
    /// A problem of the workspace, or a folder with the files of one
    pub problem: String,
    /// A .py, .java, .cpp, .c, .js, .kt, .go or .rs file [default: the problem's own binary]
    pub source: Option<PathBuf>,
    /// A command to run instead of a source file
    #[arg(last = true, conflicts_with = "source")]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub options: SourceOptions,
    /// How many inputs to generate [default: 1000, or what a generator manages in 20 s]
    #[arg(long, value_name = "N")]
    pub random: Option<u32>,
    /// Generate the inputs of an earlier run again [default: a new seed]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Also run the inputs in this folder and below it, such as 1.in against 1.out
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    /// A solution whose answers are right
    #[arg(long, value_name = "FILE")]
    trusted: Option<PathBuf>,
    /// A program that prints a random input; its argument is a seed
    #[arg(long, value_name = "FILE")]
    pub generator: Option<PathBuf>,
    /// A program that ends with status 0 if the input on stdin is legal
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    /// A program that is given the paths of input, output and answer, and ends with 0 if right
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Accept numbers within this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "E", value_parser = tolerance)]
    tolerance: Option<f64>,
    /// The time for one input [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Add the failing input to the problem's samples
    #[arg(long, value_name = "NAME")]
    pub save: Option<String>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Args {
    /// The problem, with whatever the options supply or override.
    pub fn problem(&self) -> anyhow::Result<Problem> {
        let mut problem = Problem::find(&self.problem)?;
        for path in
            [&self.trusted, &self.generator, &self.validator, &self.checker].into_iter().flatten()
        {
            anyhow::ensure!(
                path.is_file(),
                "cannot read {}: there is no such file",
                path.display()
            );
        }
        let script =
            |path: &Option<PathBuf>| path.clone().map(|path| Script { path, dialect: None });
        let roles = &mut problem.roles;
        roles.trusted = script(&self.trusted).or(roles.trusted.take());
        roles.validator = script(&self.validator).or(roles.validator.take());
        roles.checker = script(&self.checker).or(roles.checker.take());
        if let Some(generator) = script(&self.generator) {
            roles.generators = vec![generator];
        }
        problem.comparison.tolerance = self.tolerance.or(problem.comparison.tolerance);
        Ok(problem)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0 && seconds.is_finite());
    // Longer than anyone waits, and short enough to multiply.
    seconds
        .map(|seconds| Duration::from_secs_f64(seconds.min(1e9)))
        .ok_or("expected a number of seconds above 0")
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|error: &f64| *error >= 0.0 && error.is_finite())
        .ok_or("expected a number such as 1e-6")
}
