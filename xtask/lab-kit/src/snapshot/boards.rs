//! How formats 2 and 3 read back the boards that `step!` printed: by guessing which lines are rows.
//!
//! A snapshot that holds what this makes of them, quirks included, keeps passing. So it must not
//! change. Every other snapshot is made by `steps`.

use itertools::Itertools;

use crate::trace::Entry;

/// A larger board stays text.
const MAX_SIDE: usize = 500;
/// Of text that is no board.
const MAX_NOTE_LINES: usize = 200;

/// Rows of equal length.
type Board<'a> = Vec<Vec<&'a str>>;

/// A blank line ends an entry, and so does text between two boards.
pub(super) fn entries(printed: &str) -> Vec<Entry<'_>> {
    let lines = printed.lines().collect_vec();
    let is_blank =
        |&index: &usize| lines[index].trim().is_empty() && !is_row_of_spaces(&lines, index);
    let runs = (0..lines.len()).chunk_by(is_blank);
    let blocks = runs.into_iter().filter(|(is_blank, _)| !is_blank);
    blocks.flat_map(|(_, run)| block(&run.map(|index| lines[index]).collect_vec())).collect()
}

/// A line of spaces is a row of empty cells if it is as long as the row beside it.
fn is_row_of_spaces(lines: &[&str], index: usize) -> bool {
    let beside = [index.wrapping_sub(1), index + 1].map(|index| lines.get(index));
    lines[index].len() > 1 && beside.iter().flatten().any(|l| l.len() == lines[index].len())
}

fn block<'a>(mut lines: &[&'a str]) -> Vec<Entry<'a>> {
    let (mut entries, mut text) = (Vec::<Entry>::new(), Vec::new());
    while let [line, rest @ ..] = lines {
        match board_at(lines) {
            Some((board, taken)) if board.len().max(board[0].len()) > MAX_SIDE => {
                text.extend(&lines[..taken]);
                lines = &lines[taken..];
            }
            Some((board, taken)) => {
                let caption = text.pop().unwrap_or("").trim().into();
                entries.push(Entry {
                    caption,
                    board,
                    note: note(&std::mem::take(&mut text)),
                    series: "",
                });
                lines = &lines[taken..];
            }
            None => {
                text.push(*line);
                lines = rest;
            }
        }
    }
    match (entries.last_mut(), &text[..]) {
        (_, []) => {}
        (Some(last), _) => last.note = format!("{}\n{}", last.note, note(&text)).trim().into(),
        (None, [first, rest @ ..]) => {
            entries.push(Entry {
                caption: first.trim().into(),
                note: note(rest),
                ..Entry::default()
            });
        }
    }
    entries
}

fn note(lines: &[&str]) -> String {
    let more = lines.len().checked_sub(MAX_NOTE_LINES + 1).map(|n| format!("... {} more", n + 1));
    lines.iter().take(MAX_NOTE_LINES).copied().chain(more.as_deref()).join("\n")
}

/// The board that starts on the first line, and how many lines it takes.
fn board_at<'a>(lines: &[&'a str]) -> Option<(Board<'a>, usize)> {
    if let Some(board) = nested_list(lines[0]) {
        return Some((board, 1));
    }
    let lists = rows_of(lines, list);
    if !lists.is_empty() {
        let taken = lists.len();
        return Some((lists, taken));
    }
    // Spaces part values if they can, and are empty cells otherwise.
    let (spaced, packed) = (rows_of(lines, spaced), rows_of(lines, packed));
    let board = if spaced.len() >= packed.len() { spaced } else { packed };
    let is_caption = match &lines[..board.len()] {
        [] => return None,
        [only] => {
            let heads_a_board = lines.get(1).is_some_and(|next| !has_words(next));
            has_words(only) || is_rule(only) || board[0].len() == 1 || heads_a_board
        }
        [first, rest @ ..] if is_rule(first) => !rest.iter().any(|line| line.contains('-')),
        [first, rest @ ..] => has_words(first) && !rest.iter().any(|line| has_words(line)),
    };
    let is_prose = board.len() == 1 && board[0].contains(&" ")
        || lines[..board.len()]
            .iter()
            .all(|line| has_words(line) && line.contains([' ', '=', ':']));
    let taken = board.len();
    (!is_caption && !is_prose).then_some((board, taken))
}

