//! What holds of a board.

use itertools::{iproduct, Itertools};
use messages::{say, Message};

use super::{Context, Part};
use crate::grammar::{integer, Block, Row};
use crate::values::Values;

/// With no more different cells than this, they are symbols and not amounts.
const MAX_SYMBOLS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum GridRule {
    Border(String),
    Corner {
        is_first: bool,
        cell: String,
    },
    Symmetric,
    Diagonal(String),
    Count {
        cell: String,
        times: usize,
    },
    /// Each of these occurs twice or not at all, and at least one does.
    Pairs(Vec<String>),
    Occurs(String),
    /// Nothing else has this cell below it.
    Settled(String),
    Distinct,
}

pub fn infer(context: &Context) -> Option<Part> {
    let boards =
        context.records.iter().map(|record| &record.blocks[context.index][..]).collect_vec();
    if boards.iter().any(|board| board.is_empty()) {
        return None;
    }
    let words = context.rows().flatten().map(String::as_str).collect_vec();
    let symbols = words.iter().copied().sorted().dedup().map(String::from).collect_vec();
    let is_packed = matches!(context.block(), Block::Table { is_packed: true, .. });
    let are_symbols = is_packed || symbols.len() <= MAX_SYMBOLS && 2 * symbols.len() <= words.len();
    let mut cells =
        if are_symbols { Values::choice(&words) } else { context.values(0, |row| row)? };
    let always = |rule: &GridRule| boards.iter().all(|board| rule.holds(board));
    let first = &boards[0][0][0];
    let last = boards[0].last()?.last()?;

    let mut rules = Vec::new();
    let is_symmetric = always(&GridRule::Symmetric);
    let is_matrix = is_symmetric || integer(first).is_some();
    let has_inside = boards.iter().any(|board| board.len().min(board[0].len()) >= 3);
    if has_inside && symbols.len() > 1 && always(&GridRule::Border(first.clone())) {
        rules.push(GridRule::Border(first.clone()));
    } else if has_inside && is_matrix && always(&GridRule::Diagonal(first.clone())) {
        rules.push(GridRule::Diagonal(first.clone()));
        if is_symmetric {
            rules.push(GridRule::Symmetric);
        }
    } else if symbols.len() <= MAX_SYMBOLS || boards.len() > 1 {
        let corners = [(true, first), (false, last)]
            .map(|(is_first, cell)| GridRule::Corner { is_first, cell: cell.clone() });
        rules.extend(corners.into_iter().filter(always));
    }
    if are_symbols {
        rules.extend(of_symbols(&boards, &symbols));
    } else if words.len() >= 9 && always(&GridRule::Distinct) {
        rules = vec![GridRule::Distinct];
    } else if boards.len() > 1 {
        // Such as the 9 that marks where a shark starts.
        let marks = symbols.first().into_iter().chain(symbols.last());
        let counts = marks
            .flat_map(|cell| [1, 2].map(|times| GridRule::Count { cell: cell.clone(), times }));
        let counts = counts.filter(always).collect_vec();
        if !counts.is_empty() {
            cells = Values::choice(&words);
        }
        rules.extend(counts);
    }
    if rules.iter().any(|rule| matches!(rule, GridRule::Settled(_) | GridRule::Pairs(_))) {
        rules.retain(|rule| {
            matches!(rule, GridRule::Settled(_) | GridRule::Pairs(_) | GridRule::Border(_))
        });
    }
    Some(Part::Grid { cells, rules })
}

fn of_symbols(boards: &[&[Row]], symbols: &[String]) -> Vec<GridRule> {
    let always = |rule: &GridRule| boards.iter().all(|board| rule.holds(board));
    let letters = symbols
        .iter()
        .filter(|symbol| symbol.chars().all(|c| c.is_ascii_uppercase()))
        .cloned()
        .collect_vec();
    if letters.len() > 2
        && letters.len() < symbols.len()
        && always(&GridRule::Pairs(letters.clone()))
    {
        return vec![GridRule::Pairs(letters)];
    }
    let is_tall = boards.iter().any(|board| board.len() >= 6);
    if let Some(rule) = Some(GridRule::Settled(".".into()))
        .filter(|rule| is_tall && count(boards[0], ".") > 0 && always(rule))
    {
        return vec![rule];
    }
    let mut rules = Vec::new();
    // Among many letters, some occur once by chance.
    if symbols.len() <= MAX_SYMBOLS + 2 || boards.len() > 2 {
        for cell in symbols {
            let exact = [1, 2]
                .map(|times| GridRule::Count { cell: cell.clone(), times })
                .into_iter()
                .find(always);
            let is_filler =
                boards.iter().all(|board| 2 * count(board, cell) > board.len() * board[0].len());
            let exact = exact.filter(|_| !is_filler && symbols.len() > 2 || boards.len() > 2);
            rules.extend(
                exact.or(Some(GridRule::Occurs(cell.clone()))
                    .filter(|rule| always(rule) && symbols.len() <= MAX_SYMBOLS)),
            );
        }
    }
    rules
}

fn count(board: &[Row], cell: &str) -> usize {
    board.iter().flatten().filter(|own| *own == cell).count()
}

impl GridRule {
    pub fn holds(&self, board: &[Row]) -> bool {
        let height = board.len();
        let width = board[0].len();
        let mut places = iproduct!(0..height, 0..width);
        match self {
            Self::Border(cell) => {
                let is_edge =
                    |row, col| row == 0 || col == 0 || row + 1 == height || col + 1 == width;
                places.all(|(row, col)| !is_edge(row, col) || board[row][col] == *cell)
            }
            Self::Corner { is_first: true, cell } => board[0].first() == Some(cell),
            Self::Corner { cell, .. } => board[height - 1].last() == Some(cell),
            Self::Symmetric => {
                height == width && places.all(|(row, col)| board[row][col] == board[col][row])
            }
            Self::Diagonal(cell) => {
                height == width && (0..height).all(|row| board[row][row] == *cell)
            }
            Self::Count { cell, times } => count(board, cell) == *times,
            Self::Pairs(cells) => {
                let counts = cells.iter().map(|cell| count(board, cell)).collect_vec();
                counts.contains(&2) && counts.iter().all(|&count| count == 0 || count == 2)
            }
            Self::Occurs(cell) => count(board, cell) > 0,
            Self::Settled(empty) => places.all(|(row, col)| {
                row == 0 || board[row][col] != *empty || board[row - 1][col] == *empty
            }),
            Self::Distinct => board.iter().flatten().all_unique(),
        }
    }

    pub fn description(&self) -> Message {
        match self {
            Self::Border(cell) => say::rule_border(cell),
            Self::Corner { is_first: true, cell } => say::rule_first_corner(cell),
            Self::Corner { cell, .. } => say::rule_last_corner(cell),
            Self::Symmetric => say::rule_symmetric(),
            Self::Diagonal(cell) => say::rule_diagonal(cell),
            Self::Count { cell, times: 1 } => say::rule_once(cell),
            Self::Count { cell, .. } => say::rule_twice(cell),
            Self::Pairs(_) => say::rule_pairs(),
            Self::Occurs(cell) => say::rule_occurs(cell),
            Self::Settled(cell) => say::rule_settled(cell),
            Self::Distinct => say::rule_distinct(),
        }
    }
}
