//! Signs that a type or a size is at fault. Without one, no edit gets a build of its own.

use engine::{Failure, Origin, Verdict};
use runner::Finding;
use syntax::Declared;

use crate::numbers;

/// Its square does not fit an `int`.
const LARGE: i128 = 46_341;

/// What the failure itself points to so clearly that it is tried before any other edit.
pub fn strong(failure: &Failure) -> Vec<Declared> {
    let attempt = &failure.attempt;
    let has_wide_answer =
        numbers::in_text(attempt.expected_text()).any(|number| i32::try_from(number).is_err());
    if matches!(failure.first.origin, Origin::Extreme(_)) {
        vec![Declared::Type, Declared::Size]
    } else if attempt.verdict == Verdict::WrongAnswer && has_wide_answer {
        vec![Declared::Type]
    } else {
        Vec::new()
    }
}

/// What is tried once the other edits have failed.
pub fn weak(failure: &Failure, finding: Option<&Finding>) -> Vec<Declared> {
    let attempt = &failure.attempt;
    // Shrinking would have lowered them, if small ones showed the failure too.
    let has_large_numbers = [&*attempt.input, attempt.expected_text(), &attempt.actual]
        .into_iter()
        .flat_map(numbers::in_text)
        .any(|number| number >= LARGE);
    let overflows = finding.is_some_and(Finding::is_arithmetic_overflow);
    let is_out_of_bounds =
        attempt.verdict == Verdict::RuntimeError || finding.is_some() && !overflows;

    let mut suspects = vec![Declared::Step];
    if overflows || has_large_numbers {
        suspects.push(Declared::Type);
    }
    if is_out_of_bounds || has_large_numbers {
        suspects.push(Declared::Size);
    }
    let tried_first = strong(failure);
    suspects.retain(|suspect| !tried_first.contains(suspect));
    suspects
}
