//! A statement's table of examples, as it is pasted from Programmers.

use std::path::Path;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use runner::lexer::{lexemes, LexemeKind};
use runner::value::Value;
use support::{say, Message};

use super::{Answer, CaseFile, Input};

/// So many lines may stand above the header, such as `입출력 예`.
const MAX_TITLE_LINES: usize = 3;
const RESULT_NAMES: [&str; 7] = ["result", "return", "answer", "결과", "반환값", "리턴", "정답"];

/// Of every table in the text. `None` if it does not start with a header that ends in `result`.
pub fn cases(path: &Path, text: &str) -> Result<Option<Vec<CaseFile>>> {
    // A page has no-break spaces where its author typed spaces.
    let text = text.replace('\u{A0}', " ");
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_rule(line)).collect_vec();
    if !lines.iter().take(MAX_TITLE_LINES + 1).any(|(_, line)| is_header(line)) {
        return Ok(None);
    }
    let mut cases = Vec::new();
    // `None` outside a table.
    let mut columns = None;
    for (number, line) in lines {
        if is_header(line) {
            columns = Some(cells(line).len());
        } else if line.trim_start_matches(['#', '*', ' ']).starts_with("입출력 예") {
            // The explanations of the examples follow.
            columns = None;
        } else if let Some(columns) = columns {
            cases.push(case(say::at_line(path, number), cells(line), columns)?);
        }
    }
    ensure!(!cases.is_empty(), say::empty_table(path));
    Ok(Some(cases))
}

/// One row of a table, whose last cell is the answer.
pub fn case(place: Message, cells: Vec<String>, columns: usize) -> Result<CaseFile> {
    ensure!(cells.len() == columns, say::wrong_cell_count(place, cells.len(), columns));
    let mut cells = cells.into_iter().map(without_thousands).collect_vec();
    let answer = cells.pop().map(Answer::Text);
    for cell in &cells {
        let values = Value::all_in(cell).context(place.clone())?;
        ensure!(values.len() == 1, say::not_one_value(place, format!("{cell:?}")));
    }
    Ok(CaseFile { name: place, input: Input::Text(cells.join(", ") + "\n"), answer })
}

/// A cell is one value, so `1,000` alone in one is a number.
fn without_thousands(cell: String) -> String {
    let is_number = support::pattern(r"\A[-−]?\d{1,3}(,\d{3})+(\.\d+)?\z").is_match(&cell);
    if is_number {
        return cell.replace(',', "");
    }
    cell
}

fn is_header(line: &str) -> bool {
    let [_, .., last] = &cells(line)[..] else { return false };
    let is_of_names = !line.contains(['"', '['])
        && !line.trim_start_matches(['|', ' ']).starts_with(char::is_numeric);
    is_of_names && RESULT_NAMES.contains(&last.trim_matches(['*', '_']).to_lowercase().as_str())
}

/// A blank line, or Markdown's fence or its line under the header.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "|-:`".contains(c))
}

/// Parted by tabs or `|`, outside strings.
pub fn cells(line: &str) -> Vec<String> {
    let strings = lexemes(line).filter(|lexeme| lexeme.kind == LexemeKind::String).collect_vec();
    let mut separators = line.match_indices(['\t', '|']).map(|(at, _)| at).collect_vec();
    separators.retain(|at| !strings.iter().any(|string| string.span.contains(at)));

    let mut cells = Vec::new();
    let mut start = 0;
    for end in separators.into_iter().chain([line.len()]) {
        let cell = line[start..end].trim().trim_matches(['`', '\u{200B}']);
        if !cell.is_empty() {
            cells.push(cell.to_owned());
        }
        start = end + 1;
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<String>> {
        let cases = cases(Path::new("t"), text)?.unwrap_or_default().into_iter();
        let rows = cases.map(|case| match (case.input, case.answer) {
            (Input::Text(input), Some(Answer::Text(answer))) => format!("{input}{answer}"),
            _ => unreachable!("a table holds its texts"),
        });
        Ok(rows.collect())
    }

    #[test]
    fn a_table_is_the_same_however_it_was_pasted() {
        for text in [
            "s\tn\tresult\n\"a |b\"\t1000\t7",
            "입출력 예\ns\tn\t결과\n\"a\u{A0}|b\"\t1,000\t7\n입출력 예 설명\nprose",
            "| s | n | **return** |\n|:-:|---|---|\n| `\"a |b\"` | 1000 | 7 |",
        ] {
            assert_eq!(read(text).unwrap(), ["\"a |b\", 1000\n7"], "{text}");
        }
    }

    #[test]
    fn no_row_is_dropped_silently() {
        assert_eq!(read("n|result\n1|2\n입출력 예 2\nn|result\n3|4").unwrap(), ["1\n2", "3\n4"]);
        assert!(read("n|result\n1|2|3").unwrap_err().to_string().starts_with("t:2: the row has 3"));
        assert!(read("n|result").unwrap_err().to_string().contains("has no rows"));
    }
}
