//! What the counterexample alone shows of the source.

use engine::{Attempt, Grader, Verdict};
use itertools::Itertools;
use runner::{Request, Source, SourceLine, Tracer};
use support::say;
use syntax::{SlipKind, Syntax};

use crate::{hot_line, Note};

pub(crate) fn all(grader: Grader, attempt: &Attempt) -> Vec<Note> {
    let mut notes = from_the_run(grader, attempt);
    let Ok(input) = grader.rules.comparison.input_for(grader.program, &attempt.input) else {
        return notes;
    };
    let request = Request { hash_seed: attempt.hash_seed, ..grader.program.request(&input) };
    match attempt.verdict {
        Verdict::TimeLimit => notes.extend(hot_line::notes(grader.program, request)),
        Verdict::WrongAnswer | Verdict::OutputLimit if !grader.rules.has_checker() => {
            notes.extend(stray_prints(grader, attempt, request))
        }
        _ => {}
    }
    notes.extend(under_checks(grader, attempt, &input));
    notes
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
    if let Some(file) = program.opened_file(&attempt.run) {
        notes.push(Note::new(say::opens_file(file.line.place(), &file.name)));
    }
    if attempt.verdict == Verdict::WrongAnswer && !rules.has_checker() {
        let error = rules.comparison.tolerance_for(
            attempt.expected_text(),
            &attempt.actual,
            program.is_function(),
        );
        notes.extend(error.map(|error| Note::new(say::far_decimals(format!("{error:e}")))));
    }
    notes.extend(program.source().into_iter().flat_map(slips));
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

fn under_checks(grader: Grader, attempt: &Attempt, input: &str) -> Option<Note> {
    let program = grader.program.with_checks()?;
    let mut request = program.request(input);
    if attempt.verdict == Verdict::TimeLimit {
        // An endless loop has shown what it will within moments.
        request.limits.time /= 10;
    }
    let finding = program.finding(&program.run(request).ok()?)?;
    Some(Note::labelled(say::label_checked(), finding.message()))
}

/// The prints that would leave exactly the right answer if they were taken out.
fn stray_prints(grader: Grader, attempt: &Attempt, mut request: Request) -> Vec<Note> {
    const MAX_PRINTS: usize = 8;
    let program = grader.program;
    let has_extra_lines = attempt.verdict == Verdict::OutputLimit
        || crate::clues::has_extra_lines(attempt.expected_text(), &attempt.actual);
    if program.is_function() || !has_extra_lines {
        return Vec::new();
    }
    request.limits.output_bytes = 16 << 20;
    let (Ok(Some(traced)), Some(source)) =
        (program.trace(Tracer::Prints, request), program.source())
    else {
        return Vec::new();
    };
    let authors = author_of_each_line(&traced.log);
    let lines = traced.run.stdout.lines().zip(&authors).collect_vec();
    let prints = authors.iter().copied().unique().take(MAX_PRINTS);
    let is_cure = |removed: &Vec<usize>| {
        let mut kept =
            lines.iter().filter(|(_, author)| !removed.contains(author)).map(|(line, _)| line);
        !removed.is_empty() && text::trimmed(&kept.join("\n")) == attempt.expected_text()
    };
    let stray = prints.powerset().find(is_cure).unwrap_or_default();
    let lines = stray.into_iter().filter_map(|number| source.line(number));
    lines.map(|line| Note::new(say::stray_print(line.place(), &line.code))).collect()
}

/// The line of the source that ended each line of the output.
fn author_of_each_line(log: &str) -> Vec<usize> {
    let mut authors = Vec::new();
    let mut last = 0;
    for (line, ends) in log.lines().filter_map(|write| write.split_once(' ')) {
        last = line.parse().unwrap_or(0);
        authors.extend(std::iter::repeat_n(last, ends.parse().unwrap_or(0)));
    }
    // The last line may have no end.
    authors.push(last);
    authors
}
