//! The ways in which a line can be a row of cells, or a whole board.

use itertools::Itertools;

use super::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// One of a list of strings, as pprint breaks it: `'ab',`.
    Quoted,
    /// `[1, 2]`, `('a', 'b')`, or a row as NumPy or pprint writes it.
    List,
    /// `1 20 3`.
    Spaced,
    /// Single characters with a space between them, where a cell may be a space too.
    Sparse,
    /// Single characters, each at the right of so many columns, as `setw` puts them.
    Padded(usize),
    /// `ab.`.
    Packed,
}

impl Style {
    /// Where two read equally many lines, the earlier is right.
    pub const ALL: [Self; 8] = [
        Self::Quoted,
        Self::List,
        Self::Spaced,
        Self::Sparse,
        Self::Padded(2),
        Self::Padded(3),
        Self::Padded(4),
        Self::Packed,
    ];

    pub fn cells(self, line: &str) -> Option<Vec<&str>> {
        let cells = match self {
            Self::Quoted => quoted(line),
            Self::List => list(line),
            Self::Spaced => spaced(line),
            Self::Sparse => sparse(line),
            Self::Padded(width) => padded(line, width),
            Self::Packed => packed(line),
        };
        cells.filter(|cells| !cells.is_empty())
    }
}

fn quoted(line: &str) -> Option<Vec<&str>> {
    let inner = line.strip_prefix(['[', ' '])?.strip_suffix([',', ']'])?;
    let row = inner.strip_prefix('\'')?.strip_suffix('\'')?;
    packed(row).filter(|cells| cells.len() > 1 && !row.contains('\''))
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
    let is_one_cell = line.trim().chars().count() == 1;
    ((cells.len() > 1 || is_one_cell) && cells.iter().all(|cell| is_value(cell))).then_some(cells)
}

fn is_value(cell: &str) -> bool {
    cell.chars().count() <= 2 || is_constant(cell)
}

fn sparse(line: &str) -> Option<Vec<&str>> {
    let characters = packed(line)?;
    let has_gaps =
        characters.len() > 2 && characters.iter().skip(1).step_by(2).all(|&gap| gap == " ");
    has_gaps.then(|| characters.into_iter().step_by(2).collect())
}

fn padded(line: &str, width: usize) -> Option<Vec<&str>> {
    let characters = packed(line).filter(|all| all.len() > width && all.len() % width == 0)?;
    let cells = characters.chunks(width).map(|cell| {
        let (last, padding) = cell.split_last()?;
        padding.iter().all(|&gap| gap == " ").then_some(*last)
    });
    cells.collect()
}

/// The lines, without the `3:` or `3 |` before each of several rows that count up.
pub fn without_row_numbers(text: &str) -> Vec<&str> {
    let numbering = support::pattern(r"\A\s*(\d+) ?[:|] ?");
    let lines = text.lines().collect_vec();
    let numbers = lines.iter().map(|line| {
        let found = line.contains([':', '|']).then(|| numbering.captures(line))??;
        Some((found[1].parse::<usize>().ok()?, found[0].len()))
    });
    let numbers = numbers.collect_vec();
    let rows = lines.iter().enumerate().map(|(at, line)| match numbers[at] {
        Some((_, len)) if counts_up(&numbers, at) || at > 0 && counts_up(&numbers, at - 1) => {
            &line[len..]
        }
        _ => line,
    });
    rows.collect()
}

fn counts_up(numbers: &[Option<(usize, usize)>], at: usize) -> bool {
    matches!(numbers.get(at..at + 2), Some([Some((a, _)), Some((b, _))]) if a.checked_add(1) == Some(*b))
}

fn packed(line: &str) -> Option<Vec<&str>> {
    let is_plain = !line.starts_with(['[', '(']) && !line.contains(char::is_control);
    is_plain.then(|| line.split_inclusive(|_: char| true).collect())
}

/// `[[1, 2], [3, 4]]` or `['ab', 'cd']` at the end of a line, with the label before it.
pub fn whole_board(line: &str) -> Option<(&str, Board<'_>)> {
    let starts = line.match_indices('[').take(4);
    starts.into_iter().find_map(|(at, _)| {
        Some((line[..at].trim_end_matches([' ', ':', '=']), nested_list(&line[at..])?))
    })
}

fn nested_list(line: &str) -> Option<Board<'_>> {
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

fn is_constant(word: &str) -> bool {
    word.parse::<f64>().is_ok() || ["True", "False", "true", "false", "None"].contains(&word)
}

/// Whether a line reads as a person's label rather than as cells.
pub fn has_words(line: &str) -> bool {
    line.contains(['=', ':']) || line.split([' ', '\t', ',', '[', ']', '(', ')']).any(is_word)
}

fn is_word(word: &str) -> bool {
    let letters = word.chars().filter(is_letter).collect_vec();
    // `oo` and `ox` are rows of many a board.
    letters.len() > 1
        && !letters.iter().all(|c| "ox".contains(*c))
        && !is_constant(word)
        && word != "deque"
}

fn is_letter(c: &char) -> bool {
    c.is_lowercase() || ('가'..='힣').contains(c)
}
