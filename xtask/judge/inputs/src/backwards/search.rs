//! Finding a plan that the validator accepts: first a small one, and then ever larger ones.

use std::time::Duration;

use anyhow::Result;
use engine::budget::Budget;
use itertools::Itertools;
use support::parallel;

use super::plan::{Pick, Plan};
use super::trial::{Ending, Reversed, Role, Site, Trial};
use crate::extremes::Extent;
use crate::MAX_CELLS;

/// Of all the trials together. Starting one counts as so many.
const CELLS: usize = 60_000_000;
const CELLS_PER_START: usize = 25_000;
const BACKSTOP: Duration = Duration::from_secs(4);
const SMALL_CELLS: i64 = 300_000;
const MAX_SITES: usize = 14;
const MAX_REPAIRS: usize = 8;
/// What passes by luck at one size is caught at the next, while a trial is still cheap.
const LADDER: [i64; 3] = [36, 1000, i64::MAX];

/// The plans that all extreme inputs start from.
#[derive(Default)]
pub struct Findings {
    /// The keys of the sites that say how much follows, or that bound other values.
    pub sizes: Vec<String>,
    /// Each is legal. There is none if no input was found that the validator accepts.
    pub bases: Vec<(Extent, Trial)>,
}

impl Findings {
    pub fn is_size(&self, site: &Site) -> bool {
        self.sizes.contains(&site.key)
    }

    pub fn largest(&self) -> Option<&Trial> {
        self.bases.iter().find(|(extent, _)| *extent == Extent::Largest).map(|(_, trial)| trial)
    }
}

struct Search<'a> {
    validator: &'a Reversed,
    budget: Budget,
    max_cells: i64,
}

pub fn run(validator: &Reversed, has_full_inputs: bool) -> Result<Findings> {
    let budget = Budget::new(CELLS, BACKSTOP);
    let mut search = Search { validator, budget, max_cells: SMALL_CELLS };
    let Some(small) = search.first_legal()? else { return Ok(Findings::default()) };
    let mut sizes = search.sizes_of(&small)?;
    search.max_cells = MAX_CELLS;
    let mut small = search.without_endless_loops(small, &mut sizes)?;

    let (counter, growing) = sizes.split_at(usize::from(search.counts_cases(&small, &sizes)));
    let one_case = search.try_out(&small.plan.with_sizes(counter, |_| 1))?;
    if one_case.is_legal() {
        small = one_case;
    }
    let smallest = search.try_out(&small.plan.with_sizes(growing, |_| i64::MIN))?;
    let least = if smallest.is_legal() { &smallest } else { &small }.plan.clone();
    let mut bases = vec![(Extent::Smallest, smallest)];
    if !counter.is_empty() {
        bases.push((Extent::MostCases, search.raise(&least, counter)?));
    }

    let small_plan = small.plan.clone();
    let largest = search.grow(small, growing)?;
    // What is left must not depend on how long the largest took to find.
    search.budget = Budget::new(CELLS, BACKSTOP);
    if has_full_inputs && !counter.is_empty() {
        bases.push((Extent::Full, search.raise(&largest.plan, counter)?));
    }
    for trial in search.lopsided(&largest, &least, &small_plan, growing)? {
        bases.push((Extent::Lopsided, trial));
    }
    bases.push((Extent::Largest, largest));
    bases.retain(|(_, trial)| trial.is_legal());
    Ok(Findings { sizes, bases })
}

