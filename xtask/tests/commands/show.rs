use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::support::{run, solver, xtask, xtask_command, Folder};

/// Removes the A of `..B/ABA`, through the B.
pub const TAKES_A_FIRST: &str =
    r##"fn main() { eprintln!("#step start\n..B\nABA\n#step A goes\n..B\n.B."); println!("AB") }"##;

fn show_program(problem: &[&str], stderr: &str, then: &str) -> crate::support::Output {
    let folder = Folder::new();
    let source =
        folder.write("a.rs", format!("fn main() {{ eprint!(\"{{}}\", {stderr:?}); {then} }}"));
    xtask([&["show"], problem, &["--program", &source]].concat()).exits(0)
}

#[test]
fn a_wrong_answer_ends_with_the_first_board_that_the_reference_never_shows() {
    let sichuan = ["sichuan", "one-pass-is-not-enough"];
    show_program(&sichuan, "#step\n..B\nABA\n#step\n..B\n.B.\n", "")
        .says("the reference never shows the board of your step 1")
        .says("step 1:\n . . B\n!.! B !.!\n");
    show_program(&sichuan, "", "println!(\"#step\\n..B\\0\\nAXA\\0\\nBA\")")
        .says("the answer is right")
        .says(". . B\n A X A\n")
        .never_says("never shows");
    show_program(&sichuan, "..B\nABA\n\n..B\n.B.\n", "")
        .says("step 0:\n..B\nABA\n")
        .says("print a line `#step`")
        .never_says("never shows");
}

#[test]
fn a_folder_replays_numbers_text_and_the_steps_before_a_crash() {
    let folder = Folder::problem("", "");
    let problem = folder.path("");
    show_program(
        &[problem.to_str().unwrap()],
        "#step\n[2, 2]\n[0, 16]\n#step left\n[4, 0]\n[0, 16]\n#step queue is empty\n",
        "panic!(\"boom\")",
    )
    .says("step 1: left\n( 4)( 0)\n 0 16\n")
    .says("step 2: queue is empty")
    .says("boom")
    .says("answer: none, as the program ended with");
    let flood = show_program(
        &[problem.to_str().unwrap()],
        "",
        "loop { eprintln!(\"#step\\n1 2\\n3 4\\n\") }",
    );
    assert!(flood.says("was stopped after").stdout.len() < 4 << 20);
}

#[test]
fn piped_frames_are_plain_and_end_with_the_answer() {
    for (problem, answer) in
        [("friends4", "14"), ("sichuan", "ABCD"), ("puyo", "3"), ("snake", "9")]
    {
        let text = xtask(["show", problem]).exits(0).stdout;
        assert!(
            text.ends_with(&format!("\nanswer: {answer}\n")) && !text.contains('\x1B'),
            "{text}"
        );
    }
    insta::assert_snapshot!(xtask(["show", "sichuan", "bend-after-row"]).stdout, @r"
    [A] about to go   - | + its path   * wall   (A) stuck   !B! in its way

    step 0: the board at the start (pairs removed: 0)
     A  .
     *  A

    step 1: A is joined with one bend, which makes A (pairs removed: 1)
    [A]-+
     * [A]

    step 2: every pair is gone (pairs removed: 1)
     .  .
     *  .

    answer: A
    ");
}

#[test]
fn it_takes_and_refuses_what_the_solver_does() {
    let utf16: Vec<u8> =
        "\u{FEFF}2, 2, ['aa', 'aa']".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(run(&mut xtask_command(["show", "friends4", "-"]), utf16)
        .exits(0)
        .stdout
        .ends_with("answer: 4\n"));
    for broken in [b"2 2\nAA\nA\n".to_vec(), b"2 2\nAA\nA\xFF".to_vec(), vec![b'\n'; 2 << 20]] {
        let shown = run(&mut xtask_command(["show", "friends4", "-"]), &broken).exits(2);
        assert_eq!(shown.stderr, run(&mut Command::new(solver("friends4")), &broken).stderr);
    }
    xtask(["show", "snake", "sample-9"]).exits(2).says("the samples are: sample-1, sample-2");
}

#[test]
fn a_reader_that_leaves_early_ends_it_quietly() {
    let mut command = xtask_command(["show", "snake", "longest-game"]);
    let mut show = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(show.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = show.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_longest_game_makes_a_small_page_that_replaces_only_a_page() {
    let folder = Folder::new();
    let page = folder.write("page.html", "my notes");
    xtask(["show", "snake", "--html", &page]).exits(2).says("is not a replay");
    assert_eq!(folder.read("page.html"), "my notes");

    std::fs::remove_file(&page).unwrap();
    xtask(["show", "snake", "--html", &page]).exits(0);
    xtask(["show", "snake", "longest-game", "--html", &page]).exits(0).says("10001 frames");
    let html = folder.read("page.html");
    assert!(html.len() < 2 << 20 && !html.contains("://"));
}
