//! Whole days of a user's work, each in a workspace that has to be built.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use crate::new::{statement, workspace};
use crate::support::{repository, run, Folder, Output, XTASK};

/// They take turns with one `target/`, so that crates.io's crates are built once.
static TURN: Mutex<()> = Mutex::new(());

fn target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("workflows")
}

fn command(folder: &Folder, program: &str) -> Command {
    let mut command = folder.command(program);
    command.env("CARGO_PROFILE_RELEASE_LTO", "off").env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    // The solvers have their own tests, and are slow with no optimiser.
    command.env("LAB_CASES", "50");
    command.env("CARGO_PROFILE_TEST_OPT_LEVEL", "0").env("CARGO_TARGET_DIR", target());
    command
}

fn start(folder: &Folder, program: &str, args: &[&str]) -> Output {
    run(command(folder, program).args(args), "")
}

fn with_member(name: &str, original: &Path) -> Folder {
    let folder = workspace();
    folder.replace("Cargo.toml", "\"sum\"", &format!("{name:?}"));
    folder.add(name, original);
    folder
}

fn with_fixture(format: u8, name: &str) -> Folder {
    let folder = with_member(
        name,
        &repository().join(format!("xtask/tests/fixtures/format-{format}/{name}")),
    );
    let manifest = folder.path(&format!("{name}/Cargo.toml"));
    std::fs::rename(manifest.with_added_extension("stored"), manifest).unwrap();
    folder
}

#[test]
#[ignore = "builds a workspace"]
fn a_crate_of_format_2_still_verifies_bundles_and_judges() {
    let _turn = TURN.lock();
    let folder = with_fixture(2, "dots");
    let xtask = |args: &[&str]| start(&folder, XTASK, args);
    xtask(&["bundle"]).exits(0).never_says("edited");
    xtask(&["verify"]).exits(0).says("dots ok 2/2 ok 2/2 ok 4/4 ok 5/5 ok 1000/1000");
    xtask(&["show", "dots"]).exits(0).says("answer: 3");
    xtask(&["judge", "dots", "--random", "50"]).exits(0);
    let mut in_korean = command(&folder, XTASK);
    in_korean.args(["show", "dots"]).env("GRID_JUDGE_LANG", "ko");
    run(&mut in_korean, "").exits(0).says("답: 3");

    folder.replace("dots/src/main.rs", ".count()", ".count().min(1)");
    let report = xtask(&["judge", "dots", "--json", "--no-fix"]).exits(1).json();
    assert_eq!([&report["expected"], &report["actual"]], ["2", "1"]);
}

#[test]
#[ignore = "builds a workspace"]
fn a_crate_of_format_3_still_verifies_bundles_and_judges() {
    let _turn = TURN.lock();
    let folder = with_fixture(3, "stars");
    let xtask = |args: &[&str]| start(&folder, XTASK, args);
    xtask(&["bundle"]).exits(0).never_says("edited");
    // Its boards of words were drawn otherwise then, and blessing leaves each answer as it was.
    let snapshots = ["1", "2"]
        .map(|nth| format!("stars/tests/snapshots/snapshots__solution-sample-{nth}.snap"));
    let stored = snapshots.each_ref().map(|file| folder.read(file));
    xtask(&["verify"]).exits(1).says("stars ok 2/2 ok 2/2 FAIL 2/4").says("only the drawing");
    xtask(&["verify", "--bless"]).exits(0);
    for (file, stored) in snapshots.iter().zip(stored) {
        assert_ne!(folder.read(file), stored);
        assert_eq!(folder.read(file).lines().last(), stored.lines().last());
    }
    xtask(&["verify", "--fresh"]).exits(0).says("stars ok 2/2 ok 2/2 ok 4/4 ok 5/5 ok 1000/1000");
    xtask(&["show", "stars"]).exits(0).says("answer: 3");

    // The changelog's step for a lab that had its own list of Korean phrases.
    let phrase = "lab_kit::phrase!(\"counts the sky too\", \"빈 하늘도 셉니다\")";
    folder.replace("stars/src/lab/mod.rs", "\"counts the sky too\"", phrase);
    folder.replace("stars/src/main.rs", "cell == '*').count()", "cell != '?').count()");
    let mut in_korean = command(&folder, XTASK);
    in_korean.args(["judge", "stars", "--no-fix"]).env("GRID_JUDGE_LANG", "ko");
    run(&mut in_korean, "").exits(1).says("빈 하늘도 셉니다");
}

