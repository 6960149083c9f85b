//! Where cases come from: a generator, an oracle, a validator and shrinkers, each chosen once.
//!
//! A problem's own programs play what parts they can, and its lab plays the rest.

mod cut;
mod draws;
mod generator;
mod lab;
mod oracle;
mod programs;
mod second_opinion;
mod shrinker;
mod validator;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, Context, Result};
use itertools::Itertools;
use runner::{Language, Mode, Settings};
use support::layout::Field;
use support::{parallel, say, Message};

pub use self::generator::{Extremes, Generator};
use self::oracle::Oracle;
pub use self::programs::new_seed;
use self::programs::Programs;
use self::second_opinion::SecondOpinion;
pub use self::second_opinion::{Side, Vote};
pub use self::shrinker::{Candidate, Candidates, Cuts, Shrinker};
use self::validator::Validator;
use crate::fault::Fault;
use crate::{Case, Dimension, Lab, Origin, Problem, Script};

/// What has come of making an extreme input.
pub(crate) enum Made<T> {
    Ready(T),
    Dropped(Dropped),
    /// There turned out to be no such input.
    Nothing,
}

/// An input that says nothing of the program.
pub struct Dropped {
    pub name: Message,
    pub reason: Message,
}

/// An input that the program failed, and that was dropped for a reason of its own.
pub struct SetAside {
    pub case: Case,
    pub reason: Message,
}

pub struct Sources {
    generator: Option<Arc<dyn Generator>>,
    extremes: Option<Arc<dyn Extremes>>,
    pub(crate) oracle: Oracle,
    pub(crate) second_opinion: SecondOpinion,
    validator: Validator,
    shrinkers: Vec<Arc<dyn Shrinker>>,
    pub(crate) settings: Settings,
}

impl Sources {
    /// Compiles the problem's programs. `time_limit` is the user's own, if they gave one.
    pub fn new(
        problem: &Problem,
        lab: Option<Arc<Lab>>,
        time_limit: Option<Duration>,
    ) -> Result<Self> {
        Self::with_generators(problem, &problem.roles.generators, lab, time_limit)
    }

    /// All that it takes to read and answer the stored cases, which no generator can spoil.
    pub fn for_stored_cases(problem: &Problem, lab: Option<Arc<Lab>>) -> Result<Self> {
        Self::with_generators(problem, &[], lab, None)
    }

    fn with_generators(
        problem: &Problem,
        scripts: &[Script],
        lab: Option<Arc<Lab>>,
        time_limit: Option<Duration>,
    ) -> Result<Self> {
        let settings = problem.settings();
        let (oracle, programs) = parallel::both(
            || Oracle::choose(problem, lab.clone(), time_limit),
            || Programs::build(scripts, &settings),
        );
        let mut sources = Self {
            generator: None,
            extremes: None,
            oracle: oracle?,
            second_opinion: SecondOpinion::new(problem, time_limit),
            validator: Validator::new(lab.clone(), problem.roles.validator.clone(), &settings),
            shrinkers: Vec::new(),
            settings,
        };
        let programs = programs?.map(Arc::new);
        if let Some(lab) = lab {
            sources.generate_with(lab.clone());
            sources.shrink_with(lab);
        } else {
            if let Some(programs) = programs.clone().filter(|programs| programs.has_draws()) {
                sources.shrink_with(programs);
            }
            if problem.roles.validator.is_some() {
                sources.shrink_with(Arc::new(Cuts(|_: &Case, _: &str| true)));
            }
        }
        if let Some(programs) = programs {
            sources.generate_with(programs);
        }
        Ok(sources)
    }

    pub fn generate_with(&mut self, generator: Arc<dyn Generator>) {
        self.generator = Some(generator);
    }

    pub fn end_with(&mut self, extremes: Arc<dyn Extremes>) {
        self.extremes = Some(extremes);
    }

    /// After those that there are.
    pub fn shrink_with(&mut self, shrinker: Arc<dyn Shrinker>) {
        self.shrinkers.push(shrinker);
    }

