//! Cutting the answer to several cases into a part for each.

use support::pattern;

pub const LABEL: &str = r"\A(#|(?i:case|test|test case|scenario|problem|data set) #?)(\d+)\b";

/// An answer, case by case.
pub struct Parts {
    pub texts: Vec<String>,
    /// Each starts with its number, as in `#3` or `Case #3:`.
    pub is_labelled: bool,
}

/// `None` unless there is a part for each of `count` cases.
pub fn parts(answer: &str, count: usize) -> Option<Parts> {
    let mut texts: Vec<String> = Vec::new();
    let label = pattern(LABEL);
    for line in answer.trim_end().lines() {
        let number = label.captures(line).and_then(|found| found[2].parse::<usize>().ok());
        let is_next = number == Some(texts.len() + 1);
        match texts.last_mut() {
            _ if is_next => texts.push(line.into()),
            Some(text) => *text += &format!("\n{line}"),
            None => break,
        }
    }
    let is_labelled = !texts.is_empty();
    if !is_labelled {
        texts = answer.trim_end().lines().map(String::from).collect();
    }
    (texts.len() == count).then_some(Parts { texts, is_labelled })
}
