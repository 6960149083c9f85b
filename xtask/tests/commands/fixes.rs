//! Pointing at the line that is wrong.

use serde_json::json;

use crate::support::Folder;

const CLAMPS: &str =
    "n = int(input())\nif n < 500:\n    n = 500\nif n > 800:\n    n = 800\nprint(n)\n";

fn clamping() -> Folder {
    let folder = Folder::problem("600\n", "600\n");
    folder.write("correct.py", "print(min(max(int(input()), 500), 800))");
    folder.write("generator.py", "import random\nprint(random.randint(1, 1000))");
    folder
}

#[test]
#[ignore = "needs Python"]
fn an_edit_that_cures_is_shown_and_kept_as_a_copy() {
    let folder = clamping();
    let wrong = CLAMPS.replace("n = 800", "n = 801");
    let report = folder.judge("a.py", &wrong, &["--json"]).exits(1).json();
    let fix = &report["fixes"][0];
    assert_eq!(
        [&fix["line"], &fix["before"], &fix["after"]],
        [&json!(5), &json!("    n = 801"), &json!("    n = 800")]
    );
    assert_eq!(folder.read("a.py"), wrong);
    assert_eq!(std::fs::read_to_string(fix["file"].as_str().unwrap()).unwrap(), CLAMPS);

    let text = folder
        .judge("a.py", &wrong, &[])
        .exits(1)
        .says("with this edit, right on all")
        .says("a.py:5")
        .stdout;
    assert!(
        text.find("actual:") < text.find("fix:")
            && text.lines().last().unwrap().starts_with("cases:"),
        "{text}"
    );
    assert_eq!(folder.judge("a.py", &wrong, &["--no-fix", "--json"]).json()["fixes"], json!([]));
}

#[test]
#[ignore = "needs Python"]
fn several_edits_are_reported_only_as_a_whole_cure() {
    let twice = CLAMPS.replace("n = 800", "n = 801").replace("n = 500", "n = 499");
    let report = clamping().judge("a.py", twice, &["--json"]).exits(1).json();
    let mut lines: Vec<_> =
        report["fixes"].as_array().unwrap().iter().map(|fix| fix["line"].as_u64()).collect();
    lines.sort();
    assert_eq!(lines, [Some(3), Some(5)]);

    let beyond_reach =
        CLAMPS.replace("n = 800", "n = 801").replace("n = 500", "n = hash(str(n)) * 0");
    assert_eq!(
        clamping().judge("a.py", beyond_reach, &["--json"]).exits(1).json()["fixes"],
        json!([])
    );
}

#[test]
#[ignore = "needs Python"]
fn no_edit_is_offered_that_cannot_be_tested_or_safely_run() {
    Folder::doubling()
        .judge("a.py", "print(3 * int(input()))", &[])
        .exits(1)
        .says("too few inputs")
        .never_says("fix:");
    let alike = clamping();
    alike.replace("generator.py", "(1, 1000)", "(770, 830)");
    let wrong = CLAMPS.replace("n = 800", "n = 801");
    alike.judge("a.py", wrong, &[]).exits(1).says("too weak").never_says("fix:");
    let writes = format!("open('log.txt', 'w')\n{}", CLAMPS.replace("n = 800", "n = 801"));
    clamping().judge("a.py", writes, &[]).exits(1).says("may write files").never_says("fix:");
}

#[test]
#[ignore = "needs Python and Java"]
fn a_time_out_names_its_line() {
    let stuck = "n = int(input())\ntotal = 0\nwhile n > 0:\n    total += 2\nprint(total)";
    let notes = |folder: &Folder, file: &str, source: &str| {
        folder.judge(file, source, &["--time-limit", "1", "--json"]).exits(1).json()["notes"]
            .to_string()
    };
    let found = notes(&Folder::doubling(), "a.py", stuck);
    assert!(found.contains("stuck in the loop at a.py:3"), "{found}");

    let large = Folder::problem("200000\n", "200000\n");
    let slow = "n = int(input())\nseen = []\nfor i in range(n):\n    if i not in seen:\n        seen.append(i)\nprint(len(seen))";
    let found = notes(&large, "a.py", slow);
    assert!(found.contains("a.py:4 takes"), "{found}");

    let java = "public class Main {\n    public static void main(String[] x) {\n        java.util.List<Integer> seen = new java.util.ArrayList<>();
        for (int i = 0; i < 2000000; i++)\n            if (!seen.contains(i))\n                seen.add(i);\n    }\n}";
    let found = notes(&large, "Main.java", java);
    assert!(found.contains("Main.java:5 takes"), "{found}");
}

#[test]
#[ignore = "needs Python"]
fn the_answers_alone_give_clues() {
    let clues = |right: &str, wrong: &str| {
        let folder = Folder::new();
        folder.write("correct.py", format!("n = int(input())\n{right}"));
        folder.write("generator.py", "import random\nprint(random.randint(1, 300))");
        folder.judge("a.py", format!("n = int(input())\n{wrong}"), &["--no-fix"]).exits(1)
    };
    clues("print(n if n % 3 else -1)", "print(n if n % 3 else 10 ** 9)")
        .says("1000000000 in place of -1")
        .says("the right answer is -1");
    clues("print(n, n + 1, n + 5)", "print(n + 5, n, n + 1)")
        .says("the right items in another order");
    clues("print(n * 2 // 2)", "print(n * 2 / 2)")
        .says("a decimal point in a whole number")
        .never_says("--tolerance");
    clues("print(n)", "print('read', n)\nprint(n)")
        .says("a.py:2 prints what is not part of the answer");
}

