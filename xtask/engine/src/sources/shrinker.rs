//! What proposes smaller inputs in place of one that fails.

use anyhow::Result;
use itertools::Itertools;

use super::{cut, Sources};
use crate::{Case, Failure, Origin, Search};

/// Fewer draws do not help where a generator's sizes are constants.
const STILL_LONG_BYTES: usize = 200;

pub trait Shrinker: Send + Sync {
    /// Simpler relatives of `case`, the boldest first. The first `skip` may be left out.
    fn candidates<'a>(&'a self, case: &'a Case, skip: usize) -> Result<Candidates<'a>>;

    /// A last cut, for a shrinker that must run the program to know where to make it.
    fn finish(&self, _search: &Search, _failure: &mut Failure) -> Result<()> {
        Ok(())
    }

    /// What would make `input` smaller if this were the best shrinker that there is.
    fn advice(&self, _input: &str) -> Option<Advice> {
        None
    }
}

pub struct Candidate<'a> {
    /// Among all the candidates of one input.
    pub(crate) place: usize,
    /// May take a run of a generator. The input is not yet checked.
    pub(crate) make: Box<dyn Fn() -> Result<Option<Case>> + Sync + 'a>,
}

pub type Candidates<'a> = Box<dyn Iterator<Item = Result<Candidate<'a>>> + 'a>;

/// Cuts an input as mere text, and keeps the cuts that this allows of it.
pub struct Cuts<F>(pub F);

/// What would make a counterexample smaller. The later, the less there is to gain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Advice {
    TrustedSolution,
    ValidatorOrPythonGenerator,
    ValidatorOrRandomSizes,
}

/// Keeps the places of one shrinker's candidates apart from the next one's.
const PLACES_EACH: usize = 1 << 24;

impl Candidate<'_> {
    pub(crate) fn ready(place: usize, case: Case) -> Self {
        Self { place, make: Box::new(move || Ok(Some(case.clone()))) }
    }
}

impl Advice {
    pub(super) fn after_draws(input: &str) -> Option<Self> {
        (input.len() > STILL_LONG_BYTES).then_some(Self::ValidatorOrRandomSizes)
    }
}

impl<F: Fn(&Case, &str) -> bool + Send + Sync> Shrinker for Cuts<F> {
    fn candidates<'a>(&'a self, case: &'a Case, skip: usize) -> Result<Candidates<'a>> {
        let can_cut = case.input.len() <= cut::MAX_BYTES && self.0(case, &case.input);
        let cuts = can_cut.then(|| cut::candidates(&case.input)).into_iter().flatten();
        Ok(Box::new(cuts.enumerate().skip(skip).map(move |(place, cut)| {
            Ok(Candidate { place, make: Box::new(move || Ok(self.allowed(case, cut()))) })
        })))
    }
}

impl<F: Fn(&Case, &str) -> bool> Cuts<F> {
    fn allowed(&self, from: &Case, input: String) -> Option<Case> {
        self.0(from, &input).then(|| Case::new(input, Origin::Cut))
    }
}

impl Sources {
    /// The candidates of each shrinker in turn, from the place `skip` on.
    pub(crate) fn simpler<'a>(&'a self, case: &'a Case, skip: usize) -> Candidates<'a> {
        let shrinkers = self.shrinkers.iter().enumerate().skip(skip / PLACES_EACH);
        let all = shrinkers.map(move |(nth, shrinker)| {
            let first = nth * PLACES_EACH;
            let own = shrinker.candidates(case, skip.saturating_sub(first))?;
            anyhow::Ok(own.map_ok(move |Candidate { place, make }| Candidate {
                place: first + place,
                make: Box::new(move || {
                    Ok(make()?.map(|cut| Case { is_guessed: case.is_guessed, ..cut }))
                }),
            }))
        });
        Box::new(all.flatten_ok().map(Result::flatten))
    }

    pub(crate) fn finish_shrinking(&self, search: &Search, failure: &mut Failure) -> Result<()> {
        self.shrinkers.iter().try_for_each(|shrinker| shrinker.finish(search, failure))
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

    /// `None` unless much could be gained.
    pub fn advice(&self, input: &str) -> Option<Advice> {
        if !self.has_oracle() {
            return Some(Advice::TrustedSolution);
        }
        let each: Option<Vec<Advice>> =
            self.shrinkers.iter().map(|shrinker| shrinker.advice(input)).collect();
        Some(each?.into_iter().fold(Advice::ValidatorOrPythonGenerator, Advice::max))
    }
}
