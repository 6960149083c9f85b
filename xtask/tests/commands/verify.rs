use std::fs;

use crate::support::{run, Folder, XTASK};

const ECHO: &str =
    "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()); }\n";

/// Problems that print their input, bundled and passing.
fn echoes(names: &[&str]) -> Folder {
    let folder = Folder::workspace(names);
    for name in names {
        folder.write(&format!("{name}/src/main.rs"), ECHO);
        folder.sample(name, "sample-1", "1 2\n", "1 2\n");
    }
    folder.xtask(&["bundle"]).exits(0);
    folder
}

#[test]
fn samples_are_compared_by_line_and_must_be_complete() {
    let folder = echoes(&["a"]);
    folder.sample("a", "spacing", "1 \t\r\n2\n\n\n", "\u{FEFF}1\r2  ");
    run(folder.command(XTASK).arg("verify").current_dir(folder.path("a/src")), "")
        .exits(0)
        .says("a ok 2/2 ok 2/2");

    folder.sample("a", "spacing", "1 2", "1\n2");
    let before = folder.files();
    folder
        .xtask(&["verify", "--bless"])
        .exits(1)
        .says("sample spacing: wrong answer")
        .says("actual: 1 2")
        .says("next: cargo run");
    assert_eq!(folder.files(), before);

    fs::remove_file(folder.path("a/samples/spacing.out")).unwrap();
    folder.xtask(&["verify"]).exits(1).says("sample spacing has no .out file");
    fs::rename(folder.path("a/samples/spacing.in"), folder.path("a/samples/spacing.out")).unwrap();
    folder.xtask(&["verify"]).exits(1).says("spacing.out has no .in file");
    fs::remove_dir_all(folder.path("a/samples")).unwrap();
    folder.xtask(&["verify"]).exits(1).says("a: has no samples");
}

#[test]
fn one_broken_problem_stops_no_other() {
    let folder = echoes(&["a", "b"]);
    folder.xtask(&["verify"]).exits(0);
    folder.xtask(&["verify", "c"]).exits(2).says("the problems are: a, b");
    for (main, report) in [
        ("fn main() { oops }", "cannot find value `oops`"),
        ("fn main() { loop {} }", "time limit exceeded"),
        ("fn main() { loop { println!(\"{:999}\", 1) } }", "output limit exceeded"),
        ("fn main() { panic!(\"last words\") }", "last words"),
    ] {
        folder.write("a/src/main.rs", main);
        folder.xtask(&["verify"]).exits(1).says(report).says("a FAIL").says("b ok 1/1 ok 1/1");
    }
    folder.xtask(&["verify", "b/"]).exits(0);

    folder.manifest("a", "[package.metadata.judge]\ntime-limit = 5");
    folder.xtask(&["verify"]).exits(1).says("unknown field `time-limit`").says("b ok 1/1");
    folder.xtask(&["judge", "a"]).exits(2).says("a/Cargo.toml");
    folder.xtask(&["judge", "b"]).exits(0);
    folder.xtask(&["bundle", "b"]).exits(0);
}

#[test]
fn a_submission_is_fresh_until_what_goes_into_it_changes() {
    let folder = echoes(&["a"]);
    folder.write(
        "a/src/main.rs",
        format!("#[cfg(feature = \"lab\")]\nmod lab;\n\n{ECHO}\n#[cfg(test)]\nmod tests {{}}\n")
            .replace('\n', "\r\n"),
    );
    folder.replace("a/submit/main.rs", "\n", "\r\n");
    folder.xtask(&["verify"]).exits(0);

    folder.replace("a/src/main.rs", "print!", "println!");
    folder.xtask(&["verify"]).exits(1).says("different sources").says("next: cargo xtask bundle a");
    folder.xtask(&["bundle"]).exits(0);
    folder.replace("a/submit/main.rs", "println!", "print!");
    folder.xtask(&["verify"]).exits(1).says("was edited");
    fs::remove_file(folder.path("a/submit/main.rs")).unwrap();
    folder.xtask(&["verify"]).exits(1).says("is missing").says("next: cargo xtask bundle a");
}