    pub fn generator(&self) -> Option<&dyn Generator> {
        self.generator.as_deref()
    }

    pub fn has_oracle(&self) -> bool {
        !matches!(self.oracle, Oracle::None)
    }

    /// The trusted solution, if the answers are one's.
    pub fn trusted_name(&self) -> Option<&Message> {
        Some(&self.oracle.trusted()?.name)
    }

    /// Whether that solution is a function, whose answers are values rather than text.
    pub fn answers_by_function(&self) -> bool {
        self.oracle.trusted().is_some_and(|trusted| trusted.program.is_function())
    }

    /// How many inputs are generated when `count` are asked for.
    pub fn length(&self, count: usize) -> Result<usize> {
        self.generator().map_or(Ok(0), |generator| generator.length(count))
    }

    /// One input of a series of `count`. `None` for a format's input that was dropped, as a
    /// format may miss a rule of the statement.
    pub fn generate(&self, seed: u64, count: usize, index: usize) -> Result<Option<Case>> {
        let Some(generator) = self.generator() else { return Ok(None) };
        let case = generator.generate(seed, count, index)?;
        if matches!(case.origin, Origin::Format(_)) {
            return self.accept(case);
        }
        if self.validator.is_quick() {
            self.refuse_if_illegal(&case)?;
        }
        self.answer_or_blame(case, Mode::Warm).map(Some)
    }

    /// The fault of the first guess, where every one was dropped.
    pub(crate) fn fault_of_first_guess(&self, seed: u64, count: usize) -> Result<()> {
        let Some(generator) = self.generator() else { return Ok(()) };
        let case = generator.generate(seed, count, 0)?;
        self.refuse_if_illegal(&case)?;
        self.answer_or_blame(case, Mode::Fresh).map(drop)
    }

    fn answer_or_blame(&self, case: Case, mode: Mode) -> Result<Case> {
        let tidy = self.validator.tidy(case.clone());
        let tidy =
            tidy.with_context(|| say::printed_an_illegal_input(self.author(&case.origin)))?;
        let answered = self.oracle.answer(tidy, mode);
        if answered.is_err() {
            // The trusted solution is not to blame for what an illegal input does to it.
            self.refuse_if_illegal(&case)?;
        }
        answered
    }

    /// The text of an input that [`generate`](Self::generate) has made before.
    pub(crate) fn regenerate(
        &self,
        seed: u64,
        count: usize,
        index: usize,
    ) -> Result<Option<Arc<str>>> {
        let Some(generator) = self.generator() else { return Ok(None) };
        Ok(Some(generator.generate(seed, count, index)?.input))
    }

    /// A random input that is as small as they come. `None` if it came to nothing.
    pub fn generate_small(&self, seed: u64, index: usize) -> Result<Option<Case>> {
        self.small_input(seed, index)?.map_or(Ok(None), |case| self.accept(case))
    }

    /// Not yet checked or answered.
    pub(crate) fn small_input(&self, seed: u64, index: usize) -> Result<Option<Case>> {
        self.generator().map_or(Ok(None), |generator| generator.small(seed, index))
    }

    pub fn extreme_count(&self) -> Result<usize> {
        self.extremes.as_ref().map_or(Ok(0), |extremes| extremes.count())
    }

    /// With no size above `cap`. `None` if it could not be made, or is illegal as far as a quick
    /// look tells. It has no answer if the trusted solution is too slow for it.
    pub fn extreme(&self, index: usize, cap: i64) -> Result<Option<Case>> {
        Ok(match self.make_extreme(index, cap)? {
            Made::Ready(case) => Some(case),
            Made::Dropped(_) | Made::Nothing => None,
        })
    }

