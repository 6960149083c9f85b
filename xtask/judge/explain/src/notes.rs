//! What the counterexample alone shows of the source.

use std::sync::OnceLock;

use engine::{Attempt, Grader, Verdict};
use runner::{Finding, Program, Request, Source, SourceLine, UnsetVariable};
use support::say;
use syntax::{SlipKind, Syntax};

use crate::runaway::{self, Runaway};
use crate::{Depth, Note};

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

pub(crate) fn all(grader: Grader, attempt: &Attempt, checks: &Checks, depth: Depth) -> Vec<Note> {
    let mut notes = from_the_run(grader, attempt);
    if depth >= Depth::Clues {
        notes.extend(from_the_source(grader.program, attempt));
    }
    let Ok(input) = grader.rules.comparison.input_for(grader.program, &attempt.input) else {
        return notes;
    };
    let request = Request { hash_seed: attempt.hash_seed, ..grader.program.request(&input) };
    // A recursion that ends on a larger stack is no runaway.
    if let Some(note) = small_stack(grader.program, attempt, request) {
        notes.push(note);
        return notes;
    }
    match runaway::find(grader.program, attempt, request, checks) {
        Some(Runaway::Endless(note)) => {
            notes.retain(|other| other.label != say::label_at());
            notes.insert(0, note);
        }
        Some(Runaway::HotLine(note)) => notes.push(note),
        None => {}
    }
    // Native code dies without a word, and a sanitizer says where.
    if depth >= Depth::Clues || attempt.verdict == Verdict::RuntimeError {
        let finding = checks.finding().map(Finding::message);
        notes.extend(finding.map(|message| Note::labelled(say::label_checked(), message)));
    }
    notes
}

/// If the crash goes away with a larger stack than the site's.
fn small_stack(program: &Program, attempt: &Attempt, request: Request) -> Option<Note> {
    let bytes = program.small_stack()?;
    if attempt.verdict != Verdict::RuntimeError {
        return None;
    }
    let run = program.with_large_stack()?.run(request).ok()?;
    run.succeeded().then(|| Note::new(say::stack_is_small((bytes >> 20) as usize)))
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
        let actual = &attempt.actual;
        let expected = attempt.expected_text();
        let error = rules.comparison.tolerance_for(expected, actual, program.is_function());
        notes.extend(error.map(|error| Note::new(say::far_decimals(format!("{error:e}")))));
        notes.extend(too_narrow_a_type(program, expected));
        if program.is_function() && actual.trim() == "null" {
            notes.push(Note::new(say::returns_nothing()));
        }
    }
    notes
}

fn too_narrow_a_type(program: &Program, expected: &str) -> Option<Note> {
    let syntax = Syntax::of(program.function_source()?)?;
    let returned = syntax.return_type()?;
    let has = |word: &str| returned.split(|c: char| !c.is_alphanumeric()).any(|own| own == word);
    let largest: i128 = if has("long") {
        i64::MAX.into()
    } else if (has("int") || has("Integer")) && !has("unsigned") {
        i32::MAX.into()
    } else {
        return None;
    };
    let mut numbers =
        expected.split(|c: char| !c.is_ascii_digit() && c != '-').flat_map(str::parse);
    let fits = numbers.all(|number: i128| (-largest - 1..=largest).contains(&number));
    (!fits).then(|| Note::new(say::answer_does_not_fit(returned)))
}

/// What the source and its compiler show, with no run.
fn from_the_source(program: &Program, attempt: &Attempt) -> Vec<Note> {
    let mut notes = program.source().map(slips).unwrap_or_default();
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