#[test]
#[ignore = "needs Java and g++"]
fn a_compiled_program_gets_its_line() {
    let clamp = "n = n < 500 ? 500 : n;\nif (n > 800) n = 801;\n";
    let java = format!("public class Main {{ public static void main(String[] a) {{\nint n = new java.util.Scanner(System.in).nextInt();\n{clamp}System.out.println(n); }} }}");
    let cpp = format!(
        "#include <cstdio>\nint main() {{ int n; scanf(\"%d\", &n);\n{clamp}printf(\"%d\", n); }}"
    );
    let rust = "fn main() {\nlet line = std::io::stdin().lines().next().unwrap().unwrap();\nlet mut n = line.parse::<i32>().unwrap().max(500);\nif n > 800 { n = 801; }\nprintln!(\"{}\", n); }";
    for (file, source) in [("Main.java", &*java), ("a.cpp", &cpp), ("a.rs", rust)] {
        let report = clamping().judge(file, source, &["--json", "--random", "200"]).exits(1).json();
        let fix = &report["fixes"][0];
        assert_eq!(fix["line"], 4, "{report}");
        assert!(fix["after"].as_str().unwrap().contains("n = 800"), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn no_edit_changes_a_file() {
    let folder = clamping();
    // Raising the week is one of the edits that would be tried.
    let notes = folder.write("notes2.txt", "mine").replace("notes2", "notes{week}");
    let source =
        format!("week = 1\nopen(f{notes:?}, 'w')\n") + &CLAMPS.replace("n = 800", "n = 801");
    folder.judge("a.py", source, &[]).exits(1).says("may write files").never_says("fix:");
    assert!(folder.path("notes1.txt").exists());
    assert_eq!(folder.read("notes2.txt"), "mine");
}

#[test]
#[ignore = "needs Python"]
fn a_fix_is_right_where_few_inputs_tell() {
    let folder = Folder::problem("2012\n", "1\n");
    folder.write("correct.py", "import calendar\nprint(int(calendar.isleap(int(input()))))");
    folder.write("generator.py", "import random\nprint(random.randint(1, 4000))");
    let wrong = "y = int(input())\nprint(int(y % 4 == 0 and y % 100 != 0 and y % 400 == 0))";
    let report = folder.judge("a.py", wrong, &["--json"]).exits(1).json();
    assert_eq!(
        report["fixes"][0]["after"],
        "print(int(y % 4 == 0 and y % 100 != 0 or y % 400 == 0))"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_slip_that_the_source_shows_is_named() {
    let source =
        "n = int(input())\nn == n * 2\nmoves = [(0, 1), (1, 0), (0, 1), (-1, 0)]\nprint(n)";
    Folder::doubling()
        .judge("a.py", source, &[])
        .exits(1)
        .says("a.py:2 has no effect")
        .says("the table at a.py:3 has the same entry twice");
}

#[test]
#[ignore = "needs Java"]
fn a_package_and_a_javac_that_speaks_japanese_do_not_stand_in_the_way() {
    let folder = clamping();
    // Many of its edits do not compile, since they mix up a number and a string.
    let source = "package Week3;\npublic class Main { public static void main(String[] a) {\nString word = new java.util.Scanner(System.in).next();\nint n = Math.max(500, Integer.parseInt(word));\nif (n > 800) n = 801;\nSystem.out.println(n); } }";
    let options = ["--json", "--random", "200", "--flags=-J-Duser.language=ja"];
    let report = folder.judge("Main.java", source, &options).exits(1).json();
    assert_eq!(report["fixes"][0]["after"], "if (n > 800) n = 800;", "{report}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs clang"]
fn clang_names_every_edit_that_it_rejects() {
    let folder = clamping();
    let clang = folder.write("bin/gcc", "#!/bin/sh\nexec clang \"$@\"\n");
    let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    std::fs::set_permissions(clang, executable).unwrap();
    let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
    // Each of these lines has edits that put a struct where a number belongs.
    let copies = "a = b; n = n + a.x - b.x;\n".repeat(60);
    let source = format!("#include <stdio.h>\nstruct P {{ int x; }} a, b;\nint main() {{ int n; scanf(\"%d\", &n);\nif (n < 500) n = 500;\nif (n > 800) n = 801;\n{copies}printf(\"%d\", n); }}");
    folder.write("a.c", source);
    let mut command = folder.command(crate::support::XTASK);
    command.args(["judge", ".", "a.c", "--seed", "1", "--json"]).env("PATH", path);
    let report = crate::support::run(&mut command, "").exits(1).json();
    assert_eq!(report["fixes"][0]["after"], "if (n > 800) n = 800;", "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_type_is_widened_where_the_answer_needs_it() {
    let folder = Folder::problem("3\n", "9\n");
    folder.write("correct.py", "print(int(input()) ** 2)");
    folder.write("generator.py", "import random\nprint(random.randint(1, 100_000))");
    let source = "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n);\nint sum = 0;\nfor (int i = 0; i < n; i++) sum += n;\nprintf(\"%d\", sum); }";
    folder.judge("a.cpp", source, &[]).exits(1).says("+ long long sum = 0;");
}

#[test]
#[ignore = "needs Python"]
fn of_two_edits_that_cure_the_plainer_is_offered() {
    let folder = Folder::new();
    folder.write("correct.py", "n, m = map(int, input().split())\nprint(int(n >= m))");
    folder.write(
        "generator.py",
        "import random\nprint(random.randint(1, 20), random.randint(1, 20))",
    );
    let wrong = "n, m = map(int, input().split())\nprint(int(n >= m - 1))";
    folder.judge("a.py", wrong, &[]).exits(1).says("+ print(int(n >= m))");
}
