//! What a statement may say of a function's arguments.

use super::{Comparison, Moments, Token};

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Compare(Comparison<Reference>),
    Alphabet(Reference, Vec<char>),
    OneOf(Reference, Vec<Token>),
    Between(Reference, Moments),
    /// Each value of the first is one of the second's.
    From(Reference, Reference),
    Distinct(Reference),
    Sorted(Reference),
    /// All its rows have one length.
    Rectangle(Reference),
}

/// A part of an argument, or the length of that part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reference {
    /// Its index among the function's parameters.
    pub parameter: usize,
    pub part: Part,
    pub is_length: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Whole,
    /// `X[i]`
    Items,
    /// `X[i][j]`
    Cells,
    /// `X[0]`
    Place(usize),
    /// `X[i][0]`
    Column(usize),
}

impl Reference {
    pub fn to(parameter: usize) -> Self {
        Self { parameter, part: Part::Whole, is_length: false }
    }

    pub fn with(self, part: Part) -> Self {
        Self { part, is_length: false, ..self }
    }

    pub fn length(self) -> Self {
        Self { is_length: true, ..self }
    }

    /// The item at `index`, or else every item. `None` where a format has no name for that.
    pub fn item(self, index: Option<usize>) -> Option<Self> {
        match self.part {
            _ if self.is_length => None,
            Part::Whole => Some(self.with(index.map_or(Part::Items, Part::Place))),
            Part::Items => Some(self.with(index.map_or(Part::Cells, Part::Column))),
            Part::Cells | Part::Place(_) | Part::Column(_) => None,
        }
    }

    /// As `--limits` would write it, where the parameter is called `name`.
    pub fn text(self, name: &str) -> String {
        let part = match self.part {
            Part::Whole => name.into(),
            Part::Items => format!("{name}[i]"),
            Part::Cells => format!("{name}[i][j]"),
            Part::Place(index) => format!("{name}[{index}]"),
            Part::Column(index) => format!("{name}[i][{index}]"),
        };
        if self.is_length {
            return format!("len({part})");
        }
        part
    }
}
