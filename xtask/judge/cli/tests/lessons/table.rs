//! The known mistakes as a Markdown table.

use itertools::Itertools;
use lab_kit::protocol::Case;
use lab_kit::Phrase;

/// A run of so many equal rows is written once, with its count.
const LONG_RUN: usize = 5;

pub fn of(counterexamples: &[(Phrase, Case, String)], is_korean: bool) -> String {
    let mut table = String::from(if is_korean {
        "| 실수 | 반례 | 정답 | 틀린 답 |\n"
    } else {
        "| A solution that | Input | Right | Its answer |\n"
    });
    table += "|---|---|---|---|\n";
    for (mistake, case, wrong) in counterexamples {
        let mistake = if is_korean { mistake.korean() } else { mistake.english() };
        let input = input(&case.input, is_korean);
        let wrong = if wrong.is_empty() { "\"\"" } else { wrong };
        table += &format!("| {mistake} | {input} | `{}` | `{wrong}` |\n", case.answer);
    }
    table
}

fn input(text: &str, is_korean: bool) -> String {
    let mut lines = Vec::new();
    for (count, line) in text.lines().dedup_with_count() {
        if count < LONG_RUN {
            lines.extend(vec![format!("`{line}`"); count]);
        } else if is_korean {
            lines.push(format!("`{line}`&nbsp;{count}줄"));
        } else {
            lines.push(format!("`{line}`&nbsp;{count}&nbsp;times"));
        }
    }
    lines.join("<br>")
}
