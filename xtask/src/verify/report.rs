//! What `verify` found, and how it is printed.

use std::time::Duration;

use lab_kit::counted;
use support::terminal;
use support::terminal::{Status, Styled};

const COLUMNS: [&str; 5] = ["samples", "submission", "snapshots", "tests", "generated"];
const COLUMN_WIDTH: usize = 13;

pub enum ProblemResult {
    Broken(Complaint),
    Checked(Box<Checks>),
}

#[derive(Default)]
pub struct Checks {
    pub samples: Check,
    pub submission: Check,
    pub snapshots: Check,
    pub tests: Check,
    pub generated: Check,
}

#[derive(Default)]
pub struct Check {
    /// `None` if there was nothing to check.
    pub summary: Option<String>,
    pub failures: Vec<Complaint>,
    /// Some of what it counts was not run again.
    pub is_remembered: bool,
}

pub struct Complaint {
    title: String,
    detail: Styled,
    /// What to do about it.
    next: Option<String>,
}

impl Complaint {
    pub fn new(title: impl Into<String>, next: impl Into<String>) -> Self {
        Self { next: Some(next.into()), ..Self::brief(title) }
    }

    /// One line, after a failure that says what to do.
    pub fn brief(title: impl Into<String>) -> Self {
        Self { title: title.into(), detail: Styled::default(), next: None }
    }

    pub fn with_detail(self, detail: impl Into<Styled>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    fn print(&self, problem: &str) {
        terminal::print(
            Styled::bad("FAIL") + " " + Styled::bold(problem) + format!(": {}", self.title),
        );
        if !self.detail.is_empty() {
            terminal::print(self.detail.clone().indented());
        }
        if let Some(next) = &self.next {
            terminal::print(Styled::command("next", next).indented());
        }
        terminal::print("");
    }
}

impl Check {
    pub fn tally(passed: usize, total: usize, failures: Vec<Complaint>) -> Self {
        Self { summary: Some(format!("{passed}/{total}")), failures, is_remembered: false }
    }

    pub fn failed(summary: &str, failure: Complaint) -> Self {
        Self { summary: Some(summary.into()), failures: vec![failure], is_remembered: false }
    }

    pub fn has_passed(&self) -> bool {
        self.failures.is_empty()
    }

    fn cell(&self) -> Styled {
        let Some(summary) = &self.summary else { return Styled::dim("-") };
        let word = if self.has_passed() { Styled::good("ok") } else { Styled::bad("FAIL") };
        word + format!(" {summary}{}", if self.is_remembered { "*" } else { "" })
    }
}

impl ProblemResult {
    /// In the order of `COLUMNS`.
    fn checks(&self) -> Vec<&Check> {
        match self {
            Self::Broken(_) => Vec::new(),
            Self::Checked(all) => {
                vec![&all.samples, &all.submission, &all.snapshots, &all.tests, &all.generated]
            }
        }
    }

    fn failures(&self) -> Vec<&Complaint> {
        match self {
            Self::Broken(failure) => vec![failure],
            Self::Checked(_) => {
                self.checks().into_iter().flat_map(|check| &check.failures).collect()
            }
        }
    }

    fn cells(&self) -> Vec<Styled> {
        match self {
            Self::Broken(failure) => vec![Styled::bad("FAIL") + format!(" {}", failure.title)],
            Self::Checked(_) => self.checks().into_iter().map(Check::cell).collect(),
        }
    }
}

/// Failures first, so that the table is what stays on the screen.
pub fn print(problems: &[&str], rows: &[ProblemResult], took: Duration) -> Status {
    for (problem, row) in problems.iter().zip(rows) {
        for failure in row.failures() {
            failure.print(problem);
        }
    }
    let names = problems.iter().map(|&problem| Styled::from(problem).width());
    let width = names.fold("problem".len(), usize::max) + 2;
    terminal::print(line(Styled::bold("problem").padded(width), COLUMNS.map(Styled::bold).into()));
    for (&problem, row) in problems.iter().zip(rows) {
        terminal::print(line(Styled::from(problem).padded(width), row.cells()));
    }
    terminal::print("");
    if rows.iter().flat_map(ProblemResult::checks).any(|check| check.is_remembered) {
        terminal::print(Styled::dim(
            "* remembered: nothing that it depends on has changed; --fresh runs it again",
        ));
    }

    let all = counted(rows.len(), "problem");
    let seconds = took.as_secs_f64();
    let failed = rows.iter().filter(|row| !row.failures().is_empty()).count();
    if failed > 0 {
        terminal::print(format!("{failed} of {all} failed in {seconds:.1} s"));
        return Status::Failed;
    }
    terminal::print(format!("{all} verified in {seconds:.1} s"));
    Status::Passed
}

fn line(mut line: Styled, cells: Vec<Styled>) -> Styled {
    let last = cells.len() - 1;
    for (index, cell) in cells.into_iter().enumerate() {
        line += " ";
        line += if index == last { cell } else { cell.padded(COLUMN_WIDTH) };
    }
    line
}
