//! The programs that print random inputs. Several take turns.

use std::time::Duration;

use anyhow::{Context, Result};
use messages::{say, Message};
use runner::{Mode, Settings};
use support::parallel;

use super::draws::{self, Plan};
use crate::case::Draft;
use crate::helper::{as_input, Helper, Role};
use crate::{Origin, Script};

/// For a run with other draws than its own, which may never end.
const REPLAY_TIME: Duration = Duration::from_secs(1);

pub struct Generators(Vec<Helper>);

/// Which generator prints an input of a series, and with which argument.
struct Turn {
    index: usize,
    seed: u32,
}

impl Generators {
    pub fn build(scripts: &[Script], settings: &Settings) -> Result<Self> {
        let compile = |index: usize| scripts[index].compile(Role::Generator, &settings.for_tools());
        parallel::try_until(scripts.len(), compile, |_| false).map(Self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn name(&self, index: usize) -> &Message {
        &self.0[index].name
    }

    /// Whether any can be run again with smaller draws.
    pub fn has_draws(&self) -> bool {
        self.0.iter().any(|generator| generator.program.abilities.replays_draws)
    }

    pub fn generate(&self, seed: u64, nth: usize) -> Result<Draft> {
        let Turn { index, seed } = self.turn(seed, nth);
        let input = self.0[index].print_input(Mode::Warm, &[seed.to_string()]);
        let input = input.with_context(|| say::argument(seed.to_string()))?;
        Ok(Draft::new(input, Origin::Generator { index, seed, draws: None }))
    }

    /// As small as it can be made to print. `None` if the generator fails.
    pub fn small(&self, seed: u64, nth: usize) -> Result<Option<Draft>> {
        let Turn { index, seed } = self.turn(!seed, nth);
        let generator = &self.0[index];
        if generator.program.abilities.replays_draws {
            return self.replay(index, &Plan::small(seed));
        }
        let run = generator.try_run(&[seed.to_string()], "", Duration::MAX)?;
        let origin = Origin::Generator { index, seed, draws: None };
        Ok(run.succeeded().then(|| Draft::new(as_input(&run.stdout), origin)))
    }

    /// The draws that may lead to a smaller input than that of `origin`.
    pub fn smaller_plans(&self, origin: &Origin) -> Result<Vec<Plan>> {
        let Origin::Generator { index, seed, draws } = origin else { return Ok(Vec::new()) };
        if !self.0[*index].program.abilities.replays_draws {
            return Ok(Vec::new());
        }
        if let Some(draws) = draws {
            return Ok(draws::smaller(draws, *seed));
        }
        match self.replay(*index, &Plan::recording(*seed))? {
            Some(recorded) => self.smaller_plans(&recorded.origin),
            None => Ok(Vec::new()),
        }
    }

    /// `None` if the generator cannot go on with the draws of `plan`.
    pub fn replay(&self, index: usize, plan: &Plan) -> Result<Option<Draft>> {
        let run =
            self.0[index].try_run(&[plan.seed.to_string()], &plan.to_string(), REPLAY_TIME)?;
        let Some((input, draws)) = draws::split(&run.stdout).filter(|_| run.succeeded()) else {
            return Ok(None);
        };
        let origin = Origin::Generator { index, seed: plan.seed, draws: Some(draws) };
        Ok(Some(Draft::new(as_input(input), origin)))
    }

    fn turn(&self, seed: u64, nth: usize) -> Turn {
        // Within an `int`, which is what many generators read their seed as.
        let first = fastrand::Rng::with_seed(seed).u32(..1 << 30);
        Turn { index: nth % self.0.len(), seed: first + nth as u32 % (1 << 30) }
    }
}
