//! A report for people, with what helps most first.

use std::path::Path;

use engine::{Basis, Failure, Origin, Shrinking, Split, Verdict, Vote};
use explain::{Hidden, Note};
use itertools::Itertools;
use lab_kit::diagnosis::{Diagnosis, Fit};
use runner::{CompileError, Memory};
use support::layout::{self, tool_name, Field};
use support::terminal::{Style, Styled};
use support::{say, terminal, Message};

use super::{coverage, Counterexample, Figures, Gaps, GuessSummary, KeptFix, Outcome, Report};

/// A time-out is no verdict until it has happened again.
pub fn announce(verdict: Verdict, case: &Message) {
    let what = match verdict {
        Verdict::TimeLimit => say::over_the_time_limit(),
        _ => verdict.message(),
    };
    terminal::eprint(say::failed_on(what, case));
}

/// The verdict and the counterexample.
pub fn opening(report: &Report, found: &Counterexample) -> Styled {
    let attempt = &found.failure.attempt;
    let mut lines = vec![headline(attempt.verdict, what_failed(found)) + "\n"];
    lines.push(attempt.describe());
    if found.is_trusted_slow_too {
        lines.push(line(say::label_trusted(), say::trusted_is_slow_too()));
    }
    if let Some(trusted) = &found.trusted {
        lines.push(line(say::label_trusted(), say::answer_is_from(trusted)));
    }
    lines.extend(votes(&found.failure));
    if let Some(file) = &found.first_file {
        lines.push(first_failure(&found.failure, file));
    }
    lines.extend(doubts(report, &found.failure));
    lines.extend(found.dispute().map(|dispute| block(say::label_beware(), dispute)));
    Styled::lines(lines)
}

/// What the other trusted solutions answer, if any is against the first.
pub fn votes(failure: &Failure) -> Vec<Styled> {
    if !Vote::are_split(&failure.votes) {
        return Vec::new();
    }
    let answer =
        |vote: &Vote| block(say::label_trusted(), say::answers(&vote.solution, &*vote.answer));
    failure.votes.iter().map(answer).collect()
}

/// That the input is invented, and how to go on if it is illegal.
pub fn doubts(report: &Report, failure: &Failure) -> Vec<Styled> {
    let Some(doubt) = super::doubt(failure) else { return Vec::new() };
    let mut lines = vec![line(say::label_beware(), doubt)];
    let unread = report.gaps().into_iter().flat_map(|gaps| &gaps.unread);
    let particular = unread.filter(|item| !item.parameters.is_empty()).map(|item| &item.text);
    lines.extend(list(say::label_unread(), say::input_may_break(), particular));
    lines.push(line(say::label_if_not(), say::write_a_generator()));
    lines
}

/// For the error that every input made from a `format` file was dropped.
pub fn way_on(format: &Path, gaps: Option<&Gaps>) -> String {
    let mut fields = vec![Field::whole(say::label_format(), &layout::path(format))];
    let unread = gaps.iter().flat_map(|gaps| &gaps.unread);
    fields.extend(unread.map(|item| Field::whole(say::label_unread(), &item.text)));
    fields.push(Field::whole(say::label_next(), &say::write_a_generator().to_string()));
    fields.iter().join("\n")
}

/// A cut is our invention, so the input that it came from is shown too, if that is short.
fn first_failure(failure: &Failure, file: &Path) -> Styled {
    const SHORT_BYTES: usize = 200;
    let Failure { first, case, .. } = failure;
    let name = match &first.origin {
        Origin::Extreme(extreme) => &extreme.name,
        _ => &failure.name,
    };
    let place = line(say::label_first(), say::first_failure(name, file));
    if !matches!(case.origin, Origin::Cut(_)) || first.input.len() > SHORT_BYTES {
        return place;
    }
    place
        + "\n"
        + Styled::lines(first.input.lines().map(|line| Styled::dim(line.to_owned()))).indented()
}