#[test]
#[ignore = "builds a workspace"]
fn a_crate_of_format_4_still_verifies_bundles_and_judges() {
    let _turn = TURN.lock();
    let folder = with_fixture(4, "coins");
    let xtask = |args: &[&str]| start(&folder, XTASK, args);

    xtask(&["bundle"]).exits(0).never_says("edited");
    xtask(&["verify"]).exits(0).says("coins ok 2/2 ok 2/2 ok 4/4 ok 5/5 ok 1000/1000");
    xtask(&["show", "coins"]).exits(0).says("answer: 3");

    // That release kept the bare answer of a sample that reaches no step.
    let mark = "step!(board, \"the board at the start\");";
    folder.replace("coins/src/main.rs", mark, &format!("if board.rows() > 1 {{ {mark} }}"));
    let bare = "---\nsource: coins/tests/snapshots.rs\nexpression: steps\n---\n0\n";
    folder.write("coins/tests/snapshots/snapshots__solution-sample-2.snap", bare);
    xtask(&["bundle"]).exits(0);
    xtask(&["verify"]).exits(1).says("only the drawing has changed in 1 snapshot").says("--bless");
    xtask(&["verify", "--bless"]).exits(0);

    folder.replace("coins/src/main.rs", "cell == 'o').count()", "cell != '?').count()");
    let mut in_korean = command(&folder, XTASK);
    in_korean.args(["judge", "coins", "--no-fix"]).env("GRID_JUDGE_LANG", "ko");
    run(&mut in_korean, "").exits(1).says("빈칸도 셉니다");
}

#[test]
#[ignore = "builds a workspace"]
fn a_crate_of_format_5_still_verifies_bundles_and_judges() {
    let _turn = TURN.lock();
    let folder = with_fixture(5, "gems");
    let xtask = |args: &[&str]| start(&folder, XTASK, args);

    xtask(&["bundle"]).exits(0).never_says("edited");
    xtask(&["verify"]).exits(0).says("gems ok 2/2 ok 2/2 ok 4/4 ok 5/5 ok 1000/1000");

    let right = folder.read("gems/src/main.rs");
    folder.replace("gems/src/main.rs", "cell == 'g'", "cell != '?'");
    xtask(&["judge", "gems", "--no-fix"]).exits(1).says("counts the empty cells too");
    xtask(&["verify", "--bless"]).exits(1).says("not blessed, for a wrong answer: 2 snapshots");
    folder.write("gems/src/main.rs", right);
    xtask(&["verify"]).exits(0);
}

#[test]
#[ignore = "builds a workspace"]
fn practising_in_rust_changes_no_file_of_the_crate() {
    let _turn = TURN.lock();
    let folder = with_member("snake", &repository().join("snake"));
    let xtask = |args: &[&str]| start(&folder, XTASK, args);
    let practise = || xtask(&["practice", "snake", "--once", "--random", "50"]);
    let (file, bundle) = ("snake/examples/snake-practice.rs", "snake/submit/practice.rs");
    // The checkout that this is a copy of may have been practised in.
    for own in [file, bundle] {
        let _ = std::fs::remove_file(folder.path(own));
    }
    let before = crate::support::files_in(&folder.path("snake"));

    practise().exits(1).says(file).says("Write your solution");
    start(&folder, env!("CARGO"), &["check", "-p", "snake", "--example", "snake-practice"])
        .exits(0);

    folder.write(file, "does not compile");
    practise().exits(1).says("CE");
    xtask(&["verify"]).exits(0);

    let own = include_str!("programs/snake.rs");
    folder.write(
        file,
        own.replace("body.len();", "body.len() + grid_common::Pos::new(0, 0).row as usize;"),
    );
    practise().exits(0).says(&format!("paste {bundle}"));
    assert!(folder.read(bundle).contains("mod grid_common"));

    let mut after = crate::support::files_in(&folder.path("snake"));
    after.retain(|(path, _)| !path.ends_with(file) && !path.ends_with(bundle));
    assert!(after == before);
    let ignored =
        run(Command::new("git").args(["check-ignore", file, bundle]).current_dir(repository()), "");
    ignored.says(file).says(bundle);
}

