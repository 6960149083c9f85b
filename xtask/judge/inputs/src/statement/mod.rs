//! A problem's statement from Programmers: its examples, and the format that its limits describe.
//!
//! A page becomes the text that copying it would give, and `sections` finds the parts of that.
//! `items` reads each item of the limits by the table in `patterns`.

mod examples;
mod html;
mod items;
mod patterns;
mod references;
mod sections;
#[cfg(test)]
mod tests;
mod topics;
mod translation;

use std::path::Path;

use anyhow::{bail, ensure, Result};
use engine::Statement;
use runner::Site;
use support::{files, pattern, say};

use self::sections::Sections;
pub use self::translation::{translate, Translation};

const MAX_BYTES: u64 = 1 << 20;

pub fn read(path: &Path) -> Result<Statement> {
    ensure!(!is_too_large(path), say::statement_too_large(path));
    parse(path, &files::read(path)?)
}

/// Whether the file links to a problem on a site that we know, as a saved statement does.
pub fn has_a_sites_link(path: &Path) -> bool {
    let has_link = |text: String| {
        pattern(r"\[문제 링크\]\((\S+)\)").captures(&text).is_some_and(|found| {
            Site::of_link(&found[1]).is_some_and(|site| site.name == Site::PROGRAMMERS.name)
        })
    };
    !is_too_large(path) && files::read(path).is_ok_and(has_link)
}

/// The items of limits that were pasted on their own.
pub fn items_in(text: &str) -> Vec<String> {
    sections::items_in(text.lines())
}

fn is_too_large(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.len() > MAX_BYTES)
}

fn parse(path: &Path, source: &str) -> Result<Statement> {
    let is_html = pattern(r"(?i)</(table|li|p)>").is_match(source);
    let text = if is_html { html::as_text(source) } else { source.replace('\u{A0}', " ") };
    let sections = Sections::of(&text);
    let Some(table) = examples::read(&sections.examples)? else {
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
