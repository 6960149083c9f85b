//! The smaller inputs that shrinking tries, from whichever source can make them.

use anyhow::Result;
use itertools::Itertools;

use super::{cut, Sources};
use crate::case::Draft;
use crate::{Case, Origin};

/// Fewer draws do not help where a generator's sizes are constants.
const STILL_LONG_BYTES: usize = 200;

pub struct Candidate<'a> {
    /// Among all the candidates of one input.
    pub place: usize,
    /// May take a run of a generator.
    pub make: Box<dyn Fn() -> Result<Option<Draft>> + Sync + 'a>,
}

type Candidates<'a> = Box<dyn Iterator<Item = Result<Candidate<'a>>> + 'a>;

/// What would make a counterexample smaller.
#[derive(Clone, Copy, Debug)]
pub enum Advice {
    TrustedSolution,
    ValidatorOrPythonGenerator,
    ValidatorOrRandomSizes,
}

impl Candidate<'_> {
    pub fn ready(place: usize, draft: Draft) -> Self {
        Self { place, make: Box::new(move || Ok(Some(draft.clone()))) }
    }
}

impl Sources {
    pub(crate) fn small_draft(&self, seed: u64, index: usize) -> Result<Option<Draft>> {
        match &self.lab {
            // A guess is small already, and smaller still is less likely to be legal.
            _ if self.is_guessing() => Ok(None),
            _ if !self.generators.is_empty() => {
                self.generators.small(seed, index)?.map_or(Ok(None), |draft| self.tidied(draft))
            }
            Some(lab) => Ok(Some(lab.small(seed, index)?.into())),
            None => Ok(None),
        }
    }

    /// Simpler relatives of `case`, the boldest first, from the place `skip` on.
    pub(crate) fn simpler<'a>(&'a self, case: &'a Case, skip: usize) -> Result<Candidates<'a>> {
        if let Some(lab) = &self.lab {
            let simpler = lab.simpler(case, skip);
            return Ok(Box::new(
                simpler.map_ok(|(place, case)| Candidate::ready(place, case.into())),
            ));
        }
        let mut makers: Vec<Box<dyn Fn() -> Result<Option<Draft>> + Sync>> = Vec::new();
        // A guess has rules to cut by, which is quicker than running its generator.
        if let (Origin::Generator { index, .. }, None) = (&case.origin, &self.guess) {
            for plan in self.generators.smaller_plans(&case.origin)? {
                makers.push(Box::new(move || self.generators.replay(*index, &plan)));
            }
        }
        let can_cut =
            (self.validator.is_some() || self.is_guessing()) && case.input.len() <= cut::MAX_BYTES;
        let cuts = can_cut.then(|| cut::candidates(&case.input)).into_iter().flatten();
        let makers = makers
            .into_iter()
            .chain(cuts.map(move |cut| Box::new(move || Ok(self.cut_draft(case, &cut()))) as _));
        Ok(Box::new(
            makers.enumerate().skip(skip).map(|(place, make)| Ok(Candidate { place, make })),
        ))
    }

    /// Up to `count` legal inputs that are a cut away from `case`.
    pub fn neighbours(&self, case: &Case, count: usize) -> Result<Vec<Case>> {
        let candidates: Vec<Candidate> = self.simpler(case, 0)?.take(8 * count).try_collect()?;
        // The finest cuts come last, and are the likeliest to keep a failure.
        let stride = candidates.len().div_ceil(count).max(1);
        let mut cases = Vec::new();
        for candidate in candidates.iter().rev().step_by(stride) {
            if let Some(draft) = (candidate.make)()? {
                cases.extend(self.finish(draft)?);
            }
        }
        Ok(cases)
    }

    fn cut_draft(&self, from: &Case, input: &str) -> Option<Draft> {
        let keeps_to_guess = self.guess.as_ref().is_none_or(|fits| fits(&from.input, input));
        keeps_to_guess.then(|| Draft::new(input.into(), Origin::Cut))
    }

    /// `None` unless much could be gained.
    pub fn advice(&self, input: &str) -> Option<Advice> {
        if self.lab.is_some() || self.is_guessing() {
            None
        } else if self.trusted.is_none() {
            Some(Advice::TrustedSolution)
        } else if self.validator.is_some() {
            None
        } else if !self.generators.has_draws() {
            Some(Advice::ValidatorOrPythonGenerator)
        } else {
            (input.len() > STILL_LONG_BYTES).then_some(Advice::ValidatorOrRandomSizes)
        }
    }
}