fn is_rule(line: &str) -> bool {
    line.chars().all(|c| c == '-')
}

fn rows_of<'a>(lines: &[&'a str], row: fn(&'a str) -> Option<Vec<&'a str>>) -> Board<'a> {
    let mut rows = lines.iter().map_while(|line| row(line)).peekable();
    let width = rows.peek().map_or(0, Vec::len);
    rows.take_while(|row| row.len() == width && width > 0).collect_vec()
}

/// `[1, 2]`, `['a', 'b']`, `['ab']`, or a row as NumPy or pprint writes it.
fn list(line: &str) -> Option<Vec<&str>> {
    let line = line.trim().trim_end_matches(',');
    let inner = line.strip_prefix('[')?.strip_suffix(']')?;
    let inner = inner.trim_start_matches('[').trim_end_matches(']').trim();
    let items = match inner.contains(',') {
        _ if inner.contains(['[', '(', '{']) => return None,
        true => inner.split(',').map(str::trim).collect_vec(),
        false if inner.starts_with(['\'', '"']) && inner.len() == 3 => vec![inner],
        false => inner.split_whitespace().collect(),
    };
    Some(items.into_iter().map(|item| item.trim_matches(['\'', '"'])).collect())
}

/// `[[1, 2], [3, 4]]` or `['ab', 'cd']`, all on one line.
fn nested_list(line: &str) -> Option<Board<'_>> {
    let line = line.trim();
    let inner = line.strip_prefix('[')?.strip_suffix(']')?.trim();
    let board: Board = if inner.starts_with('[') && inner.ends_with(']') {
        let rows = inner.split_inclusive(']').map(|row| list(row.trim_start_matches([',', ' '])));
        rows.collect::<Option<_>>()?
    } else {
        let rows = list(line).filter(|_| inner.starts_with(['\'', '"']))?;
        rows.into_iter()
            .map(|row| packed(row).filter(|cells| cells.len() > 1))
            .collect::<Option<_>>()?
    };
    (board.iter().map(Vec::len).all_equal() && !board.first()?.is_empty()).then_some(board)
}

fn spaced(line: &str) -> Option<Vec<&str>> {
    let cells = line.split_whitespace().collect_vec();
    let is_one_cell = line.trim().chars().count() == 1;
    ((cells.len() > 1 || is_one_cell) && cells.iter().all(|cell| is_value(cell))).then_some(cells)
}

fn is_value(cell: &str) -> bool {
    is_constant(cell) || cell.chars().count() <= 2
}

fn packed(line: &str) -> Option<Vec<&str>> {
    let cells = line.split_inclusive(|_: char| true).collect_vec();
    (!line.starts_with('[') && !line.contains(char::is_control)).then_some(cells)
}

fn is_constant(word: &str) -> bool {
    word.parse::<f64>().is_ok() || ["True", "False", "true", "false", "None"].contains(&word)
}

/// Whether a line reads as a person's label rather than as cells.
fn has_words(line: &str) -> bool {
    line.contains(['=', ':']) || line.split_whitespace().any(is_word)
}

fn is_word(word: &str) -> bool {
    let letters = word.chars().filter(|&c| is_letter(c)).collect_vec();
    // `oo` and `ox` are rows of many a board.
    letters.len() > 1 && !letters.iter().all(|c| "ox".contains(*c)) && !is_constant(word)
}

fn is_letter(c: char) -> bool {
    c.is_lowercase() || ('가'..='힣').contains(&c)
}
