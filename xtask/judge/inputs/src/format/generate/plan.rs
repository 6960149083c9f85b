//! What kind of input to draw.

use crate::extremes::Manner;
use crate::format::FieldId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub sizes: Sizes,
    /// For the other values that a case has one of.
    pub singles: Manner,
    pub items: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sizes {
    /// At most so much above the lowest.
    Small(i64),
    Lowest,
    /// As few cases as may be, the first as large as it can be without a size above this.
    Highest(i64),
    /// The same for this size, with every other at its lowest.
    Only(FieldId, i64),
    /// As many cases as may be, up to this.
    ManyCases(i64),
    /// As many cases as may be, each as large as it can be, with no number above this.
    Full(i64),
}

impl Sizes {
    /// With nothing above `cap`.
    pub fn capped(self, cap: i64) -> Self {
        match self {
            Self::Small(_) | Self::Lowest => self,
            Self::Highest(own) => Self::Highest(own.min(cap)),
            Self::Only(field, own) => Self::Only(field, own.min(cap)),
            Self::ManyCases(own) => Self::ManyCases(own.min(cap)),
            Self::Full(own) => Self::Full(own.min(cap)),
        }
    }

    /// How high `field` is meant to go. `None` if it is meant to stay low.
    pub(super) fn cap_of(self, field: FieldId) -> Option<i64> {
        match self {
            Self::Highest(cap) | Self::Full(cap) => Some(cap),
            Self::Only(only, cap) if only == field => Some(cap),
            Self::Small(_) | Self::Lowest | Self::Only(..) | Self::ManyCases(_) => None,
        }
    }
}
