//! A lab as a generator and a shrinker.

use anyhow::Result;
use itertools::Itertools;
use lab_kit::protocol::{self, Request};
use support::{say, Message};

use super::generator::Generator;
use super::shrinker::{Candidate, Candidates, Shrinker};
use crate::lab::as_case;
use crate::{Case, Lab, Origin};

/// One request asks for this many candidates.
const PAGE: usize = 32;

impl Generator for Lab {
    fn name(&self, _index: usize) -> Message {
        say::the_lab()
    }

    fn generate(&self, seed: u64, count: usize, index: usize) -> Result<Case> {
        let case = as_case(self.ask(&Request::Generate { seed, count, index })?);
        // One extreme comes first, and the others last.
        let extremes = self.extremes()?;
        let is_extreme = extremes > 0 && (index == 0 || index + extremes > count);
        Ok(if is_extreme { Case { origin: Origin::LabExtreme, ..case } } else { case })
    }

    fn small(&self, seed: u64, index: usize) -> Result<Option<Case>> {
        let case = self.ask(&Request::Sized { seed, index, percent: index % 7 * 10 })?;
        Ok(Some(as_case(case)))
    }

    fn length(&self, count: usize) -> Result<usize> {
        self.ask(&Request::Length { count })
    }
}

impl Shrinker for Lab {
    fn candidates<'a>(&'a self, case: &'a Case, skip: usize) -> Result<Candidates<'a>> {
        let mut next = Some(skip);
        let pages = std::iter::from_fn(move || {
            let request =
                Request::Shrink { input: case.input.to_string(), skip: next.take()?, take: PAGE };
            let page: Result<Vec<(usize, protocol::Case)>> = self.ask(&request);
            if let Some((last_place, _)) = page.iter().find_map(|page| page.get(PAGE - 1)) {
                next = Some(last_place + 1);
            }
            Some(page)
        });
        Ok(Box::new(
            pages.flatten_ok().map_ok(|(place, case)| Candidate::ready(place, as_case(case))),
        ))
    }
}
