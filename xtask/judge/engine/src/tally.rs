//! Counting the cases that were run, a failing one included.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

use runner::{Memory, Run};
use support::layout::clipped;
use support::{say, Message};

use crate::sources::Dropped;
use crate::{Case, Dimension, Extreme, Origin, SetAside, Sources};

/// With fewer inputs than this, their likeness says nothing.
const MIN_RUNS: usize = 10;

#[derive(Default)]
pub struct Tally {
    pub earlier: usize,
    pub from_files: usize,
    pub generated: usize,
    pub extremes: usize,
    /// Of all those, how many had no answer to hold the program's to.
    pub unchecked: usize,
    pub largest: Largest,
    /// The highest that each size has been.
    pub sizes: Vec<Dimension>,
    /// Whether a lab's inputs at the statement's limits have run.
    pub has_lab_extremes: bool,
    /// Guesses that were illegal, or that the trusted solution failed on.
    pub dropped: usize,
    /// Those that were dropped before the program ran, each with its reason.
    pub(crate) dropped_extremes: Vec<Dropped>,
    pub set_aside: Vec<SetAside>,
    /// One for each extreme input that the trusted solution has answered.
    pub races: Vec<Race>,
    /// How many ran in a fresh process. The time and the memory are of those.
    pub fresh: usize,
    pub slowest: Option<Slowest>,
    pub memory: Memory,
    /// Why inputs ended early, if they did.
    pub(crate) warnings: Vec<Message>,
    checked: HashSet<String>,
    /// By the number of the generator.
    variety: BTreeMap<usize, Variety>,
    /// How often a generator's inputs had each answer.
    answers: HashMap<Summary, usize>,
}

/// The longest input.
#[derive(Clone, Default)]
pub struct Largest {
    pub bytes: usize,
    pub first_line: String,
}

/// The times of a program and of the trusted solution on one input.
pub struct Race {
    pub case: Message,
    pub own: Duration,
    pub trusted: Duration,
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
    size: Largest,
    answer: Option<Summary>,
    pub bytes: usize,
}

impl Receipt {
    pub fn extreme(&self) -> Option<&Extreme> {
        match &self.origin {
            Origin::Extreme(extreme) => Some(extreme),
            _ => None,
        }
    }
    pub fn of(case: &Case) -> Self {
        Self {
            origin: case.origin.clone(),
            input: text::fingerprint(case.input.as_bytes()),
            size: Largest { bytes: case.input.len(), first_line: start_of(&case.input) },
            answer: case.answer.as_ref().map(|answer| Summary {
                fingerprint: text::fingerprint(answer.as_bytes()),
                start: start_of(answer),
            }),
            bytes: case.bytes(),
        }
    }
}

fn start_of(text: &str) -> String {
    clipped(text.lines().next().unwrap_or(""), 24)
}

impl Tally {
    pub fn cases(&self) -> usize {
        self.earlier + self.from_files + self.generated + self.extremes
    }

    pub fn all_dropped(&self) -> usize {
        self.dropped + self.dropped_extremes.len() + self.set_aside.len()
    }

    /// How many different inputs had an answer to compare with.
    pub fn checked_inputs(&self) -> usize {
        self.checked.len()
    }

    pub(crate) fn has_reached_every_limit(&self) -> bool {
        !self.sizes.is_empty() && !self.sizes.iter().any(Dimension::is_short)
    }

    pub(crate) fn time(&mut self, extreme: &Extreme, own: Duration) {
        if let Some(trusted) = extreme.trusted_time {
            self.races.push(Race { case: extreme.name.clone(), own, trusted });
        }
    }

    pub(crate) fn count(&mut self, receipt: Receipt) {
        match &receipt.origin {
            Origin::Earlier(_) => self.earlier += 1,
            Origin::AnswerFile | Origin::InputFile => self.from_files += 1,
            Origin::Extreme(extreme) => {
                self.extremes += 1;
                extreme.sizes.iter().for_each(|size| self.reach(size));
            }
            _ => self.generated += 1,
        }
        self.has_lab_extremes |= receipt.origin == Origin::LabExtreme;
        self.unchecked += usize::from(receipt.answer.is_none());
        if receipt.answer.is_some() {
            self.checked.insert(receipt.input.clone());
        }
        if receipt.size.bytes > self.largest.bytes {
            self.largest = receipt.size;
        }
        let index = match receipt.origin {
            Origin::Generator { index, .. } => index,
            Origin::Format(_) => 0,
            _ => return,
        };
        let variety = self.variety.entry(index).or_default();
        variety.runs += 1;
        variety.inputs.insert(receipt.input);
        if let Some(answer) = receipt.answer {
            *self.answers.entry(answer).or_default() += 1;
        }
    }

    pub(crate) fn reach(&mut self, size: &Dimension) {
        match self.sizes.iter_mut().find(|known| known.name == size.name) {
            Some(known) => {
                known.value = known.value.max(size.value);
                known.limit = known.limit.max(size.limit);
            }
            None => self.sizes.push(size.clone()),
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
    pub fn warnings(&self, sources: &Sources, has_passed: bool) -> Vec<Message> {
        let mut warnings = self.warnings.clone();
        if self.dropped > 0 {
            warnings.push(say::dropped(self.dropped, self.dropped + self.generated));
        }
        match &self.dropped_extremes[..] {
            [] => {}
            [only] => warnings.push(say::input_was_dropped(&only.name, &only.reason)),
            [first, ..] => warnings.push(say::inputs_were_dropped(
                self.dropped_extremes.len(),
                &first.name,
                &first.reason,
            )),
        }
        warnings.extend(sources.second_opinion.warnings());
        warnings.extend(self.weaknesses(sources, has_passed));
        warnings
    }

    /// That the generated inputs, or their answers, are too much alike.
    pub fn weaknesses(&self, sources: &Sources, has_passed: bool) -> Vec<Message> {
        let mut warnings = Vec::new();
        let mut has_few_inputs = false;
        for (&index, Variety { runs, inputs }) in &self.variety {
            let distinct = inputs.len();
            if *runs >= MIN_RUNS && (distinct <= 3 || has_passed && 10 * distinct <= *runs) {
                let generator = sources.generator().map(|generator| generator.name(index));
                warnings.extend(generator.map(|generator| match distinct {
                    1 => say::same_input(generator, *runs),
                    _ => say::few_inputs(generator, distinct, *runs),
                }));
                has_few_inputs = distinct == 1;
            }
        }
        let all: usize = self.answers.values().sum();
        if let Some((answer, &count)) = self.answers.iter().max_by_key(|(_, &count)| count) {
            if has_passed && !has_few_inputs && all >= MIN_RUNS && 10 * count >= 9 * all {
                warnings.push(say::one_answer(count, all, format!("{:?}", answer.start)));
            }
        }
        warnings
    }
}