/// All that follows the [`opening`], or the whole report where there is none.
pub fn closing(report: &Report) -> Styled {
    let mut lines = Vec::new();
    let verdict = report.verdict();
    match &report.outcome {
        Outcome::Accepted => {
            lines.push(accepted(report));
            lines.extend(limits_of_an_ac(report));
            let tally = report.figures.iter().map(|figures| &figures.tally);
            lines.extend(tally.map(|tally| line(say::label_largest(), coverage::largest(tally))));
        }
        Outcome::DoesNotCompile(error) => {
            lines.push(headline(verdict, verdict.message()));
            lines.extend(compile_error(error));
        }
        Outcome::Failed(found) => {
            lines.extend(found.explanation.hidden.iter().flat_map(|own| hidden(report, own)));
            lines.extend(explanation(found));
            lines.push(Styled::default());
            lines.extend(next_steps(report, found));
        }
    }
    if let Some(guess) = &report.guess {
        lines.extend(guessed(report, guess));
    }
    if let Some(file) = &report.called {
        lines.push(line(say::label_entry(), say::called_as_function(file)));
    }
    if report.is_site_guessed {
        let site = report.problem.site.map(|site| say::site_of_a_function(site.title));
        lines.extend(site.map(|site| line(say::label_site(), site)));
    }
    lines.extend(report.warnings.iter().map(|warning| line(say::label_warning(), warning.clone())));
    if let Some(figures) = &report.figures {
        if figures.tally.earlier > 0 {
            lines.push(line(say::label_earlier(), say::earlier_ran_first(figures.tally.earlier)));
        }
        lines.push(line(say::label_cases(), counts(report, figures)));
    }
    lines.extend(report.submit.clone().map(|how| line(say::label_submit(), how)));
    Styled::lines(lines)
}

/// The headline of an AC.
pub fn accepted(report: &Report) -> Styled {
    let mut message = say::accepted();
    if let Some(Figures { tally, .. }) = &report.figures {
        if tally.unchecked > 0 {
            message = say::accepted_unchecked(tally.unchecked, tally.cases());
        }
        if !tally.set_aside.is_empty() {
            message = say::but_set_aside(message, tally.set_aside.len());
        }
    }
    headline(Verdict::Accepted, message)
}

/// What is behind a headline that says more than "accepted".
pub fn limits_of_an_ac(report: &Report) -> Vec<Styled> {
    let mut lines = Vec::new();
    if report.figures.iter().any(|figures| figures.tally.unchecked > 0) {
        let why = if report.has_oracle {
            say::unchecked_for_time()
        } else {
            say::unchecked_without_trusted()
        };
        lines.push(line(say::label_answers(), why));
    }
    lines.extend(report.set_aside_note().map(|note| block(say::label_beware(), note)));
    if let Some(file) = &report.set_aside_file {
        lines.push(Field::whole(say::label_kept_in(), &layout::path(file)).into());
    }
    lines.extend(
        report.suspect.iter().map(|suspect| block(say::label_checked(), suspect.message())),
    );
    lines
}

pub fn compile_error(error: &CompileError) -> Vec<Styled> {
    let mut lines = vec![Field::new(say::label_compiler(), &error.log).into()];
    lines.extend(error.hint.clone().map(|hint| line(say::label_note(), hint)));
    lines
}

pub fn note(note: &Note) -> Styled {
    block(note.label.clone(), note.message.clone())
}

pub fn line(label: Message, message: Message) -> Styled {
    Field::whole(label, &message.to_string()).into()
}

/// For a message that holds users' text, of any length.
pub fn block(label: Message, message: Message) -> Styled {
    Field::new(label, &message.to_string()).into()
}

pub fn headline(verdict: Verdict, message: Message) -> Styled {
    let style =
        if verdict == Verdict::Accepted { Style::new().green() } else { Style::new().red() };
    Styled::new(style.bold(), verdict.code()) + "  " + message
}

