//! A table of examples, whose header names the parameters: in a statement, or pasted from one.

use std::path::Path;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use runner::lexer::{lexemes, LexemeKind};
use runner::value::Value;
use support::{pattern, say, Message, Regex};

use super::{Answer, CaseFile, Input};

/// So many lines may stand above the header, such as `입출력 예`.
const MAX_TITLE_LINES: usize = 3;
const RESULT_NAMES: [&str; 8] =
    ["result", "return", "answer", "결과", "반환값", "리턴", "정답", "출력"];
/// These columns number or explain the rows.
const ASIDES: [&str; 6] = ["#", "no", "예제", "번호", "설명", "비고"];

pub struct Table {
    pub parameters: Vec<String>,
    pub examples: Vec<CaseFile>,
    /// One for each example that was left out.
    pub warnings: Vec<Message>,
}

#[derive(Clone)]
struct Row {
    /// Counted from 1.
    line: usize,
    cells: Vec<String>,
}

impl Table {
    /// `None` if the text does not start with a header that ends in `result`.
    pub(super) fn pasted(path: &Path, text: &str) -> Result<Option<Self>> {
        // A page has no-break spaces where its author typed spaces.
        let text = text.replace('\u{A0}', " ");
        let lines = text.lines().collect_vec();
        let top = lines.iter().copied().filter(|line| !is_rule(line)).take(MAX_TITLE_LINES + 1);
        if !rows(&top.collect_vec()).iter().any(Row::is_header) {
            return Ok(None);
        }
        let table = Self::read(&lines, |line, _| say::at_line(path, line))?;
        Ok(Some(table.with_context(|| say::empty_table(path))?))
    }

    /// `None` if the lines hold no table with an argument and a result. An example gets its `name`
    /// from the number of its line and its own.
    pub fn read(lines: &[&str], name: impl Fn(usize, usize) -> Message) -> Result<Option<Self>> {
        let rows = rows(lines);
        let tables = rows
            .split(Row::is_prose)
            .flat_map(|rows| rows.chunk_by(|row, next| !row.is_result() && !next.is_header()))
            .map(upright)
            .collect_vec();
        let first = tables.iter().position(|table| table[0].is_header()).unwrap_or(0);
        let Some(header) = tables.get(first).map(|table| &table[0].cells) else { return Ok(None) };
        let columns = header.iter().positions(|name| !ASIDES.contains(&&**name)).collect_vec();
        let [arguments @ .., _] = &columns[..] else { return Ok(None) };

        let mut body = Vec::new();
        for table in &tables[first..] {
            let top = &table[0];
            // A table with any other header explains an example.
            if top.cells == *header || top.is_header() && top.cells.len() == header.len() {
                body.extend(&table[1..]);
            } else if top.cells.len() == header.len() && top.cells.iter().all(|own| is_value(own)) {
                body.extend(table);
            }
        }
        body.retain(|row| row.cells != *header);

        let mut examples = Vec::new();
        let mut warnings = Vec::new();
        for (number, Row { line, cells }) in (1..).zip(body) {
            let name = name(*line, number);
            ensure!(
                cells.len() == header.len(),
                say::wrong_cell_count(name, cells.len(), header.len())
            );
            let cells = columns.iter().map(|&column| cells[column].as_str()).collect_vec();
            match cells[arguments.len()] {
                result if is_a_sentence(result) => {
                    warnings.push(say::result_is_prose(name, result))
                }
                _ => examples.push(example(name, &cells)?),
            }
        }
        let parameters =
            (1..).zip(arguments).map(|(number, &column)| parameter_name(&header[column], number));
        let is_table = !examples.is_empty() && !arguments.is_empty();
        Ok(is_table.then(|| Self { parameters: parameters.collect(), examples, warnings }))
    }
}

impl Row {
    fn is_header(&self) -> bool {
        let [names @ .., last] = &self.cells[..] else { return false };
        !names.is_empty() && names_a_result(last) && !names.iter().any(|name| is_value(name))
    }

    /// Whether it ends a table that has a row for each parameter.
    fn is_result(&self) -> bool {
        names_a_result(&self.cells[0])
    }

    fn is_prose(&self) -> bool {
        matches!(&self.cells[..], [only] if only.starts_with('[') && !only.is_ascii() || !is_value(only))
    }
}

/// Runs of spaces part the cells only where no line has a tab or a `|` that does.
fn rows(lines: &[&str]) -> Vec<Row> {
    let parted_by = |separator: &str| {
        let separator = pattern(separator);
        let lines = (1..).zip(lines).filter(|(_, line)| !is_rule(line));
        let rows = lines.map(|(line, text)| Row { line, cells: cells(text, &separator) });
        rows.filter(|row| !row.cells.is_empty()).collect_vec()
    };
    let rows = parted_by(r"[\t|]");
    if rows.iter().any(|row| row.cells.len() > 1) {
        return rows;
    }
    parted_by(" {2,}")
}

