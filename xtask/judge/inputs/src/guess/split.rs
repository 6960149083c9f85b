//! One failing case out of an input that holds several.

use anyhow::Result;
use engine::{Attempt, Case, Failure, Grader, Search, Split, Verdict};
use itertools::Itertools;
use runner::Mode;
use support::{parallel, pattern};

use super::parts::{parts, Parts, LABEL};
use super::{layout, Sample, MAX_SAMPLE_BYTES};

const MAX_CASES: usize = 200;
const MAX_BYTES: usize = 4 << 20;

struct Cases<'a> {
    search: &'a Search<'a>,
    grader: Grader<'a>,
    whole: &'a Case,
    inputs: Vec<String>,
    answers: Parts,
}

/// Replaces the input with its first failing case, if it is certain which that is. The `samples`
/// show where one case ends and the next begins.
pub fn keep_the_failing_case(
    search: &Search,
    samples: &[Sample],
    failure: &mut Failure,
) -> Result<()> {
    let Some(cases) = Cases::of(search, samples, failure) else { return Ok(()) };
    if let Some((split, case, attempt)) = cases.first_failure(&failure.attempt)? {
        failure.case = case;
        failure.attempt = attempt;
        failure.split = Some(split);
    }
    Ok(())
}

impl<'a> Cases<'a> {
    fn of(search: &'a Search<'a>, samples: &[Sample], failure: &'a Failure) -> Option<Self> {
        let whole = &failure.case;
        let grader = search.grader.with_hash_seed(failure.attempt.hash_seed);
        // Each case is run, which a program that goes over a limit would make slow.
        if whole.bytes() > MAX_BYTES
            || grader.program.is_function()
            || failure.attempt.verdict.is_over_limit()
        {
            return None;
        }
        let count = whole
            .input
            .lines()
            .next()?
            .trim()
            .parse()
            .ok()
            .filter(|count| (2..=MAX_CASES).contains(count))?;
        let answers = parts(whole.answer.as_ref()?, count)?;
        let others = samples
            .iter()
            .map(|sample| sample.input.as_str())
            .filter(|input| input.len() <= MAX_SAMPLE_BYTES);
        let all = [&*whole.input].into_iter().chain(others.take(4)).collect_vec();
        let records = layout::cheapest_counted(&all)?.readings(&whole.input).ok()?;

        let mut lines = whole.input.lines().filter(|line| !line.trim().is_empty()).skip(1);
        let inputs = records
            .iter()
            .map(|record| {
                lines.by_ref().take(record.lines).map(|line| format!("{line}\n")).join("")
            })
            .collect();
        Some(Self { search, grader, whole, inputs, answers })
    }

    fn first_failure(&self, whole: &Attempt) -> Result<Option<(Split, Case, Attempt)>> {
        let of = self.inputs.len();
        let alone = parallel::try_until(of, |index| self.run(&[index], Mode::Warm), |_| false)?;
        let Some(alone) = alone.into_iter().collect::<Option<Vec<_>>>() else { return Ok(None) };
        let passes = alone.iter().map(|(_, attempt)| attempt.passed()).collect_vec();
        // The first case whose part of the whole output is wrong or missing.
        let first_wrong = self.first_wrong(whole);
        if !self.is_certain(&passes, first_wrong) {
            return Ok(None);
        }

        let first_alone = passes.iter().position(|&has_passed| !has_passed);
        if let Some(index) = first_alone
            .filter(|&index| index == first_wrong || whole.verdict != Verdict::WrongAnswer)
        {
            let confirmed = self
                .run(&[index], Mode::Fresh)?
                .filter(|(_, attempt)| attempt.verdict == whole.verdict);
            return Ok(confirmed
                .map(|(case, attempt)| (Split::Alone { case: index + 1, of }, case, attempt)));
        }
        if first_wrong == of {
            return Ok(None);
        }
        for earlier in (0..first_wrong).rev() {
            if let Some((case, attempt)) = self.run(&[earlier, first_wrong], Mode::Fresh)? {
                if attempt.verdict == whole.verdict {
                    return Ok(Some((
                        Split::After { earlier: earlier + 1, case: first_wrong + 1, of },
                        case,
                        attempt,
                    )));
                }
            }
        }
        Ok(None)
    }

    fn first_wrong(&self, whole: &Attempt) -> usize {
        let mut rest = &*whole.actual;
        for (index, part) in self.answers.texts.iter().enumerate() {
            let lines = part.lines().count();
            let end = rest.match_indices('\n').nth(lines - 1).map_or(rest.len(), |(at, _)| at);
            if !self.grader.rules.comparison.accepts(part, &rest[..end], false) {
                return index;
            }
            rest = rest[end..].strip_prefix('\n').unwrap_or("");
        }
        self.inputs.len()
    }

    /// A count, so many lines and as many lines of answer may also be one case, such as a list to
    /// sort. Then the parts are not what their lines would get alone.
    fn is_certain(&self, passes_alone: &[bool], first_wrong: usize) -> bool {
        if passes_alone.iter().take(first_wrong).any(|&has_passed| !has_passed) {
            return false;
        }
        if self.search.sources.trusted_name().is_some() {
            return true;
        }
        let passed = passes_alone.iter().filter(|&&has_passed| has_passed).count();
        if self.answers.is_labelled {
            // With no case right, the lines may have been cut at the wrong places.
            return passed > 0 || self.inputs.iter().all(|input| input.lines().count() == 1);
        }
        let is_a_reordering = self.inputs.iter().map(|input| input.trim_end()).sorted().eq(self
            .answers
            .texts
            .iter()
            .map(String::as_str)
            .sorted());
        passed >= 2 && 2 * passed >= passes_alone.len() && !is_a_reordering
    }

    /// These cases as an input of their own. `None` if the problem's programs say otherwise of it.
    fn run(&self, indices: &[usize], mode: Mode) -> Result<Option<(Case, Attempt)>> {
        let label = pattern(LABEL);
        let mut input = format!("{}\n", indices.len());
        let mut answers = Vec::new();
        for (number, &index) in (1..).zip(indices) {
            let answer = &self.answers.texts[index];
            input += &self.inputs[index];
            answers.push(if self.answers.is_labelled {
                label.replace(answer, format!("${{1}}{number}")).into()
            } else {
                answer.clone()
            });
        }
        let unanswered = Case::new(input, self.whole.origin.clone());
        let case = unanswered.clone().answered(&answers.join("\n"));
        let sources = self.search.sources;
        let is_disputed = match sources.solve(unanswered, mode).map(|solved| solved.answer) {
            Ok(Some(answer)) => {
                !self.grader.rules.comparison.accepts(&answer, case.answer_text(), false)
            }
            Ok(None) => false,
            Err(_) => true,
        };
        if is_disputed || mode == Mode::Fresh && sources.validate(&case.input)?.is_some() {
            return Ok(None);
        }
        let attempt = self.grader.attempt(&case, mode)?;
        Ok(Some((case, attempt)))
    }
}