fn what_failed(found: &Counterexample) -> Message {
    let input = &found.failure.name;
    let case = match found.failure.split {
        Some(Split::Alone { case, of }) => say::case_alone(input, case, of),
        Some(Split::After { earlier, case, of }) => say::case_after(input, earlier, case, of),
        None => input.clone(),
    };
    let headline = say::verdict_on(kind_of(&found.failure), case);
    match found.failure.shrinking {
        Shrinking::Done { runs: runs @ 1.., .. } => say::shrunk_in(headline, runs),
        Shrinking::Interrupted => say::smallest_before_ctrl_c(headline),
        _ => headline,
    }
}

pub fn kind_of(failure: &Failure) -> Message {
    match failure.attempt.verdict {
        Verdict::WrongAnswer if failure.doubt.is_some() => say::programs_disagree(),
        verdict => verdict.message(),
    }
}

fn explanation(found: &Counterexample) -> Vec<Styled> {
    let mut lines = Vec::new();
    if let Some(kept) = &found.fix {
        lines.push(fix(kept));
        lines.extend(kept.copy.iter().map(|copy| Styled::dim(say::edited_copy(copy)).indented()));
    }
    lines.extend(found.explanation.notes.iter().map(note));
    lines.extend(
        found.explanation.diagnosis.iter().map(|known| line(say::label_likely(), likely(known))),
    );
    lines.extend(found.clues().into_iter().map(|clue| line(say::label_clue(), clue)));
    lines
}

fn hidden(report: &Report, Hidden { masks, failure, .. }: &Hidden) -> Vec<Styled> {
    let mut lines = Vec::from_iter(masks.iter().map(note));
    lines.push(line(say::label_then(), say::still_fails(failure.attempt.verdict.code())));
    lines.push(failure.attempt.describe().indented());
    lines.extend(votes(failure));
    if report.counterexample().is_some_and(|found| found.failure.doubt.is_none()) {
        lines.extend(doubts(report, failure));
    }
    lines
}

pub fn fix(KeptFix { fix, source, .. }: &KeptFix) -> Styled {
    let mut details = Vec::new();
    for edit in &fix.edits {
        details.push(Styled::bold(say::at_line(source, edit.line)));
        details.extend(
            edit.before.lines().map(|code| Styled::new(Style::new().red(), format!("- {code}"))),
        );
        details.extend(
            edit.after
                .lines()
                .filter(|code| !code.trim().is_empty())
                .map(|code| Styled::good(format!("+ {code}"))),
        );
    }
    line(say::label_fix(), say::fix_is_right_on(fix.edits.len(), fix.inputs))
        + "\n"
        + Styled::lines(details).indented()
}

pub fn likely(diagnosis: &Diagnosis) -> Message {
    let mistake = engine::message_of(&diagnosis.mistake);
    match diagnosis.fit {
        Fit::Same => say::behaves_like(mistake),
        Fit::WithAnother => say::behaves_like_with_another(mistake),
        Fit::Close { shared, wrong } => say::close_to(mistake, shared, wrong),
    }
}

fn next_steps(report: &Report, found: &Counterexample) -> Vec<Styled> {
    let (label, file) = if found.is_saved {
        (say::label_saved(), found.file.as_ref())
    } else {
        (say::label_kept_in(), found.hidden_file.as_ref().or(found.file.as_ref()))
    };
    let mut lines =
        Vec::from_iter(file.map(|file| Field::whole(&label, &layout::path(file)).into()));
    lines.extend(found.replay.iter().map(|command| Styled::command(say::label_replay(), command)));
    if found.is_saved && report.problem.package.is_some() {
        let command = format!("{} verify {} --bless", tool_name(), report.problem.name);
        lines.push(Styled::command(
            say::label_snapshot(),
            &say::once_it_passes(command).to_string(),
        ));
    }
    lines
}

