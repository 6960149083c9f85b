//! How the values of a block are chosen from their range.

use fastrand::Rng;

use crate::extremes::Manner;
use crate::format::scope::Range;

/// Where a value stands in its block.
#[derive(Clone, Copy)]
pub struct Place {
    pub index: usize,
    pub count: usize,
    /// Whether [`Manner::Alternating`] and [`Manner::Winding`] take the highest here.
    pub is_high: bool,
}

impl Place {
    pub const ALONE: Self = Self { index: 0, count: 1, is_high: false };

    pub fn in_list(index: usize, count: usize) -> Self {
        Self { index, count, is_high: index % 2 == 1 }
    }
}

impl Manner {
    /// `range` is not empty.
    pub fn pick(self, range: Range, place: Place, rng: &mut Rng) -> i64 {
        let Range { low, high } = range;
        let climbed = (range.len() - 1) * place.index as i128 / (place.count.max(2) - 1) as i128;
        match self {
            Self::Mixed => mixed(range, rng),
            Self::Random => rng.i64(low..=high),
            Self::Lowest => low,
            Self::Highest => high,
            Self::Equal => low.midpoint(high),
            Self::Rising => (i128::from(low) + climbed) as i64,
            Self::Falling => (i128::from(high) - climbed) as i64,
            Self::Alternating | Self::Winding if place.is_high => high,
            Self::WindingSwapped if !place.is_high => high,
            Self::Alternating | Self::Winding | Self::WindingSwapped => low,
        }
    }

    /// For a value that has broken a rule.
    pub fn at_random(self) -> Self {
        if self == Self::Mixed {
            self
        } else {
            Self::Random
        }
    }
}

fn mixed(Range { low, high }: Range, rng: &mut Rng) -> i64 {
    let small = (-4).clamp(low, high);
    match rng.u8(..20) {
        0..8 => rng.i64(small..=high.min(small.saturating_add(9))),
        8 => low,
        9 => high,
        _ => rng.i64(low..=high),
    }
}
