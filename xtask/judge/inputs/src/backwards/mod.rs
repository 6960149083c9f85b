//! Extreme inputs from a testlib validator, which is compiled so that it prints what it would read.

mod plan;
mod search;
mod trial;

use std::sync::OnceLock;

use anyhow::Result;
use engine::{Case, Dimension, Extreme, Extremes, Origin, Script};
use runner::Settings;
use support::{say, Message};

use self::plan::{Manner, Plan};
use self::search::Findings;
use self::trial::{Reversed, Role, Site, Trial};
use crate::{naming, MAX_CELLS};

const MAX_SIZES: usize = 5;

/// Those that overflow come first.
#[rustfmt::skip]
const VARIANTS: [Variant; 13] = [
    Variant::new(Base::Largest, Manner::LOWEST, Values::Highest),
    Variant::new(Base::Largest, Manner::HIGHEST, Values::Rising),
    Variant::new(Base::Largest, Manner::Random, Values::Random),
    Variant::new(Base::Largest, Manner::HIGHEST, Values::Wide),
    Variant::new(Base::Largest, Manner::LOWEST, Values::Falling),
    Variant::new(Base::Largest, Manner::HIGHEST, Values::Highest),
    Variant::new(Base::Largest, Manner::HIGHEST, Values::Lowest),
    Variant::new(Base::Largest, Manner::Middle, Values::Equal),
    Variant::new(Base::Largest, Manner::HIGHEST, Values::Winding { is_swapped: false }),
    Variant::new(Base::Largest, Manner::HIGHEST, Values::Winding { is_swapped: true }),
    Variant::new(Base::Smallest, Manner::LOWEST, Values::Lowest),
    Variant::new(Base::Smallest, Manner::HIGHEST, Values::Highest),
    Variant::new(Base::MostCases, Manner::LOWEST, Values::Small),
];

pub struct Backwards {
    script: Script,
    settings: Settings,
    /// Only a program that has passed all else waits for it.
    prepared: OnceLock<Option<Prepared>>,
}

struct Prepared {
    validator: Reversed,
    findings: Findings,
    /// Those that make a difference to this validator.
    variants: Vec<Variant>,
}

#[derive(Clone, Copy)]
struct Variant {
    base: Base,
    /// For a number that is read once, and is no size.
    singles: Manner,
    items: Values,
}

#[derive(Clone, Copy)]
enum Base {
    Largest,
    Smallest,
    MostCases,
}

#[derive(Clone, Copy, PartialEq)]
enum Values {
    Lowest,
    Highest,
    Equal,
    Random,
    Rising,
    Falling,
    Wide,
    Winding {
        is_swapped: bool,
    },
    /// As the search left them.
    Small,
}

impl Backwards {
    /// `None` unless the validator is written with testlib.
    pub fn new(script: &Script, settings: Settings) -> Option<Self> {
        let backwards = Self { script: script.clone(), settings, prepared: OnceLock::new() };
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
        let Some(findings) = search::run(&validator)? else { return Ok(None) };
        let mut prepared = Prepared { validator, findings, variants: Vec::new() };
        let mut plans = Vec::new();
        for variant in VARIANTS {
            let Some(base) = prepared.base(variant) else { continue };
            let plan = changed(&base.plan, &prepared.changes(base, variant));
            if variant.items.suit(base) && !plans.contains(&plan) {
                plans.push(plan);
                prepared.variants.push(variant);
            }
        }
        Ok(Some(prepared))
    }
}

impl Extremes for Backwards {
    fn count(&self) -> Result<usize> {
        Ok(self.prepared().map_or(0, |prepared| prepared.variants.len()))
    }

    fn make(&self, index: usize, cap: i64) -> Result<Option<Case>> {
        self.prepared().map_or(Ok(None), |prepared| prepared.make(index, cap))
    }
}

impl Prepared {
    fn base(&self, variant: Variant) -> Option<&Trial> {
        match variant.base {
            Base::Largest => Some(&self.findings.largest),
            Base::Smallest => self.findings.smallest.as_ref(),
            Base::MostCases => self.findings.most_cases.as_ref(),
        }
    }

    fn make(&self, index: usize, cap: i64) -> Result<Option<Case>> {
        let variant = self.variants[index];
        let Some(mut base) = self.base(variant) else { return Ok(None) };
        let capped;
        if cap < i64::MAX {
            let plan = base.plan.with_sizes(&self.findings.sizes, |size| size.min(cap));
            capped = self.validator.try_out(&plan, MAX_CELLS)?;
            base = &capped;
        }
        let changes = self.changes(base, variant);
        let mut trial = self.validator.print(&changed(&base.plan, &changes))?;
        let mut values = variant.items.name();
        if !trial.is_legal() {
            let plan = self.with_legal_changes(&base.plan, &changes)?;
            // The first variant stands for all those that nothing is left of.
            if plan == base.plan && index > 0 && matches!(variant.base, Base::Largest) {
                return Ok(None);
            }
            trial = self.validator.print(&plan)?;
            values =
                if is_stepping(&trial) { say::values_rising() } else { say::values_patterned() };
        }
        let extreme = self.describe(index, &trial, values);
        Ok(trial.is_legal().then(|| Case::new(trial.input, Origin::Extreme(extreme))))
    }