#[test]
fn snapshots_fail_until_blessed_whatever_the_environment_says() {
    let folder = echoes(&["a"]);
    folder.manifest("a", "[dev-dependencies]\ninsta = \"1\"");
    folder.write(
        "a/tests/t.rs",
        "#[test]\nfn t() { insta::assert_snapshot!(\"board\", \"same\\nold\"); }",
    );
    folder.xtask(&["verify"]).exits(1).says("t__board.snap is new");
    folder.xtask(&["verify", "--bless"]).exits(0).says("blessed a/tests/snapshots/t__board.snap");
    run(folder.command(env!("CARGO")).arg("test").env("INSTA_UPDATE", "no"), "").exits(0);

    folder.replace("a/tests/t.rs", "old", "new");
    let before = folder.files();
    let stored = folder.read("a/tests/snapshots/t__board.snap");
    let hostile = [("INSTA_FORCE_PASS", "1"), ("INSTA_UPDATE", "always"), ("CI", "true")];
    run(folder.command(XTASK).arg("verify").envs(hostile), "")
        .exits(1)
        .says("-old\n +new")
        .says("verify a --bless");
    assert_eq!(folder.read("a/tests/snapshots/t__board.snap"), stored);
    // This is where `cargo insta review` looks.
    assert!(folder.read("a/tests/snapshots/t__board.snap.new").ends_with("same\nnew\n"));
    folder.replace("a/tests/t.rs", "new", "old");
    folder.xtask(&["verify"]).exits(0);
    folder.replace("a/tests/t.rs", "old", "new");
    assert_eq!(folder.files(), before);
    folder.xtask(&["verify", "--bless"]).exits(0);
    assert!(!folder.path("a/tests/snapshots/t__board.snap.new").exists());
    folder.replace("a/tests/snapshots/t__board.snap", "\n", "\r\n");
    folder.xtask(&["verify"]).exits(0);

    folder.replace("a/tests/t.rs", "new", "newer");
    folder.sample("a", "sample-1", "1", "2");
    folder.xtask(&["verify"]).exits(1).says("+newer").never_says("--bless");
    folder.sample("a", "sample-1", "1", "1");

    folder.write(
        "a/tests/t.rs",
        "#[test]\nfn t() { insta::assert_binary_snapshot!(\"board.bin\", vec![0, 255]); }",
    );
    folder.xtask(&["verify", "--bless"]).exits(0);
    assert_eq!(fs::read(folder.path("a/tests/snapshots/t__board.snap.bin")).unwrap(), [0, 255]);
    folder.xtask(&["verify"]).exits(0);

    folder.write("a/tests/t.rs", "#[test]\nfn t() { insta::assert_snapshot!(\"new\", @\"old\"); }");
    folder.xtask(&["verify", "--bless"]).exits(1).says("an inline snapshot changed");
    folder.write("a/tests/t.rs", "#[test]\nfn t() { assert_eq!(1 + 1, 2); }");
    folder
        .xtask(&["verify", "--bless"])
        .exits(1)
        .says("nothing uses the snapshot a/tests/snapshots/t__board.snap");
    folder.replace("a/tests/t.rs", "2)", "3, \"arithmetic\")");
    folder.xtask(&["verify"]).exits(1).says("arithmetic").says("next: cargo test -p a t");
}

#[test]
fn a_tolerance_or_a_checker_decides_for_bundle_and_verify() {
    let folder = echoes(&["a"]);
    folder.sample("a", "sample-1", "0.3333333333", "0.333333333333333");
    folder.xtask(&["bundle"]).exits(1).says("add tolerance = 1e-9");
    folder.manifest("a", "[package.metadata.judge]\ntolerance = 1e-9");
    folder.xtask(&["bundle"]).exits(0);
    folder.xtask(&["verify"]).exits(0);

    folder.sample("a", "sample-1", "ab", "ba");
    folder.xtask(&["verify"]).exits(1);
    let same_length = "fn main() { let len = |n| std::fs::read(std::env::args().nth(n).unwrap()).unwrap().len(); std::process::exit((len(2) != len(3)) as i32) }";
    folder.write("a/checker.rs", same_length);
    folder.xtask(&["bundle"]).exits(0);
    folder.xtask(&["verify"]).exits(0);
}

#[test]
fn a_crate_with_a_generator_is_verified_on_its_inputs_too() {
    let folder = echoes(&["a"]);
    folder.write("a/generator.rs", "fn main() { println!(\"{}\", std::env::args().nth(1).unwrap().parse::<u32>().unwrap() % 100) }");
    folder.write("a/correct.rs", ECHO.replace(".unwrap()", ".unwrap().replace(\"77\", \"lucky\")"));
    folder
        .xtask(&["verify"])
        .exits(1)
        .says("the binary, on generated input")
        .says("expected: lucky")
        .says("a ok 1/1 ok 1/1 - - FAIL WA");
}

#[test]
fn a_generator_that_cannot_be_used_fails_its_own_column_alone() {
    let folder = echoes(&["a"]);
    folder.write("a/generator.cpp", "#include \"testlib.h\"\nint main() {}");
    folder.xtask(&["verify"]).exits(1).says("correct").says("a ok 1/1 ok 1/1 - - FAIL broken");
    folder.write("a/correct.rs", ECHO);
    folder.xtask(&["verify"]).exits(1).says("testlib.h").says("a ok 1/1 ok 1/1 - - FAIL broken");
}

#[test]
fn the_binary_is_built_without_what_only_its_tests_turn_on() {
    let folder = echoes(&["a"]);
    folder.manifest(
        "a",
        "[features]\nlab = []\n[dev-dependencies]\na = { path = \".\", features = [\"lab\"] }",
    );
    folder.write("a/src/lib.rs", "#[cfg(feature = \"lab\")]\npub fn helper() {}");
    folder.replace("a/src/main.rs", "print!", "a::helper(); print!");
    folder.xtask(&["verify"]).exits(1).says("does not compile").says("helper");
}
