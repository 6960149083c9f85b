//! How an input is laid out, and reading one by that.

use std::rc::Rc;

use inputs::format::Token;
use itertools::Itertools;

use crate::arguments::{self, Argument};

#[derive(Clone, Debug, PartialEq)]
pub struct Grammar {
    pub frame: Frame,
    /// Of one case.
    pub blocks: Vec<Block>,
}

/// How many cases an input holds, and how it says so.
#[derive(Clone, Debug, PartialEq)]
pub enum Frame {
    Single,
    /// The first line counts them.
    Counted,
    /// This line follows the last.
    Terminated(String),
    /// One case, as the arguments of a function.
    Call(Vec<Argument>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// Single values. Those of all lines are numbered in order, and may be the size of what follows.
    Line {
        width: usize,
    },
    Table {
        height: Size,
        width: Size,
        is_packed: bool,
    },
    /// Rows that each start with how many more values they have.
    Ragged {
        height: Size,
    },
    /// Rows whose first word says what follows it, such as `push 3` and `pop`.
    Commands {
        height: Size,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    Fixed(usize),
    /// One of the single values, plus `offset`.
    Value {
        index: usize,
        offset: i64,
    },
}

pub type Row = Vec<String>;

/// One case, as it was read.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// The rows of each block. Shared, since the search copies a record at every step.
    pub blocks: Vec<Rc<[Row]>>,
    /// The single values, where they are whole numbers.
    pub values: Vec<Option<i64>>,
    /// How many lines it took.
    pub lines: usize,
}

/// The words of each line that has any.
pub type Lines<'a> = Vec<Vec<&'a str>>;

pub fn lines_of(input: &str) -> Lines<'_> {
    let lines = input.lines().map(|line| line.split_whitespace().collect_vec());
    lines.filter(|words| !words.is_empty()).collect()
}

pub fn tokens(rows: &[Row]) -> Vec<Vec<Token>> {
    rows.iter().map(|row| row.iter().map(|word| Token::of(word)).collect()).collect()
}

/// `007` is a row of digits, and no number.
pub fn integer(word: &str) -> Option<i64> {
    let number: i64 = word.parse().ok()?;
    (number.to_string() == word && number.unsigned_abs() < 1 << 62).then_some(number)
}

impl Grammar {
    /// The cases of an input, if all of it fits.
    pub fn read(&self, input: &str) -> Option<Vec<Record>> {
        match &self.frame {
            Frame::Call(kinds) => Some(vec![arguments::read(kinds, input)?]),
            _ => self.read_lines(&lines_of(input)),
        }
    }

    pub fn read_lines(&self, lines: &[Vec<&str>]) -> Option<Vec<Record>> {
        let (mut rest, count) = self.frame.body(lines)?;
        let mut records = Vec::new();
        while !rest.is_empty() && count.is_none_or(|count| records.len() < count) {
            let mut record = Record::default();
            for block in &self.blocks {
                record.push(block, record.next_rows(block, rest)?);
            }
            rest = &rest[record.lines.max(1)..];
            records.push(record);
        }
        let is_whole = rest.is_empty()
            && !records.is_empty()
            && count.is_none_or(|count| records.len() == count);
        is_whole.then_some(records)
    }

    /// Whether a later block takes its size from this single value.
    pub fn is_size(&self, value: usize) -> bool {
        let sizes = self.blocks.iter().flat_map(|block| block.sizes());
        sizes.into_iter().any(|size| matches!(size, Size::Value { index, .. } if index == value))
    }

    /// The number of the first single value in this block.
    pub fn first_value_of(&self, block: usize) -> usize {
        let widths = self.blocks[..block].iter().map(|block| match block {
            Block::Line { width } => *width,
            _ => 0,
        });
        widths.sum()
    }
}

impl Frame {
    /// The lines of the cases, and how many cases they must be, if that is known.
    pub fn body<'a, 'b>(
        &self,
        lines: &'a [Vec<&'b str>],
    ) -> Option<(&'a [Vec<&'b str>], Option<usize>)> {
        match self {
            Self::Single | Self::Call(_) => Some((lines, Some(1))),
            Self::Counted => {
                let (first, rest) = lines.split_first()?;
                let count = integer(first.iter().exactly_one().ok()?)?;
                Some((rest, Some(count.try_into().ok()?)))
            }
            Self::Terminated(end) => {
                let (last, rest) = lines.split_last()?;
                (last.join(" ") == *end).then_some((rest, None))
            }
        }
    }
}

impl Block {
    pub fn sizes(&self) -> Vec<Size> {
        match *self {
            Self::Line { .. } => Vec::new(),
            Self::Table { height, width, .. } => vec![height, width],
            Self::Ragged { height } | Self::Commands { height } => vec![height],
        }
    }

    /// A table whose cells are all of one kind, in several rows.
    pub fn is_grid(&self) -> bool {
        match *self {
            Self::Table { height: Size::Fixed(1), .. } => false,
            Self::Table { height: Size::Fixed(height), width: Size::Fixed(width), .. }
                if height.min(width) >= 3 =>
            {
                true
            }
            Self::Table { width: Size::Fixed(width), is_packed, .. } => is_packed || width > 8,
            Self::Table { .. } => true,
            _ => false,
        }
    }

    /// A table of one row.
    pub fn is_list(&self) -> bool {
        matches!(self, Self::Table { height: Size::Fixed(1), .. })
    }
}

impl Size {
    pub fn of(self, values: &[Option<i64>]) -> Option<usize> {
        match self {
            Self::Fixed(size) => Some(size),
            Self::Value { index, offset } => ((*values.get(index)?)? + offset).try_into().ok(),
        }
    }
}

impl Record {
    /// The rows of one more block, from `lines` that start with this record's first.
    pub fn next_rows(&self, block: &Block, lines: &[Vec<&str>]) -> Option<Vec<Row>> {
        let size = |size: Size| size.of(&self.values);
        let height = match *block {
            Block::Line { .. } => 1,
            // An empty list leaves an empty line, or none.
            Block::Table { width, .. } if size(width)? == 0 => 0,
            Block::Table { height, .. } | Block::Ragged { height } | Block::Commands { height } => {
                size(height)?
            }
        };
        let mut rows = Vec::new();
        for words in lines.get(self.lines..self.lines.checked_add(height)?)? {
            let row: Row = match (*block, &words[..]) {
                (Block::Table { is_packed: true, .. }, [word]) => {
                    word.chars().map(String::from).collect()
                }
                (Block::Table { is_packed: true, .. }, _) => return None,
                _ => words.iter().map(|&word| word.into()).collect(),
            };
            let fits = match *block {
                Block::Line { width } => row.len() == width,
                Block::Table { width, .. } => row.len() == size(width)?,
                Block::Ragged { .. } => integer(&row[0]) == Some(row.len() as i64 - 1),
                Block::Commands { .. } => row.len() <= 6,
            };
            if !fits {
                return None;
            }
            rows.push(row);
        }
        Some(rows)
    }

    pub fn push(&mut self, block: &Block, rows: Vec<Row>) {
        if let Block::Line { .. } = block {
            self.values.extend(rows[0].iter().map(|word| integer(word)));
        }
        self.lines += rows.len();
        self.blocks.push(rows.into());
    }
}