impl Search<'_> {
    /// A loop that no check ever ends has no limit that we know, so it is no size to raise.
    fn without_endless_loops(
        &mut self,
        mut small: Trial,
        sizes: &mut Vec<String>,
    ) -> Result<Trial> {
        for site in small.sites.clone() {
            if site.role != Role::Rounds || !sizes.contains(&site.key) {
                continue;
            }
            if self.try_out(&small.plan.with(&site.key, Pick::HIGHEST))?.ending == Ending::Rejected
            {
                continue;
            }
            sizes.retain(|key| *key != site.key);
            let twice = self.try_out(&small.plan.with(&site.key, Pick::At(2)))?;
            if twice.is_legal() {
                small = twice;
            }
        }
        Ok(small)
    }

    /// Each size that `largest` leaves short, raised alone, and then all of them raised evenly.
    fn lopsided(
        &mut self,
        largest: &Trial,
        least: &Plan,
        small: &Plan,
        sizes: &[String],
    ) -> Result<Vec<Trial>> {
        let mut trials = Vec::new();
        if sizes.len() < 2 {
            return Ok(trials);
        }
        for size in sizes {
            let Some(site) = largest.site(size).filter(|site| site.highest < site.bound) else {
                continue;
            };
            let keys = std::slice::from_ref(size);
            let mut alone = self.larger(&least.with_all_at(keys, i64::MAX), size)?;
            if !alone.is_legal() {
                alone = self.raise(least, keys)?;
            }
            if alone.site(size).is_some_and(|own| own.highest > site.highest) {
                trials.push(alone);
            }
        }
        if !trials.is_empty() {
            trials.push(self.raise(small, sizes)?);
        }
        Ok(trials)
    }
    fn try_out(&mut self, plan: &Plan) -> Result<Trial> {
        let trial = self.validator.try_out(plan, self.max_cells)?;
        self.budget.spend(trial.cells + CELLS_PER_START);
        Ok(trial)
    }

    fn first_legal(&mut self) -> Result<Option<Trial>> {
        let mut trial = self.try_out(&Plan::default())?;
        // A list of one item passes nearly any check, and shows nothing of a longer one.
        let kept = Vec::from_iter(trial.sites.first().map(|site| site.key.clone()));
        if let Some(keys) = self.closing_zeros(&trial)? {
            let plan = keys.iter().fold(Plan::default(), |plan, key| plan.with(key, Pick::Once(5)));
            trial = self.try_out(&plan)?;
        }
        let trial = self.repair(trial, &kept)?;
        Ok(Some(self.repair(trial, &[])?).filter(Trial::is_legal))
    }

    /// The sites of the first line, if zeros there end the input and nothing else does.
    fn closing_zeros(&mut self, first: &Trial) -> Result<Option<Vec<String>>> {
        let zeros = first
            .sites
            .iter()
            .fold(Plan::default(), |plan, site| plan.with(&site.key, Pick::At(0)));
        let empty = self.try_out(&zeros)?;
        let is_one_line = empty.sites.iter().all(|site| site.visits == 1 && site.highest == 0);
        let keys = empty.sites.iter().map(|site| site.key.clone()).collect();
        Ok((empty.is_legal() && is_one_line && !first.is_legal()).then_some(keys))
    }

    /// Changes one pick at a time, for as long as that gets further. The `kept` sites stay.
    fn repair(&mut self, mut trial: Trial, kept: &[String]) -> Result<Trial> {
        for _ in 0..MAX_REPAIRS {
            if trial.ending != Ending::Rejected {
                break;
            }
            match self.best_change(&trial, kept)? {
                Some(better) => trial = better,
                None => break,
            }
        }
        Ok(trial)
    }

    fn best_change(&mut self, trial: &Trial, kept: &[String]) -> Result<Option<Trial>> {
        let mut best: Option<Trial> = None;
        // What was read last is the likeliest to have been rejected.
        let sites =
            trial.sites.iter().enumerate().rev().filter(|(_, site)| !kept.contains(&site.key));
        for (index, _) in sites.take(MAX_SITES) {
            if self.budget.is_spent() {
                break;
            }
            let plans = changes_at(trial, index, kept);
            let changed = parallel::try_until(
                plans.len(),
                |nth| self.validator.try_out(&plans[nth], self.max_cells),
                |changed| changed.is_legal() || self.budget.is_late(),
            )?;
            for changed in changed {
                self.budget.spend(changed.cells + CELLS_PER_START);
                if changed.is_legal() {
                    return Ok(Some(changed));
                }
                let so_far = best.as_ref().unwrap_or(trial).progress;
                if changed.ending == Ending::Rejected && changed.progress > so_far {
                    best = Some(changed);
                }
            }
        }
        Ok(best)
    }

    fn sizes_of(&mut self, small: &Trial) -> Result<Vec<String>> {
        let mut sizes = Vec::new();
        for site in small.sites.iter().take(MAX_SITES) {
            if matches!(site.role, Role::Number | Role::Length | Role::Rounds)
                && self.is_size(small, site)?
            {
                sizes.push(site.key.clone());
            }
        }
        Ok(sizes)
    }

    /// By what another value for it does to the rest.
    fn is_size(&mut self, small: &Trial, site: &Site) -> Result<bool> {
        let is_alone = site.visits == 1;
        let values = [site.highest.saturating_add(1), site.highest.saturating_sub(1)];
        for value in values.into_iter().filter(|&value| value <= site.bound) {
            let other =
                self.try_out(&small.plan.with_sizes(std::slice::from_ref(&site.key), |_| value))?;
            if other.is_legal() {
                let has_other_bounds = !bounds(&other).eq(bounds(small));
                return Ok(other.cells != small.cells || is_alone && has_other_bounds);
            }
        }
        Ok(is_alone)
    }

    /// Real tests never have the most cases at the largest size, though a validator allows it.
    fn counts_cases(&self, small: &Trial, sizes: &[String]) -> bool {
        let Some(first) = small.sites.first().filter(|first| sizes.first() == Some(&first.key))
        else {
            return false;
        };
        let name = self.validator.name_of(first).to_lowercase();
        let is_named_so =
            ["t", "tc"].contains(&name.as_str()) || name.contains("test") || name.contains("case");
        let second =
            small.sites.get(1).filter(|second| second.role == Role::Number && second.visits > 1);
        is_named_so || small.marks_cases || second.is_some_and(|second| sizes.contains(&second.key))
    }

    /// All the sizes together as far as that goes, and then each alone, the first before the others.
    fn grow(&mut self, small: Trial, sizes: &[String]) -> Result<Trial> {
        let Some((first, others)) = sizes.split_first() else { return Ok(small) };
        let mut rungs = vec![small];
        for cap in LADDER {
            let plan = rungs[rungs.len() - 1].plan.with_sizes(sizes, |_| cap);
            let trial = self.larger(&plan, first)?;
            if !trial.is_legal() {
                break;
            }
            rungs.push(trial);
        }
        let mut best = None;
        for rung in rungs.iter().rev() {
            let trial = self.larger(&rung.plan.with_sizes(&sizes[..1], |_| i64::MAX), first)?;
            if trial.is_legal() {
                best = Some(trial);
                break;
            }
        }
        let mut best = match best {
            Some(best) => best,
            None => self.raise(&rungs[rungs.len() - 1].plan, &sizes[..1])?,
        };
        for size in others {
            if best.site(size).is_some_and(|site| site.highest < site.bound) {
                best = self.raise(&best.plan, std::slice::from_ref(size))?;
            }
        }
        Ok(best)
    }

    /// The `size` is kept, or the repair would be to shrink it again.
    fn larger(&mut self, plan: &Plan, size: &String) -> Result<Trial> {
        let trial = self.try_out(plan)?;
        self.repair(trial, std::slice::from_ref(size))
    }

    /// The legal `plan`, with the sizes of these `keys` as high as it stays legal, all alike.
    fn raise(&mut self, plan: &Plan, keys: &[String]) -> Result<Trial> {
        let mut too_high = self.try_out(&plan.with_all_at(keys, i64::MAX))?;
        if too_high.is_legal() {
            return Ok(too_high);
        }
        let mut best = self.try_out(plan)?;
        let sites = keys.iter().filter_map(|key| best.site(key));
        let ends = sites.map(|site| (site.highest, site.bound)).max_by_key(|&(_, bound)| bound);
        let Some((mut low, mut high)) = ends else { return Ok(best) };
        // A check has an exact edge, and our own bound on the length has none worth finding.
        while high.saturating_sub(low)
            > if too_high.ending == Ending::TooLong { low / 4 + 1 } else { 1 }
        {
            let middle = ((low.max(1) as f64 * high as f64).sqrt() as i64).clamp(low + 1, high - 1);
            if self.budget.is_spent() {
                break;
            }
            let trial = self.try_out(&plan.with_all_at(keys, middle))?;
            if trial.is_legal() {
                low = middle;
                best = trial;
            } else {
                high = middle;
                too_high = trial;
            }
        }
        Ok(best)
    }
}

