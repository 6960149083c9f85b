//! What the counterexample alone shows of the source.

use std::sync::OnceLock;

use engine::{Attempt, Grader, Verdict};
use runner::{Finding, Program, Request, Source, SourceLine, UnsetVariable};
use support::say;
use syntax::{SlipKind, Syntax};

use crate::runaway::{self, Runaway};
use crate::Note;

/// The run of the counterexample under sanitizers or overflow checks, made once.
pub(crate) struct Checks<'a> {
    grader: Grader<'a>,
    attempt: &'a Attempt,
    finding: OnceLock<Option<Finding>>,
}

impl<'a> Checks<'a> {
    pub fn new(grader: Grader<'a>, attempt: &'a Attempt) -> Self {
        Self { grader, attempt, finding: OnceLock::new() }
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.finding.get_or_init(|| self.run()).as_ref()
    }

    fn run(&self) -> Option<Finding> {
        let program = self.grader.program.with_checks()?;
        let input = self.grader.rules.comparison.input_for(&program, &self.attempt.input).ok()?;
        let mut request = program.request(&input);
        if self.attempt.verdict.is_over_limit() {
            // An endless loop has shown what it will within moments.
            request.limits.time /= 10;
        }
        program.finding(&program.run(request).ok()?)
    }
}

pub(crate) fn all(grader: Grader, attempt: &Attempt, checks: &Checks) -> Vec<Note> {
    let mut notes = from_the_run(grader, attempt);
    let Ok(input) = grader.rules.comparison.input_for(grader.program, &attempt.input) else {
        return notes;
    };
    let request = Request { hash_seed: attempt.hash_seed, ..grader.program.request(&input) };
    match runaway::find(grader.program, attempt, request, checks) {
        Some(Runaway::Endless(note)) => {
            notes.retain(|other| other.label != say::label_at());
            notes.insert(0, note);
        }
        Some(Runaway::HotLine(note)) => notes.push(note),
        None => {}
    }
    notes.extend(
        checks.finding().map(|finding| Note::labelled(say::label_checked(), finding.message())),
    );
    notes
}

pub(crate) fn opened_file(program: &Program, attempt: &Attempt) -> Option<Note> {
    let file = program.opened_file(&attempt.run)?;
    Some(Note::new(say::opens_file(file.line.place(), &file.name)))
}

/// Those that take no further run.
pub(crate) fn from_the_run(grader: Grader, attempt: &Attempt) -> Vec<Note> {
    let Grader { program, rules, .. } = grader;
    let mut notes = Vec::new();
    if matches!(attempt.verdict, Verdict::RuntimeError | Verdict::MemoryLimit) {
        let line = program.blamed_line(&attempt.run.stderr);
        notes.extend(
            line.map(|line| Note::labelled(say::label_at(), say::verbatim(line.to_string()))),
        );
    }
    notes.extend(opened_file(program, attempt));
    if attempt.verdict == Verdict::WrongAnswer && !rules.has_checker() {
        let error = rules.comparison.tolerance_for(
            attempt.expected_text(),
            &attempt.actual,
            program.is_function(),
        );
        notes.extend(error.map(|error| Note::new(say::far_decimals(format!("{error:e}")))));
    }
    notes.extend(program.source().into_iter().flat_map(slips));
    // The compiler's mere doubt is mostly unfounded, and seldom explains a run that had to be stopped.
    let unset = program.unset_variables().into_iter();
    let telling = unset.filter(|variable| variable.is_certain || !attempt.verdict.is_over_limit());
    notes.extend(telling.map(of_unset_variable));
    let warnings = program.warnings();
    if !warnings.is_empty() {
        notes.push(Note::labelled(say::label_compiler(), say::verbatim(warnings.join("\n"))));
    }
    notes
}

fn slips(source: &Source) -> Vec<Note> {
    const MAX_SLIPS: usize = 3;
    let slips = Syntax::of(source).map(|syntax| syntax.slips()).unwrap_or_default();
    let notes = slips.iter().filter_map(|slip| Some(of_slip(slip.kind, source.line(slip.line)?)));
    notes.take(MAX_SLIPS).collect()
}

fn of_slip(kind: SlipKind, line: SourceLine) -> Note {
    let message = match kind {
        SlipKind::NoEffect => say::no_effect(line.place(), &line.code),
        SlipKind::RepeatedEntry => say::repeated_entry(line.place(), &line.code),
        SlipKind::StringsByIdentity => say::strings_by_identity(line.place(), &line.code),
    };
    Note { is_suspicion: true, ..Note::new(message) }
}

fn of_unset_variable(UnsetVariable { name, line, is_certain }: UnsetVariable) -> Note {
    if is_certain {
        return Note::new(say::is_unset(name, line.place(), &line.code));
    }
    Note { is_suspicion: true, ..Note::new(say::may_be_unset(name, line.place(), &line.code)) }
}
