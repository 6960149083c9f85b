//! A format, inferred from a problem's samples. Each constant in it is marked as a guess.
//!
//! First comes a layout that reads every sample. Then each field gets the kind, the bounds and the
//! rules that hold in all of them, and last its name.

mod arguments;
mod candidates;
pub mod facts;
mod layout;
mod names;
mod rules;
mod shapes;
pub mod split;
#[cfg(test)]
mod tests;
mod values;

use itertools::Itertools;

pub use self::shapes::keep_shaped_words;
use crate::format::Format;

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

/// `None` if no one layout fits all the samples, or the bounds leave no room for an input.
pub fn format(samples: &[Sample], passing: Passing) -> Option<Format> {
    let short = samples.iter().filter(|sample| sample.input.len() <= MAX_SAMPLE_BYTES);
    let samples = short.take(MAX_SAMPLES).collect_vec();
    let (mut format, texts, parameters) = match passing {
        Passing::Stdin => (layout::cheapest(&samples)?, Vec::new(), &[][..]),
        Passing::Arguments(parameters) => {
            let (format, texts) = arguments::layout(&samples)?;
            (format, texts, parameters)
        }
    };
    let mut readings = Vec::new();
    for sample in &samples {
        readings.extend(format.readings(&sample.input).ok()?);
    }
    rules::infer(&mut format, &readings, &texts)?;
    arguments::merge_equal_sizes(&mut format);

    // It goes through its text, so that the file that the user edits says all that it does.
    let named =
        |parameters: &[String]| names::given(format.clone(), parameters).to_string().parse();
    named(parameters).or_else(|_| named(&[])).ok()
}
