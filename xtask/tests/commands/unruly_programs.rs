//! Programs that would hang or flood a careless judge.

use crate::support::Folder;
#[cfg(target_os = "linux")]
use crate::support::{is_running, run, XTASK};

/// A problem whose one input is too large for a pipe, and whose answer is `ok`.
fn problem() -> Folder {
    let folder = Folder::workspace(&["p"]);
    folder.manifest("p", "[package.metadata.judge]\nmemory-limit-mb = 64");
    folder.write("p/src/main.rs", "fn main() { let mut all = vec![]; loop { all.push(std::hint::black_box(vec![1_u8; 1 << 20])) } }");
    folder.sample("p", "sample-1", &"x".repeat(1 << 20), "ok");
    folder
}

#[test]
fn each_gets_its_verdict() {
    let folder = problem();
    for (script, limit, verdict) in [
        ("echo ok", "60", "AC"),
        ("head -c 9999999 /dev/zero >&2; cat >/dev/null; echo ok", "60", "AC"),
        ("while :; do :; done", "0.2", "TLE"),
        ("exec >&- 2>&-; sleep 600", "0.2", "TLE"),
        ("yes >&2", "0.2", "TLE"),
        ("yes", "60", "OLE"),
        ("echo ok; exit 3", "60", "RE"),
    ] {
        let outcome = folder.xtask(&[
            "judge",
            "p",
            "--json",
            "--time-limit",
            limit,
            "--",
            "sh",
            "-c",
            script,
        ]);
        assert_eq!(outcome.json()["verdict"], verdict, "{script}");
    }
    folder.xtask(&["judge", "p", "--", "sh", "-c", "kill -SEGV $$"]).exits(1).says("SIGSEGV");
}

#[test]
fn one_slow_start_is_no_verdict() {
    let script = "[ -e started ] || { touch started; sleep 600; }; echo ok";
    problem()
        .xtask(&["judge", "p", "--time-limit", "0.2", "--", "sh", "-c", script])
        .exits(0)
        .says("AC");
}

#[test]
fn stdin_is_a_file() {
    problem().xtask(&["judge", "p", "--", "sh", "-c", "[ -f /dev/stdin ] && echo ok"]).exits(0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_memory_hog_is_stopped() {
    problem()
        .xtask(&["judge", "p", "--time-limit", "60"])
        .exits(1)
        .says("MLE")
        .says("at the peak (limit 80 MiB)");
}

/// Linux keeps 15 bytes of a name, which here end inside a character.
#[test]
#[cfg(target_os = "linux")]
fn memory_is_watched_whatever_a_program_is_called() {
    let folder = problem();
    let hog = "fn main() { let _all = std::hint::black_box(vec![1_u8; 200 << 20]); loop { std::thread::park() } }";
    folder.write("hog.rs", hog);
    run(folder.command("rustc").args(["hog.rs", "-o", "3190번_내풀이"]), "").exits(0);
    let outcome =
        folder.xtask(&["judge", "p", "--json", "--time-limit", "20", "--", "./3190번_내풀이"]);
    assert_eq!(outcome.json()["verdict"], "MLE");
}

#[test]
#[cfg(target_os = "linux")]
fn children_are_ended_even_if_they_leave_the_group() {
    let folder = problem();
    for pipes in ["", ">&- 2>&-"] {
        folder.write("daemon", "");
        let script = format!("sleep 600 & echo $! >child; setsid sh -c 'echo $$ >daemon; exec sleep 600' {pipes} & until [ -s daemon ]; do :; done; echo ok");
        folder.xtask(&["judge", "p", "--time-limit", "60", "--", "sh", "-c", &script]).exits(0);
        assert!(!is_running(&folder.read("child")) && !is_running(&folder.read("daemon")));
    }
}

/// There, the judge's own group and session have the id 0.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs user namespaces"]
fn it_copes_with_children_in_a_container() {
    let folder = problem();
    let script =
        "setsid sh -c 'echo $$ >daemon; exec sleep 600' & until [ -s daemon ]; do :; done; echo ok";
    let mut container = folder.command("unshare");
    container.args(["--map-root-user", "--pid", "--fork", "--mount-proc", XTASK]);
    container.args(["judge", "p", "--time-limit", "60", "--", "sh", "-c", script]);
    run(&mut container, "").exits(0).says("AC");
}
