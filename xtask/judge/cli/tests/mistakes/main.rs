//! Naming one of two mistakes, in solutions that share no code with the labs.

use std::io::{Seek, Write};
use std::process::Command;

use engine::Problem;
use lab_kit::protocol::Probe;

/// The words that name each of its two mistakes, and its answers.
type Planted = ([String; 2], Vec<Option<String>>);

fn planted(problem: &str, probe: &Probe) -> Vec<Planted> {
    let inputs = Vec::from_iter(probe.cases.iter().map(|case| &case.input));
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(&serde_json::to_vec(&inputs).unwrap()).unwrap();
    stdin.rewind().unwrap();
    let mut python = Command::new("python3");
    let output = python.args(["tests/mistakes/planted.py", problem]).stdin(stdin).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8(output.stdout).unwrap();
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "needs Python"]
fn of_two_planted_mistakes_one_is_mostly_named_and_no_other_ever_is() {
    for name in ["friends4", "sichuan", "puyo", "snake"] {
        let problem = Problem::find(name, &[]).unwrap();
        let lab = problem.lab().unwrap().unwrap();
        let probe = lab.probe(&problem.first_stored_case().unwrap().input, 1).unwrap();
        let programs = planted(name, &probe);
        let mut named = 0;
        for (pair, answers) in &programs {
            let Some(diagnosis) = lab.diagnose(&probe, answers).unwrap() else { continue };
            let mistake = diagnosis.mistake.english();
            let is_planted = pair.iter().any(|words| mistake.starts_with(words));
            // These two together are one of the lab's mistakes.
            let is_both = match pair.each_ref().map(String::as_str) {
                ["skips the top", "skips the left"] => mistake.contains("0 and"),
                ["swaps L", "swaps the row"] => mistake.contains("rows and columns swapped"),
                _ => false,
            };
            assert!(is_planted || is_both, "{pair:?} is taken for a solution that {mistake}");
            named += 1;
        }
        println!("{name}: {named} of {}", programs.len());
        assert!(programs.len() >= 15 && 10 * named >= 8 * programs.len(), "{name}: {named}");
    }
}
