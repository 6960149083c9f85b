//! Samples of where a program is while it runs.

use std::collections::HashSet;

use itertools::Itertools;
use runner::{Program, Request, Traced, Tracer};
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
    /// The program ended by itself.
    pub has_ended: bool,
}

impl Profile {
    /// From the language's profiler, or else from a build in which each line says that it runs.
    pub fn of(program: &Program, syntax: Option<&Syntax>, mut request: Request) -> Option<Self> {
        // A loop that prints would be stopped before it was seen.
        request.limits.output_bytes = MAX_OUTPUT_BYTES;
        let Some(traced) = program.trace(Tracer::Profile, request).ok()? else {
            return Self::of_probes(program, syntax?, request);
        };
        let samples =
            traced.log.lines().map(|line| line.split(' ').flat_map(str::parse).collect_vec());
        let mut profile = Self {
            samples: samples.filter(|sample| !sample.is_empty()).collect(),
            has_ended: traced.run.exit_status().is_some(),
            ..Self::default()
        };
        if traced.run.reports_full_stack() {
            profile.deep_lines = program.lines_in(&program.clean_stderr(&traced.run.stderr));
        }
        Some(profile)
    }

    fn of_probes(program: &Program, syntax: &Syntax, request: Request) -> Option<Self> {
        let probed = program.draft(&syntax.probed().text).ok()??.ready()?;
        let Traced { run, log } = probed.trace(Tracer::Lines, request).ok()??;
        let deep_lines = log.lines().filter_map(|line| line.strip_prefix("deep ")?.parse().ok());
        // A line is logged once for having run at all.
        let mut has_run = HashSet::new();
        let lines = log.lines().flat_map(str::parse).filter(|&line: &usize| !has_run.insert(line));
        Some(Self {
            samples: lines.map(|line| vec![line]).collect(),
            deep_lines: deep_lines.collect(),
            has_ended: run.exit_status().is_some(),
        })
    }

    /// The last sample, if it is as deep as a profiler tells.
    pub fn deep_stack(&self) -> Option<&Stack> {
        self.samples.last().filter(|stack| stack.len() >= DEEP_FRAMES)
    }
}
