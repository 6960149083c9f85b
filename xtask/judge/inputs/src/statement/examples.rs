//! The table of examples, whose header names the parameters.

use anyhow::Result;
use engine::case_files::{self, CaseFile};
use itertools::Itertools;
use runner::value::Value;
use support::{pattern, say};

/// These columns number or explain the rows.
const ASIDES: [&str; 6] = ["#", "no", "예제", "번호", "설명", "비고"];

pub struct Table {
    pub parameters: Vec<String>,
    pub examples: Vec<CaseFile>,
}

/// `None` if the lines hold no table with an argument and a result.
pub fn read(lines: &[&str]) -> Result<Option<Table>> {
    let is_rule = |line: &str| line.chars().all(|own| "|-: ".contains(own));
    let rows =
        lines.iter().filter(|line| !is_rule(line)).map(|line| case_files::cells_of_row(line));
    let rows = rows.collect_vec();
    let tables = rows
        .split(|cells| cells.len() < 2)
        .flat_map(|table| table.split_inclusive(|row| is_a_result(row)))
        .map(|table| upright(table.into()))
        .collect_vec();
    let Some(header) = tables.first().map(|table| &table[0]) else { return Ok(None) };
    // A table with another header explains an example.
    let body = tables.iter().filter(|table| table[0] == *header).flatten();
    let columns = header.iter().positions(|name| !ASIDES.contains(&name.as_str())).collect_vec();
    let [arguments @ .., _] = &columns[..] else { return Ok(None) };

    let mut examples = Vec::new();
    for (number, row) in (1_usize..).zip(body.filter(|&row| row != header)) {
        let mut cells = row.clone();
        if row.len() == header.len() {
            cells = columns.iter().map(|&column| with_quotes(&row[column])).collect();
        }
        examples.push(case_files::example(say::example_number(number), cells, columns.len())?);
    }
    let parameters =
        (1..).zip(arguments).map(|(number, &column)| parameter_name(&header[column], number));
    let is_table = !examples.is_empty() && !arguments.is_empty();
    Ok(is_table.then(|| Table { parameters: parameters.collect(), examples }))
}

/// A few tables have a row for each parameter, and a column for each example.
fn upright(rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let is_name = pattern(r"\A[A-Za-z_]\w*\z");
    let ends_in_result = rows.last().is_some_and(|row| is_a_result(row));
    let named =
        rows.iter().filter(|row| is_name.is_match(&row[0]) || is_a_result(row)).collect_vec();
    match named.iter().map(|row| row.len()).all_equal_value() {
        Ok(width) if ends_in_result => {
            (0..width).map(|column| named.iter().map(|row| row[column].clone()).collect()).collect()
        }
        _ => rows,
    }
}

/// Whether it is the last row of such a table.
fn is_a_result(row: &[String]) -> bool {
    ["answer", "result", "return", "출력", "결과"].contains(&row[0].as_str())
}

/// Some tables give a string bare. A list with a slip in it stays as it is, to be an error.
fn with_quotes(cell: &str) -> String {
    let is_value = Value::all_in(cell).is_ok()
        || cell.starts_with(['[', '"'])
        || pattern(r"\A[-−]?[\d,.]+\z").is_match(cell);
    if is_value {
        cell.into()
    } else {
        Value::Text(cell.into()).to_string()
    }
}

/// The name in `캐시크기(cacheSize)`. It goes into source files, so it is never anything but a name.
fn parameter_name(cell: &str, number: usize) -> String {
    let found = pattern(r"[A-Za-z_]\w{0,63}").find(cell);
    found.map_or_else(|| format!("argument{number}"), |name| name.as_str().into())
}
