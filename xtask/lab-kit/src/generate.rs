//! Which input a seed and an index stand for.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::erased::{AnyCase, AnyLab};

/// How large an input should be, between the statement's smallest and its largest.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    percent: i64,
}

impl Size {
    pub const LARGEST: Self = Self::percent(100);

    pub(crate) const fn percent(percent: i64) -> Self {
        Self { percent }
    }

    /// A value in `range`, of which a small size reaches only the low end.
    /// The highest value in reach is favoured, since limits are where programs break.
    pub fn pick(self, rng: &mut Rng, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = range.into_inner();
        let span = i64::from(high) - i64::from(low);
        // Cubed, so that half of all inputs are small enough to read.
        let reach = (2 + span * self.percent.pow(3) / 1_000_000).min(span);
        let offset = if rng.u8(..3) == 0 { reach } else { rng.i64(0..=reach) };
        (i64::from(low) + offset) as i32
    }
}

/// One of `items`.
///
/// # Panics
/// If there are none.
pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.u32(..items.len() as u32) as usize]
}

/// Each input has a generator of its own, so it does not matter who asks for it or when.
pub(crate) fn one(lab: &dyn AnyLab, seed: u64, index: usize, size: Size) -> AnyCase {
    let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ index as u64);
    lab.generate(&mut rng, size)
}

/// The smallest extreme, then ever larger random inputs, then the other extremes.
pub(crate) struct Series<'a> {
    lab: &'a dyn AnyLab,
    pub seed: u64,
    /// How many inputs were asked for.
    pub count: usize,
    extremes: Vec<AnyCase>,
}

impl<'a> Series<'a> {
    pub(crate) fn new(lab: &'a dyn AnyLab, seed: u64, count: usize) -> Self {
        let extremes = if count == 0 { Vec::new() } else { lab.extremes() };
        Self { lab, seed, count, extremes }
    }

    /// The count asked for, unless that leaves no room for the extremes.
    pub(crate) fn len(&self) -> usize {
        self.count.max(self.extremes.len())
    }

    pub(crate) fn get(&self, index: usize) -> AnyCase {
        let random = self.len() - self.extremes.len();
        let leading = self.extremes.len().min(1);
        match index.checked_sub(leading) {
            None => self.extremes[0].clone(),
            Some(nth) if nth >= random => self.extremes[index - random].clone(),
            Some(nth) => {
                // The last sixth is at full size.
                let percent = (nth * 120 / random).min(100);
                one(self.lab, self.seed, nth, Size::percent(percent as i64))
            }
        }
    }

    pub(crate) fn into_cases(self) -> Box<dyn Iterator<Item = AnyCase> + 'a> {
        Box::new((0..self.len()).map(move |index| self.get(index)))
    }
}
