use serde_json::{json, Value};

use crate::support::{run, solver, xtask, xtask_command, Folder, Output};

const SNAKE: &str = include_str!("programs/snake.rs");

fn judge_snake(slips: &[(&str, &str)], args: &[&str]) -> Output {
    let folder = Folder::new();
    let broken = slips.iter().fold(SNAKE.to_owned(), |source, (right, wrong)| {
        assert!(source.contains(right), "{right}");
        source.replace(right, wrong)
    });
    xtask(["judge", "snake", &folder.write("내 풀이.rs", broken), "--seed", "7"].iter().chain(args))
}

const TAIL_FIRST: (&str, &str) = ("body.len();", "body.len() - 1;");

#[test]
fn a_right_program_is_accepted_on_samples_and_generated_inputs() {
    let samples =
        lab_kit::samples::list(&crate::support::repository().join("snake/samples")).unwrap().len();
    let report = judge_snake(&[], &["--random", "200", "--json"]).exits(0).json();
    assert_eq!(
        [&report["verdict"], &report["cases"], &report["seed"]],
        [&json!("AC"), &json!(samples + 200), &json!(7)]
    );
    assert_eq!(report.get("input"), None);
    xtask(["judge", "puyo", "--random", "20", "--", solver("puyo").to_str().unwrap()])
        .exits(0)
        .says("20 generated with --seed")
        .says("ms of CPU time");
}

#[test]
fn a_known_mistake_is_shrunk_named_and_replayable() {
    let report = judge_snake(&[TAIL_FIRST], &["--json", "--no-fix"]).exits(1).json();
    // The tightest loop is four cells, and the snake must fill it.
    assert_eq!(report["input"], "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n");
    assert_eq!([&report["verdict"], &report["expected"], &report["actual"]], ["WA", "4", "5"]);
    assert_eq!(report["mistake"], "moves the tail before the head");
    assert!(xtask(["show", "snake", report["file"].as_str().unwrap()])
        .stdout
        .ends_with("answer: 4\n"));

    let text = judge_snake(&[TAIL_FIRST], &["--random", "200"]).exits(1);
    text.says("+ let solid = body.len();")
        .says("behaves like a solution that moves the tail before the head")
        .says("replay: cargo xtask show snake ");
}

#[test]
fn a_rare_mistake_is_found_alike_each_time_and_not_guessed_at() {
    let only_when_long = ("body.len();", "body.len() - usize::from(body.len() > 10);");
    let [first, second] =
        [(); 2].map(|()| judge_snake(&[only_when_long], &["--json", "--no-fix"]).exits(1).json());
    assert_eq!(first["mistake"], Value::Null);
    // A loop has an even length, so the shortest snake that shows it has 12 cells.
    assert_eq!(first["input"].as_str().unwrap().lines().nth(1), Some("11"));
    assert_eq!([&first["input"], &first["cases"]], [&second["input"], &second["cases"]]);

    let two_mistakes =
        judge_snake(&[TAIL_FIRST, ("apples.remove(", "apples.contains(")], &["--json", "--no-fix"]);
    assert_eq!(two_mistakes.exits(1).json()["mistake"], "moves the tail before the head");
}

#[test]
fn crashes_and_compile_errors_point_at_the_users_file() {
    let crash =
        ("body.push_front(head);", "body.push_front(head); assert!(body.len() < 3, \"too long\");");
    judge_snake(&[crash], &["--no-fix"])
        .exits(1)
        .says("RE runtime error")
        .says("101")
        .says("too long")
        .says("내 풀이.rs:");
    let report = judge_snake(&[("fn main", "fn main main")], &["--json"]).exits(1).json();
    assert_eq!(report["verdict"], "CE");
    assert!(report["detail"].as_str().unwrap().contains("내 풀이.rs:4"), "{report}");
}

#[test]
fn extra_cases_come_in_any_form_and_a_wrong_answer_file_is_pointed_out() {
    let cases = Folder::new();
    cases.write("a.in", "\u{FEFF}예제 입력 1\r\n4, 0, 1\r\n1 d\r\n");
    let answer = cases.write("a.ans", "5\r\n");
    let args = ["--random", "0", "--cases", answer.trim_end_matches("a.ans")];
    judge_snake(&[], &args).exits(0);
    cases.write("a.ans", "6");
    judge_snake(&[], &args).exits(1).says("the reference answers 5");
    cases.write("a.in", "4\n0\n1\n1 R\n");
    judge_snake(&[], &args).exits(2).says("a.in: line 4: found \"R\"");
}

