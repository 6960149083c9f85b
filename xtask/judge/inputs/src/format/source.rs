//! A format in the parts that the engine has for it.

use std::sync::OnceLock;

use anyhow::{Context, Result};
use engine::{Basis, Case, Dimension, Extreme, Extremes, Generator, Origin};
use fastrand::Rng;
use support::Message;

use super::generate::Plan;
use super::Format;

/// How far above their lowest the sizes of a random input go. A brute force can follow so far.
const SPREAD: i64 = 7;
const SMALL_SPREAD: i64 = 3;
/// An input below the samples' lowest values is more often illegal, so those come late and seldom.
const FIRST_LOWER: usize = 100;
const LOWER_EVERY: usize = 15;

pub struct FormatInputs {
    pub format: Format,
    /// Such as `the format format.txt`.
    name: Message,
    basis: Option<Basis>,
    has_full_inputs: bool,
    /// Finding them takes drawing the largest input.
    plans: OnceLock<Vec<Plan>>,
}

impl FormatInputs {
    pub fn new(format: Format, name: Message, basis: Option<Basis>, has_full_inputs: bool) -> Self {
        Self { format, name, basis, has_full_inputs, plans: OnceLock::new() }
    }

    fn plans(&self) -> &[Plan] {
        self.plans.get_or_init(|| self.format.extreme_plans(self.has_full_inputs))
    }

    fn random(&self, seed: u64, index: usize, spread: i64, goes_lower: bool) -> Option<Case> {
        let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ index as u64).fork();
        let input = self.format.small_input(spread, goes_lower, &mut rng)?;
        Some(Case::new(input, Origin::Format(self.basis)))
    }
}

impl Generator for FormatInputs {
    fn name(&self, _index: usize) -> Message {
        self.name.clone()
    }

    fn generate(&self, seed: u64, _count: usize, index: usize) -> Result<Case> {
        let goes_lower = index > FIRST_LOWER && index.is_multiple_of(LOWER_EVERY);
        self.random(seed, index, SPREAD, goes_lower)
            .with_context(|| support::say::no_input_fits(&self.name))
    }

    fn small(&self, seed: u64, index: usize) -> Result<Option<Case>> {
        Ok(self.random(!seed, index, index as i64 % SMALL_SPREAD + 1, false))
    }

    fn basis(&self) -> Option<Basis> {
        self.basis
    }
}

impl Extremes for FormatInputs {
    fn count(&self) -> Result<usize> {
        Ok(self.plans().len())
    }

    fn make(&self, index: usize, cap: i64) -> Result<Option<Case>> {
        let Some((input, extreme)) = self.format.extreme(index, self.plans()[index], cap) else {
            return Ok(None);
        };
        Ok(Some(Case::new(input, Origin::Extreme(Extreme { basis: self.basis, ..extreme }))))
    }

    fn sizes_in(&self, input: &str) -> Result<Vec<Dimension>> {
        let highest = self.format.highest_in(input);
        Ok(highest.map(|highest| self.format.dimensions(&highest)).unwrap_or_default())
    }
}
