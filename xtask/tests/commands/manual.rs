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
    let mut parts = pattern.split("...");
    let Some(mut rest) = printed.strip_prefix(parts.next().unwrap()) else { return false };
    parts.all(|part| {
        let found = rest.split_once(part.trim_end_matches('\n'));
        rest = found.map_or("", |(_, after)| after);
        found.is_some()
    })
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
}
