//! Warm runs against fresh ones. Each program should double a number.

use crate::support::{run, Folder, XTASK};

const CASES: usize = 30;

fn problem() -> Folder {
    let folder = Folder::problem("1", "2");
    folder.write("correct.rs", "fn main() { let n: u64 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap(); println!(\"{}\", 2 * n) }");
    folder.write("generator.rs", "fn main() { println!(\"{}\", std::env::args().nth(1).unwrap().parse::<u32>().unwrap() % 40 + 2) }");
    folder
}

/// Each program with its verdict, and whether it must get through without falling back.
#[track_caller]
fn assert_verdicts(file: &str, programs: &[(&str, &str, bool)]) {
    let folder = problem();
    for (source, verdict, stays_warm) in programs {
        folder.write(file, source);
        let mut command = folder.command(XTASK);
        command.args([
            "judge",
            ".",
            file,
            "--json",
            "--no-fix",
            "--time-limit",
            "60",
            "--random",
            &CASES.to_string(),
        ]);
        let report = run(&mut command, "").json();
        assert_eq!(report["verdict"], *verdict, "{source}\n{report}");
        let fresh = report["fresh_cases"].as_u64().unwrap() as usize;
        assert!(!stays_warm || fresh < CASES / 2, "{fresh} fresh runs of {source}");
    }
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let programs = [
        ("print(2 * int(input()))\nexit()\nprint(0)", "AC", true),
        ("import atexit\natexit.register(print, 2 * int(open(0).read()))", "AC", true),
        ("import threading, time\nn = int(input())\nthreading.Thread(target=lambda: (time.sleep(0.01), print(2 * n))).start()", "AC", true),
        ("import sys\nprint(2 * int(sys.stdin.buffer.read()))\nsys.stdout.close()\nsys.stdin.close()", "AC", true),
        ("import math\nmath.calls = getattr(math, 'calls', 1) + 1\nprint(math.calls * int(input()))", "AC", true),
        ("out = open(1, 'w')\nout.write(str(2 * int(input())))", "AC", true),
        ("import sys\nprint(2 * int(input()) + ('judge_driver' in sys.modules))", "AC", false),
        ("import os\nn = int(input())\nprint(2 * n, flush=n == 1)\nos._exit(0)", "WA", false),
        ("import sys\nn = int(input())\nprint(2 * n)\nsys.exit(n > 1)", "RE", false),
    ];
    assert_verdicts("a.py", &programs);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let program = |body: &str| {
        format!("public class Main {{ static long factor = 1; public static void main(String[] a) throws Exception {{
            long n = new java.util.Scanner(System.in).nextLong(); {body} }} }}")
    };
    let bodies = [
        ("try { System.out.println(++factor * n); System.exit(0); } finally { System.out.println(0); }", "AC", true),
        ("new Thread(null, () -> System.out.println(2 * n), \"deep\", 1 << 26).start();", "AC", true),
        ("System.out.println(2 * n); System.out.close(); System.in.close();", "AC", true),
        ("Thread t = new Thread(() -> { while (true) Thread.yield(); }); t.setDaemon(true); t.start(); System.out.println(2 * n);", "AC", false),
        ("java.io.PrintWriter out = new java.io.PrintWriter(System.out); out.println(2 * n); if (n == 1) out.flush();", "WA", false),
        ("System.out.println(2 * n); System.exit(n == 1 ? 0 : 3);", "RE", false),
    ];
    for (body, verdict, stays_warm) in bodies {
        assert_verdicts("a.java", &[(&program(body), verdict, stays_warm)]);
    }
}

#[test]
#[ignore = "needs Kotlin"]
fn kotlin() {
    let source = "var factor = 1\nfun main() { println(++factor * readln().toInt()); kotlin.system.exitProcess(0) }";
    assert_verdicts("a.kt", &[(source, "AC", true)]);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    let read = "const n = Number(require('fs').readFileSync('/dev/stdin'));";
    assert_verdicts("a.js", &[
        (&format!("{read} Math.calls = (Math.calls ?? 1) + 1; console.log(Math.calls * n); process.exit(); console.log(0);"), "AC", true),
        (&format!("{read} setTimeout(() => console.log(2 * n));"), "AC", false),
        ("require('readline').createInterface({ input: process.stdin }).on('line', (n) => console.log(2 * n));", "AC", false),
        (&format!("{read} console.log(2 * n); if (n > 1) process.exitCode = 1;"), "RE", false),
    ]);
}
