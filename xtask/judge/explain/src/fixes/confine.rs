//! Denying writes to edits at run time, where the system offers a way.

use std::path::Path;

/// Keeps this thread, and what it starts, from writing outside `home`. An older kernel does nothing.
#[cfg(target_os = "linux")]
pub fn confine(home: &Path) {
    use landlock::{path_beneath_rules, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, ABI};

    let writing = AccessFs::from_write(ABI::V3);
    let _ = Ruleset::default()
        .handle_access(writing)
        .and_then(Ruleset::create)
        .and_then(|rules| {
            rules.add_rules(path_beneath_rules([home, Path::new("/dev/null")], writing))
        })
        .and_then(|rules| rules.restrict_self());
}

#[cfg(not(target_os = "linux"))]
pub fn confine(_home: &Path) {}
