//! The arithmetic of a statement's limits.

use super::FieldId;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i64),
    /// A number that only the samples suggest, written `8?`.
    Guess(i64),
    Field(FieldId),
    Binary(Operator, Box<[Expr; 2]>),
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
pub struct Comparison {
    pub left: Expr,
    pub relation: Relation,
    pub right: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Differs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Low,
    High,
}

impl Expr {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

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
        match self {
            Self::Number(number) | Self::Guess(number) => Some((*number).into()),
            Self::Field(field) => values.get(*field)?.map(i128::from),
            Self::Binary(operator, both) => {
                Some(operator.apply(both[0].exact_value(values)?, both[1].exact_value(values)?))
            }
        }
    }

    pub(crate) fn mentions(&self, field: FieldId) -> bool {
        self.fields().contains(&field)
    }

    pub(crate) fn fields(&self) -> Vec<FieldId> {
        match self {
            Self::Number(_) | Self::Guess(_) => Vec::new(),
            Self::Field(field) => vec![*field],
            Self::Binary(_, both) => both.iter().flat_map(Self::fields).collect(),
        }
    }

    /// With `ids[field]` for each field.
    pub(crate) fn renumbered(&self, ids: &[FieldId]) -> Self {
        self.substituted(&ids.iter().copied().map(Self::Field).collect::<Vec<_>>())
    }

    /// With `exprs[field]` for each field.
    pub(crate) fn substituted(&self, exprs: &[Self]) -> Self {
        match self {
            Self::Number(_) | Self::Guess(_) => self.clone(),
            Self::Field(field) => exprs[*field].clone(),
            Self::Binary(operator, both) => {
                Self::binary(*operator, both[0].substituted(exprs), both[1].substituted(exprs))
            }
        }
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

impl Comparison {
    pub fn new(left: Expr, relation: Relation, right: Expr) -> Self {
        Self { left, relation, right }
    }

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

    pub(crate) fn fields(&self) -> Vec<FieldId> {
        [self.left.fields(), self.right.fields()].concat()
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
