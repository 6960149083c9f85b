//! The shape of a problem's input, inferred from its samples, and what that makes possible: a
//! format, facts for clues, and one case out of several.
//!
//! Only [`split`] runs a program. Nothing here writes a file or prints.

mod arguments;
mod blocks;
mod facts;
mod format;
mod grammar;
mod infer;
mod rules;
pub mod split;
#[cfg(test)]
mod tests;
mod values;

use self::grammar::{Grammar, Record};
use self::rules::Part;

/// A longer sample adds time and little else.
pub const MAX_SAMPLE_BYTES: usize = 32 << 10;
const MAX_SAMPLES: usize = 24;

pub struct Sample {
    pub input: String,
    pub answer: Option<String>,
}

/// How an input is laid out, and all that holds in every sample.
#[derive(Clone, Debug)]
pub struct Shape {
    grammar: Grammar,
    /// One for each block of the grammar.
    parts: Vec<Part>,
}

impl Shape {
    /// `None` if no one shape fits all the samples. A function's samples `are_arguments`.
    pub fn infer(samples: &[Sample], are_arguments: bool) -> Option<Self> {
        let mut samples: Vec<&Sample> =
            samples.iter().filter(|sample| sample.input.len() <= MAX_SAMPLE_BYTES).collect();
        samples.truncate(MAX_SAMPLES);
        let grammar =
            if are_arguments { arguments::grammar(&samples)? } else { infer::grammar(&samples)? };
        let mut records: Vec<Record> = Vec::new();
        for sample in &samples {
            records.extend(grammar.read(&sample.input)?);
        }
        Some(Self { parts: rules::infer(&grammar, &records)?, grammar })
    }
}
