//! Problems that are folders of programs.

use serde_json::json;

use crate::support::{repository, run, Folder, Output};

fn example(name: &str) -> Folder {
    Folder::copy_of(&repository().join("docs/examples").join(name))
}

fn judge(folder: &Folder, options: &[&str]) -> Output {
    folder.xtask(&[&["judge", ".", "mine.py", "--seed", "1"], options].concat())
}

#[test]
#[ignore = "needs Python"]
fn draws_or_a_validator_each_lead_to_the_smallest_input() {
    let folder = example("longest-run");
    let before = folder.files();
    let smallest = || judge(&folder, &["--json"]).exits(1).json()["input"].clone();
    assert_eq!(smallest(), "2\n1 1\n");
    assert_eq!(folder.files(), before);

    // With a generator whose draws are out of reach, only the validator helps.
    let opaque = "import hashlib, sys\nprint(20)\nprint(*(b % 3 + 1 for b in hashlib.sha1(sys.argv[1].encode()).digest()))";
    let usual = folder.read("generator.py");
    folder.write("generator.py", opaque);
    assert_eq!(smallest(), "2\n1 1\n");
    folder.write("generator.py", usual);
    std::fs::remove_file(folder.path("validator.py")).unwrap();
    assert_eq!(smallest(), "2\n1 1\n");

    judge(&folder, &["--save", "last-run"]).exits(1).says("saved: last-run.in");
    assert_eq!(folder.read("last-run.out"), "2\n");
}

#[test]
#[ignore = "needs Python"]
fn a_function_is_judged_against_a_function() {
    let folder = example("rooms");
    let report = judge(&folder, &["--json"]).exits(1).json();
    assert_eq!([&report["expected"], &report["actual"]], [&json!("1"), &json!("2")]);
    assert_eq!(report["input"].as_str().unwrap().matches('[').count(), 3, "two meetings: {report}");
    folder.xtask(&["judge", ".", "correct.py", "--random", "50"]).exits(0);
}

#[test]
#[ignore = "needs Python"]
fn faults_of_the_problem_are_not_the_users() {
    for (file, text, cause) in [
        ("correct.py", "1 / 0", "the trusted solution correct.py ended with exit status: 1"),
        ("correct.py", "def (", "the trusted solution correct.py does not compile"),
        ("correct.py", "print(4)", "correct.py contradicts the answer file"),
        ("generator.py", "raise ValueError('oops')", "ValueError: oops"),
        (
            "generator.py",
            "print(0)\nprint()",
            "printed an illegal input: the validator validator.py rejects it",
        ),
        (
            "generator.py",
            "while True: print('1' * 999999)",
            "the generator generator.py printed too much",
        ),
        ("checker.py", "raise SystemExit(3)", "the checker checker.py ended with exit status: 3"),
        ("checker.py", "import nothing", "even on the expected answer"),
        ("metadata.yaml", "timeLimitMs: soon", "metadata.yaml: timeLimitMs is not a number"),
        ("generator.cpp", "#include \"testlib.h\"", "needs testlib.h"),
    ] {
        let folder = example("longest-run");
        folder.write(file, text);
        assert_eq!(judge(&folder, &[]).exits(2).says(cause).stdout, "");
    }
}

#[test]
#[ignore = "needs Python"]
fn an_accepted_verdict_says_how_little_it_may_prove() {
    let folder = example("longest-run");
    folder.write("generator.py", "print(1)\nprint(1)");
    judge(&folder, &["--random", "20"]).exits(0).says("printed the same input in all 20 runs");
    std::fs::rename(folder.path("correct.py"), folder.path("correct.cs")).unwrap();
    judge(&folder, &["--random", "20"])
        .exits(0)
        .says("these were not used: correct.cs")
        .says("unchecked");
    std::fs::rename(folder.path("correct.cs"), folder.path("correct.py")).unwrap();
    std::fs::remove_file(folder.path("generator.py")).unwrap();
    judge(&folder, &[])
        .exits(0)
        .says("passing 1 stored case proves little")
        .says("add --generator");
}

#[test]
#[ignore = "needs Python"]
fn options_supply_each_role_for_folders_and_for_labs() {
    let folder = Folder::problem("1 3", "0.333333333333");
    folder.write("exact.py", "a, b = map(int, input().split())\nprint(f'{a / b:.12f}')");
    folder.write("gen.py", "import random\nprint(random.randint(1, 9), random.randint(1, 9))");
    folder.write("near.py", "import sys\noutput, answer = (float(open(path).read()) for path in sys.argv[2:4])\nassert abs(output - answer) < 1e-3");
    let rough = "a, b = map(int, input().split())\nprint(f'{a / b:.7f}')";
    let with = |more: &[&str]| {
        folder.judge(
            "a.py",
            rough,
            &[&["--trusted", "exact.py", "--generator", "gen.py", "--random", "30"], more].concat(),
        )
    };
    with(&[]).exits(1).says("add --tolerance 1e-");
    with(&["--tolerance", "1e-6"]).exits(0).says("30 generated");
    with(&["--checker", "near.py"]).exits(0);

    let fields = folder.write(
        "fields.py",
        "import random\nprint('......\\n' * 11 + random.choice(['RRRR..', 'GGG...']))",
    );
    let puyo = folder.write("puyo.py", include_str!("programs/puyo.py"));
    let lab = |more: &[&str]| {
        crate::support::xtask([&["judge", "puyo", &puyo, "--random", "20"], more].concat())
    };
    lab(&["--generator", &fields]).exits(0).says("only 2 different inputs");
    lab(&["--generator", folder.path("gen.py").to_str().unwrap()])
        .exits(2)
        .says("printed an illegal input: line 1");
    lab(&["--trusted", &puyo]).exits(0);
}

#[test]
fn grid_judge_needs_no_cargo_for_a_folder_and_finds_the_problems_with_it() {
    let folder = Folder::problem("4\n0\n1\n1 D\n", "5");
    let snake = crate::support::solver("snake");
    let mut command = folder.command(env!("CARGO_BIN_EXE_grid-judge"));
    run(command.args(["judge", ".", "--"]).arg(&snake).env("PATH", "").env_remove("CARGO"), "")
        .exits(0);
    let mut command = folder.command(env!("CARGO_BIN_EXE_grid-judge"));
    run(command.args(["show", "snake", "sample_1.in"]).env_remove("CARGO_TARGET_DIR"), "")
        .exits(0)
        .says("answer: 5");
}
