//! What a site is only reported to do, which makes a warning and never a verdict.

use std::time::Duration;

use engine::{Race, Sources, Tally, Verdict};
use runner::{Language, NewerFeature, Program, Site, Source};
use support::{say, Message};

/// A program that is quicker than this passes any efficiency test that we know of.
const NOTICEABLE: Duration = Duration::from_secs(1);
const TIMES_AS_LONG: u32 = 10;

pub fn warnings(
    site: &Site,
    program: &Program,
    sources: &Sources,
    tally: &Tally,
    verdict: Verdict,
) -> Vec<Message> {
    let Some(source) = program.source() else { return Vec::new() };
    let language = source.language;
    let mut warnings = Vec::new();
    // PyPy takes the same source, and differs in its time.
    if language != Language::Python || verdict == Verdict::TimeLimit {
        warnings.extend(site.lacks(language));
    }
    if language == Language::Python && verdict == Verdict::Accepted {
        warnings.extend(too_new(site, source));
    }
    if site.has_efficiency_tests && verdict == Verdict::Accepted {
        let lost = sources
            .trusted_language()
            .and_then(|trusted| slowest_lost(&tally.races, language, trusted));
        warnings.extend(lost.map(|race| {
            let [own, trusted] = [race.own, race.trusted].map(|time| time.as_millis().to_string());
            say::may_fail_efficiency(&race.case, own, trusted, site.title)
        }));
    }
    warnings
}

fn too_new(site: &Site, source: &Source) -> Vec<Message> {
    let Some(version) = site.reported_python else { return Vec::new() };
    let Some(features) = runner::python_newer_than(version, source) else {
        return vec![say::python_not_checked(site.title, version)];
    };
    let warn = |feature: NewerFeature| {
        say::python_too_new(
            site.title,
            version,
            feature.line.place(),
            feature.name,
            feature.version,
        )
    };
    features.into_iter().map(warn).collect()
}

fn slowest_lost(races: &[Race], own: Language, trusted: Language) -> Option<&Race> {
    let is_lost = |race: &&Race| {
        let allowed = race.trusted * TIMES_AS_LONG * own.slowness() / trusted.slowness();
        race.own > NOTICEABLE && race.own > allowed
    };
    races.iter().filter(is_lost).max_by_key(|race| race.own)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_race_is_lost_by_ten_times_and_over_a_second_allowing_for_the_languages() {
        use Language::{Cpp, Python};
        for (own, own_ms, trusted, trusted_ms, is_lost) in [
            (Python, 3000, Python, 200, true),
            (Python, 3000, Python, 400, false),
            (Python, 900, Python, 20, false),
            (Python, 3000, Cpp, 20, false),
            (Python, 7000, Cpp, 20, true),
            (Cpp, 3000, Cpp, 20, true),
        ] {
            let races = [Race {
                case: say::nothing(),
                own: Duration::from_millis(own_ms),
                trusted: Duration::from_millis(trusted_ms),
            }];
            assert_eq!(
                slowest_lost(&races, own, trusted).is_some(),
                is_lost,
                "{own_ms} and {trusted_ms}"
            );
        }
    }
}
