//! The result of a judging, for people and as JSON.

use std::path::PathBuf;

use console::style;
use lab_kit::counted;
use serde_json::{json, Value};

use super::cases::Tally;
use crate::platform::Memory;
use crate::process::Limits;
use crate::ui;
use crate::verdict::{Attempt, Verdict};
use crate::workspace::Problem;

pub struct Report<'a> {
    pub problem: &'a Problem,
    pub seed: u64,
    /// `None` if nothing ran.
    pub tally: Option<(Tally, Limits)>,
    pub finding: Finding,
}

pub enum Finding {
    Accepted,
    DoesNotCompile(String),
    Failed(Box<Counterexample>),
}

pub struct Counterexample {
    /// The case that failed first, before it was shrunk.
    pub case_name: String,
    pub attempt: Attempt,
    pub shrink_runs: Option<usize>,
    pub mistake: Option<String>,
    /// Why the lab does not stand behind the expected answer.
    pub dispute: Option<String>,
    pub file: PathBuf,
    pub saved: Option<PathBuf>,
}

impl<'a> Report<'a> {
    pub fn compile_error(problem: &'a Problem, seed: u64, errors: String) -> Self {
        Self { problem, seed, tally: None, finding: Finding::DoesNotCompile(errors) }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Accepted => Verdict::Accepted,
            Finding::DoesNotCompile(_) => Verdict::CompileError,
            Finding::Failed(found) => found.attempt.verdict,
        }
    }

    pub fn print(&self, as_json: bool) {
        ui::say(if as_json { self.json().to_string() } else { self.lines().join("\n") });
    }

    fn lines(&self) -> Vec<String> {
        let verdict = self.verdict();
        let code = style(verdict.code()).bold();
        let headline = format!(
            "{}  {verdict}",
            if verdict == Verdict::Accepted { code.green() } else { code.red() }
        );
        let mut lines = match &self.finding {
            Finding::Accepted => vec![headline],
            Finding::DoesNotCompile(errors) => vec![headline, ui::field("compiler", errors)],
            Finding::Failed(found) => {
                let shrunk = found
                    .shrink_runs
                    .map_or(String::new(), |runs| format!(", shrunk in {}", counted(runs, "run")));
                let mut lines = vec![
                    format!("{headline} on {}{shrunk}\n", found.case_name),
                    found.attempt.describe(),
                ];
                let likeness = found
                    .mistake
                    .as_ref()
                    .map(|mistake| format!("behaves like a solution that {mistake}"));
                lines.extend(likeness.map(|text| ui::field("likely", &text)));
                lines.extend(found.dispute.as_ref().map(|text| ui::field("beware", text)));
                lines.push(String::new());
                lines.push(ui::field(
                    if found.saved.is_some() { "saved" } else { "kept in" },
                    &ui::path(found.path()),
                ));
                let (name, file) = (&self.problem.name, ui::path_argument(found.path()));
                if self.problem.lab_binary().is_some() {
                    lines.push(ui::command("replay", &format!("cargo xtask show {name} {file}")));
                }
                if found.saved.is_some() {
                    lines.push(ui::command(
                        "snapshot",
                        &format!("cargo xtask verify {name} --bless"),
                    ));
                }
                lines
            }
        };
        lines.extend(self.tally.iter().flat_map(|(tally, limits)| self.figures(tally, limits)));
        lines
    }

    fn figures(&self, tally: &Tally, limits: &Limits) -> [String; 3] {
        let sources = match self.problem.lab_binary() {
            Some(_) => format!(
                "{} from files, {} generated with --seed {}",
                tally.from_files,
                tally.count - tally.from_files,
                self.seed
            ),
            None => format!("samples and files only, since {} has no lab", self.problem.name),
        };
        let ours = if self.problem.judge.own_limits { ", ours and not the judge's" } else { "" };
        let mib = |bytes: u64| format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20));
        let memory = match tally.memory {
            Memory::Unknown => "not measured on this system".into(),
            Memory::AtMost(bytes) => {
                format!("at most {} (limit {} MiB)", mib(bytes), limits.memory_bytes >> 20)
            }
            Memory::Exactly(bytes) => {
                format!("{} at the peak (limit {} MiB)", mib(bytes), limits.memory_bytes >> 20)
            }
        };
        let (time, name) = &tally.slowest;
        [
            ui::field(
                "cases",
                &format!("{} in {:.1} s: {sources}", tally.count, tally.took.as_secs_f64()),
            ),
            ui::field(
                "slowest",
                &format!(
                    "{} ms on {name} (limit {} ms{ours})",
                    time.as_millis(),
                    limits.time.as_millis()
                ),
            ),
            ui::field("memory", &memory),
        ]
    }

    fn json(&self) -> Value {
        let tally = self.tally.as_ref().map(|(tally, _)| tally);
        let mut object = json!({
            "verdict": self.verdict().code(),
            "cases": tally.map_or(0, |tally| tally.count),
            "seed": self.seed,
            "lab": self.problem.lab_binary().is_some(),
            "slowest_ms": tally.map(|tally| tally.slowest.0.as_millis()),
            "memory_bytes_at_most": tally.and_then(|tally| match tally.memory {
                Memory::Unknown => None,
                Memory::AtMost(bytes) | Memory::Exactly(bytes) => Some(bytes),
            }),
        });
        let (found, detail) = match &self.finding {
            Finding::Accepted => return object,
            Finding::DoesNotCompile(errors) => (None, Some(errors.clone())),
            Finding::Failed(found) => {
                let crash =
                    found.attempt.crash().map(|(status, stderr)| format!("{status}\n{stderr}"));
                (Some(found), crash.or(found.dispute.clone()))
            }
        };
        object["input"] = json!(found.map(|found| &found.attempt.input));
        object["expected"] = json!(found.map(|found| &found.attempt.expected));
        object["actual"] = json!(found.map(|found| found.attempt.output()));
        object["mistake"] = json!(found.and_then(|found| found.mistake.as_ref()));
        object["file"] = json!(found.map(|found| found.path().to_string_lossy()));
        object["detail"] = json!(detail);
        object
    }
}

impl Counterexample {
    fn path(&self) -> &PathBuf {
        self.saved.as_ref().unwrap_or(&self.file)
    }
}
