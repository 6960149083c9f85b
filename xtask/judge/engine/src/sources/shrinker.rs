//! What proposes smaller inputs in place of one that fails.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::cut;
use crate::{Case, Origin};

pub trait Shrinker: Send + Sync {
    /// Simpler relatives of `case`, the boldest first. The first `skip` may be left out.
    fn candidates<'a>(&'a self, case: &'a Case, skip: usize) -> Result<Candidates<'a>>;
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

/// Keeps the places of one shrinker's candidates apart from the next one's.
const PLACES_EACH: usize = 1 << 24;

impl Candidate<'_> {
    pub(crate) fn ready(place: usize, case: Case) -> Self {
        Self { place, make: Box::new(move || Ok(Some(case.clone()))) }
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
        self.0(from, &input).then(|| Case::new(input, Origin::Cut(from.origin.basis())))
    }
}

/// The candidates of each shrinker in turn, from the place `skip` on.
pub fn in_turn<'a>(
    shrinkers: &'a [Arc<dyn Shrinker>],
    case: &'a Case,
    skip: usize,
) -> Candidates<'a> {
    let all = shrinkers.iter().enumerate().skip(skip / PLACES_EACH).map(move |(nth, shrinker)| {
        let first = nth * PLACES_EACH;
        let candidates = shrinker.candidates(case, skip.saturating_sub(first))?;
        anyhow::Ok(candidates.map_ok(move |own| Candidate { place: first + own.place, ..own }))
    });
    Box::new(all.flatten_ok().map(Result::flatten))
}
