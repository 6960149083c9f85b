use std::path::PathBuf;

use engine::{Unused, Warning};
use itertools::Itertools;
use messages::{layout, say, Message};
use runner::Language;

pub fn warning(warning: &Warning) -> Message {
    match warning {
        Warning::UnusedFiles { reason, files } => unused(*reason, files),
        Warning::UnknownKey { key } => say::unknown_key(key),
        Warning::ManifestOverrules { keys } => say::manifest_overrules(keys.join(", ")),
        Warning::UnknownLanguage { file, name } => say::unknown_language(file, name),
        Warning::VersionIgnored { file, dialect } => say::version_ignored(file, dialect),
        Warning::HugeTolerance { tolerance } => say::huge_tolerance(format!("{tolerance:e}")),
        Warning::CheckerAcceptsNonsense { checker } => say::checker_accepts_nonsense(checker),
        Warning::TrustedIsTheSolution => say::trusted_is_the_solution(),
        Warning::SampleBreaksFormat { sample, format, flaw } => {
            say::sample_breaks_format(sample, format, flaw)
        }
        Warning::NoChecker => say::no_checker(),
        Warning::StoredCasesOnly { count, has_trusted: true } => say::proves_little(*count),
        Warning::StoredCasesOnly { count, has_trusted: false } => {
            say::proves_little_untrusted(*count)
        }
        Warning::FewInputs { generator, distinct: 1, runs } => say::same_input(generator, *runs),
        Warning::FewInputs { generator, distinct, runs } => {
            say::few_inputs(generator, *distinct, *runs)
        }
        Warning::OneAnswer { answer, count, all } => say::one_answer(*count, *all, answer),
        Warning::Dropped { count, all } => say::dropped(*count, *all),
        Warning::TooLarge { ran, asked } => say::inputs_too_large(*ran, *asked),
        Warning::SearchTimedOut { ran, asked } => say::search_timed_out(*ran, *asked),
        Warning::ExtremesTimedOut { ran, asked } => say::extremes_timed_out(*ran, *asked),
        Warning::LimitsUnknown => say::limits_unknown(),
        Warning::SomeLimitsUnknown { names } => say::some_limits_unknown(names.join(", ")),
        Warning::ShrinkingTimedOut => say::shrinking_timed_out(),
        Warning::CluesTimedOut => say::clues_timed_out(),
        Warning::NotKept { cause } => say::not_kept(cause),
        Warning::KeepsState { first, later } => say::keeps_state(first, later),
    }
}

fn unused(reason: Unused, files: &[PathBuf]) -> Message {
    const NAMED: usize = 5;
    let names = files.iter().take(NAMED).map(|file| layout::path(file)).join(", ");
    let names = match files.len().saturating_sub(NAMED) {
        0 => say::verbatim(names),
        more => say::and_more(names, more),
    };
    match reason {
        Unused::NoCase => say::unused_by_cases(names),
        Unused::AnswerWithoutInput => say::unused_answers(names),
        Unused::InputWithoutAnswer => say::unused_inputs(names),
        Unused::Scratch => say::unused_scratch(names),
        Unused::UnknownLanguage => say::unused_language(names, Language::extensions()),
        Unused::OtherChecker => say::unused_role(names, "checker"),
        Unused::OtherValidator => say::unused_role(names, "validator"),
    }
}
