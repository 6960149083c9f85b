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

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs Landlock"]
    fn a_confined_process_writes_at_home_and_nowhere_else() {
        let [home, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let can_write_in = |folder: &Path| {
            let touch = std::process::Command::new("touch").arg(folder.join("new")).output();
            touch.unwrap().status.success()
        };
        support::parallel::apart(|| {
            confine(home.path());
            assert!(can_write_in(home.path()));
            assert!(!can_write_in(elsewhere.path()));
        });
        assert!(can_write_in(elsewhere.path()));
    }
}
