//! A problem's statement from Programmers: its examples, and the format that its limits describe.
//!
//! A page becomes the text that copying it would give, and `sections` finds the parts of that.
//! Each item of the limits is split into `tokens`, of which the `grammar` makes facts.

mod grammar;
mod html;
mod names;
mod predicates;
mod sections;
mod terms;
#[cfg(test)]
mod tests;
mod tokens;
mod translation;

use std::path::Path;

use anyhow::{bail, ensure, Result};
use engine::case_files::Table;
use engine::Statement;
use support::{files, pattern, say};

use self::sections::Sections;
pub use self::translation::{translate, Translation, Unread};

const MAX_BYTES: u64 = 1 << 20;

pub fn read(path: &Path) -> Result<Statement> {
    let is_too_large = path.metadata().is_ok_and(|file| file.len() > MAX_BYTES);
    ensure!(!is_too_large, say::statement_too_large(path));
    parse(path, &files::read(path)?)
}

/// The items of limits that were pasted on their own.
pub fn items_in(text: &str) -> Vec<String> {
    sections::items_in(text.lines())
}

fn parse(path: &Path, source: &str) -> Result<Statement> {
    let is_html = pattern(r"(?i)</(table|li|p|sup)>").is_match(source);
    let text = if is_html { html::as_text(source) } else { source.replace('\u{A0}', " ") };
    let sections = Sections::of(&text);
    let Some(table) = Table::read(&sections.examples, |_, row| say::example_number(row))? else {
        if pattern(r"\bSQL\b|\bSELECT\b").is_match(&text) {
            bail!(say::statement_is_sql(path));
        }
        bail!(say::statement_has_no_examples(path));
    };
    let link = pattern(r"https://(?:school\.)?programmers\.co\.kr/learn/courses/\d+/lessons/\d+")
        .find(source);
    Ok(Statement {
        title: title_in(source),
        link: link.map(|link| link.as_str().into()),
        parameters: table.parameters,
        examples: table.examples,
        warnings: table.warnings,
        prose: sections.prose.join("\n"),
        items: sections::items_in(sections.limits),
    })
}

/// From BaekjoonHub's first line, or from a page's own title.
fn title_in(source: &str) -> Option<String> {
    let found = pattern(
        r"\A# (?:\[[^\]\n]*\] )?(.+?)(?: - \d+)?\s*\n|<title>(?:코딩테스트 연습 - )?([^<|]+)",
    )
    .captures(source)?;
    Some(html::as_text(found.get(1).or(found.get(2))?.as_str()).trim().into())
}
