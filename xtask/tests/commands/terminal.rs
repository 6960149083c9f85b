//! The player and the solvers in a pseudo-terminal.

use std::io::{BufRead, BufReader};
use std::process::Command;
use std::time::Duration;

use portable_pty::{native_pty_system, PtySize};

use crate::pty::{command, Terminal};
use crate::support::{run, solver, XTASK};

const RIGHT: &str = "\x1B[C";
const LEFT: &str = "\x1B[D";
const HOME: &str = "\x1B[H";
const END: &str = "\x1B[F";

#[test]
fn keys_move_through_the_replay() {
    let mut terminal = Terminal::open(XTASK, &["show", "puyo"], false);
    terminal.expect("", "q quit");
    terminal.expect(END, "answer: 3");
    terminal.expect(HOME, "step 0/9   chains: 0   paused");
    terminal
        .expect(&[RIGHT, RIGHT, LEFT, "+"].concat(), "step 1/9   chains: 1   paused, speed 4/s");
    terminal.expect("", "12 [R][R] Y  G  G");
    assert!(terminal.has_colour());
    terminal.expect("++ ", "answer: 3");
    terminal.expect("q", "");
    terminal.assert_restored(0);
}

#[test]
fn a_large_board_follows_the_head_without_colour() {
    let mut terminal = Terminal::open(XTASK, &["show", "snake", "longest-game"], true);
    terminal.expect("", "q quit");
    terminal.expect(END, "answer: 10000");
    terminal.expect("", "o--o--> !#!");
    assert!(!terminal.has_colour());

    terminal.master.resize(PtySize { rows: 2, cols: 3, ..PtySize::default() }).unwrap();
    terminal.expect(&[LEFT, "\x03"].concat(), "");
    terminal.assert_restored(0);
}

#[test]
fn a_key_counts_while_the_window_is_being_resized() {
    let mut terminal = Terminal::open(XTASK, &["show", "snake"], false);
    terminal.expect("", "q quit");
    for (key, shown) in [(END, "answer: 9"), (HOME, "step 0/")].repeat(20) {
        for cols in 70..80 {
            terminal.master.resize(PtySize { cols, ..PtySize::default() }).unwrap();
            std::thread::sleep(Duration::from_micros(100));
        }
        terminal.expect(key, shown);
    }
    terminal.expect("q", "");
    terminal.assert_restored(0);
}

#[test]
fn a_program_opens_beside_the_reference_where_it_departs() {
    let folder = crate::support::Folder::new();
    let args = [
        "show",
        "sichuan",
        "one-pass-is-not-enough",
        "--program",
        &folder.write("a.rs", crate::show::TAKES_A_FIRST),
    ];
    let mut terminal = Terminal::open(XTASK, &args, false);
    terminal.expect("", "never shows the board of your step 1");
    terminal.expect("", "1 !.! B !.!");
    terminal.expect("", "step 1/1   paused");
    terminal.expect(&["\t", END].concat(), "answer: BA");
    terminal.expect("", "step 1/1 ");
    terminal.expect("q", "");
    terminal.assert_restored(0);
}

#[test]
fn a_signal_restores_the_terminal_too() {
    let mut terminal = Terminal::open(XTASK, &["show", "snake"], false);
    terminal.expect("", "q quit");
    let pid = terminal.child.process_id().unwrap().to_string();
    run(Command::new("sh").args(["-c", "kill -TERM $0", &pid]), "").exits(0);
    terminal.assert_restored(130);
}

#[test]
fn closing_the_window_ends_it() {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pair.slave.spawn_command(command(XTASK, &["show", "snake"])).unwrap();
    let screen = BufReader::new(pair.master.try_clone_reader().unwrap());
    assert!(screen.split(b' ').any(|word| word.unwrap() == b"play/pause"));
    drop(pair);
    // Interrupted, or unable to draw. A panic would be 101.
    let status = child.wait().unwrap();
    assert!([130, 2].contains(&status.exit_code()), "{status}");
}

#[test]
fn a_solver_says_how_to_end_typed_input() {
    let mut terminal = Terminal::open(solver("sichuan"), &[], false);
    terminal.expect("", "Ctrl-D");
    terminal.expect("1 4\nabba\n\x04", "BA");
    terminal.assert_restored(0);
}