    fn changes<'a>(&self, base: &'a Trial, variant: Variant) -> Vec<(&'a str, Manner)> {
        let mut changes = Vec::new();
        for site in base.sites.iter().filter(|site| !self.is_size(site)) {
            let manner = match site.role {
                Role::Length | Role::Form => None,
                Role::Number | Role::Symbol if site.visits == 1 => Some(variant.singles),
                Role::Number | Role::Symbol => variant.items.manner(site),
            };
            changes.extend(manner.map(|manner| (site.key.as_str(), manner)));
        }
        changes
    }

    fn with_legal_changes(&self, plan: &Plan, changes: &[(&str, Manner)]) -> Result<Plan> {
        const MAX_TRIALS: usize = 8;
        let mut plan = plan.clone();
        for &(key, manner) in changes.iter().take(MAX_TRIALS) {
            let trial = self.validator.try_out(&plan.with(key, manner), MAX_CELLS)?;
            if trial.is_legal() {
                plan = trial.plan;
            }
        }
        Ok(plan)
    }

    fn is_size(&self, site: &Site) -> bool {
        self.findings.sizes.contains(&site.key)
    }

    /// Whether a report gives its value, as it does of any number that is read once.
    fn is_named(&self, site: &Site) -> bool {
        let in_largest = self.findings.largest.site(&site.key);
        self.is_size(site)
            || site.role == Role::Number && in_largest.is_some_and(|own| own.visits == 1)
    }

    fn describe(&self, index: usize, trial: &Trial, values: Message) -> Extreme {
        let mut sizes = Vec::new();
        for site in trial.sites.iter().filter(|site| self.is_named(site)) {
            let limit = (!site.is_open).then_some(site.bound);
            sizes.push(Dimension {
                name: self.validator.name_of(site),
                value: site.highest,
                limit,
            });
        }
        let values = (sizes.len() < trial.sites.len()).then_some(values);
        let name = naming::name(sizes.iter().map(|size| (size.name.as_str(), size.value)), values);
        sizes.truncate(MAX_SIZES);
        Extreme { index, name, sizes }
    }
}

/// Whether every list counts up, which is how the search keeps values distinct.
fn is_stepping(trial: &Trial) -> bool {
    let mut items = trial.sites.iter().filter(|site| site.visits > 1);
    items.all(|site| {
        trial.plan.manner(&site.key) == Some(Manner::Step) && site.visits as i64 <= site.bound
    })
}

fn changed(plan: &Plan, changes: &[(&str, Manner)]) -> Plan {
    changes.iter().fold(plan.clone(), |plan, &(key, manner)| plan.with(key, manner))
}

impl Variant {
    const fn new(base: Base, singles: Manner, items: Values) -> Self {
        Self { base, singles, items }
    }
}

impl Values {
    fn manner(self, site: &Site) -> Option<Manner> {
        Some(match self {
            Self::Lowest => Manner::LOWEST,
            Self::Highest => Manner::HIGHEST,
            Self::Equal => Manner::Middle,
            Self::Random if site.role == Role::Symbol || site.bound < 10 => Manner::Random,
            Self::Random => Manner::Shuffled,
            Self::Rising => Manner::Rising(site.visits),
            Self::Falling => Manner::Falling(site.visits),
            Self::Wide => Manner::Wide,
            Self::Winding { is_swapped } => Manner::Winding { is_swapped },
            Self::Small => return None,
        })
    }

    /// Only a board of a few symbols can wind.
    fn suit(self, base: &Trial) -> bool {
        let has_board = base.sites.iter().any(|site| site.visits >= 100 && site.bound <= 3);
        has_board || !matches!(self, Self::Winding { .. })
    }

    fn name(self) -> Message {
        match self {
            Self::Lowest => say::values_lowest(),
            Self::Highest => say::values_highest(),
            Self::Equal => say::values_equal(),
            Self::Random => say::values_random(),
            Self::Rising => say::values_rising(),
            Self::Falling => say::values_falling(),
            Self::Wide => say::values_wide(),
            Self::Winding { .. } => say::values_winding(),
            Self::Small => say::values_patterned(),
        }
    }
}
