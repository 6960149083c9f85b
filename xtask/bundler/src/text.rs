//! Source text that remembers, through every edit, which file and line each line came from.

use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use anyhow::{anyhow, Error, Result};
use itertools::Itertools;
use proc_macro2::TokenStream;

use crate::tokens;
use support::layout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourcePlace {
    file: Arc<Path>,
    line: usize,
}

impl SourcePlace {
    pub fn file(&self) -> &Path {
        &self.file
    }
}

impl fmt::Display for SourcePlace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", layout::path(&self.file), self.line)
    }
}

#[derive(Clone, Debug)]
pub struct Text {
    text: String,
    /// One for each line, the one after the last line end included.
    origins: Vec<SourcePlace>,
}

pub struct Splice {
    range: Range<usize>,
    with: String,
    /// Of the lines that `with` starts. Without any, they belong to the line that is edited.
    origins: Vec<SourcePlace>,
}

impl Splice {
    pub fn replace(range: Range<usize>, with: impl Into<String>) -> Self {
        Self { range, with: with.into(), origins: Vec::new() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::replace(at..at, text)
    }

    /// Puts `opening`, then `body` on lines of its own, then `closing`.
    pub fn enclose(
        range: Range<usize>,
        opening: &str,
        body: &Text,
        closing: &str,
        line: &SourcePlace,
    ) -> Self {
        let repeated = |text: &str| vec![line.clone(); text.matches('\n').count()];
        let lines = body.text.trim_end();
        let body_origins = &body.origins[..=lines.matches('\n').count()];
        let origins =
            [&repeated(opening), body_origins, &repeated(closing), std::slice::from_ref(line)]
                .concat();
        Self { range, with: format!("{opening}\n{lines}\n{closing}"), origins }
    }
}

impl Text {
    /// Like rustc, drops a BOM and a shebang line and reads CRLF as LF.
    pub fn read(path: &Path) -> Result<Self> {
        let text = std::fs::read_to_string(path)
            .map_err(|e| anyhow!("cannot read {}: {e}", layout::path(path)))?;
        let mut text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        if text.starts_with("#!/") {
            text.drain(..text.find('\n').unwrap_or(text.len()));
        }
        if !text.ends_with('\n') {
            text.push('\n');
        }
        let file: Arc<Path> = path.into();
        let origins = (1..=text.split('\n').count())
            .map(|line| SourcePlace { file: file.clone(), line })
            .collect();
        Ok(Self { text, origins })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn origin(&self, offset: usize) -> &SourcePlace {
        &self.origins[self.text[..offset].matches('\n').count()]
    }

    /// The files that its lines came from.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.origins.iter().map(SourcePlace::file).dedup()
    }

    pub fn has_line_from(&self, origin: &SourcePlace) -> bool {
        self.origins.contains(origin)
    }

    pub fn error(&self, offset: usize, message: impl fmt::Display) -> Error {
        anyhow!("{}: {message}", self.origin(offset))
    }

    pub fn syntax(&self) -> Result<syn::File> {
        syn::parse2(self.tokens()?)
            .map_err(|error| self.error(error.span().byte_range().start, error))
    }

    pub fn tokens(&self) -> Result<TokenStream> {
        self.text.parse().map_err(|error: proc_macro2::LexError| {
            self.error(
                error.span().byte_range().start,
                "this is not valid Rust; is a bracket or quote unmatched?",
            )
        })
    }

    /// The spaces with which the line around `offset` starts.
    pub fn indentation(&self, offset: usize) -> &str {
        let line = &self.text[self.line_start(offset)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |at| at + 1)
    }

    /// An edit that lies within an earlier or a larger one is dropped.
    pub fn edited(&self, edits: Vec<Splice>) -> Self {
        let mut new = Self { text: String::new(), origins: vec![self.origins[0].clone()] };
        let mut copied = 0;
        let mut line = 0;
        let end = Splice::insert(self.text.len(), "");
        for Splice { range, with, origins } in edits.into_iter().chain([end]).sorted_by_key(order) {
            if range.start < copied && range.end <= copied {
                continue;
            }
            let start = range.start.max(copied);
            let kept = self.text[copied..start].matches('\n').count();
            new.text.push_str(&self.text[copied..start]);
            new.origins.extend_from_slice(&self.origins[line + 1..=line + kept]);
            line += kept;

            new.text.push_str(&with);
            let own = std::iter::repeat(self.origins[line].clone());
            new.origins.extend(origins.into_iter().chain(own).take(with.matches('\n').count()));
            line += self.text[start..range.end].matches('\n').count();
            if new.text.is_empty() || new.text.ends_with('\n') {
                // The line that follows whole deleted lines keeps its own origin.
                new.origins.pop();
                new.origins.push(self.origins[line].clone());
            }
            copied = range.end;
        }
        new
    }

    /// Every line moved to the right, except those inside a literal.
    pub fn indented(&self, by: &str) -> Result<Self> {
        let lines = self
            .code_lines()?
            .into_iter()
            .filter(|line| !self.text[line.clone()].trim().is_empty());
        Ok(self.edited(lines.map(|line| Splice::insert(line.start, by)).collect()))
    }

    /// Without the blank lines that deletions leave doubled, or at the edge of a block.
    pub fn tidied(&self) -> Result<Self> {
        let is_surplus = |line: &Range<usize>| {
            let before = &self.text[..line.start];
            let after = &self.text[line.end..];
            let next = after.lines().next().unwrap_or("").trim();
            self.text[line.clone()].trim().is_empty()
                && (before.trim().is_empty()
                    || before.trim_end().ends_with('{')
                    || next.is_empty()
                    || next.starts_with('}'))
        };
        let surplus = self.code_lines()?.into_iter().filter(is_surplus);
        Ok(self.edited(surplus.map(|line| Splice::replace(line, "")).collect()))
    }

    /// The lines that do not start inside a literal.
    fn code_lines(&self) -> Result<Vec<Range<usize>>> {
        let mut literals = tokens::ranges(self.tokens()?);
        literals.retain(|token| self.text[token.clone()].contains('\n'));
        let starts = [0].into_iter().chain(self.text.match_indices('\n').map(|(at, _)| at + 1));
        let is_code = |line: &Range<usize>| {
            !literals.iter().any(|token| token.start < line.start && line.start < token.end)
        };
        Ok(starts.tuple_windows().map(|(start, end)| start..end).filter(is_code).collect())
    }
}

fn order(edit: &Splice) -> (usize, bool, usize) {
    (edit.range.start, !edit.range.is_empty(), usize::MAX - edit.range.end)
}
