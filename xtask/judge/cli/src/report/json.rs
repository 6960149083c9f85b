//! A report for programs. It is English in every language.

use std::path::Path;

use engine::{Basis, Dimension, Entry, Failure, Verdict, Vote};
use itertools::Itertools;
use lab_kit::diagnosis::Fit;
use serde_json::{json, Value};
use support::layout::start_and_end;
use support::{say, Message};

use super::{doubt, Counterexample, KeptFix, Outcome, Report};

pub fn json(report: &Report) -> Value {
    let tally = report.figures.as_ref().map(|figures| &figures.tally);
    let found = report.counterexample();
    let entry = if report.called.is_some() { Entry::Function } else { Entry::Stdin };
    let mut warnings = report.warnings.clone();
    warnings.extend(report.set_aside_note());
    warnings.extend(report.submit.clone());
    let gaps = report.gaps();
    let has_guesses = gaps
        .map_or(report.guess.is_some(), |gaps| !gaps.unread.is_empty() || !gaps.guessed.is_empty());
    let is_guessed = |found: &Counterexample| {
        has_guesses
            && matches!(found.failure.case.origin.basis(), Some(Basis::Samples | Basis::Statement))
    };
    let mut object = json!({
        "verdict": report.verdict().code(),
        "cases": tally.map_or(0, |tally| tally.cases()),
        "fresh_cases": tally.map_or(0, |tally| tally.fresh),
        "earlier_cases": tally.map_or(0, |tally| tally.earlier),
        "extreme_cases": tally.map_or(0, |tally| tally.extremes),
        "unchecked_cases": tally.map_or(0, |tally| tally.unchecked),
        "dropped_cases": tally.map_or(0, |tally| tally.all_dropped()),
        "set_aside_cases": tally.map_or(0, |tally| tally.set_aside.len()),
        "set_aside_file": report.set_aside_file.as_deref().map(Path::to_string_lossy),
        "site": report.problem.site.map(|site| site.name),
        "largest": tally.iter().flat_map(|tally| &tally.sizes).map(size).collect_vec(),
        "checked": report.suspect.as_ref().map(|suspect| suspect.message().english().to_owned()),
        "seed": report.seed,
        "lab": report.problem.has_lab(),
        "entry": entry.name(),
        "guessed": found.map_or(has_guesses, is_guessed),
        "unread": gaps.iter().flat_map(|gaps| &gaps.unread).map(|item| &item.text).collect_vec(),
        "guessed_rules": gaps.iter().flat_map(|gaps| &gaps.guessed).collect_vec(),
        "generator": report.guess.as_ref().map(|guess| guess.file.to_string_lossy()),
        "assumed": report.guess.iter().flat_map(|guess| guess.format.lines()).collect_vec(),
        "taken_for": report.guess.as_ref().and_then(|guess| Some(guess.taken_for.as_ref()?.english())),
        "slowest_ms": tally.and_then(|tally| Some(tally.slowest.as_ref()?.time.as_millis())),
        "memory_bytes_at_most": tally.map(|tally| tally.memory.at_most),
        "warnings": english(warnings.into_iter()),
        "clues": english(found.into_iter().flat_map(Counterexample::clues)),
        "fixes": found.iter().flat_map(|found| &found.fix).flat_map(edits).collect_vec(),
    });
    if report.verdict() != Verdict::Accepted {
        add_failure(&mut object, found);
        object["detail"] = json!(detail(&report.outcome));
    }
    object
}

fn english(messages: impl Iterator<Item = Message>) -> Vec<String> {
    messages.map(|message| message.english().to_owned()).collect()
}

fn size(size: &Dimension) -> Value {
    json!({ "name": size.name, "value": size.value, "limit": size.limit })
}

/// The edits of one fix share their `file`.
fn edits(kept: &KeptFix) -> impl Iterator<Item = Value> + '_ {
    kept.fix.edits.iter().map(|edit| {
        json!({
            "line": edit.line,
            "before": edit.before,
            "after": edit.after,
            "file": kept.copy.as_deref().map(Path::to_string_lossy),
            "inputs": kept.fix.inputs,
        })
    })
}

/// A compile error has the same fields, with nothing in them.
fn add_failure(object: &mut Value, found: Option<&Counterexample>) {
    let attempt = found.map(|found| &found.failure.attempt);
    let diagnosis = found.and_then(|found| found.explanation.diagnosis.as_ref());
    let hidden = found.and_then(|found| found.explanation.hidden.as_ref());
    let masks = hidden.iter().flat_map(|hidden| &hidden.masks);
    let notes = masks.chain(found.iter().flat_map(|found| &found.explanation.notes));
    let notes = notes.map(|note| format!("{}: {}", note.label.english(), note.message.english()));
    object["input"] = json!(attempt.map(|attempt| &*attempt.input));
    object["expected"] = json!(attempt.and_then(|attempt| attempt.expected.as_deref()));
    object["case"] = json!(found.map(|found| found.failure.name.english()));
    object["actual"] = json!(attempt.map(|attempt| attempt.output()).as_deref());
    object["stderr"] = json!(attempt.map(|attempt| start_and_end(&attempt.run.stderr)));
    object["printed"] = json!(attempt.map(|attempt| start_and_end(&attempt.printed)));
    let trusted = found.and_then(|found| found.trusted.as_ref()).map(say::the_trusted_solution);
    object["trusted"] = json!(trusted.as_ref().map(Message::english));
    object["mistake"] = json!(diagnosis
        .filter(|known| !matches!(known.fit, Fit::Close { .. }))
        .map(|known| known.mistake.english()));
    object["close_to"] = json!(diagnosis
        .filter(|known| matches!(known.fit, Fit::Close { .. }))
        .map(|known| known.mistake.english()));
    object["doubt"] =
        json!(found.and_then(|found| doubt(&found.failure)).as_ref().map(Message::english));
    object["answers"] =
        json!(found.iter().flat_map(|found| &found.failure.votes).map(vote).collect_vec());
    object["first_file"] =
        json!(found.and_then(|found| found.first_file.as_deref()).map(Path::to_string_lossy));
    object["notes"] = json!(notes.collect_vec());
    object["then"] = json!(hidden.map(|hidden| still_wrong(&hidden.failure)));
    object["file"] =
        json!(found.and_then(|found| found.file.as_deref()).map(Path::to_string_lossy));
}

fn vote(vote: &Vote) -> Value {
    json!({ "file": vote.solution.to_string_lossy(), "answer": &*vote.answer })
}

fn still_wrong(failure: &Failure) -> Value {
    let attempt = &failure.attempt;
    json!({
        "verdict": attempt.verdict.code(),
        "input": &*attempt.input,
        "expected": attempt.expected.as_deref(),
        "actual": &*attempt.output(),
        "doubt": doubt(failure).as_ref().map(Message::english),
    })
}

fn detail(outcome: &Outcome) -> Option<String> {
    match outcome {
        Outcome::Accepted => None,
        Outcome::DoesNotCompile(error) => match &error.hint {
            Some(hint) => Some(format!("{}\n{}", error.log, hint.english())),
            None => Some(error.log.clone()),
        },
        Outcome::Failed(found) => {
            let attempt = &found.failure.attempt;
            if let Some(status) = attempt.crash() {
                return Some(format!("{status}\n{}", start_and_end(&attempt.run.stderr)));
            }
            match found.dispute() {
                Some(dispute) => Some(dispute.english().into()),
                None => Some(attempt.remark.clone()).filter(|remark| !remark.is_empty()),
            }
        }
    }
}
