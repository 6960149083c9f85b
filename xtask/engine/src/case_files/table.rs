//! A statement's table of examples, as it is pasted from Programmers.

use std::path::Path;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use messages::say;
use runner::value::Value;

use super::{Answer, CaseFile, Input};

/// So many lines may stand above the header, such as `입출력 예`.
const MAX_TITLE_LINES: usize = 3;

/// `None` if the text has no header that ends in `result` or `return`.
pub fn cases(path: &Path, text: &str) -> Result<Option<Vec<CaseFile>>> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !is_rule(line));
    let Some((_, header)) =
        lines.by_ref().take(MAX_TITLE_LINES + 1).find(|(_, line)| is_header(line))
    else {
        return Ok(None);
    };
    let columns = cells(header).len();
    let mut cases = Vec::new();
    for (number, line) in lines {
        if line.trim_start_matches(['#', ' ']).starts_with("입출력 예") {
            // The explanations of the examples follow.
            break;
        }
        let place = || say::at_line(path, number);
        let mut cells = cells(line);
        ensure!(cells.len() == columns, say::wrong_cell_count(place(), cells.len(), columns));
        for cell in &cells[..columns - 1] {
            let values = Value::all_in(cell).with_context(place)?;
            ensure!(values.len() == 1, say::not_one_value(place(), format!("{cell:?}")));
        }
        let answer = cells.pop().map(Answer::Text);
        cases.push(CaseFile { name: place(), input: Input::Text(cells.join(", ") + "\n"), answer });
    }
    ensure!(!cases.is_empty(), say::empty_table(path));
    Ok(Some(cases))
}

fn is_header(line: &str) -> bool {
    let cells = cells(line);
    let ends_well =
        |last: &String| ["result", "return", "answer"].contains(&last.to_lowercase().as_str());
    cells.len() > 1 && cells.last().is_some_and(ends_well)
}

/// A blank line, or Markdown's fence or its line under the header.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "|-:`".contains(c))
}

/// Parted by tabs or `|`, outside strings.
fn cells(line: &str) -> Vec<String> {
    let mut cells = vec![String::new()];
    let mut is_in_string = false;
    let mut is_escaped = false;
    for character in line.chars() {
        if !is_in_string && matches!(character, '\t' | '|') {
            cells.push(String::new());
            continue;
        }
        if matches!(character, '"' | '“' | '”') && !is_escaped {
            is_in_string = !is_in_string;
        }
        is_escaped = character == '\\' && !is_escaped;
        cells.last_mut().expect("there is always one").push(character);
    }
    let trimmed = cells.iter().map(|cell| cell.trim().trim_matches(['`', '\u{200B}']).to_owned());
    trimmed.filter(|cell| !cell.is_empty()).collect_vec()
}
