//! Small edits of the source that make every failure go away.
//!
//! The edits come from the language's driver. Each is run on one tiny failing input, which nearly
//! all fail, and only the survivors on more. A language that is compiled would need another way
//! to run them, in [`suite`], and nothing else.

mod suite;

use std::time::Duration;

use anyhow::Result;
use engine::budget::Budget;
use engine::Verdict;
use itertools::Itertools;
use messages::say;
use runner::Edits;
use serde_json::Value;
use support::progress::Task;

use self::suite::{Score, TestSuite, Tested, MIN_HELD_OUT};
use crate::stress::Trial;
use crate::{Explainer, Note};

const MAX_FIXES: usize = 3;
const MAX_EDITS: usize = 4;
/// Of one round, the most natural first.
const MAX_CANDIDATES: usize = 2000;
/// So many edits that passed the inputs they were chosen on are put to the full test.
const MAX_TESTED: usize = 12;
const BACKSTOP: Duration = Duration::from_secs(15);

/// Edits that together leave no failure.
#[derive(Clone, Debug)]
pub struct Fix {
    pub edits: Vec<Edit>,
    /// The whole source, with them made.
    pub text: String,
    /// How many inputs it is right on.
    pub inputs: usize,
}

#[derive(Clone, Debug)]
pub struct Edit {
    /// In the user's file, counted from 1.
    pub line: usize,
    pub before: String,
    pub after: String,
}

#[derive(Default)]
pub(crate) struct Fixes {
    pub fixes: Vec<Fix>,
    /// Why there may be none.
    pub note: Option<Note>,
}

/// The source after some edits.
#[derive(Clone)]
struct Candidate {
    text: String,
    edits: Vec<Edit>,
    /// How unnatural the last edit is.
    cost: u64,
}

pub(crate) fn search(explainer: &Explainer, tried: &[Trial]) -> Result<Fixes> {
    let program = explainer.search.grader.program;
    let edits = program.abilities.edits;
    let is_fixable =
        matches!(explainer.failure.attempt.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    // With no answers, an edit that only hides a crash would look like a fix.
    let is_fixable = is_fixable && explainer.failure.case.answer.is_some();
    let Some(source) = program.source().filter(|_| is_fixable && edits != Edits::Unsupported)
    else {
        return Ok(Fixes::default());
    };
    let none_since = |note: Note| Ok(Fixes { fixes: Vec::new(), note: Some(note) });
    if edits == Edits::Unsafe {
        return none_since(Note::UnsafeToEdit);
    }
    if !program.runs_warm() {
        return Ok(Fixes::default());
    }
    let _task = Task::start(say::trying_edits());
    let mut suite = TestSuite::new(explainer, tried, Budget::new(usize::MAX, BACKSTOP))?;
    if suite.held_out() < MIN_HELD_OUT {
        return none_since(Note::TooFewInputsToFix {
            found: suite.held_out(),
            needed: MIN_HELD_OUT,
        });
    }

    let mut base = Candidate { text: source.text.clone(), edits: Vec::new(), cost: 0 };
    for _ in 0..MAX_EDITS {
        match round(&mut suite, &base, candidates(explainer, &base)?)? {
            Round::Fixed(fixes) => return Ok(Fixes { fixes, note: None }),
            Round::Improved(candidate) => base = candidate,
            Round::Stuck => break,
        }
    }
    Ok(Fixes { fixes: Vec::new(), note: suite.has_timed_out().then_some(Note::FixesTimedOut) })
}

enum Round {
    Fixed(Vec<Fix>),
    /// The edit that cures the most failures and breaks no pass.
    Improved(Candidate),
    Stuck,
}

/// Tries one more edit. Less natural ones are tried only if no more natural one cures.
fn round(suite: &mut TestSuite, base: &Candidate, candidates: Vec<Candidate>) -> Result<Round> {
    let mut best: Option<(Score, &Candidate)> = None;
    let mut tested = 0;
    for alike in candidates.chunk_by(|a, b| a.cost == b.cost) {
        let texts = alike.iter().map(|candidate| candidate.text.as_str()).collect_vec();
        let mut fixes = Vec::new();
        for (candidate, score) in alike.iter().zip(suite.score_all(&texts)?) {
            let Some(mut score) = score else { continue };
            if score.is_whole() {
                if fixes.len() == MAX_FIXES || tested == MAX_TESTED {
                    continue;
                }
                tested += 1;
                score = match suite.test(&candidate.text)? {
                    Tested::Passes { inputs } => {
                        let Candidate { text, edits, .. } = candidate.clone();
                        fixes.push(Fix { edits, text, inputs });
                        continue;
                    }
                    Tested::FailsOn(case) => match suite.learn(case, &base.text)? {
                        Some(partial) => partial,
                        None => continue,
                    },
                    Tested::Unconfirmed => continue,
                };
            }
            if best.as_ref().is_none_or(|(most, _)| score.fixed() > most.fixed()) {
                best = Some((score, candidate));
            }
        }
        if !fixes.is_empty() {
            return Ok(Round::Fixed(fixes));
        }
    }
    let Some((score, candidate)) = best else { return Ok(Round::Stuck) };
    suite.accept(&score);
    Ok(Round::Improved(candidate.clone()))
}

/// `base` with each of the edits that the driver lists, the most natural first.
fn candidates(explainer: &Explainer, base: &Candidate) -> Result<Vec<Candidate>> {
    let listed = explainer.search.grader.program.list_edits(&base.text)?.unwrap_or_default();
    let edits = listed.lines().flat_map(serde_json::from_str::<Value>);
    Ok(edits.filter_map(|edit| base.with(&edit)).take(MAX_CANDIDATES).collect())
}

impl Candidate {
    fn with(&self, edit: &Value) -> Option<Self> {
        let line = edit["line"].as_u64()? as usize;
        let before = edit["before"].as_str()?;
        let after = edit["after"].as_str()?;
        let lines = self.text.split('\n').collect_vec();
        let rest = lines.get(line - 1 + before.split('\n').count()..)?;
        let text = [&lines[..line - 1], &[after], rest].concat().join("\n");

        let mut edits = self.edits.clone();
        edits.push(Edit {
            line: self.original_line(line),
            before: before.into(),
            after: after.into(),
        });
        Some(Self { text, edits, cost: edit["cost"].as_u64()? })
    }

    /// An earlier edit may have added lines above it.
    fn original_line(&self, mut line: usize) -> usize {
        for edit in self.edits.iter().sorted_by_key(|edit| edit.line) {
            let added = edit.after.split('\n').count() - edit.before.split('\n').count();
            if edit.line < line {
                line = edit.line.max(line - added);
            }
        }
        line
    }
}