/// A few tables have a row for each parameter, and a column for each example.
fn upright(rows: &[Row]) -> Vec<Row> {
    let is_name = pattern(r"\A[A-Za-z_]\w*\z");
    let named = rows.iter().filter(|row| is_name.is_match(&row.cells[0]) || row.is_result());
    let named = named.collect_vec();
    let column = |at: usize| named.iter().map(|row| row.cells[at].clone()).collect();
    match (named.iter().map(|row| row.cells.len()).all_equal_value(), rows.last()) {
        (Ok(width), Some(last)) if last.is_result() => {
            (0..width).map(|at| Row { line: last.line, cells: column(at) }).collect()
        }
        _ => rows.into(),
    }
}

/// The last of the cells is the answer.
fn example(name: Message, cells: &[&str]) -> Result<CaseFile> {
    let mut cells = cells.iter().map(|cell| without_thousands(with_quotes(cell))).collect_vec();
    let answer = cells.pop().map(Answer::Text);
    for cell in &cells {
        let values = Value::all_in(cell).context(name.clone())?;
        ensure!(values.len() == 1, say::not_one_value(name, format!("{cell:?}")));
    }
    Ok(CaseFile { name, input: Input::Text(cells.join(", ") + "\n"), answer })
}

fn names_a_result(cell: &str) -> bool {
    RESULT_NAMES.contains(&cell.trim_matches(['*', '_']).to_lowercase().as_str())
}

/// A list with a slip in it counts, so that it is an error.
fn is_value(cell: &str) -> bool {
    cell.starts_with(['[', '"'])
        || cell.chars().all(|own| own.is_ascii_digit() || "-−,.".contains(own))
        || Value::all_in(cell).is_ok()
}

/// Such as `아래 설명 참고`, which is no string that has lost its quotes.
fn is_a_sentence(cell: &str) -> bool {
    Value::all_in(cell).is_err()
        && pattern(r"(?i)[가-힣] | [가-힣]|참[고조]|생략|\bsee\b").is_match(cell)
}

/// Some tables give a string bare.
fn with_quotes(cell: &str) -> String {
    if is_value(cell) {
        return cell.into();
    }
    Value::Text(cell.into()).to_string()
}

/// The name in `캐시크기(cacheSize)`. It goes into source files, so it is never anything but a name.
fn parameter_name(cell: &str, number: usize) -> String {
    let found = pattern(r"[A-Za-z_]\w{0,63}").find(cell);
    found.map_or_else(|| format!("argument{number}"), |name| name.as_str().into())
}

/// A cell is one value, so `1,000` alone in one is a number.
fn without_thousands(cell: String) -> String {
    let is_number = pattern(r"\A[-−]?\d{1,3}(,\d{3})+(\.\d+)?\z").is_match(&cell);
    if is_number {
        return cell.replace(',', "");
    }
    cell
}

/// A blank line, or Markdown's fence or its line under the header.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "|-:`".contains(c))
}

/// No `separator` counts inside a string.
fn cells(line: &str, separator: &Regex) -> Vec<String> {
    let strings = lexemes(line).filter(|lexeme| lexeme.kind == LexemeKind::String).collect_vec();
    let mut gaps = separator.find_iter(line).map(|gap| gap.range()).collect_vec();
    gaps.retain(|gap| !strings.iter().any(|string| string.span.contains(&gap.start)));
    // Spaces after a comma only align the items of a list.
    gaps.retain(|gap| gap.len() == 1 || !line[..gap.start].ends_with([',', '[']));
    gaps.push(line.len()..line.len());

    let mut cells = Vec::new();
    let mut start = 0;
    for gap in gaps {
        let cell = line[start..gap.start].trim().trim_matches(['`', '\u{200B}']);
        if !cell.is_empty() {
            cells.push(cell.to_owned());
        }
        start = gap.end;
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<String>> {
        let cases = Table::pasted(Path::new("t"), text)?.unwrap().examples.into_iter();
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
            "s      n     반환값\n\"a |b\"   1,000  7",
            "| s | n | **return** |\n|:-:|---|---|\n| `\"a |b\"` | 1000 | 7 |",
        ] {
            assert_eq!(read(text).unwrap(), ["\"a |b\", 1000\n7"], "{text}");
        }
    }

    #[test]
    fn no_row_is_dropped_silently() {
        assert_eq!(read("n|result\n1|2\n입출력 예 2\nn|result\n3|4").unwrap(), ["1\n2", "3\n4"]);
        assert!(read("n|result\n1|2|3").unwrap_err().to_string().starts_with("t:2: the row has 3"));
        assert_eq!(read("n|result\n1|2\n하나 더\n3|4").unwrap(), ["1\n2", "3\n4"]);
        assert!(read("n|result\n1|2\n3\n4|5").unwrap_err().to_string().starts_with("t:3:"));
        assert!(read("n|result").unwrap_err().to_string().contains("has no rows"));
    }
}
