//! Counting the cases that were run, a failing one included.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

use messages::layout::clipped;
use messages::Message;
use runner::{Memory, Run};

use crate::{Case, Origin, Sources, Warning};

/// With fewer inputs than this, their likeness says nothing.
const MIN_RUNS: usize = 10;

#[derive(Default)]
pub struct Tally {
    pub earlier: usize,
    pub from_files: usize,
    pub generated: usize,
    /// Guesses that were illegal, or that the trusted solution failed on.
    pub dropped: usize,
    /// How many ran in a fresh process. The time and the memory are of those.
    pub fresh: usize,
    pub slowest: Option<Slowest>,
    pub memory: Memory,
    /// Why the generated inputs ended early, if they did.
    pub(crate) cut_short: Option<Warning>,
    /// By the number of the generator.
    variety: BTreeMap<usize, Variety>,
    /// How often a generator's inputs had each answer.
    answers: HashMap<Summary, usize>,
}

pub struct Slowest {
    pub time: Duration,
    pub case: Message,
}

#[derive(Default)]
struct Variety {
    runs: usize,
    inputs: HashSet<String>,
}

/// Stands for a text that is let go. Our own memory is the floor of what can be measured.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Summary {
    fingerprint: String,
    start: String,
}

/// What is kept of one case.
#[derive(Clone)]
pub(crate) struct Receipt {
    origin: Origin,
    input: String,
    answer: Summary,
    pub bytes: usize,
}

impl Receipt {
    pub fn of(case: &Case) -> Self {
        let first_line = case.answer.lines().next().unwrap_or("");
        Self {
            origin: case.origin.clone(),
            input: text::fingerprint(case.input.as_bytes()),
            answer: Summary {
                fingerprint: text::fingerprint(case.answer.as_bytes()),
                start: clipped(first_line, 24),
            },
            bytes: case.bytes(),
        }
    }
}

impl Tally {
    pub fn cases(&self) -> usize {
        self.earlier + self.from_files + self.generated
    }

    pub(crate) fn count(&mut self, receipt: Receipt) {
        match receipt.origin {
            Origin::Earlier { .. } => self.earlier += 1,
            Origin::AnswerFile | Origin::InputFile => self.from_files += 1,
            _ => self.generated += 1,
        }
        if let Origin::Generator { index, .. } = receipt.origin {
            let variety = self.variety.entry(index).or_default();
            variety.runs += 1;
            variety.inputs.insert(receipt.input);
            *self.answers.entry(receipt.answer).or_default() += 1;
        }
    }

    pub(crate) fn measure(&mut self, run: &Run, case: Message) {
        self.fresh += 1;
        self.memory = self.memory.or_higher(run.memory);
        if self.slowest.as_ref().is_none_or(|slowest| run.time > slowest.time) {
            self.slowest = Some(Slowest { time: run.time, case });
        }
    }

    /// What makes the generated inputs prove less than their number suggests.
    pub fn warnings(&self, sources: &Sources, has_passed: bool) -> Vec<Warning> {
        let mut warnings = Vec::from_iter(self.cut_short.clone());
        if self.dropped > 0 {
            warnings
                .push(Warning::Dropped { count: self.dropped, all: self.dropped + self.generated });
        }
        let mut has_few_inputs = false;
        for (&index, Variety { runs, inputs }) in &self.variety {
            let distinct = inputs.len();
            if *runs >= MIN_RUNS && (distinct <= 3 || has_passed && 10 * distinct <= *runs) {
                let generator = sources.generator_name(index).clone();
                warnings.push(Warning::FewInputs { generator, distinct, runs: *runs });
                has_few_inputs = distinct == 1;
            }
        }
        let all: usize = self.answers.values().sum();
        if let Some((answer, &count)) = self.answers.iter().max_by_key(|(_, &count)| count) {
            if has_passed && !has_few_inputs && all >= MIN_RUNS && 10 * count >= 9 * all {
                warnings.push(Warning::OneAnswer {
                    answer: format!("{:?}", answer.start),
                    count,
                    all,
                });
            }
        }
        warnings
    }
}
