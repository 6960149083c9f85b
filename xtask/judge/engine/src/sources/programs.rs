//! The programs that print random inputs. Several take turns.

use std::iter;
use std::time::Duration;

use anyhow::{Context, Result};
use runner::{Mode, Settings};
use support::{parallel, say, Message};

use super::draws::{self, Tape};
use super::generator::Generator;
use super::shrinker::{Candidate, Candidates, Shrinker};
use crate::helper::{as_input, Helper, Role};
use crate::{Case, Origin, Script};

/// For a run with other draws than its own, which may never end.
const REPLAY_TIME: Duration = Duration::from_secs(1);

/// Seeds with the same remainder by this share most of their inputs.
const FAMILIES: u64 = 1000;
/// Of so many inputs in a row, one follows from the whole seed.
const FRESH_EVERY: usize = 5;
const SMALL_EVERY: usize = 10;

pub struct Programs(Vec<Helper>);

/// A random seed, always of the same family. Four in five of a generator's inputs are then those of
/// the last judging, whose answers are remembered, and a seed still gives the same inputs anywhere.
pub fn new_seed() -> u64 {
    FAMILIES * fastrand::u64(1..10_000)
}

/// Which generator prints an input of a series, and with which argument.
struct Turn {
    index: usize,
    seed: u32,
}

impl Generator for Programs {
    fn name(&self, index: usize) -> Message {
        self.0[index].name.clone()
    }

    fn generate(&self, seed: u64, _count: usize, nth: usize) -> Result<Case> {
        let Turn { index, seed } = self.turn(seed, nth);
        // Even draws seldom reach the least values, where many a program goes wrong.
        let is_small = nth / self.0.len() % SMALL_EVERY == SMALL_EVERY - 1;
        if is_small && self.0[index].program.abilities.replays_draws {
            if let Some(case) = self.replay(index, &Tape::small(seed))? {
                return Ok(case);
            }
        }
        let input = self.0[index].print_input(Mode::Warm, &[seed.to_string()]);
        let input = input.with_context(|| say::argument(seed.to_string()))?;
        Ok(Case::new(input, Origin::Generator { index, seed, draws: None }))
    }

    fn small(&self, seed: u64, nth: usize) -> Result<Option<Case>> {
        let Turn { index, seed } = self.turn(!seed, nth);
        let generator = &self.0[index];
        if generator.program.abilities.replays_draws {
            return self.replay(index, &Tape::small(seed));
        }
        let run = generator.try_run(&[seed.to_string()], "", Duration::MAX)?;
        let origin = Origin::Generator { index, seed, draws: None };
        Ok(run.succeeded().then(|| Case::new(as_input(&run.stdout), origin)))
    }

    fn is_cheap(&self) -> bool {
        false
    }
}

/// By running a generator again with fewer and smaller draws.
impl Shrinker for Programs {
    fn candidates<'a>(&'a self, case: &'a Case, skip: usize) -> Result<Candidates<'a>> {
        let Origin::Generator { index, .. } = case.origin else {
            return Ok(Box::new(iter::empty()));
        };
        let plans = self.smaller_plans(&case.origin)?.into_iter().enumerate().skip(skip);
        Ok(Box::new(plans.map(move |(place, plan)| {
            Ok(Candidate { place, make: Box::new(move || self.replay(index, &plan)) })
        })))
    }
}

impl Programs {
    /// `None` if there are no scripts.
    pub fn build(scripts: &[Script], settings: &Settings) -> Result<Option<Self>> {
        let settings = settings.for_tools();
        let helpers = parallel::try_until(
            scripts.len(),
            |index| scripts[index].compile(Role::Generator, &settings),
            |_| false,
        )?;
        Ok((!helpers.is_empty()).then_some(Self(helpers)))
    }

    /// Whether any can be run again with smaller draws.
    pub fn has_draws(&self) -> bool {
        self.0.iter().any(|generator| generator.program.abilities.replays_draws)
    }

    /// The draws that may lead to a smaller input than that of `origin`.
    fn smaller_plans(&self, origin: &Origin) -> Result<Vec<Tape>> {
        let Origin::Generator { index, seed, draws } = origin else { return Ok(Vec::new()) };
        if !self.0[*index].program.abilities.replays_draws {
            return Ok(Vec::new());
        }
        if let Some(draws) = draws {
            return Ok(draws::smaller(draws, *seed));
        }
        match self.replay(*index, &Tape::recording(*seed))? {
            Some(recorded) => self.smaller_plans(&recorded.origin),
            None => Ok(Vec::new()),
        }
    }

    /// `None` if the generator cannot go on with the draws of `plan`.
    fn replay(&self, index: usize, plan: &Tape) -> Result<Option<Case>> {
        let run =
            self.0[index].try_run(&[plan.seed.to_string()], &plan.to_string(), REPLAY_TIME)?;
        if !run.succeeded() {
            return Ok(None);
        }
        let Some((input, draws)) = draws::split(&run.stdout) else { return Ok(None) };
        let origin = Origin::Generator { index, seed: plan.seed, draws: Some(draws) };
        Ok(Some(Case::new(as_input(input), origin)))
    }

    fn turn(&self, seed: u64, nth: usize) -> Turn {
        let round = nth / self.0.len();
        let seed = if round % FRESH_EVERY == FRESH_EVERY - 1 { seed } else { seed % FAMILIES };
        // Within an `int`, which is what many generators read their seed as.
        let first = fastrand::Rng::with_seed(seed).u32(..1 << 30);
        Turn { index: nth % self.0.len(), seed: first + nth as u32 % (1 << 30) }
    }
}