#[test]
#[ignore = "builds a workspace"]
fn a_crates_own_files_count_and_its_solution_may_be_unsafe() {
    let _turn = TURN.lock();
    let folder = workspace();
    let xtask = |args: &[&str]| start(&folder, XTASK, args);
    xtask(&["new", "double"]).exits(0);
    folder.sample("double", "sample-1", "3\n", "6\n");
    let solution = "fn main() {
        let n: u32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        println!(\"{}\", unsafe { *[2 * n].get_unchecked(0) });
    }";
    folder.write("double/src/main.rs", solution);
    folder.write("double/correct.rs", solution);
    folder.write("double/format.txt", "N   1 <= N <= 1000\n");
    folder.write("double/metadata.yaml", "timeLimitMs: 3000\n");
    xtask(&["bundle", "double"]).exits(0);
    assert!(!folder.read("double/submit/main.rs").contains("grid_common"));
    xtask(&["verify", "double", "--bless"])
        .exits(0)
        .says("metadata.yaml were not used: timeLimitMs");

    folder.write("double/src/main.rs", solution.replace("2 * n", "2 * n.min(999)"));
    xtask(&["bundle", "double"]).exits(0);
    xtask(&["verify", "double"]).exits(1).says("FAIL WA").says("expected: 2000");
}

#[test]
#[ignore = "builds a workspace"]
fn a_solution_is_tested_timed_and_debugged_as_any_rust_is() {
    let _turn = TURN.lock();
    let folder = with_member("snake", &repository().join("snake"));
    let xtask = |args: &[&str]| start(&folder, XTASK, args);
    let original = folder.read("snake/src/main.rs");

    folder
        .write("snake/src/main.rs", original.clone() + "#[test]\nfn mine() { assert_eq!(1, 2); }");
    xtask(&["bundle"]).exits(0).never_says("warning");
    assert!(!folder.read("snake/submit/main.rs").contains("mine"));
    assert!(!folder.read("snake/submit/main.rs").contains("paste"));
    xtask(&["verify"]).exits(1).says("snake: test mine");
    start(&folder, env!("CARGO"), &["test", "-p", "snake", "--bins"]).exits(101).says("mine");

    let bench = ["bench", "--profile", "test", "-p", "snake", "--bench", "speed", "--", "--test"];
    start(&folder, env!("CARGO"), &bench).exits(0).says("Testing snake/solve/typical");

    let crash = "use itertools::Itertools;
        fn fail(cells: &[u8]) -> u8 { cells[cells.iter().unique().count()] }
        fn main() { fail(&[1, 2]); }";
    folder.write("snake/src/main.rs", crash);
    let mut cargo = command(&folder, env!("CARGO"));
    cargo.args(["run", "-p", "snake"]).env("RUST_BACKTRACE", "1");
    run(&mut cargo, "").exits(101).says("snake::main\n at ./snake/src/main.rs:3");
    xtask(&["bundle"]).exits(1).says("main.rs:1: this uses the crate itertools");
}

/// Gives `folder` a `target/` of its own, in which crates.io's crates are built already.
fn start_with_built_dependencies(folder: &Folder) {
    let _turn = TURN.lock();
    start(folder, env!("CARGO"), &["test", "--no-run", "--features", "dots/lab"]).exits(0);
    run(folder.command("cp").arg("-a").arg(target()).arg("target"), "").exits(0);
}

#[test]
#[ignore = "builds a workspace"]
fn a_copied_or_renamed_workspace_checks_itself() {
    let original = with_fixture(2, "dots");
    original.add(".cargo", &repository().join(".cargo"));
    start_with_built_dependencies(&original);
    let elsewhere = Folder::new();
    let xtask = |place: &Path, args: &[&str]| {
        run(
            command(&original, XTASK).args(args).current_dir(place).env_remove("CARGO_TARGET_DIR"),
            "",
        )
    };
    xtask(&original.path(""), &["bundle"]).exits(0);
    xtask(&original.path(""), &["verify"]).exits(0);

    run(original.command("cp").arg("-a").arg(original.path(".")).arg(elsewhere.path("copy")), "")
        .exits(0);
    elsewhere.replace("copy/dots/src/main.rs", "step!(board, \"", "step!(board, \"changed ");
    xtask(&elsewhere.path("copy"), &["bundle"]).exits(0);
    xtask(&elsewhere.path("copy"), &["verify"]).exits(1).says("changed");

    std::fs::rename(original.path(""), elsewhere.path("moved")).unwrap();
    xtask(&elsewhere.path("moved"), &["verify"]).exits(0);
    let mut tests = command(&elsewhere, env!("CARGO"));
    tests
        .args(["test", "-p", "dots"])
        .current_dir(elsewhere.path("moved"))
        .env_remove("CARGO_TARGET_DIR");
    run(&mut tests, "").exits(0);
    assert!(!original.path("").exists());
}

