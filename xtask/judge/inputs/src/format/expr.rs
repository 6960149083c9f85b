//! The arithmetic of a statement's limits.

use super::FieldId;

/// `Name` is what stands for a value that varies.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr<Name = FieldId> {
    Number(i64),
    /// A number that only the samples suggest, written `8?`.
    Guess(i64),
    Field(Name),
    Binary(Operator, Box<[Self; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison<Name = FieldId> {
    pub left: Expr<Name>,
    pub relation: Relation,
    pub right: Expr<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Differs,
}

/// A relation as it is written. `>` is `<` the other way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign {
    pub relation: Relation,
    pub is_reversed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Low,
    High,
}

impl<Name: Copy> Expr<Name> {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

    /// As one number, where it is one that fits.
    pub(crate) fn folded(operator: Operator, left: Self, right: Self) -> Self {
        let expr = Self::binary(operator, left, right);
        match expr.evaluated(&|_| None).map(i64::try_from) {
            Some(Ok(number)) => Self::Number(number),
            _ => expr,
        }
    }

    /// Of a number up to 2^63, which only a power can hold.
    pub(crate) fn whole(number: i128) -> Self {
        let power = || Self::binary(Operator::Power, Self::Number(2), Self::Number(63));
        i64::try_from(number).map_or_else(|_| power(), Self::Number)
    }

    fn evaluated(&self, value_of: &impl Fn(Name) -> Option<i64>) -> Option<i128> {
        match self {
            Self::Number(number) | Self::Guess(number) => Some((*number).into()),
            Self::Field(field) => value_of(*field).map(i128::from),
            Self::Binary(operator, both) => {
                Some(operator.apply(both[0].evaluated(value_of)?, both[1].evaluated(value_of)?))
            }
        }
    }

    pub(crate) fn fields(&self) -> Vec<Name> {
        match self {
            Self::Number(_) | Self::Guess(_) => Vec::new(),
            Self::Field(field) => vec![*field],
            Self::Binary(_, both) => both.iter().flat_map(Self::fields).collect(),
        }
    }

    pub(crate) fn substituted(&self, meaning: &impl Fn(Name) -> Expr) -> Expr {
        match self {
            Self::Number(number) => Expr::Number(*number),
            Self::Guess(number) => Expr::Guess(*number),
            Self::Field(field) => meaning(*field),
            Self::Binary(operator, both) => {
                Expr::binary(*operator, both[0].substituted(meaning), both[1].substituted(meaning))
            }
        }
    }
}

impl Expr {
    /// The field with a constant added.
    pub fn offset(field: FieldId, offset: i64) -> Self {
        let operator = if offset < 0 { Operator::Subtract } else { Operator::Add };
        match offset {
            0 => Self::Field(field),
            _ => Self::binary(operator, Self::Field(field), Self::Number(offset.abs())),
        }
    }

    /// `None` if a field in it has no value yet.
    pub(crate) fn value(&self, values: &[Option<i64>]) -> Option<i64> {
        self.exact_value(values).map(narrowed)
    }

    pub(crate) fn exact_value(&self, values: &[Option<i64>]) -> Option<i128> {
        self.evaluated(&|field| *values.get(field)?)
    }

    pub(crate) fn mentions(&self, field: FieldId) -> bool {
        self.fields().contains(&field)
    }

    /// With `ids[field]` for each field.
    pub(crate) fn renumbered(&self, ids: &[FieldId]) -> Self {
        self.substituted(&|field| Self::Field(ids[field]))
    }
}

/// The nearest value that an input can have.
pub(super) fn narrowed(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

impl Operator {
    /// What is too large stays at the end of the range, which stands for "unbounded".
    pub(crate) fn apply(self, left: i128, right: i128) -> i128 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => left.checked_div(right).unwrap_or(i128::MAX),
            Self::Power => left.saturating_pow(right.clamp(0, 128) as u32),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }
}

impl Relation {
    pub fn holds<T: Ord>(self, left: T, right: T) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Differs => left != right,
        }
    }
}

impl Sign {
    pub(crate) fn between<Name: Copy>(
        self,
        left: Expr<Name>,
        right: Expr<Name>,
    ) -> Comparison<Name> {
        let (left, right) = if self.is_reversed { (right, left) } else { (left, right) };
        Comparison::new(left, self.relation, right)
    }
}

impl<Name: Copy> Comparison<Name> {
    pub fn new(left: Expr<Name>, relation: Relation, right: Expr<Name>) -> Self {
        Self { left, relation, right }
    }

    pub(crate) fn fields(&self) -> Vec<Name> {
        [self.left.fields(), self.right.fields()].concat()
    }
}

impl Comparison {
    pub fn at_most(left: Expr, right: Expr) -> Self {
        Self::new(left, Relation::AtMost, right)
    }

    /// Only once both sides have a value can it be broken.
    pub(crate) fn is_broken(&self, values: &[Option<i64>]) -> bool {
        match (self.left.exact_value(values), self.right.exact_value(values)) {
            (Some(left), Some(right)) => !self.relation.holds(left, right),
            _ => false,
        }
    }

    pub(crate) fn is_guess(&self) -> bool {
        matches!(self.left, Expr::Guess(_)) || matches!(self.right, Expr::Guess(_))
    }

    pub(crate) fn mentions(&self, field: FieldId) -> bool {
        self.left.mentions(field) || self.right.mentions(field)
    }

    /// What it holds `field` to on that side, if the field stands alone across from it.
    pub(super) fn bound(&self, field: FieldId, side: Side) -> Option<&Expr> {
        let is_left = matches!(self.left, Expr::Field(own) if own == field);
        let is_right = matches!(self.right, Expr::Field(own) if own == field);
        match self.relation {
            Relation::Differs => None,
            relation if is_left && (side == Side::High || relation == Relation::Equal) => {
                Some(&self.right)
            }
            relation if is_right && (side == Side::Low || relation == Relation::Equal) => {
                Some(&self.left)
            }
            _ => None,
        }
    }
}