    pub(crate) fn make_extreme(&self, index: usize, cap: i64) -> Result<Made<Case>> {
        let Some(extremes) = &self.extremes else { return Ok(Made::Nothing) };
        let Some(case) = extremes.make(index, cap)? else { return Ok(Made::Nothing) };
        let Origin::Extreme(extreme) = case.origin.clone() else { return Ok(Made::Nothing) };
        let dropped = |reason: Message| Made::Dropped(Dropped { name: extreme.name, reason });

        let Some(case) = self.validator.tidy_or_drop(case)? else {
            return Ok(dropped(say::lab_refuses_it()));
        };
        if self.validator.is_quick() {
            if let Some(rejection) = self.validate(&case.input)? {
                return Ok(dropped(rejection));
            }
        }
        Ok(match self.oracle.answer_if_in_time(case)? {
            Some(case) => Made::Ready(case),
            None => dropped(say::trusted_crashes()),
        })
    }

    /// Empty if the problem's limits are unknown.
    pub(crate) fn sizes_in(&self, input: &str) -> Result<Vec<Dimension>> {
        self.extremes.as_ref().map_or(Ok(Vec::new()), |extremes| extremes.sizes_in(input))
    }

    pub(crate) fn knows_limits(&self) -> bool {
        self.extremes.is_some()
    }

    /// Whether a lab's parser, which knows the statement's rules, has read every input.
    pub(crate) fn has_lab(&self) -> bool {
        self.validator.has_lab()
    }

    /// The language of the trusted solution, if the answers are one's.
    pub fn trusted_language(&self) -> Option<Language> {
        Some(self.oracle.trusted()?.program.source()?.language)
    }

    /// The input as a judge would write it, with its answer if anything here can give one.
    pub fn solve(&self, case: Case, mode: Mode) -> Result<Case> {
        self.oracle.answer(self.tidy(case)?, mode)
    }

    /// The input as a judge would write it. A lab's refusal is the error [`Refused`](crate::Refused).
    pub fn tidy(&self, case: Case) -> Result<Case> {
        self.validator.tidy(case)
    }

    /// Returns what the validator has against the input, if anything.
    pub fn validate(&self, input: &str) -> Result<Option<Message>> {
        self.validator.validate(input)
    }

    pub(crate) fn refuse_if_illegal(&self, case: &Case) -> Result<()> {
        if let Some(rejection) = self.validate(&case.input)? {
            let message = say::printed_illegal_input(self.author(&case.origin), rejection);
            bail!(Fault::new(message).with(Field::new(say::label_input(), &case.input)));
        }
        Ok(())
    }

    /// With its answer, or `None` if it is illegal. An input that the trusted solution fails on is
    /// passed over too, as it proves nothing.
    pub(crate) fn accept(&self, case: Case) -> Result<Option<Case>> {
        let Some(case) = self.validator.tidy_or_drop(case)? else { return Ok(None) };
        if self.validate(&case.input)?.is_some() {
            return Ok(None);
        }
        self.oracle.try_answer(case)
    }

    /// Simpler relatives of `case`, from the place `skip` on. They are not yet checked.
    pub(crate) fn simpler<'a>(&'a self, case: &'a Case, skip: usize) -> Candidates<'a> {
        shrinker::in_turn(&self.shrinkers, case, skip)
    }

    /// Up to `count` legal inputs that are a cut away from `case`.
    pub fn neighbours(&self, case: &Case, count: usize) -> Result<Vec<Case>> {
        let candidates: Vec<Candidate> = self.simpler(case, 0).take(8 * count).try_collect()?;
        // The finest cuts come last, and are the likeliest to keep a failure.
        let stride = candidates.len().div_ceil(count).max(1);
        let mut cases = Vec::new();
        for candidate in candidates.iter().rev().step_by(stride) {
            if let Some(case) = (candidate.make)()? {
                cases.extend(self.accept(case)?);
            }
        }
        Ok(cases)
    }

    fn author(&self, origin: &Origin) -> Message {
        match (self.generator(), origin) {
            (Some(generator), Origin::Generator { index, seed, .. }) => {
                say::with_argument(generator.name(*index), seed.to_string())
            }
            (Some(generator), _) => generator.name(0),
            (None, _) => say::the_lab(),
        }
    }
}
