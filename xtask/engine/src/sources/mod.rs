//! Where inputs, answers and legality come from. A problem's own programs do what they can, and
//! its lab does the rest.

mod cut;
mod draws;
mod generators;
mod lab;
mod simpler;
mod trusted;
mod validator;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use messages::{say, Message};
use runner::{Mode, Settings};
use support::parallel;

use self::generators::Generators;
pub use self::lab::{message_of, Lab};
pub use self::simpler::Advice;
pub(crate) use self::simpler::Candidate;
use self::trusted::Trusted;
use self::validator::Validator;
use crate::case::Draft;
use crate::{Case, Fault, Origin, Problem, Refused, Rejection, Script};

pub struct Sources {
    pub lab: Option<Lab>,
    generators: Generators,
    trusted: Option<Trusted>,
    validator: Option<Validator>,
    guess: Option<Guess>,
    pub(crate) settings: Settings,
}

/// Says that the generator is a guess, so that what it prints may be illegal through nobody's
/// fault. It tells whether the second input, cut out of the first, keeps to the guessed rules.
pub type Guess = Box<dyn Fn(&str, &str) -> bool + Send + Sync>;

impl Sources {
    /// Compiles the problem's programs. `time_limit` is the user's own, if they gave one.
    pub fn new(problem: &Problem, lab: Option<Lab>, time_limit: Option<Duration>) -> Result<Self> {
        Self::with_generators(problem, &problem.roles.generators, lab, time_limit)
    }

    /// All that it takes to read and answer the stored cases, which no generator can spoil.
    pub fn for_stored_cases(problem: &Problem, lab: Option<Lab>) -> Result<Self> {
        Self::with_generators(problem, &[], lab, None)
    }

    fn with_generators(
        problem: &Problem,
        generators: &[Script],
        lab: Option<Lab>,
        time_limit: Option<Duration>,
    ) -> Result<Self> {
        let roles = &problem.roles;
        let can_answer = roles.trusted.is_some() || lab.is_some();
        ensure!(generators.is_empty() || can_answer, Fault::NothingAnswersGenerator);
        let settings = problem.settings();
        let (trusted, generators) = parallel::both(
            || roles.trusted.as_ref().map(|script| Trusted::build(script, problem, time_limit)),
            || Generators::build(generators, &settings),
        );
        Ok(Self {
            lab,
            trusted: trusted.transpose()?,
            generators: generators?,
            validator: roles.validator.clone().map(|script| Validator::new(script, &settings)),
            guess: None,
            settings,
        })
    }

    /// Takes every generated input from `generator`, which is only a guess.
    pub fn guess_with(&mut self, generator: Script, guess: Guess) -> Result<()> {
        self.generators = Generators::build(&[generator], &self.settings)?;
        self.guess = Some(guess);
        Ok(())
    }

    /// Whether nothing but a guess stands behind the input of `case`.
    pub fn is_guessed(&self, case: &Case) -> bool {
        match case.origin {
            Origin::Earlier { is_guessed } => is_guessed,
            Origin::Generator { .. } | Origin::Cut => self.guess.is_some(),
            _ => false,
        }
    }

    pub(crate) fn is_guessing(&self) -> bool {
        self.guess.is_some()
    }

    /// The trusted solution, if the answers are not the lab's.
    pub fn trusted_name(&self) -> Option<&Message> {
        Some(self.trusted.as_ref()?.name())
    }

    /// Whether that solution is a function, whose answers are values rather than text.
    pub fn answers_by_function(&self) -> bool {
        self.trusted.as_ref().is_some_and(Trusted::is_function)
    }

    pub(crate) fn generator_name(&self, index: usize) -> &Message {
        self.generators.name(index)
    }

    /// How many inputs are generated when `count` are asked for.
    pub fn length(&self, count: usize) -> Result<usize> {
        match &self.lab {
            _ if !self.generators.is_empty() => Ok(count),
            Some(lab) => lab.length(count),
            None => Ok(0),
        }
    }

