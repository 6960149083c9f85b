//! The result of a judging, for people and as JSON.

use std::path::PathBuf;
use std::time::Instant;

use console::style;
use itertools::Itertools;
use lab_kit::counted;
use lab_kit::diagnosis::Diagnosis;
use serde_json::{json, Value};

use super::evidence::Evidence;
use crate::problem::attempt::Verdict;
use crate::problem::search::{Failure, Shrinking, Tally};
use crate::problem::Problem;
use crate::program::{Limits, Memory};
use crate::ui;

pub struct Report<'a> {
    pub problem: &'a Problem,
    pub seed: u64,
    /// `None` if nothing ran.
    pub tally: Option<(Tally, Limits)>,
    pub finding: Finding,
    pub warnings: Vec<String>,
    pub start: Instant,
}

pub enum Finding {
    Accepted,
    DoesNotCompile(String),
    Failed(Box<Counterexample>),
}

pub struct Counterexample {
    pub failure: Failure,
    pub evidence: Evidence,
    pub file: PathBuf,
    /// As a sample.
    pub is_saved: bool,
    pub replay: Option<String>,
    /// What would make it smaller.
    pub advice: Option<&'static str>,
}

impl Report<'_> {
    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Accepted => Verdict::Accepted,
            Finding::DoesNotCompile(_) => Verdict::CompileError,
            Finding::Failed(found) => found.failure.attempt.verdict,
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
        lines.extend(self.warnings.iter().map(|warning| ui::field("warning", warning)));
        lines.extend(self.tally.iter().flat_map(|(tally, limits)| self.figures(tally, limits)));
        lines
    }

    fn counterexample(&self, headline: &str, found: &Counterexample) -> Vec<String> {
        let Counterexample { failure, evidence, .. } = found;
        let shrunk = match failure.shrinking {
            Shrinking::Done(runs @ 1..) => format!(", shrunk in {}", counted(runs, "run")),
            Shrinking::Interrupted => ", the smallest found before Ctrl-C".into(),
            _ => String::new(),
        };
        let mut lines = vec![
            format!("{headline} on {}{shrunk}\n", failure.case_name),
            failure.attempt.describe(),
        ];
        lines.extend(evidence.notes.iter().map(|(label, note)| ui::field(label, note)));
        lines.extend(evidence.diagnosis.iter().map(|diagnosis| ui::field("likely", &match diagnosis {
            Diagnosis::Same(mistake) => format!("behaves like a solution that {mistake}"),
            Diagnosis::Close { mistake, shared, wrong } => {
                format!("close to a solution that {mistake}, which gives {shared} of your {wrong} wrong answers")
            }
        })));
        lines.extend(evidence.clues.iter().map(|clue| ui::field("clue", clue)));
        lines.extend(found.doubt().map(|doubt| ui::field("beware", doubt)));
        lines.extend(found.advice.map(|advice| ui::field("smaller", advice)));

        lines.extend([
            String::new(),
            ui::field(if found.is_saved { "saved" } else { "kept in" }, &ui::path(&found.file)),
        ]);
        lines.extend(found.replay.iter().map(|command| ui::command("replay", command)));
        if found.is_saved && self.problem.package.is_some() {
            let command = format!("{} verify {} --bless", ui::tool_name(), self.problem.name);
            lines.push(ui::command("snapshot", &format!("once it passes, {command}")));
        }
        lines
    }

    fn figures(&self, tally: &Tally, limits: &Limits) -> [String; 3] {
        let problem = self.problem;
        let sources = match problem.package {
            _ if problem.has_lab() || !problem.roles.generators.is_empty() => {
                format!(
                    "{} from files, {} generated with --seed {}",
                    tally.from_files, tally.generated, self.seed
                )
            }
            Some(_) => {
                format!("samples and files only, since {} has no lab or generator", problem.name)
            }
            None => "files only, since there is no generator".into(),
        };
        let ours = if problem.has_own_limits { ", ours and not the judge's" } else { "" };
        let memory = describe_memory(tally.memory, limits.memory_bytes);
        let ((time, name), took) = (&tally.slowest, self.start.elapsed().as_secs_f64());
        [
            ui::field(
                "cases",
                &format!("{} in {took:.1} s: {sources}", tally.from_files + tally.generated),
            ),
            ui::field(
                "slowest",
                &format!(
                    "{} ms of CPU time on {name} (limit {} ms{ours})",
                    time.as_millis(),
                    limits.time.as_millis()
                ),
            ),
            ui::field("memory", &format!("{memory} (limit {} MiB)", limits.memory_bytes >> 20)),
        ]
    }

    fn json(&self) -> Value {
        let tally = self.tally.as_ref().map(|(tally, _)| tally);
        let (found, detail) = match &self.finding {
            Finding::Accepted => (None, None),
            Finding::DoesNotCompile(errors) => (None, Some(errors.clone())),
            Finding::Failed(found) => {
                let attempt = &found.failure.attempt;
                let crash = attempt
                    .crash()
                    .map(|status| format!("{status}\n{}", ui::start_and_end(&attempt.run.stderr)));
                let remark = Some(attempt.remark.clone()).filter(|remark| !remark.is_empty());
                (Some(found), crash.or(found.doubt().map(String::from)).or(remark))
            }
        };
        let evidence = found.map(|found| &found.evidence);
        let mut object = json!({
            "verdict": self.verdict().code(),
            "cases": tally.map_or(0, |tally| tally.from_files + tally.generated),
            "fresh_cases": tally.map_or(0, |tally| tally.fresh),
            "seed": self.seed,
            "lab": self.problem.has_lab(),
            "slowest_ms": tally.map(|tally| tally.slowest.0.as_millis()),
            "memory_bytes_at_most": tally.map(|tally| tally.memory.at_most),
            "warnings": self.warnings,
            "clues": evidence.map_or(&[][..], |evidence| &evidence.clues),
        });
        if self.verdict() == Verdict::Accepted {
            return object;
        }
        let attempt = found.map(|found| &found.failure.attempt);
        let (mistake, close_to) = match evidence.and_then(|evidence| evidence.diagnosis.as_ref()) {
            Some(Diagnosis::Same(mistake)) => (Some(mistake), None),
            Some(Diagnosis::Close { mistake, .. }) => (None, Some(mistake)),
            None => (None, None),
        };
        let notes = evidence
            .iter()
            .flat_map(|evidence| &evidence.notes)
            .map(|(label, note)| format!("{label}: {note}"));
        object["input"] = json!(attempt.map(|attempt| &attempt.input));
        object["expected"] = json!(attempt.map(|attempt| &attempt.expected));
        object["actual"] = json!(attempt.map(|attempt| attempt.output()));
        object["stderr"] = json!(attempt.map(|attempt| ui::start_and_end(&attempt.run.stderr)));
        object["printed"] = json!(attempt.map(|attempt| ui::start_and_end(&attempt.printed)));
        object["mistake"] = json!(mistake);
        object["close_to"] = json!(close_to);
        object["notes"] = json!(notes.collect_vec());
        object["file"] = json!(found.map(|found| found.file.to_string_lossy()));
        object["detail"] = json!(detail);
        object
    }
}

impl Counterexample {
    fn doubt(&self) -> Option<&str> {
        match &self.failure.shrinking {
            Shrinking::Disputed(doubt) => Some(doubt),
            Shrinking::Interrupted => Some("not confirmed, since Ctrl-C cut the checks short"),
            Shrinking::Done(_) => None,
        }
    }
}

fn describe_memory(Memory { at_least, at_most }: Memory, limit: u64) -> String {
    let mib = |bytes: u64| format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20));
    if at_least == at_most {
        format!("{} at the peak", mib(at_most))
    } else if at_most <= limit {
        format!("at most {}", mib(at_most))
    } else {
        // That bound is the judge's own size, and would read as if the program had gone over.
        format!("at least {}", mib(at_least))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_is_told_by_the_bound_that_says_something() {
        let of = |at_least: u64, at_most: u64| {
            describe_memory(Memory { at_least: at_least << 20, at_most: at_most << 20 }, 32 << 20)
        };
        assert_eq!(of(40, 40), "40.0 MiB at the peak");
        assert_eq!(of(2, 13), "at most 13.0 MiB");
        assert_eq!(of(2, 200), "at least 2.0 MiB");
    }
}
