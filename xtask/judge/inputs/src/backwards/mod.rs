//! Extreme inputs from a testlib validator, which is compiled so that it prints what it would read.

mod plan;
mod search;
#[cfg(test)]
mod tests;
mod trial;

use std::sync::OnceLock;

use anyhow::Result;
use engine::{Case, Dimension, Extreme, Extremes, Origin, Script};
use itertools::Itertools;
use runner::Settings;
use support::{say, Message};

use self::plan::{Pick, Plan};
use self::search::Findings;
use self::trial::{Reversed, Role, Site, Trial};
use crate::extremes::{self, Extent, Manner, Variant, VARIANTS};
use crate::MAX_CELLS;

pub struct Backwards {
    script: Script,
    settings: Settings,
    has_full_inputs: bool,
    /// Only a program that has passed all else waits for it.
    prepared: OnceLock<Option<Prepared>>,
}

struct Prepared {
    validator: Reversed,
    findings: Findings,
    /// Those that make a difference to this validator, each with the number of its base.
    variants: Vec<(Variant, usize)>,
}

impl Backwards {
    /// `None` unless the validator is written with testlib.
    pub fn new(script: &Script, settings: Settings, has_full_inputs: bool) -> Option<Self> {
        let backwards =
            Self { script: script.clone(), settings, has_full_inputs, prepared: OnceLock::new() };
        runner::uses_testlib(&script.path).then_some(backwards)
    }

    /// A validator that cannot be run backwards only leaves the limits unknown.
    fn prepared(&self) -> Option<&Prepared> {
        self.prepared.get_or_init(|| self.prepare().ok().flatten()).as_ref()
    }

    fn prepare(&self) -> Result<Option<Prepared>> {
        let Some(validator) = Reversed::build(&self.script, &self.settings)? else {
            return Ok(None);
        };
        let findings = search::run(&validator, self.has_full_inputs)?;
        let mut variants = Vec::new();
        let mut plans = Vec::new();
        for variant in VARIANTS {
            for (number, (extent, base)) in findings.bases.iter().enumerate() {
                let plan = changed(&base.plan, &changes(&findings, base, variant));
                let suits = has_board(base) || !variant.items.needs_a_board();
                if *extent == variant.extent && suits && !plans.contains(&plan) {
                    plans.push(plan);
                    variants.push((variant, number));
                }
            }
        }
        Ok(Some(Prepared { validator, findings, variants }))
    }
}

impl Extremes for Backwards {
    fn count(&self) -> Result<usize> {
        Ok(self.prepared().map_or(0, |prepared| prepared.variants.len()))
    }

    fn make(&self, index: usize, cap: i64) -> Result<Option<Case>> {
        self.prepared().map_or(Ok(None), |prepared| prepared.make(index, cap))
    }

    fn sizes_in(&self, input: &str) -> Result<Vec<Dimension>> {
        let Some(prepared) = self.prepared() else { return Ok(Vec::new()) };
        let trial = prepared.validator.read(input)?;
        Ok(if trial.is_legal() { prepared.dimensions(&trial) } else { Vec::new() })
    }
}

impl Prepared {
    fn make(&self, index: usize, cap: i64) -> Result<Option<Case>> {
        let (variant, number) = self.variants[index];
        let mut base = &self.findings.bases[number].1;
        let capped;
        if cap < i64::MAX {
            let plan = base.plan.with_sizes(&self.findings.sizes, |size| size.min(cap));
            capped = self.validator.try_out(&plan, MAX_CELLS)?;
            base = &capped;
        }
        let changes = changes(&self.findings, base, variant);
        let mut trial = self.validator.print(&changed(&base.plan, &changes))?;
        let mut values = variant.items.name();
        if !trial.is_legal() {
            let plan = self.with_legal_changes(&base.plan, &changes)?;
            // The first variant stands for all those that nothing is left of.
            if plan == base.plan && index > 0 && variant.extent == Extent::Largest {
                return Ok(None);
            }
            trial = self.validator.print(&plan)?;
            values =
                if is_stepping(&trial) { say::values_rising() } else { say::values_patterned() };
        }
        let extreme = Extreme {
            index,
            name: self.name_of(&trial, values),
            sizes: self.dimensions(&trial),
            basis: Some(engine::Basis::Validator),
            trusted_time: None,
        };
        Ok(trial.is_legal().then(|| Case::new(trial.input, Origin::Extreme(extreme))))
    }

