//! A problem as the Competitive Companion browser extension describes it.

use anyhow::{ensure, Context, Result};
use serde::Deserialize;

use engine::workspace::JudgeInfo;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Statement {
    pub name: String,
    pub url: Option<String>,
    /// In milliseconds. Some sites give fractions, or nothing.
    pub time_limit: Option<f64>,
    /// In MB.
    pub memory_limit: Option<f64>,
    /// The name and text of each further file of the problem.
    #[serde(skip)]
    pub files: Vec<(String, String)>,
    /// The limits are a guess, whatever their values.
    #[serde(skip)]
    pub has_own_limits: bool,
    pub tests: Vec<Test>,
    /// The problems of a contest come one by one, each with this.
    pub batch: Option<Batch>,
    interactive: Option<bool>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Batch {
    id: String,
    pub size: usize,
}

#[derive(Deserialize)]
pub struct Test {
    pub input: String,
    pub output: String,
}

#[derive(Deserialize)]
struct Stream {
    r#type: String,
}

impl Statement {
    pub fn blank(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn parse(json: &str) -> Result<Self> {
        let statement: Self = serde_json::from_str(json)
            .context("this is not a problem in Competitive Companion's JSON")?;
        for (field, limit) in
            [("timeLimit", statement.time_limit), ("memoryLimit", statement.memory_limit)]
        {
            let value = limit.unwrap_or(0.0);
            ensure!((0.0..1e9).contains(&value), "{field} is {value}, expected 0 to a billion");
        }
        Ok(statement)
    }

    pub fn supported(self) -> Result<Self> {
        ensure!(
            self.interactive != Some(true),
            "{:?} is interactive; only problems with fixed input work here",
            self.name
        );
        let is = |stream: &Option<Stream>, usual: &str| {
            stream.as_ref().is_none_or(|stream| stream.r#type == usual)
        };
        ensure!(
            is(&self.input, "stdin") && is(&self.output, "stdout"),
            "{:?} reads or writes files; only problems on stdin and stdout work here",
            self.name
        );
        Ok(self)
    }

    pub fn has_limits(&self) -> bool {
        !self.has_own_limits && self.time_limit > Some(0.0) && self.memory_limit > Some(0.0)
    }

    pub fn time_limit_ms(&self) -> i64 {
        or_usual(self.time_limit, JudgeInfo::default().time_limit_ms)
    }

    pub fn memory_limit_mb(&self) -> i64 {
        or_usual(self.memory_limit, JudgeInfo::default().memory_limit_mb)
    }
}

fn or_usual(limit: Option<f64>, usual: u32) -> i64 {
    limit.filter(|&limit| limit > 0.0).map_or(usual.into(), |limit| limit.ceil() as i64)
}
