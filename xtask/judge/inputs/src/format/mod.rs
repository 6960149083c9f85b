//! An input's layout and limits as a value, which is parsed, printed and guessed, and which
//! generates, validates and shrinks. `docs/formats.md` gives its notation.

mod arguments;
mod check;
mod expr;
mod extremes;
mod fact;
mod generate;
mod limits;
mod moments;
mod names;
mod parse;
mod print;
mod reading;
mod rules;
mod scope;
mod source;
mod stated;
#[cfg(test)]
mod tests;
mod token;
mod write;

use itertools::Itertools;

pub use self::expr::{Comparison, Expr, Operator, Relation, Sign};
pub(crate) use self::fact::{Fact, Part, Reference};
pub use self::limits::Limited;
pub use self::moments::Moments;
pub use self::names::Naming;
pub use self::parse::SyntaxError;
pub(crate) use self::reading::{lines_of, Reading};
pub use self::rules::{Arrangement, BoardRule, Placement, RowRule};
pub use self::source::FormatInputs;
pub(crate) use self::stated::Stated;
pub use self::token::{Row, Token};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Format {
    pub frame: Frame,
    pub fields: Vec<Field>,
    /// Of one case.
    pub blocks: Vec<Block>,
    pub comparisons: Vec<Comparison>,
    /// The names of the fields that only a guess ties to a limit.
    pub guessed_limits: Vec<String>,
}

/// How many cases an input holds, and how it says so.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Frame {
    #[default]
    Single,
    /// The first line counts them.
    Counted(FieldId),
    /// This line follows the last.
    Terminated(String),
    /// One case, as the arguments of a function.
    Arguments,
}

/// An index into [`Format::fields`].
pub type FieldId = usize;

/// A named place in an input, such as `N`, or the `A` of `N numbers A`.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub kind: FieldKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FieldKind {
    /// Within the format's comparisons.
    Integer,
    Decimal {
        low: f64,
        high: f64,
        digits: usize,
    },
    Moments(Moments),
    /// Such as `B-07`, with each character between those of `low` and `high`.
    Pattern {
        low: String,
        high: String,
    },
    /// The commonest first. A function is given them as strings if they `are_text`.
    Choice {
        words: Vec<Token>,
        are_text: bool,
    },
    Word {
        alphabet: Vec<char>,
        length: FieldId,
    },
    /// One of the values that an earlier field has had.
    Member(FieldId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// Sizes that are not written out, as that of a function's list is not.
    pub unwritten: Vec<FieldId>,
    pub layout: Layout,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    Line(Vec<FieldId>),
    Rows(Rows),
    Board(Board),
    /// Lines that each start with how many items they have.
    Ragged {
        count: Expr,
        length: FieldId,
        item: FieldId,
        are_distinct: bool,
    },
    /// Lines whose first word says what follows it.
    Commands {
        count: Expr,
        forms: Vec<Command>,
    },
}

