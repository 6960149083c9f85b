//! The manual's examples, run as they are typed.
//!
//! Each `console` block is a command and what it prints. In that, `...` stands for any text, or on
//! a line of its own for any lines.

use std::fs;

use crate::support::{repository, xtask};

/// These write into the checkout or depend on the user's solutions, and have tests of their own.
const OTHER_COMMANDS: [&str; 2] = ["verify", "practice"];

fn words_of(command: &str) -> Vec<&str> {
    let parts = command.split('"').enumerate();
    parts
        .flat_map(
            |(nth, part)| if nth % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
        )
        .collect()
}

fn fits(pattern: &str, printed: &str) -> bool {
    fn lines_fit(pattern: &[&str], printed: &[&str]) -> bool {
        match (pattern, printed) {
            ([], _) => true,
            (["...", rest @ ..], _) => {
                (0..=printed.len()).any(|skip| lines_fit(rest, &printed[skip..]))
            }
            ([shown, rest @ ..], [line, later @ ..]) => {
                line_fits(shown, line) && lines_fit(rest, later)
            }
            (_, []) => false,
        }
    }
    lines_fit(&Vec::from_iter(pattern.lines()), &Vec::from_iter(printed.lines()))
}

fn line_fits(pattern: &str, line: &str) -> bool {
    let Some((start, rest)) = pattern.split_once("...") else { return pattern == line };
    let Some(line) = line.strip_prefix(start) else { return false };
    (0..=line.len()).filter_map(|skip| line.get(skip..)).any(|end| line_fits(rest, end))
}

#[test]
#[ignore = "needs Python"]
fn each_example_prints_what_the_manual_shows() {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|end| end == "md"));
    let mut count = 0;
    for page in pages.chain([repository().join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```console\n$ cargo xtask ").skip(1) {
            let (command, shown) = block.split("```").next().unwrap().split_once('\n').unwrap();
            let words = words_of(command);
            if OTHER_COMMANDS.contains(&words[0]) {
                continue;
            }
            let output = xtask(words);
            let printed = output
                .stdout
                .lines()
                .map(|line| line.trim_end().to_owned() + "\n")
                .collect::<String>();
            assert!(
                fits(shown, &printed),
                "{}: {command}\n{printed}{}",
                page.display(),
                output.stderr
            );
            count += 1;
        }
    }
    assert!(count >= 6, "only {count} examples were found");
}

#[test]
fn an_example_fits_only_in_its_order() {
    assert!(fits("AC in ... s\n...\nend\n", "AC in 3 s\nmore\nend\n"));
    assert!(!fits("AC\n...\nend\n...\nmore\n", "AC\nmore\nend\n"));
    assert!(!fits("AC\n", "WA\n"));
    assert!(!fits("...\nanswer: 3\n", "step 1\nanswer: 30\n"));
    assert!(!fits("...\nanswer: 3\n", "step 1\nno answer: 3\n"));
}
