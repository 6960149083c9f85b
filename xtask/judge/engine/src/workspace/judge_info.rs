//! `[package.metadata.judge]`.

use serde_json::Value;
use support::{say, Message};

const FIELDS: &str =
    "title, url, time-limit-ms, memory-limit-mb, own-limits, function-call, tolerance, crates";

#[derive(Clone, Debug)]
pub struct JudgeInfo {
    pub title: String,
    pub url: String,
    pub time_limit_ms: u32,
    pub memory_limit_mb: u32,
    /// The limits are ours, for want of the judge's.
    pub own_limits: bool,
    /// The judge calls `solution(m, n, board)` instead of feeding stdin.
    pub function_call: bool,
    /// The absolute or relative error that a number in an answer may have.
    pub tolerance: Option<f64>,
    /// The crates.io crates that the judge provides.
    pub crates: Vec<String>,
}

impl Default for JudgeInfo {
    fn default() -> Self {
        Self {
            title: String::new(),
            url: String::new(),
            time_limit_ms: 1000,
            memory_limit_mb: 256,
            own_limits: false,
            function_call: false,
            tolerance: None,
            crates: Vec::new(),
        }
    }
}

impl JudgeInfo {
    pub fn parse(table: &Value) -> Result<Self, Message> {
        let mut info = Self::default();
        if table.is_null() {
            return Ok(info);
        }
        let table = table
            .as_object()
            .ok_or_else(|| say::wrong_type("judge", table.to_string(), "{ ... }"))?;
        for (key, value) in table {
            let expected = |example: &str| say::wrong_type(key, value.to_string(), example);
            let text = value.as_str().map(String::from).ok_or_else(|| expected("\"text\""));
            let switch = value.as_bool().ok_or_else(|| expected("true"));
            let limit = value.as_u64().and_then(|limit| limit.try_into().ok());
            let limit = limit.ok_or_else(|| expected("1000"));
            match key.as_str() {
                "title" => info.title = text?,
                "url" => info.url = text?,
                "time-limit-ms" => info.time_limit_ms = limit?,
                "memory-limit-mb" => info.memory_limit_mb = limit?,
                "own-limits" => info.own_limits = switch?,
                "function-call" => info.function_call = switch?,
                "tolerance" => {
                    let error = value.as_f64().filter(|&error| error >= 0.0);
                    info.tolerance = Some(error.ok_or_else(|| expected("1e-6"))?);
                }
                "crates" => {
                    info.crates = names(value).ok_or_else(|| expected("[\"itertools\"]"))?
                }
                _ => return Err(say::unknown_field(key, FIELDS)),
            }
        }
        Ok(info)
    }
}

fn names(list: &Value) -> Option<Vec<String>> {
    list.as_array()?.iter().map(|name| name.as_str().map(String::from)).collect()
}