#[test]
fn cases_are_read_under_every_usual_name_and_the_rest_are_named() {
    let folder = Folder::problem("0", "0");
    let pairs = [
        ("2.IN", "2.out"),
        ("1.in", "1.OUT"),
        ("deep/3.in", "deep/3.ans"),
        ("sample_input.txt", "sample_output.txt"),
        ("in/5.txt", "out/5.txt"),
    ];
    for (input, answer) in pairs {
        folder.write(&format!("more/{input}"), input);
        folder.write(&format!("more/{answer}"), input);
    }
    folder.write("more/notes.md", "");
    folder.write("more/lone.out", "");
    let echo =
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
    folder
        .judge("a.rs", echo, &["--cases", "more"])
        .exits(0)
        .says("cases: 6 in")
        .says("did not use more/lone.out, more/notes.md\n");
}

#[test]
fn what_only_looks_like_the_answer_is_wrong_and_shown() {
    let folder = Folder::problem("", "14");
    for (printed, shown) in [
        (r"\u{feff}14", "U+FEFF"),
        (r"14\x1a", "U+001A"),
        (r"14\u{200b}", "U+200B"),
        (r"14\u{a0}", "U+00A0"),
    ] {
        let source = format!("fn main() {{ print!(\"{{}}\", \"{printed}\") }}");
        folder
            .judge("a.rs", source, &[])
            .exits(1)
            .says("WA")
            .says(&format!("found {shown}, expected"));
    }
}

#[test]
fn without_a_lab_only_files_are_judged_and_saving_never_overwrites() {
    let folder = Folder::workspace(&["p"]);
    folder.write("p/src/main.rs", "fn main() { println!(\"1\"); }");
    folder.sample("p", "sample-1", "one\n", "1\n");
    folder.xtask(&["judge", "p"]).exits(0).says("p has no lab");

    folder.sample("more", "two", "two\n", "2\n");
    folder
        .xtask(&["judge", "p", "--cases", "more/samples", "--save", "sample-1"])
        .exits(2)
        .says("exists already");
    folder
        .xtask(&["judge", "p", "--cases", "more/samples", "--save", "둘"])
        .exits(1)
        .says("saved: p/samples/둘.in");
    let read = |file: &str| folder.read(&format!("p/samples/{file}"));
    assert_eq!(["sample-1.in", "둘.in", "둘.out"].map(read), ["one\n", "two\n", "2\n"]);
}

#[test]
fn a_wrong_call_is_status_2_with_nothing_on_stdout() {
    for (args, cause) in [
        (&["tetris"][..], "the problems are: "),
        (&["puyo", "missing.py"], "cannot read missing.py"),
        (&["puyo", "Cargo.toml"], "is not a .rs, .c"),
        (&["puyo", "--time-limit", "0"], "above 0"),
        (&["puyo", "a.py", "--language", "cobol"], "expected one of rust"),
        (&["puyo", "a.py", "--trusted", "gone.py"], "cannot read gone.py"),
        (&["docs"], "name the program"),
        (&["puyo", "--cases", "nowhere"], "nowhere is not one"),
        (&["puyo", "--save", "../escape"], "cannot name a sample"),
        (&["puyo", "a.py", "--", "b"], "cannot be used with"),
        (&["puyo", "--", "./no-such-program"], "cannot start ./no-such-program"),
    ] {
        assert_eq!(xtask(["judge", "--json"].iter().chain(args)).exits(2).says(cause).stdout, "");
    }
    let folder = Folder::new();
    let mut no_compilers = xtask_command(["judge", "puyo", &folder.write("a.cpp", "")]);
    no_compilers.env("PATH", solver("puyo").parent().unwrap()).env("CARGO", env!("CARGO"));
    run(&mut no_compilers, "").exits(2).says("needs g++").says("install GCC or Clang");
}

#[test]
#[cfg(target_os = "linux")]
fn programs_get_the_users_library_path_without_what_cargo_adds() {
    let folder = Folder::workspace(&["p"]);
    folder.write("p/src/main.rs", "fn main() {}");
    folder.write("conda/lib/rustlib/components", "");
    folder.sample("p", "sample-1", "", folder.path("conda/lib").to_str().unwrap());
    let inherited = std::env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let rustups = std::env::split_paths(&inherited)
        .filter(|path| std::env::var_os("RUSTUP_HOME").is_some_and(|home| path.starts_with(home)));
    let rustups =
        rustups.chain([std::path::Path::new(crate::support::XTASK).with_file_name("deps")]);
    let added = ["conda/lib/rustlib/host/lib", "conda/lib"];
    let paths = std::env::join_paths(rustups.chain(added.map(|path| folder.path(path)))).unwrap();

    let mut judge = folder.command(crate::support::XTASK);
    judge.args(["judge", "p", "--", "printenv", "LD_LIBRARY_PATH"]).env("LD_LIBRARY_PATH", paths);
    run(&mut judge, "").exits(0);
}
