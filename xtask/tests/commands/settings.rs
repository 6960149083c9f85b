//! Runs agree with a real judge's, and with each other.

use crate::support::Folder;

#[test]
#[ignore = "needs Python and Node.js"]
fn a_warm_run_passes_only_what_a_fresh_one_does() {
    let read = "const n = +require('fs').readFileSync(0, 'utf8');";
    for slip in [
        "if (n % 7 == 0) process.exitCode = 1; console.log(2 * n);",
        "console.log(n % 7 == 0 && typeof global != 'undefined' ? 0 : 2 * n);",
        "if (n % 7 == 0) console.log = () => {}; console.log(2 * n);",
        "const f = require('fs').readFileSync.constructor; f.runs = (f.runs ?? 0) + 1; console.log(n % 7 == 0 && f.runs == 1 ? 0 : 2 * n);",
    ] {
        Folder::doubling_among("1, 2, 3, 4, 5, 6, 7, 8, 9").judge("a.js", format!("{read}{slip}"), &["--random", "60"]).exits(1);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_order_of_a_set_varies_between_cases_and_repeats_with_the_seed() {
    let by_luck = "n = int(input())\nprint(2 * n + (n != 3 and next(iter({'a', 'b'})) == 'a'))";
    for seed in ["1", "2"] {
        let folder = Folder::doubling_in_python();
        folder.write("a.py", by_luck);
        let judge = || {
            folder
                .xtask(&[
                    "judge", ".", "a.py", "--seed", seed, "--random", "40", "--no-fix", "--json",
                ])
                .exits(1)
                .json()
        };
        let [first, second] = [judge(), judge()];
        assert_eq!([&first["input"], &first["cases"]], [&second["input"], &second["cases"]]);
    }
}

#[test]
#[ignore = "needs Java"]
fn java_is_measured_as_a_process() {
    let java = |body: &str| {
        format!("public class Main {{ static Object kept; public static void main(String[] x) {{ {body} System.out.println(6); }} }}")
    };
    let folder = Folder::doubling();
    folder.write("metadata.yaml", "timeLimitMs: 10000\nmemoryLimitMb: 256\n");
    folder
        .judge(
            "Main.java",
            java("int[] a = new int[100_000_000]; java.util.Arrays.fill(a, 1);"),
            &[],
        )
        .exits(0);
    folder
        .judge("Main.java", java("for (int i = 0; i < 3000; i++) kept = new byte[1 << 20];"), &[])
        .exits(0);
    folder
        .judge(
            "Main.java",
            java("int[] a = new int[160_000_000]; java.util.Arrays.fill(a, 1);"),
            &[],
        )
        .exits(1)
        .says("MLE");
}

#[test]
#[ignore = "needs Java, Python and g++"]
fn a_version_is_honoured_or_said_not_to_be() {
    let folder = Folder::doubling();
    let modern = "public class Main { public static void main(String[] x) { System.out.println(java.util.List.of(6).get(0)); } }";
    folder.judge("Main.java", modern, &["--language", "java8"]).exits(1).says("CE");
    folder.judge("a.py", "print(6)", &["--language", "python2"]).exits(0).says("is not honoured");
    folder.judge("a.c", "#include <stdio.h>\nint main() { printf(\"%d\", __STDC_VERSION__ == 201112L ? (typeof(1))6 : 0); }", &[]).exits(0);
    folder
        .judge("a.cpp", "int solution(int n) { return 2 * n; }", &["--language", "cpp11"])
        .exits(0);

    folder.write("metadata.yaml", "timeLimitMs: 1000\nmemoryLimitMb: 256\nexternalLink: https://codeforces.com/problemset/problem/4/A\n");
    folder.judge("a.py", "print(6)", &[]).exits(0).says("limit 1000 ms");
}