fn bounds(trial: &Trial) -> impl Iterator<Item = i64> + '_ {
    trial.sites.iter().map(|site| site.bound)
}

/// Of the site with this number, and first of the pair that it may end, such as an edge or a point.
fn changes_at(trial: &Trial, index: usize, kept: &[String]) -> Vec<Plan> {
    let site = &trial.sites[index];
    let mut plans = Vec::new();
    if let Some(before) = index.checked_sub(1).map(|before| &trial.sites[before]) {
        if before.visits == site.visits && site.role == Role::Number && !kept.contains(&before.key)
        {
            let stepping = trial.plan.with(&before.key, Pick::Step);
            plans.extend([Pick::Ring, Pick::Carry].map(|pick| stepping.with(&site.key, pick)));
        }
    }
    plans.extend(picks_for(site, index).into_iter().map(|pick| trial.plan.with(&site.key, pick)));
    plans
}

/// Those that keep an input large come first. `index` is the number of the site.
fn picks_for(site: &Site, index: usize) -> Vec<Pick> {
    let copies = (0..index.min(4)).map(Pick::Copy);
    let constants = [0, 1, 2, 3, 4].map(Pick::At);
    let each_once = [0, 1, 2, u32::MAX].map(Pick::EachOnceThen);
    let counted = [1, 2, u32::MAX, 0].map(Pick::Counted);
    let patterns = [Pick::Step, Pick::Ring, Pick::Carry, Pick::Same, Pick::Shuffled];
    let ends = [Pick::HIGHEST, Pick::LOWEST];
    match site.role {
        Role::Form => constants.into(),
        Role::Length | Role::Rounds => copies.chain(constants).chain(ends).collect(),
        Role::Symbol => {
            [&constants[..], &each_once, &ends, &[Pick::Step, Pick::Random], &counted].concat()
        }
        Role::Number => {
            let mut all =
                patterns.into_iter().chain(ends).chain(copies).chain(constants).collect_vec();
            if site.bound < 10 {
                all.extend(each_once);
                all.extend(counted);
            }
            all
        }
    }
}
