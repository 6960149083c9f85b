//! Ctrl-C during `judge`. The programs under it send the signal, so each test picks its moment.

use crate::support::{is_running, Folder, Output};

const INTERRUPT: &str = "{ kill -INT $PPID; sleep 600; }";

/// The answer is always `ok`. The sample is 9, and the smallest legal input is 1.
fn problem() -> Folder {
    let folder = Folder::problem("9\n", "ok");
    folder.write("correct.rs", "fn main() { println!(\"ok\") }");
    folder.write(
        "validator.rs",
        "fn main() {
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            assert!(matches!(text.as_bytes(), [b'1'..=b'9', b'\\n']));
        }",
    );
    folder
}

fn judge(folder: &Folder, time_limit: &str, script: &str) -> Output {
    folder.xtask(&["judge", ".", "--time-limit", time_limit, "--", "sh", "-c", script])
}

#[test]
fn a_failure_is_reported_whichever_later_run_is_interrupted() {
    let (folder, mut reports) = (problem(), Vec::new());
    for nth in 2.. {
        let count = format!("n=1; until mkdir run-{nth}-$n 2>&-; do n=$((n + 1)); done");
        let outcome = judge(&folder, "60", &format!("{count}; [ $n != {nth} ] || {INTERRUPT}"));
        if !folder.path(&format!("run-{nth}-{nth}")).exists() {
            outcome.exits(1).says("input: 1\n").never_says("Ctrl-C");
            break;
        }
        let report = outcome.exits(130).says("WA wrong answer on sample_1").says("expected: ok");
        reports.push(report.stdout);
    }
    // The last run of the shrinking confirms the smallest input. Those after it look for clues.
    let cut_short = reports.iter().rfind(|report| report.contains("before Ctrl-C")).unwrap();
    assert!(cut_short.contains(" 1\n") && cut_short.contains("not confirmed"), "{cut_short}");
    assert!(!reports.last().unwrap().contains("Ctrl-C"));
}

#[test]
fn a_failure_is_reported_as_unconfirmed_while_its_input_is_checked() {
    let folder = problem();
    folder.write(
        "validator.rs",
        "fn main() {
            let judge = std::os::unix::process::parent_id().to_string();
            std::process::Command::new(\"sh\").args([\"-c\", \"kill -INT $0; sleep 600\", &judge]).status().unwrap();
        }",
    );
    judge(&folder, "60", "echo no").exits(130).says("input: 9\n").says("not confirmed");
}

#[test]
fn a_time_out_that_was_not_repeated_is_no_verdict() {
    let script = format!("mkdir ran 2>&- && sleep 600; {INTERRUPT}");
    let outcome = judge(&problem(), "0.2", &script).exits(130).says("over the time limit");
    assert_eq!(outcome.stdout, "");
}

#[test]
fn nothing_is_left_running() {
    let folder = Folder::problem("", "ok");
    let script = format!("trap '' INT; sleep 600 & echo $! >child; {INTERRUPT}");
    assert_eq!(judge(&folder, "600", &script).exits(130).stdout, "");
    assert!(!is_running(&folder.read("child")));
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_stops_and_ends_with_the_judge() {
    use std::process::{Command, Stdio};

    let state_of = |pid: &str| {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", pid.trim())).ok()?;
        stat.rsplit_once(") ")?.1.chars().next().filter(|&state| state != 'Z')
    };
    // The count is only so that a hang fails.
    let wait_until = |holds: &dyn Fn() -> bool| {
        for _ in (0..3000).take_while(|_| !holds()) {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        assert!(holds());
    };
    for last in ["KILL", "QUIT"] {
        let folder = Folder::doubling();
        let script = "echo $$ > draft; mv draft pid; exec sleep 600";
        let mut judge = folder.command("sh");
        judge.args([
            "-c",
            "ulimit -c 0; exec env --default-signal \"$@\"",
            "sh",
            crate::support::XTASK,
        ]);
        judge.args(["judge", ".", "--time-limit", "600", "--", "sh", "-c", script]);
        let mut judge = judge.stdout(Stdio::null()).spawn().unwrap();
        let id = judge.id().to_string();
        let send = |signal: &str| Command::new("kill").args(["-s", signal, &id]).status().unwrap();
        wait_until(&|| folder.path("pid").exists());
        let program = folder.read("pid");

        send("TSTP");
        wait_until(&|| state_of(&program) == Some('T') && state_of(&id) == Some('T'));
        send("CONT");
        wait_until(&|| state_of(&program) == Some('S'));
        send(last);
        judge.wait().unwrap();
        wait_until(&|| state_of(&program).is_none());
    }
}