    fn with_legal_changes(&self, plan: &Plan, changes: &[(&str, Pick)]) -> Result<Plan> {
        const MAX_TRIALS: usize = 8;
        let mut plan = plan.clone();
        for &(key, pick) in changes.iter().take(MAX_TRIALS) {
            let trial = self.validator.try_out(&plan.with(key, pick), MAX_CELLS)?;
            if trial.is_legal() {
                plan = trial.plan;
            }
        }
        Ok(plan)
    }

    /// Whether a report gives its value, as it does of any number that is read once.
    fn is_named(&self, site: &Site) -> bool {
        let in_largest =
            self.findings.largest().map_or(Some(site), |largest| largest.site(&site.key));
        self.findings.is_size(site)
            || site.role == Role::Rounds && site.highest > 0
            || site.role == Role::Number && in_largest.is_some_and(|own| own.visits == 1)
    }

    fn name_of(&self, trial: &Trial, values: Message) -> Message {
        let named = trial.sites.iter().filter(|site| self.is_named(site));
        let named = named.map(|site| (self.validator.name_of(site), site.highest)).collect_vec();
        let values = (named.len() < trial.sites.len()).then_some(values);
        extremes::name(named.iter().map(|(name, value)| (name.as_str(), *value)), values)
    }

    /// The sizes of an input or, where it has none, its single numbers.
    fn dimensions(&self, trial: &Trial) -> Vec<Dimension> {
        let is_dimension = |site: &&Site| {
            let is_other_number = site.role == Role::Number && !self.findings.is_size(site);
            self.is_named(site) && (self.findings.sizes.is_empty() || !is_other_number)
        };
        let dimensions = trial.sites.iter().filter(is_dimension).map(|site| Dimension {
            name: self.validator.name_of(site),
            value: site.highest,
            limit: (!site.is_open).then_some(site.bound),
        });
        dimensions.collect()
    }
}

fn changes<'a>(findings: &Findings, base: &'a Trial, variant: Variant) -> Vec<(&'a str, Pick)> {
    let mut changes = Vec::new();
    for site in base.sites.iter().filter(|site| !findings.is_size(site)) {
        let manner = match site.role {
            Role::Length | Role::Form | Role::Rounds => continue,
            Role::Number | Role::Symbol if site.visits == 1 => variant.singles,
            Role::Number | Role::Symbol => variant.items,
        };
        let pick = match (base.plan.pick(&site.key), manner) {
            // Any other change would break the count that made it legal.
            (Some(Pick::Counted(offset)), Manner::Random) => Pick::CountedAmongOthers(offset),
            _ => pick_for(manner, site),
        };
        changes.push((site.key.as_str(), pick));
    }
    changes
}

fn pick_for(manner: Manner, site: &Site) -> Pick {
    let may_repeat = site.role == Role::Symbol || site.bound < 10 || site.visits == 1;
    match manner {
        Manner::Mixed | Manner::Random if may_repeat => Pick::Random,
        Manner::Mixed | Manner::Random => Pick::Shuffled,
        Manner::Lowest => Pick::LOWEST,
        Manner::Highest => Pick::HIGHEST,
        Manner::Equal => Pick::Middle,
        Manner::Rising => Pick::Rising(site.visits),
        Manner::Falling => Pick::Falling(site.visits),
        Manner::Alternating => Pick::Alternating,
        Manner::Winding => Pick::Winding { is_swapped: false },
        Manner::WindingSwapped => Pick::Winding { is_swapped: true },
    }
}

/// Only a board of a few symbols can wind.
fn has_board(base: &Trial) -> bool {
    base.sites.iter().any(|site| site.visits >= 100 && site.bound <= 3)
}

/// Whether every list counts up, which is how the search keeps values distinct.
fn is_stepping(trial: &Trial) -> bool {
    let mut items = trial.sites.iter().filter(|site| site.visits > 1);
    items.all(|site| {
        trial.plan.pick(&site.key) == Some(Pick::Step) && site.visits as i64 <= site.bound
    })
}

fn changed(plan: &Plan, changes: &[(&str, Pick)]) -> Plan {
    changes.iter().fold(plan.clone(), |plan, &(key, pick)| plan.with(key, pick))
}
