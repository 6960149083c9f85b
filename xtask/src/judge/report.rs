//! The result of a judging, for people and as JSON.

use console::style;
use lab_kit::counted;
use serde_json::{json, Value};

use super::cases::Tally;
use super::counterexample::{Counterexample, Review};
use crate::platform::Memory;
use crate::process::Limits;
use crate::verdict::Verdict;
use crate::workspace::Problem;
use crate::{show, ui};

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
            Finding::Failed(found) => self.counterexample(&headline, found),
        };
        lines.extend(self.tally.iter().flat_map(|(tally, limits)| self.figures(tally, limits)));
        lines
    }

    fn counterexample(&self, headline: &str, found: &Counterexample) -> Vec<String> {
        let shrunk = match found.review {
            Review::Shrunk { runs, .. } => format!(", shrunk in {}", counted(runs, "run")),
            _ => String::new(),
        };
        let mut lines =
            vec![format!("{headline} on {}{shrunk}\n", found.case_name), found.attempt.describe()];
        if let Some(mistake) = found.review.mistake() {
            lines.push(ui::field("likely", &format!("behaves like a solution that {mistake}")));
        }
        lines.extend(found.review.doubt().map(|doubt| ui::field("beware", doubt)));

        let kept = if found.is_saved_as_sample { "saved" } else { "kept in" };
        lines.extend([String::new(), ui::field(kept, &ui::path(&found.file))]);
        let replay = show::command_for(self.problem, &found.file);
        lines.extend(replay.map(|command| ui::command("replay", &command)));
        if found.is_saved_as_sample {
            let name = &self.problem.name;
            lines.push(ui::command("snapshot", &format!("cargo xtask verify {name} --bless")));
        }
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
                (Some(found), crash.or(found.review.doubt().map(String::from)))
            }
        };
        object["input"] = json!(found.map(|found| &found.attempt.input));
        object["expected"] = json!(found.map(|found| &found.attempt.expected));
        object["actual"] = json!(found.map(|found| found.attempt.output()));
        object["mistake"] = json!(found.and_then(|found| found.review.mistake()));
        object["file"] = json!(found.map(|found| found.file.to_string_lossy()));
        object["detail"] = json!(detail);
        object
    }
}
