//! The ways in which a line can be a row of cells, or a whole board.

use itertools::Itertools;

use super::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `[1, 2]`, `('a', 'b')`, or a row as NumPy or pprint writes it.
    List,
    /// `1 20 3`.
    Spaced,
    /// Single characters with a space between them, where a cell may be a space too.
    Sparse,
    /// `ab.`.
    Packed,
}

impl Style {
    /// Where two read equally many lines, the earlier is right.
    pub const ALL: [Self; 4] = [Self::List, Self::Spaced, Self::Sparse, Self::Packed];

    pub fn cells(self, line: &str) -> Option<Vec<&str>> {
        let cells = match self {
            Self::List => list(line),
            Self::Spaced => spaced(line),
            Self::Sparse => sparse(line),
            Self::Packed => packed(line),
        };
        cells.filter(|cells| !cells.is_empty())
    }
}

fn list(line: &str) -> Option<Vec<&str>> {
    let line = line.trim().trim_end_matches(',');
    let line = line.strip_prefix("deque").unwrap_or(line);
    let inner = line.strip_prefix(['[', '('])?.strip_suffix([']', ')'])?;
    let inner = inner.trim_start_matches(['[', '(']).trim_end_matches([']', ')']).trim();
    if inner.contains(['[', '(', '{']) {
        return None;
    }
    let items = if inner.contains(',') {
        inner.trim_end_matches(',').split(',').map(str::trim).collect_vec()
    } else if inner.starts_with(['\'', '"']) && inner.len() == 3 {
        vec![inner]
    } else {
        inner.split_whitespace().collect()
    };
    Some(items.into_iter().map(|item| item.trim_matches(['\'', '"'])).collect())
}

fn spaced(line: &str) -> Option<Vec<&str>> {
    let cells = line.split_whitespace().collect_vec();
    (cells.len() > 1).then_some(cells)
}

fn sparse(line: &str) -> Option<Vec<&str>> {
    let characters = packed(line)?;
    let has_gaps =
        characters.len() > 2 && characters.iter().skip(1).step_by(2).all(|&gap| gap == " ");
    has_gaps.then(|| characters.into_iter().step_by(2).collect())
}

fn packed(line: &str) -> Option<Vec<&str>> {
    let is_plain = !line.starts_with(['[', '(']) && !line.contains(char::is_control);
    is_plain.then(|| line.split_inclusive(|_: char| true).collect())
}

/// `[[1, 2], [3, 4]]` or `['ab', 'cd']`.
pub fn whole_board(line: &str) -> Option<Board<'_>> {
    let inner = line.trim_end().strip_prefix('[')?.strip_suffix(']')?.trim();
    let board: Board = if inner.starts_with('[') && inner.ends_with(']') {
        let rows = inner.split_inclusive(']').map(|row| list(row.trim_start_matches([',', ' '])));
        rows.collect::<Option<_>>()?
    } else if inner.starts_with(['\'', '"']) {
        let rows = list(line)?.into_iter().map(|row| packed(row).filter(|cells| cells.len() > 1));
        rows.collect::<Option<_>>()?
    } else {
        return None;
    };
    (board.iter().map(Vec::len).all_equal() && !board.first()?.is_empty()).then_some(board)
}
