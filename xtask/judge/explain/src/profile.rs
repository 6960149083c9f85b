//! Where a program is while it runs: samples of that, and the lines that it keeps running.

use std::collections::HashSet;

use itertools::Itertools;
use runner::{Edits, Program, Request, Tracer};
use syntax::Syntax;

const MAX_OUTPUT_BYTES: u64 = 64 << 20;
/// A profiler gives up to 100 frames of a stack.
const DEEP_FRAMES: usize = 90;

/// The program's own lines on the stack, the innermost first.
pub type Stack = Vec<usize>;

#[derive(Default)]
pub struct Profile {
    pub samples: Vec<Stack>,
    /// Those that ran with many megabytes on the stack.
    pub deep_lines: Vec<usize>,
}

impl Profile {
    /// From the language's profiler, or else from a build in which each line says that it runs.
    pub fn of(program: &Program, syntax: Option<&Syntax>, request: Request) -> Option<Self> {
        let Some(traced) = program.trace(Tracer::Profile, request).ok()? else {
            return Self::of_probes(program, syntax?, request);
        };
        let samples =
            traced.log.lines().map(|line| line.split(' ').flat_map(str::parse).collect_vec());
        let mut profile = Self {
            samples: samples.filter(|sample| !sample.is_empty()).collect(),
            ..Self::default()
        };
        if traced.run.reports_full_stack() {
            profile.deep_lines = program.lines_in(&program.clean_stderr(&traced.run.stderr));
        }
        Some(profile)
    }

    fn of_probes(program: &Program, syntax: &Syntax, request: Request) -> Option<Self> {
        let log = probed(program, syntax)?.trace(Tracer::Lines, request).ok()??.log;
        let deep_lines = log.lines().filter_map(|line| line.strip_prefix("deep ")?.parse().ok());
        // A line is logged once for having run at all.
        let mut has_run = HashSet::new();
        let lines = log.lines().flat_map(str::parse).filter(|&line: &usize| !has_run.insert(line));
        Some(Self {
            samples: lines.map(|line| vec![line]).collect(),
            deep_lines: deep_lines.collect(),
        })
    }

    /// One of the last samples, if it is as deep as a profiler tells. The very last may be cut off.
    pub fn deep_stack(&self) -> Option<&Stack> {
        self.samples.iter().rev().take(2).find(|stack| stack.len() >= DEEP_FRAMES)
    }
}

/// Every line that ran in at least the later half of a run. `None` if that ended by itself.
pub fn late_lines(
    program: &Program,
    syntax: &Syntax,
    mut request: Request,
) -> Option<HashSet<usize>> {
    // A loop that prints would be stopped before it was seen.
    request.limits.output_bytes = MAX_OUTPUT_BYTES;
    let traced = match program.abilities.edits {
        Edits::Interpreted => program.trace(Tracer::Lines, request),
        Edits::Compiled | Edits::Unsupported => {
            probed(program, syntax)?.trace(Tracer::Lines, request)
        }
    };
    let traced = traced.ok()??;
    if traced.run.exit_status().is_some() {
        return None;
    }
    // The last round may only just have begun.
    let entries = traced.log.rsplit("again").take(2).flat_map(str::lines);
    Some(entries.filter_map(|entry| entry.strip_prefix("late ")?.parse().ok()).collect())
}

/// A build in which each line says that it runs.
fn probed(program: &Program, syntax: &Syntax) -> Option<Program> {
    program.draft(&syntax.probed().text).ok()??.ready()
}