#[test]
#[ignore = "builds a workspace"]
fn a_crate_of_format_1_still_verifies_bundles_and_judges() {
    let _turn = TURN.lock();
    let folder = with_fixture(1, "walls");
    let xtask = |args: &[&str]| start(&folder, XTASK, args);

    // grid-common has changed, and so the submission is all that has to be made again.
    xtask(&["verify"]).exits(1).says("walls ok 1/1 FAIL stale ok 2/2 ok 7/7 ok 1000/1000");
    xtask(&["bundle"]).exits(0).never_says("edited");
    xtask(&["verify"]).exits(0);
    xtask(&["show", "walls"]).exits(0).says("answer: 3");
    xtask(&["judge", "walls", "--random", "50"]).exits(0);
    folder.replace("walls/src/lib.rs", ".count()", ".count().min(1)");
    let report = xtask(&["judge", "walls", "--json", "--no-fix"]).exits(1).json();
    assert_eq!([&report["input"], &report["expected"]], ["1 2\n##\n", "2"]);
}

#[test]
#[ignore = "builds a workspace"]
fn a_rewritten_solution_is_what_verify_checks() {
    let _turn = TURN.lock();
    let folder = with_member("snake", &repository().join("snake"));
    let xtask = |args: &[&str]| start(&folder, XTASK, args);
    let own = include_str!("programs/snake.rs");

    folder.write("snake/src/main.rs", own);
    xtask(&["bundle"]).exits(0);
    let unmarked = xtask(&["verify"])
        .exits(1)
        .says("every answer is right")
        .says("--bless")
        .never_says("-answer");
    assert!(unmarked.stdout.lines().count() <= 20, "{}", unmarked.stdout);
    folder.sample("snake", "pasted", "예제 입력 1\r\n4, 0, 1\r\n1 d\r\n", "5");
    xtask(&["verify", "--bless"]).exits(0).says("ok 1000/1000");
    xtask(&["verify"]).exits(0).says("remembered");
    xtask(&["verify", "--fresh"]).exits(0).never_says("remembered");
    assert!(folder
        .read("snake/tests/snapshots/snapshots__solution-sample-1.snap")
        .ends_with("\nanswer: 9\n"));

    folder.write("snake/src/main.rs", own.replace("body.len();", "body.len().min(20);"));
    xtask(&["bundle"]).exits(0);
    xtask(&["verify"])
        .exits(1)
        .says("the binary, on generated input")
        .says("FAIL WA")
        .never_says("--bless");
    folder.write("snake/src/main.rs", own.replace("body.len();", "body.len() - 1;"));
    xtask(&["judge", "snake", "--random", "200"])
        .exits(1)
        .says("snake/src/main.rs:16")
        .says("+ let solid = body.len();");

    // Blessing a wrong solution must not make its own tests pass.
    xtask(&["verify", "--bless"]).exits(1).says("cargo xtask judge snake");
    start(&folder, env!("CARGO"), &["test", "-p", "snake", "--test", "snapshots"])
        .exits(101)
        .says("sample-3");

    let with_library = format!("{own}\n#[allow(dead_code)]\nfn unused() {{ grid_common::Grid::filled(1, 1, snake::parse(\"\").is_ok()); }}");
    xtask(&["judge", "snake", &folder.write("try2.rs", with_library), "--random", "20"]).exits(0);
    xtask(&["show", "snake", "--program", "try2.rs"]).exits(0);

    folder.write("snake/src/main.rs", "does not compile");
    xtask(&["judge", "snake", &folder.write("own.rs", own), "--random", "20"]).exits(0);
    xtask(&["show", "snake"]).exits(0).says("answer: 9");
}

