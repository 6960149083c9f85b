//! What holds of a board.

use std::ops::Range;

use itertools::{iproduct, Itertools};

use crate::format::{Expr, Row, Token};

#[derive(Clone, Debug, PartialEq)]
pub enum BoardRule {
    Border(Token),
    TopLeft(Token),
    BottomRight(Token),
    Diagonal(Token),
    Symmetric,
    Distinct,
    Placed(Box<Placement>),
    /// Each of these occurs twice or not at all, and at least one does.
    Pairs(Vec<Token>),
    /// Nothing else has this cell below it.
    Settled(Token),
}

/// How often a symbol occurs, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    pub symbol: Token,
    pub at_least: Expr,
    pub at_most: Option<Expr>,
    /// The first and the last, counted from 1.
    pub rows: Option<[Expr; 2]>,
    pub columns: Option<[Expr; 2]>,
    pub arrangement: Arrangement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Anywhere,
    Stacked,
    SideBySide,
}

impl BoardRule {
    pub fn placed(symbol: Token, at_least: Expr, at_most: Option<Expr>) -> Self {
        let arrangement = Arrangement::Anywhere;
        let placement =
            Placement { symbol, at_least, at_most, rows: None, columns: None, arrangement };
        Self::Placed(Box::new(placement))
    }

    pub fn symbols(&self) -> &[Token] {
        match self {
            Self::Border(symbol)
            | Self::TopLeft(symbol)
            | Self::BottomRight(symbol)
            | Self::Diagonal(symbol)
            | Self::Settled(symbol) => std::slice::from_ref(symbol),
            Self::Placed(placement) => std::slice::from_ref(&placement.symbol),
            Self::Pairs(symbols) => symbols,
            Self::Symmetric | Self::Distinct => &[],
        }
    }

    /// `values` are those of the single fields.
    pub fn holds(&self, board: &[Row], values: &[Option<i64>]) -> bool {
        let height = board.len();
        let width = board.first().map_or(0, Vec::len);
        let mut places = iproduct!(0..height, 0..width);
        match self {
            Self::Border(symbol)
            | Self::TopLeft(symbol)
            | Self::BottomRight(symbol)
            | Self::Diagonal(symbol) => {
                (height == width || !matches!(self, Self::Diagonal(_)))
                    && self.fixed_places(height, width).all(|(row, col)| board[row][col] == *symbol)
            }
            Self::Symmetric => {
                height == width && places.all(|(row, col)| board[row][col] == board[col][row])
            }
            Self::Distinct => board.iter().flatten().all_unique(),
            Self::Placed(placement) => placement.holds(board, values),
            Self::Pairs(symbols) => {
                let counts = symbols.iter().map(|own| places_of(board, own).len()).collect_vec();
                counts.contains(&2) && counts.iter().all(|&count| count == 0 || count == 2)
            }
            Self::Settled(empty) => places.all(|(row, col)| {
                row == 0 || board[row][col] != *empty || board[row - 1][col] == *empty
            }),
        }
    }

    /// The cells whose symbol it prescribes.
    pub(in crate::format) fn fixed_places(
        &self,
        height: usize,
        width: usize,
    ) -> impl Iterator<Item = (usize, usize)> + '_ {
        iproduct!(0..height, 0..width).filter(move |&(row, col)| match self {
            Self::Border(_) => row == 0 || col == 0 || row + 1 == height || col + 1 == width,
            Self::TopLeft(_) => row == 0 && col == 0,
            Self::BottomRight(_) => row + 1 == height && col + 1 == width,
            Self::Diagonal(_) => row == col,
            _ => false,
        })
    }

    /// The symbols that it counts, which therefore occur nowhere by chance.
    pub(in crate::format) fn counted_symbols(&self) -> &[Token] {
        match self {
            Self::Placed(placed) if placed.at_most.is_some() => {
                std::slice::from_ref(&placed.symbol)
            }
            Self::Pairs(symbols) => symbols,
            _ => &[],
        }
    }
}

impl Placement {
    fn holds(&self, board: &[Row], values: &[Option<i64>]) -> bool {
        let places = places_of(board, &self.symbol);
        let count = Some(places.len() as i64);
        let [rows, columns] = self.area(board, values);
        let is_arranged = places.iter().tuple_windows().all(|(&(row, col), &next)| {
            self.arrangement.step().is_none_or(|(down, right)| next == (row + down, col + right))
        });
        self.at_least.value(values) <= count
            && self.at_most.as_ref().is_none_or(|most| count <= most.value(values))
            && places.iter().all(|(row, col)| rows.contains(row) && columns.contains(col))
            && is_arranged
    }

    /// The rows and the columns that it may be in, counted from 0.
    pub(in crate::format) fn area(
        &self,
        board: &[Row],
        values: &[Option<i64>],
    ) -> [Range<usize>; 2] {
        let width = board.first().map_or(0, Vec::len);
        [span(&self.rows, board.len(), values), span(&self.columns, width, values)]
    }
}

impl Arrangement {
    /// From each cell to the next, in rows and columns.
    pub(in crate::format) fn step(self) -> Option<(usize, usize)> {
        match self {
            Self::Anywhere => None,
            Self::Stacked => Some((1, 0)),
            Self::SideBySide => Some((0, 1)),
        }
    }
}

fn span(ends: &Option<[Expr; 2]>, len: usize, values: &[Option<i64>]) -> Range<usize> {
    let Some([first, last]) = ends else { return 0..len };
    let first = first.value(values).unwrap_or(1).max(1) as usize;
    let last = last.value(values).unwrap_or(0).clamp(0, len as i64) as usize;
    first - 1..last
}

fn places_of(board: &[Row], symbol: &Token) -> Vec<(usize, usize)> {
    let mut places = Vec::new();
    for (row, cells) in board.iter().enumerate() {
        places.extend(cells.iter().positions(|cell| cell == symbol).map(|col| (row, col)));
    }
    places
}