    /// One input of a series of `count`. `None` for a guess that was dropped.
    pub fn generate(&self, seed: u64, count: usize, index: usize) -> Result<Option<Case>> {
        let draft = match &self.lab {
            Some(lab) if self.generators.is_empty() => lab.generate(seed, count, index)?.into(),
            _ => self.generators.generate(seed, index)?,
        };
        if self.is_guessing() {
            return self.tidied(draft)?.map_or(Ok(None), |draft| self.finish(draft));
        }
        let author = self.author(&draft.origin);
        let draft = match draft.origin {
            Origin::Generator { .. } => {
                self.by_the_lab(draft).with_context(|| say::printed_an_illegal_input(&author))?
            }
            _ => draft,
        };
        if self.validator.as_ref().is_some_and(Validator::is_quick_to_compile) {
            self.refuse_if_illegal(&draft.input, &draft.origin)?;
        }
        let answered = self.answered(draft.clone(), Mode::Warm);
        if answered.is_err() {
            // The trusted solution is not to blame for what an illegal input does to it.
            self.refuse_if_illegal(&draft.input, &draft.origin)?;
        }
        answered
    }

    /// A random input that is as small as they come. `None` if it came to nothing.
    pub fn generate_small(&self, seed: u64, index: usize) -> Result<Option<Case>> {
        self.small_draft(seed, index)?.map_or(Ok(None), |draft| self.finish(draft))
    }

    /// The input as a judge would write it, with its answer, unless nothing here can give one.
    /// No program runs warm for it.
    pub fn solve(&self, input: Arc<str>, origin: Origin) -> Result<Option<Case>> {
        self.answered(self.by_the_lab(Draft::new(input, origin))?, Mode::Fresh)
    }

    pub fn validate(&self, input: &str) -> Result<Option<Rejection>> {
        self.validator.as_ref().map_or(Ok(None), |validator| validator.validate(input))
    }

    pub(crate) fn refuse_if_illegal(&self, input: &Arc<str>, origin: &Origin) -> Result<()> {
        if let Some(rejection) = self.validate(input)? {
            let generator = self.author(origin);
            bail!(Fault::IllegalGeneratedInput { generator, rejection, input: input.clone() });
        }
        Ok(())
    }

    /// `None` unless the draft is legal and has an answer. An input that the trusted solution
    /// fails on is passed over, as it proves nothing.
    pub(crate) fn finish(&self, draft: Draft) -> Result<Option<Case>> {
        if self.validate(&draft.input)?.is_some() {
            return Ok(None);
        }
        match &self.trusted {
            Some(trusted) => {
                Ok(trusted.try_answer(&draft.input)?.map(|answer| draft.answered(&answer)))
            }
            None => Ok(draft.answer.clone().map(|answer| draft.answered(&answer))),
        }
    }

    /// `None` if the lab refuses it.
    pub(crate) fn legal_draft(&self, input: Arc<str>, origin: Origin) -> Result<Option<Draft>> {
        self.tidied(Draft::new(input, origin))
    }

    fn tidied(&self, draft: Draft) -> Result<Option<Draft>> {
        match self.by_the_lab(draft) {
            Err(error) if error.is::<Refused>() => Ok(None),
            draft => draft.map(Some),
        }
    }

    /// In the lab's clean form, with its weight and its answer.
    fn by_the_lab(&self, draft: Draft) -> Result<Draft> {
        match &self.lab {
            Some(lab) => Ok(Draft { origin: draft.origin, ..lab.case_of(&draft.input)?.into() }),
            None => Ok(draft),
        }
    }

    fn answered(&self, draft: Draft, mode: Mode) -> Result<Option<Case>> {
        let answer = match &self.trusted {
            Some(trusted) => Some(trusted.answer(&draft.input, mode)?.into()),
            None => draft.answer.clone(),
        };
        Ok(answer.map(|answer| draft.answered(&answer)))
    }

    fn author(&self, origin: &Origin) -> Message {
        match origin {
            Origin::Generator { index, seed, .. } => {
                say::with_argument(self.generator_name(*index), seed.to_string())
            }
            _ => say::the_lab(),
        }
    }
}
