//! What cannot be bundled is refused by file and line, and the old submission stays.

use crate::bundle::{project, USES_COMMON};
use crate::support::Folder;

#[test]
fn each_refusal_names_its_file_and_line() {
    let folder =
        project(&[("p/src/main.rs", "fn main() { println!(\"{}\", common::inner::f()); }")]);
    folder.write("common/src/lib.rs", "#[cfg(test)]\nmod tests {}\n\npub mod inner;\n");
    folder.write("common/src/one.rs", "1");
    folder.sample("p", "sample-1", "", "1");
    let with = |line: &str| {
        folder.write("common/src/inner.rs", format!("#[cfg(test)]\nfn t() {{}}\n{line}\n"))
    };
    with(
        "pub fn f() -> u8 { eprintln!(\"at {}\", line!()); 1 }\npub fn unused() -> u32 { line!() }",
    );
    folder.xtask(&["bundle"]).exits(0);
    let good = folder.read("p/submit/main.rs");

    for (line, reason) in [
        ("pub fn f() -> u32 { line!() }", "line! would have another value"),
        ("pub fn f() -> &'static str { module_path!() }", "module_path! would have another value"),
        ("pub fn f() -> &'static str { env!(\"CARGO_PKG_NAME\") }", "env! would read"),
        ("pub fn f() -> u8 { include!(\"one.rs\") }", "this include! cannot be written in"),
        ("pub fn f() -> &'static str { include_str!(\"gone.txt\") }", "cannot include"),
        ("pub fn f() -> u8 { \"one\" }", "mismatched types"),
        ("pub fn f() -> u8 { 1 + }", "unexpected end of input"),
        ("mod gone;", "module `gone` has no file"),
        ("#[path = \"inner.rs\"] mod again;", "module `again` contains itself"),
    ] {
        with(line);
        folder.xtask(&["bundle"]).exits(1).says(&format!("common/src/inner.rs:3: {reason}"));
    }
    with("pub fn f() -> u8 { 2 }");
    folder.xtask(&["bundle"]).exits(1).says("sample sample-1: wrong answer").says("actual: 2");
    assert_eq!(folder.read("p/submit/main.rs"), good);

    folder.write("common/build.rs", "fn main() {}");
    folder.xtask(&["bundle"]).exits(1).says("common/build.rs:1: a judge runs no build script");
}

#[test]
fn a_name_that_a_glob_may_have_taken_is_not_guessed() {
    let folder = project(&[
        ("p/src/main.rs", "use common::*;\nfn main() { println!(\"{}\", p::N); }"),
        ("p/src/lib.rs", "pub const N: u8 = 1;"),
        ("common/src/lib.rs", "pub mod p { pub const N: u8 = 1; }"),
    ]);
    folder.sample("p", "sample-1", "", "1");
    folder
        .xtask(&["bundle"])
        .exits(1)
        .says("p/src/main.rs:2: a glob may have brought in another `p`");
}

#[test]
fn a_crates_io_dependency_needs_a_judge_that_has_it() {
    let main = "\nuse itertools::Itertools;\nfn main() { println!(\"{}\", (1..4).join(\"-\")); }";
    let folder = project(&[("p/src/main.rs", main)]);
    folder.sample("p", "sample-1", "", "1-2-3");
    folder.manifest("p", &format!("{USES_COMMON}\nitertools = \"0.16\""));
    folder.xtask(&["bundle"]).exits(1).says("p/src/main.rs:2: this uses the crate itertools");
    assert!(!folder.path("p/submit").exists());

    folder.replace(
        "p/Cargo.toml",
        "[dependencies]",
        "[package.metadata.judge]\ncrates = [\"itertools\"]\n[dependencies]",
    );
    folder.xtask(&["bundle"]).exits(0);
    assert!(folder.read("p/submit/main.rs").contains("use itertools::Itertools;"));
    folder.xtask(&["verify"]).exits(0);
}

#[test]
fn an_edited_submission_is_kept_before_it_is_replaced() {
    let folder = project(&[
        ("p/src/main.rs", "fn main() { println!(\"1\"); }"),
        ("p/submit/main.rs", "// my work"),
    ]);
    folder.sample("p", "sample-1", "", "1");
    let said = folder.xtask(&["bundle"]).exits(0).stderr;
    assert_eq!(folder.read(said.trim_end().split("kept as ").nth(1).unwrap()), "// my work");
}

#[test]
fn what_a_judge_may_reject_or_punish_gets_a_warning_on_its_own_line() {
    let folder = Folder::workspace(&["a"]);
    folder.manifest("a", "rust-version = \"1.70\"");
    folder.sample("a", "sample-1", "", "1");
    let main = "// Paste a/submit/main.rs.
        fn unused() { dbg!(); }
        fn main() {
            let n = usize::try_from(1).unwrap();
            assert!(Some(n).is_none_or(|n| n > 0));
            println!(\"{}\", dbg!(n)); // Not this dbg!(n).
        }";
    folder.write("a/src/main.rs", main);
    folder
        .xtask(&["bundle"])
        .exits(0)
        .says("a/src/main.rs:4: a judge that runs a bare rustc")
        .says("a/src/main.rs:5: a judge's Rust may be too old for `is_none_or`")
        .says("1.82")
        .says("a/src/main.rs:6: dbg!")
        .never_says("main.rs:2");

    folder.manifest("a", "rust-version = \"1.82\"");
    folder.replace("a/src/main.rs", "usize::try_from(1).unwrap()", "1");
    folder.replace("a/src/main.rs", ", dbg!(n)", ", n");
    folder.xtask(&["bundle"]).exits(0).never_says("warning");
}
