//! What `check_stdin` does for each of the four problems.

use std::fs::File;
use std::process::Command;

use crate::support::{repository, run, solver};

#[test]
fn help_refusals_and_a_closed_stdout() {
    for name in ["friends4", "sichuan", "puyo", "snake"] {
        let binary = solver(name);
        run(Command::new(&binary).arg("--help"), "").exits(0).says("Input:");
        run(Command::new(&binary).arg("input.txt"), "").exits(2).says("expected input on stdin");
        for input in
            [b"\n?".to_vec(), b"\n\xFF".to_vec(), [b"\n".to_vec(), vec![b' '; 1 << 20]].concat()]
        {
            let refusal = run(&mut Command::new(&binary), input).exits(2);
            assert!(refusal.stderr.starts_with("line 2: found "), "{refusal:?}");
            assert_eq!((refusal.stdout.as_str(), refusal.stderr.lines().count()), ("", 1));
        }

        let path = repository().join(name).join("samples/sample-1");
        let [input, answer] =
            ["in", "out"].map(|end| std::fs::read_to_string(path.with_extension(end)).unwrap());
        let pasted = format!("예제 입력 1\r\n{}", input.to_lowercase().replace('\n', " \r\n"));
        assert_eq!(run(&mut Command::new(&binary), pasted).exits(0).stdout, answer);

        let (_, closed) = std::io::pipe().unwrap();
        let sample = File::open(repository().join(name).join("samples/sample-1.in")).unwrap();
        let output = Command::new(&binary).stdin(sample).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn plain_cargo_commands_leave_the_tools_out() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--edges=normal", "--prefix=none"]).current_dir(repository());
    run(&mut cargo, "").exits(0).says("snake v").says("grid-common v").never_says("tokio");
}
