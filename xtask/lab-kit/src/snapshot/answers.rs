//! Holding a solution to its samples' answers, which no blessing can change.

use std::fs;
use std::path::Path;

use super::all_samples;
use super::binary::Binary;
use crate::protocol::{Case, Request, REPLY_MARK};
use crate::samples;

/// `verify` sets this variable. It judges the samples itself, and would report each twice.
pub const CHECKED_BY_CALLER: &str = "GRID_ANSWERS_CHECKED";

pub(super) fn check(binary: &Binary) {
    if std::env::var_os(CHECKED_BY_CALLER).is_some() {
        return;
    }
    let tolerance = tolerance();
    let mut wrong = Vec::new();
    for sample in all_samples() {
        let Some(answer) = &sample.answer else { continue };
        let input = samples::read(&sample.input).expect("the sample should be readable");
        let expected =
            text::trimmed(&samples::read(answer).expect("the answer should be readable"));
        let mut actual = binary.run(&input, &[]).answer;
        if !text::same_lines(&expected, &actual, tolerance) {
            // A solution need read only what a judge writes.
            if let Some(tidy) = tidied(binary, &input) {
                actual = binary.run(&tidy, &[]).answer;
            }
        }
        if !text::same_lines(&expected, &actual, tolerance) {
            wrong.push(format!("{}: expected {expected:.60?}, found {actual:.60?}", sample.name));
        }
    }
    if !wrong.is_empty() && has_checker() {
        return eprintln!(
            "Only `cargo xtask verify` asks the checker about:\n{}",
            wrong.join("\n")
        );
    }
    assert!(wrong.is_empty(), "main.rs gets these samples wrong:\n{}", wrong.join("\n"));
}

/// As the crate's lab would write it.
fn tidied(binary: &Binary, input: &str) -> Option<String> {
    let request = Request::Solve { input: input.into() }.to_line();
    let printed = binary.lab()?.run(&request, &[]).answer;
    let (_, reply) = printed.rsplit_once(REPLY_MARK)?;
    Some(serde_json::from_str::<Case>(reply).ok()?.input)
}

/// From the crate's manifest. A TOML parser would be built by every first `verify`.
fn tolerance() -> Option<f64> {
    let manifest = samples::read(Path::new("Cargo.toml")).ok()?;
    let code = manifest.lines().filter_map(|line| line.split('#').next());
    code.flat_map(|line| line.split([',', '{', '}'])).find_map(|entry| {
        let (key, value) = entry.split_once('=')?;
        key.trim().ends_with("tolerance").then(|| value.trim().replace('_', "").parse().ok())?
    })
}

fn has_checker() -> bool {
    let mut files = fs::read_dir(".").into_iter().flatten().flatten();
    files.any(|file| file.file_name().to_string_lossy().to_lowercase().starts_with("checker."))
}