#[test]
#[ignore = "builds a workspace"]
fn from_new_to_a_submission_and_a_lab() {
    let _turn = TURN.lock();
    let folder = workspace();
    let xtask = |args: &[&str]| start(&folder, XTASK, args);
    let lint = || {
        start(
            &folder,
            env!("CARGO"),
            &["clippy", "-p", "a-plus-b", "--all-targets", "--", "-Dwarnings"],
        )
        .exits(0)
    };
    xtask(&["new", "a-plus-b", "--from", &folder.write("p.json", statement().to_string())])
        .exits(0);
    assert!(!folder.path("a-plus-b/src/lib.rs").exists());
    assert!(folder.read("a-plus-b/src/main.rs").contains("paste a-plus-b/submit/main.rs"));
    lint();
    xtask(&["verify", "a-plus-b"]).exits(1).says("FAIL 0/2");

    let solution = "fn main() { let mut input = grid_common::Scanner::stdin(); let mut sum = [[0, 0]];
        for term in 0..2 { sum[0][term] = sum[0][0] + input.read::<i32>(); grid_common::step!(sum, \"term {term}\"); }
        println!(\"{}\", sum[0][1]); }";
    folder.write("a-plus-b/src/main.rs", solution);
    xtask(&["bundle", "a-plus-b"]).exits(0);
    xtask(&["verify", "a-plus-b", "--bless"]).exits(0);
    xtask(&["judge", "a-plus-b"]).exits(0).says("has no lab");
    xtask(&["show", "a-plus-b"]).exits(0).says("step 1: term 1\n 1 (3)\n");
    folder.replace("a-plus-b/src/main.rs", "sum[0][0] + ", "");
    xtask(&["verify", "a-plus-b"]).exits(1).says("step 1: term 1\n - 1 | 1 (3)\n + 1 | 1 (2)\n");
    folder.replace("a-plus-b/src/main.rs", "term {term}", "my own words");
    xtask(&["verify", "a-plus-b"]).exits(1).says("cannot be paired").never_says("-step 0");
    folder.write("a-plus-b/src/main.rs", solution);

    xtask(&["new", "a-plus-b", "--lab"]).exits(0);
    lint();
    xtask(&["bundle", "a-plus-b"]).exits(0);
    xtask(&["verify", "a-plus-b"])
        .exits(1)
        .says("not yet implemented")
        .says("a-plus-b ok 2/2 ok 2/2");
    xtask(&["judge", "a-plus-b"]).exits(2).says("the reference in a-plus-b-lab failed");

    let parse = "pub type Input = (i32, i32);\npub fn parse(text: &str) -> Result<Input, grid_common::InputError> {
        grid_common::read(text, |i| Ok((i.number(\"a\", -9..=9)?, i.number(\"b\", -9..=9)?))) }\n#[cfg(feature = \"lab\")]\npub mod lab;";
    folder.write("a-plus-b/src/lib.rs", parse);
    for (file, code) in [
        ("reference", "(0.._input.1.abs()).fold(_input.0, |sum, _| sum + _input.1.signum())"),
        ("generate", "format!(\"{} {}\\n\", _size.pick(_rng, -9..=9), _size.pick(_rng, -9..=9))"),
        ("generate", "vec![\"0 0\\n\".into(), \"9 9\\n\".into()]"),
        ("shrink", "vec![format!(\"0 {}\\n\", _input.1), format!(\"{} 0\\n\", _input.0)]"),
    ] {
        let file = format!("a-plus-b/src/lab/{file}.rs");
        folder.write(
            &file,
            folder
                .read(&file)
                .replacen("todo!", &format!("{code} //"), 1)
                .replace("-> usize", "-> i32"),
        );
    }
    xtask(&["bundle", "a-plus-b"]).exits(0);
    xtask(&["verify", "a-plus-b", "--bless"]).exits(0);
    folder.replace("a-plus-b/src/main.rs", "read::<i32>()", "read::<i32>().min(9 - term as i32)");
    assert_eq!(
        xtask(&["judge", "a-plus-b", "--json", "--no-fix"]).exits(1).json()["input"],
        "0 9\n"
    );
}

#[test]
#[ignore = "builds a workspace"]
fn a_lab_fits_any_parsed_type_or_changes_nothing() {
    let _turn = TURN.lock();
    for (parsed, status) in [("usize", 0), ("Board", 0), ("Vec<(u8, Board)>", 0), ("&str", 2)] {
        let folder = workspace();
        start(&folder, XTASK, &["new", "own"]).exits(0);
        if status == 2 {
            start(&folder, env!("CARGO"), &["test", "-p", "own"]).exits(0);
            start(&folder, XTASK, &["verify", "own"]).exits(1).says("has no samples");
        }
        let library = format!(
            "pub type Board = grid_common::Grid<u8>;
            pub fn parse(_: &str) -> Result<{parsed}, grid_common::InputError> {{ todo!() }}
            pub fn solve(_: &{parsed}) -> u8 {{ 1 }}"
        );
        folder.write("own/src/lib.rs", library);
        let before = folder.files();
        let outcome = start(&folder, XTASK, &["new", "own", "--lab"]).exits(status);
        assert_eq!(folder.files() == before, status == 2, "{parsed}: {outcome:?}");
    }
}
