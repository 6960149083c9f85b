//! The log of a watched program, as `runner/drivers/judge_watch.py` writes it.

use itertools::Itertools;
use lab_kit::trace::Entry;
use messages::layout::clipped;
use messages::say;
use serde_json::Value;

const MAX_CODE_WIDTH: usize = 80;

pub struct Log(Vec<Change>);

struct Change {
    name: String,
    line: usize,
    variables: String,
    /// Of the changes so far, logged or not.
    count: usize,
    board: Option<Vec<Vec<String>>>,
    text: String,
}

impl Log {
    /// A program that was killed may leave half a line.
    pub fn parse(log: &str) -> Self {
        Self(log.lines().filter_map(Change::parse).collect())
    }

    /// Of the variables that got a value.
    pub fn names(&self) -> Vec<&str> {
        self.0.iter().map(|change| change.name.as_str()).unique().collect()
    }

    pub fn logged(&self) -> usize {
        self.0.len()
    }

    pub fn changes(&self) -> usize {
        self.0.last().map_or(0, |change| change.count)
    }

    pub(crate) fn lines(&self) -> Vec<usize> {
        self.0.iter().map(|change| change.line).collect()
    }

    pub(crate) fn entries(&self, source: &str) -> Vec<Entry<'_>> {
        let code = source.lines().collect_vec();
        self.0
            .iter()
            .map(|change| change.entry(code.get(change.line.wrapping_sub(1)).unwrap_or(&"")))
            .collect()
    }
}

impl Change {
    fn parse(line: &str) -> Option<Self> {
        let mut fields: Value = serde_json::from_str(line).ok()?;
        Some(Self {
            name: fields["name"].as_str()?.into(),
            line: fields["line"].as_u64()? as usize,
            variables: fields["variables"].as_str()?.into(),
            count: fields["count"].as_u64()? as usize,
            text: fields["text"].as_str()?.into(),
            board: serde_json::from_value(fields["board"].take()).ok()?,
        })
    }

    fn entry(&self, code: &str) -> Entry<'_> {
        let variables = if self.variables.is_empty() {
            String::new()
        } else {
            format!("  ({})", self.variables)
        };
        let rows = self.board.iter().flatten();
        Entry {
            caption: say::watched_step(
                &self.name,
                self.line,
                clipped(code.trim(), MAX_CODE_WIDTH),
                variables,
            )
            .to_string(),
            board: rows.map(|row| row.iter().map(String::as_str).collect()).collect(),
            note: if self.board.is_some() {
                String::new()
            } else {
                format!("{} = {}", self.name, self.text)
            },
            series: &self.name,
        }
    }
}