/// Where the inputs may differ from the statement, but for what [`doubts`] has told.
pub fn gaps(report: &Report) -> Vec<Styled> {
    let Some(gaps) = report.gaps() else { return Vec::new() };
    let is_in_doubt = match report.counterexample() {
        Some(found) if found.explained().doubt.is_none() => return Vec::new(),
        found => found.is_some(),
    };
    let untold = gaps.unread.iter().filter(|item| !is_in_doubt || item.parameters.is_empty());
    let mut lines =
        list(say::label_unread(), say::items_were_not_read(), untold.map(|item| &item.text));
    lines.extend(list(say::label_guessed(), say::rules_were_guessed(), gaps.guessed.iter()));
    lines
}

/// Each item is the statement's own text, and is never cut.
fn list<'a>(
    label: Message,
    heading: Message,
    items: impl Iterator<Item = &'a String>,
) -> Vec<Styled> {
    let items = Styled::lines(items.map(String::as_str));
    if items.is_empty() {
        return Vec::new();
    }
    vec![line(label, heading), items.indented()]
}

fn guessed(report: &Report, guess: &GuessSummary) -> Vec<Styled> {
    if guess.gaps.is_some() {
        let mut lines = gaps(report);
        lines.push(line(say::label_format(), say::format_is_written(&guess.file)));
        return lines;
    }
    let mut lines = Vec::new();
    match report.counterexample() {
        Some(found) if found.explained().case.origin.basis() != Some(Basis::Samples) => {
            return lines
        }
        Some(_) => {}
        None => lines.push(line(say::label_guessed(), say::inputs_are_guessed())),
    }
    lines.push(Field::new(say::label_assumed(), &guess.format).into());
    lines.extend(guess.taken_for.clone().map(|meanings| block(say::label_limits(), meanings)));
    lines.push(line(say::label_draft(), say::edit_the_draft(&guess.file)));
    lines
}

fn counts(report: &Report, Figures { tally, limits, took }: &Figures) -> Message {
    let problem = report.problem;
    let has_generator =
        problem.has_lab() || !problem.roles.generators.is_empty() || problem.roles.format.is_some();
    let mut sources = if has_generator || report.guess.is_some() {
        say::files_and_generated(
            tally.earlier + tally.from_files,
            tally.generated,
            report.seed.to_string(),
        )
    } else if problem.package.is_some() {
        say::files_only_in_crate(&problem.name)
    } else {
        say::files_only()
    };
    if tally.extremes > 0 {
        sources = say::with_extremes(sources, tally.extremes);
    }
    let mut limit = say::verbatim(format!("{} ms", limits.time.as_millis()));
    if problem.has_own_limits && problem.time_of_site().is_none() {
        limit = say::our_own_limit(limit);
    }
    let slowest = match &tally.slowest {
        Some(slowest) => say::slowest(slowest.time.as_millis().to_string(), &slowest.case, limit),
        None => say::nothing(),
    };
    let seconds = format!("{:.1}", took.as_secs_f64());
    say::figures(
        tally.cases(),
        seconds,
        sources,
        slowest,
        memory(tally.memory, limits.memory_bytes),
    )
}

fn memory(Memory { at_least, at_most }: Memory, limit_bytes: u64) -> Message {
    let limit = format!("{} MiB", limit_bytes >> 20);
    if at_least == at_most {
        say::memory_at_the_peak(mebibytes(at_most), limit)
    } else if at_most <= limit_bytes {
        say::memory_at_most(mebibytes(at_most), limit)
    } else {
        // That bound is the judge's own size, and would read as if the program had gone over.
        say::memory_at_least(mebibytes(at_least), limit)
    }
}

fn mebibytes(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_is_told_by_the_bound_that_says_something() {
        let of = |at_least: u64, at_most: u64| {
            memory(Memory { at_least: at_least << 20, at_most: at_most << 20 }, 32 << 20)
                .to_string()
        };
        assert_eq!(of(40, 40), "40.0 MiB at the peak (limit 32 MiB)");
        assert_eq!(of(2, 13), "at most 13.0 MiB (limit 32 MiB)");
        assert_eq!(of(2, 200), "at least 2.0 MiB (limit 32 MiB)");
    }
}
