//! A format, inferred from a problem's samples. Each constant in it is marked as a guess.
//!
//! First comes a layout that reads every sample. Then each field gets the kind, the bounds and the
//! rules that hold in all of them, and last its name.

mod arguments;
mod candidates;
mod layout;
mod names;
mod parts;
mod rules;
mod shapes;
pub mod split;
#[cfg(test)]
mod tests;
mod values;

use itertools::Itertools;

pub use self::shapes::keep_shaped_words;
use crate::format::{FieldId, Format};

/// A longer sample adds time and little else.
pub const MAX_SAMPLE_BYTES: usize = 32 << 10;
const MAX_SAMPLES: usize = 24;

#[derive(Clone)]
pub struct Sample {
    pub input: String,
    pub answer: Option<String>,
}

/// How the samples are given to a program.
#[derive(Clone, Copy)]
pub enum Passing<'a> {
    Stdin,
    /// To a function with these parameters, after which the fields are named if there are any.
    Arguments(&'a [String]),
}

/// What a statement says of an argument, where its examples could be read in two ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Any,
    /// Its lists are rows of any length, and not records.
    Rows,
    /// Its strings are words, and not the rows of a board.
    Words,
    /// It is a list whose every place has limits of its own.
    Places,
}

/// `None` if no one layout fits all the samples, or the bounds leave no room for an input.
pub fn format(samples: &[Sample], passing: Passing) -> Option<Format> {
    let samples = short_ones(samples);
    let (mut format, parameters) = match passing {
        Passing::Stdin => (with_rules(layout::cheapest(&samples)?, &samples, &[])?, &[][..]),
        Passing::Arguments(parameters) => {
            let (format, texts) = arguments::layout(&samples, &[])?;
            (with_rules(format, &samples, &texts)?, parameters)
        }
    };
    arguments::merge_equal_sizes(&mut format);
    named(&format, parameters)
}

/// Each list keeps a size of its own, for a statement to bound. `shapes` has one for each parameter.
pub(crate) fn of_arguments(
    samples: &[Sample],
    parameters: &[String],
    shapes: &[Shape],
) -> Option<Format> {
    let samples = short_ones(samples);
    let (format, texts) = arguments::layout(&samples, shapes)?;
    named(&with_rules(format, &samples, &texts)?, parameters)
}

fn short_ones(samples: &[Sample]) -> Vec<&Sample> {
    samples
        .iter()
        .filter(|sample| sample.input.len() <= MAX_SAMPLE_BYTES)
        .take(MAX_SAMPLES)
        .collect_vec()
}

fn with_rules(mut format: Format, samples: &[&Sample], texts: &[FieldId]) -> Option<Format> {
    let mut readings = Vec::new();
    for sample in samples {
        readings.extend(format.readings(&sample.input).ok()?);
    }
    rules::infer(&mut format, &readings, texts)?;
    Some(format)
}

/// It goes through its text, so that the file that the user edits says all that it does.
fn named(format: &Format, parameters: &[String]) -> Option<Format> {
    let with = |parameters: &[String]| names::given(format.clone(), parameters).to_string().parse();
    with(parameters).or_else(|_| with(&[])).ok()
}