/// Records, or a list as records of one value each.
#[derive(Clone, Debug, PartialEq)]
pub struct Rows {
    pub count: Expr,
    pub columns: Vec<FieldId>,
    pub style: RowStyle,
    pub rules: Vec<RowRule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowStyle {
    /// All on one line, with spaces.
    Spaced,
    /// All in one word.
    Packed,
    /// A line each, or for a function a list each.
    Lines,
    /// A line each, or for a function a string each.
    Strings,
    /// One record, which a function is given as a list.
    Places,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub height: Expr,
    pub width: Expr,
    pub cell: FieldId,
    pub is_packed: bool,
    pub rules: Vec<BoardRule>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Command {
    pub word: Token,
    pub columns: Vec<FieldId>,
}

/// What is drawn or checked next, with the index of its block.
#[derive(Clone, Copy)]
enum Step {
    /// The sizes that are not written out.
    Sizes(usize),
    Values(usize),
}

/// The rows of one block of an input.
pub(crate) type Table = Vec<Row>;

impl Format {
    pub fn add_field(&mut self, name: impl Into<String>, kind: FieldKind) -> FieldId {
        self.fields.push(Field { name: name.into(), kind });
        self.fields.len() - 1
    }

    /// Adds the field for the length of `word`, which is called as Python would call it.
    fn add_length_of(&mut self, word: FieldId) -> FieldId {
        self.add_field(self.name_for_length_of(word), FieldKind::Integer)
    }

    pub(crate) fn name_for_length_of(&self, word: FieldId) -> String {
        let name = &self.fields[word].name;
        let names = ["", "[i]"].map(|item| format!("len({name}{item})"));
        let free = names.into_iter().find(|name| self.field_named(name).is_none());
        free.unwrap_or_else(|| format!("len({name}[i][j])"))
    }

    pub(crate) fn field_named(&self, name: &str) -> Option<FieldId> {
        self.fields.iter().position(|field| field.name == name)
    }

    /// In the order of the input, with a word's length after the word.
    fn fields_of(&self, block: &Block) -> Vec<FieldId> {
        let mut fields = block.unwritten.clone();
        for field in block.layout.fields() {
            fields.push(field);
            if let FieldKind::Word { length, .. } = self.fields[field].kind {
                fields.push(length);
            }
        }
        fields
    }

    /// In the order of the input. But a function's lists come after all of its single values, any
    /// of which may bound their items.
    fn steps(&self) -> Vec<Step> {
        let mut steps = (0..self.blocks.len())
            .flat_map(|block| [Step::Sizes(block), Step::Values(block)])
            .collect_vec();
        if self.frame == Frame::Arguments {
            steps.sort_by_key(|&step| matches!(step, Step::Values(block) if self.can_wait(&self.blocks[block].layout)));
        }
        steps
    }

    /// A single value that is drawn from a list must wait for that list.
    fn can_wait(&self, layout: &Layout) -> bool {
        let is_member = |&field: &FieldId| matches!(self.fields[field].kind, FieldKind::Member(_));
        !matches!(layout, Layout::Line(fields) if !fields.iter().any(is_member))
    }

    /// Whether a size can be no lower than it, as the length of a list is in `k <= len(A)`.
    fn raises_a_size(&self, field: FieldId) -> bool {
        let mut raised = vec![field];
        let mut next = 0;
        while let Some(&lower) = raised.get(next) {
            let is_above = |&other: &FieldId| {
                let mut bounds = self
                    .comparisons
                    .iter()
                    .filter_map(|comparison| comparison.bound(other, expr::Side::Low));
                !raised.contains(&other)
                    && self.is_single(other)
                    && bounds.any(|bound| bound.mentions(lower))
            };
            let more = (0..self.fields.len()).filter(is_above).collect_vec();
            raised.extend(more);
            next += 1;
        }
        raised[1..].iter().any(|&other| self.is_size(other))
    }

    /// The comparison that two words of one row break by being the same, if there is one.
    fn same_words(&self, fields: &[FieldId], row: &[Token]) -> Option<&Comparison> {
        let word_of = |side: &Expr| {
            let column = fields.iter().position(|&field| *side == Expr::Field(field))?;
            row.get(column).filter(|token| token.number().is_none())
        };
        let mut differing =
            self.comparisons.iter().filter(|comparison| comparison.relation == Relation::Differs);
        differing.find(|comparison| {
            word_of(&comparison.left).is_some_and(|left| Some(left) == word_of(&comparison.right))
        })
    }

    fn counter(&self) -> Option<FieldId> {
        match self.frame {
            Frame::Counted(counter) => Some(counter),
            _ => None,
        }
    }

    /// The values of the blocks that a case has one of.
    pub(crate) fn singles(&self) -> Vec<FieldId> {
        let mut singles = Vec::new();
        for block in &self.blocks {
            singles.extend(&block.unwritten);
            if let Layout::Line(fields) = &block.layout {
                singles.extend(fields);
            }
        }
        singles
    }

    /// The layouts that take a size from `field`.
    pub(crate) fn sized_by(&self, field: FieldId) -> impl Iterator<Item = &Layout> {
        let layouts = self.blocks.iter().map(|block| &block.layout);
        layouts.filter(move |layout| layout.sizes().iter().any(|size| size.mentions(field)))
    }

    fn fields_in_order(&self) -> Vec<FieldId> {
        let of_blocks = self.blocks.iter().flat_map(|block| self.fields_of(block));
        self.counter().into_iter().chain(of_blocks).collect()
    }

    /// Whether a case has one value of it, which later blocks may depend on.
    fn is_single(&self, field: FieldId) -> bool {
        self.counter() == Some(field)
            || self.blocks.iter().any(|block| match block.layout {
                Layout::Line(_) => self.fields_of(block).contains(&field),
                _ => block.unwritten.contains(&field),
            })
    }

    fn is_length(&self, field: FieldId) -> bool {
        let is_its =
            |word: &Field| matches!(word.kind, FieldKind::Word { length, .. } if length == field);
        self.fields.iter().any(is_its)
    }

    /// Whether it counts something, or bounds the values of a list, as the vertices of a graph do.
    fn is_size(&self, field: FieldId) -> bool {
        let bounds_items = self.is_single(field)
            && self.comparisons.iter().any(|comparison| {
                comparison.mentions(field)
                    && comparison.fields().iter().any(|&other| !self.is_single(other))
            });
        self.sized_by(field).next().is_some()
            || self.equals_a_size(field)
            || bounds_items
            || self.is_length(field)
            || self.counter() == Some(field)
    }

    /// As the `n` that a function is given with a board of `n` rows does.
    fn equals_a_size(&self, field: FieldId) -> bool {
        let bounds = |size: FieldId, side: expr::Side| {
            let mut bounds = self.comparisons.iter().filter_map(|own| own.bound(size, side));
            bounds.any(|bound| bound.mentions(field))
        };
        let mut sizes = self.blocks.iter().flat_map(|block| &block.unwritten);
        sizes.any(|&size| bounds(size, expr::Side::Low) && bounds(size, expr::Side::High))
    }

    /// Whether a function is given it as a string.
    fn is_text(&self, field: FieldId) -> bool {
        match self.fields[field].kind {
            FieldKind::Integer | FieldKind::Decimal { .. } => false,
            FieldKind::Moments(_) | FieldKind::Pattern { .. } | FieldKind::Word { .. } => true,
            FieldKind::Choice { are_text, .. } => are_text,
            FieldKind::Member(source) => self.is_text(source),
        }
    }
}

impl Layout {
    pub(crate) fn fields(&self) -> Vec<FieldId> {
        match self {
            Self::Line(fields) => fields.clone(),
            Self::Rows(rows) => rows.columns.clone(),
            Self::Board(board) => vec![board.cell],
            Self::Ragged { length, item, .. } => vec![*length, *item],
            Self::Commands { forms, .. } => {
                forms.iter().flat_map(|form| form.columns.clone()).unique().collect()
            }
        }
    }

    pub(crate) fn sizes(&self) -> Vec<Expr> {
        match self {
            Self::Line(_) => Vec::new(),
            Self::Rows(Rows { count, .. }) | Self::Commands { count, .. } => vec![count.clone()],
            Self::Board(board) => vec![board.height.clone(), board.width.clone()],
            Self::Ragged { count, length, .. } => vec![count.clone(), Expr::Field(*length)],
        }
    }
}
