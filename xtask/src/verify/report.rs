//! What `verify` found, and how it is printed.

use std::time::Duration;

use console::{measure_text_width, pad_str, style, Alignment};
use itertools::Itertools;
use lab_kit::counted;

use crate::ui::{self, Outcome};

const COLUMNS: [&str; 5] = ["samples", "submission", "snapshots", "tests", "generated"];
const COLUMN_WIDTH: usize = 14;

/// How many failures of each column are shown in full. The rest get a line each, because one
/// slip often fails a dozen samples or snapshots alike.
const DETAILED: [usize; 5] = [2, 2, 2, usize::MAX, 2];

pub enum Row {
    Broken(Failure),
    /// In the order of `COLUMNS`.
    Checked([Check; 5]),
}

pub struct Check {
    /// `None` if there was nothing to check.
    pub summary: Option<String>,
    pub failures: Vec<Failure>,
}

pub struct Failure {
    title: String,
    detail: String,
    next: String,
}

impl Failure {
    pub fn new(
        title: impl Into<String>,
        detail: impl Into<String>,
        next: impl Into<String>,
    ) -> Self {
        Self { title: title.into(), detail: detail.into(), next: next.into() }
    }

    fn print(&self, problem: &str, in_detail: bool) {
        ui::say(format!(
            "{} {}: {}",
            style("FAIL").red().bold(),
            style(problem).bold(),
            self.title
        ));
        if in_detail {
            let next = ui::command("next", &self.next);
            let parts = [self.detail.as_str(), &next];
            ui::say(ui::indented(&parts.iter().filter(|part| !part.is_empty()).join("\n")) + "\n");
        }
    }
}

impl Check {
    pub fn skipped() -> Self {
        Self { summary: None, failures: Vec::new() }
    }

    pub fn tally(passed: usize, total: usize, failures: Vec<Failure>) -> Self {
        Self { summary: Some(format!("{passed}/{total}")), failures }
    }

    pub fn failed(summary: &str, failure: Failure) -> Self {
        Self { summary: Some(summary.into()), failures: vec![failure] }
    }

    fn cell(&self) -> String {
        match &self.summary {
            None => style("-").dim().to_string(),
            Some(summary) if self.failures.is_empty() => {
                format!("{} {summary}", style("ok").green())
            }
            Some(summary) => format!("{} {summary}", style("FAIL").red().bold()),
        }
    }
}

impl Row {
    fn passed(&self) -> bool {
        matches!(self, Self::Checked(checks) if checks.iter().all(|check| check.failures.is_empty()))
    }
}

/// Failures first, so that the table is what stays on the screen.
pub fn print(problems: &[&str], rows: &[Row], took: Duration) -> Outcome {
    for (problem, row) in problems.iter().zip(rows) {
        match row {
            Row::Broken(failure) => failure.print(problem, true),
            Row::Checked(checks) => {
                for (check, detailed) in checks.iter().zip(DETAILED) {
                    for (index, failure) in check.failures.iter().enumerate() {
                        failure.print(problem, index < detailed);
                    }
                    if check.failures.len() > detailed {
                        ui::say("");
                    }
                }
            }
        }
    }

    let width = problems
        .iter()
        .map(|problem| measure_text_width(problem))
        .fold("problem".len(), usize::max)
        + 3;
    let line = |name: &str, cells: &[String]| {
        let pad =
            |text: &str, width: usize| pad_str(text, width, Alignment::Left, None).into_owned();
        (pad(name, width) + &cells.iter().map(|cell| pad(cell, COLUMN_WIDTH - 1) + " ").join(""))
            .trim_end()
            .to_owned()
    };
    ui::say(style(line("problem", &COLUMNS.map(String::from))).bold().to_string());
    for (problem, row) in problems.iter().zip(rows) {
        ui::say(match row {
            Row::Broken(failure) => {
                line(problem, &[format!("{} {}", style("FAIL").red().bold(), failure.title)])
            }
            Row::Checked(checks) => line(problem, &checks.each_ref().map(Check::cell)),
        });
    }

    let (all, seconds) = (counted(rows.len(), "problem"), took.as_secs_f64());
    match rows.iter().filter(|row| !row.passed()).count() {
        0 => {
            ui::say(format!("\n{all} verified in {seconds:.1} s"));
            Outcome::Passed
        }
        failed => {
            ui::say(format!("\n{failed} of {all} failed in {seconds:.1} s"));
            Outcome::Failed
        }
    }
}
