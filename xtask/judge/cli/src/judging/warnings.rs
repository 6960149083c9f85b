//! What makes a verdict prove less than it seems to.

use engine::{Failure, Shrinking, Tally, Verdict};
use support::{say, Message};

use super::setup::Ready;
use super::Judging;
use crate::report;

impl Judging<'_> {
    pub(super) fn warnings(&self, tally: &Tally, failure: Option<&Failure>) -> Vec<Message> {
        let Ready { sources, rules, format, .. } = self.ready;
        let mut warnings = rules.warnings();
        warnings.extend(format.iter().flat_map(|file| file.warnings(self.problem)));
        warnings.extend(tally.warnings(sources, failure.is_none()));
        let Some(failure) = failure else {
            warnings.extend(self.what_is_untested(tally));
            return warnings;
        };
        warnings.extend(
            tally
                .set_aside
                .first()
                .map(|first| say::failures_set_aside(tally.set_aside.len(), &first.reason)),
        );
        let may_be_right = self.problem.needs_checker && !rules.has_checker();
        if failure.attempt.verdict == Verdict::WrongAnswer && may_be_right {
            warnings.push(say::no_checker());
        }
        if let Shrinking::Done { has_timed_out: true, .. } = failure.shrinking {
            warnings.push(say::shrinking_timed_out());
        }
        warnings
    }

    fn what_is_untested(&self, tally: &Tally) -> Vec<Message> {
        let mut warnings = Vec::new();
        if let [first, _, ..] = &self.args.judging.trusted[..] {
            warnings.push(say::only_the_first_answered(first));
        }
        if self.search.count == 0 {
            return warnings;
        }
        if self.ready.sources.generator().is_none() && self.problem.statement.is_some() {
            warnings.push(say::samples_fit_no_shape());
        } else if self.ready.sources.generator().is_none() {
            warnings.push(if self.ready.sources.has_oracle() {
                say::proves_little(tally.from_files)
            } else {
                say::proves_little_untrusted(tally.from_files)
            });
        }
        let format = self.ready.format.as_ref().filter(|file| file.format.has_limits());
        let names = format.map(|file| file.format.unknown_limits()).unwrap_or_default();
        let has_tried_limits =
            tally.extremes > 0 || tally.has_lab_extremes || !tally.sizes.is_empty();
        if !has_tried_limits && !self.args.judging.no_extremes {
            warnings.push(say::limits_unknown());
        } else if !names.is_empty() {
            warnings.push(say::some_limits_unknown(names.join(", ")));
        }
        warnings.extend(tally.sizes.iter().filter_map(report::coverage::shortfall));
        warnings
    }
}
