use std::borrow::Cow;
use std::convert::TryFrom;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Mutex;

use super::chars::{is_blank, is_gap};
use super::title::{is_heading, may_be_title};
use crate::Grid;

/// Why an input was refused. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    line: usize,
    message: String,
}

impl InputError {
    pub(crate) fn after(text: &str, message: String) -> Self {
        Self { line: 1 + line_ends(text), message }
    }
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for InputError {}

fn line_ends(text: &str) -> usize {
    text.matches(['\r', '\n']).count() - text.matches("\r\n").count()
}

/// Reads all of `text` with `parse`. A title above the data is skipped, unless it reads as data.
///
/// ```
/// let digit = |text| grid_common::read(text, |input| input.number("a digit", 0..=9));
/// assert_eq!(digit("예제 입력 1\r\n7"), Ok(7));
/// let error = digit("7\n8").unwrap_err();
/// assert_eq!(error.to_string(), "line 2: found \"8\", expected the end of the input");
/// ```
pub fn read<T>(
    text: &str,
    parse: impl Fn(&mut Reader) -> Result<T, InputError>,
) -> Result<T, InputError> {
    // Also tells whether anything could be read.
    let read_from = |at| {
        let mut input = Reader { text, at, start: at, counted: Mutex::new((0, 1)) };
        let parsed = parse(&mut input).map_err(|error| (error, input.at > at))?;
        match input.look() {
            [] => Ok(parsed),
            _ => Err((input.expected("the end of the input"), true)),
        }
    };
    read_from(0).or_else(|(error, was_data)| {
        let rest = text.trim_start_matches(is_gap);
        let first = rest.split(['\r', '\n']).next().unwrap_or(rest);
        let end = text.len() - rest.len() + first.len();
        let is_title = if was_data { is_heading(first) } else { may_be_title(first) };
        if is_title && error.line == 1 + line_ends(&text[..end]) {
            return read_from(end).map_err(|(error, _)| error);
        }
        Err(error)
    })
}

/// Where a value stood in the input.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place(usize);

/// Hands out numbers and rows of cells, however they were typed or pasted.
///
/// A read that fails consumes nothing, so another may be tried in its place:
///
/// ```
/// let name = grid_common::read("2pac", |input| match input.number("an id", 1..=99) {
///     Ok(id) => Ok(format!("#{id}")),
///     Err(_) => input.word("a name").map(String::from),
/// });
/// assert_eq!(name.unwrap(), "2pac");
/// ```
#[derive(Debug)]
pub struct Reader<'a> {
    text: &'a str,
    at: usize,
    /// Where the latest value starts.
    start: usize,
    /// The place and line of the latest error, so that the next one counts on from there.
    counted: Mutex<(usize, usize)>,
}

impl<'a> Reader<'a> {
    /// Reads a whole number that fits `i64`. `name` says in an error what it stands for.
    ///
    /// ```
    /// let change = |text| grid_common::read(text, |input| input.number("a change", -9..=9));
    /// assert_eq!([change("+5"), change("-5")], [Ok(5), Ok(-5)]);
    /// ```
    #[inline(always)]
    pub fn number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        /// So many cannot overflow.
        const SAFE_DIGITS: usize = 18;
        let rest = self.look();
        let (mut value, mut len) = (0_i64, 0);
        while let (Some(digit @ b'0'..=b'9'), true) = (rest.get(len), len < SAFE_DIGITS) {
            value = value * 10 + i64::from(digit - b'0');
            len += 1;
        }
        match T::try_from(value) {
            Ok(value) if len > 0 && range.contains(&value) && self.take(len) => Ok(value),
            _ => self.signed_or_long_number(name, range),
        }
    }

    #[cold]
    fn signed_or_long_number<T>(
        &mut self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, InputError>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let word = self.latest_word();
        let value = word.parse::<i64>().ok();
        let wide = |text: &str| text.parse::<u128>().ok();
        match (value, wide(word)) {
            (None, Some(found)) if Some(found) <= wide(&range.end().to_string()) => {
                Err(self.error(format!("{name} is beyond i64, so read it with wide_number")))
            }
            _ => self.take_within(name, range, value.and_then(|value| T::try_from(value).ok())),
        }
    }

    /// As [`number`](Self::number), but over all of `u64`, `i128` or `u128`.
    ///
    /// ```
    /// let text = "18446744073709551615";
    /// let id = grid_common::read(text, |input| input.wide_number("an id", 0..=u64::MAX));
    /// assert_eq!(id, Ok(u64::MAX));
    /// ```
    pub fn wide_number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.look();
        self.take_within(name, range, self.latest_word().parse().ok())
    }

    /// Moves past the latest word, if the `value` that it stands for is in `range`.
    fn take_within<T: PartialOrd + Display>(
        &mut self,
        name: &str,
        range: RangeInclusive<T>,
        value: Option<T>,
    ) -> Result<T, InputError> {
        let word = self.latest_word();
        match value {
            Some(value) if range.contains(&value) && self.take(word.len()) => Ok(value),
            _ => Err(self.expected(format_args!("{name}, {} to {}", range.start(), range.end()))),
        }
    }

    /// Reads one of `letters` that stands alone: as it is written, or else in the other case.
    ///
    /// ```
    /// let letter = |letters| grid_common::read("u", |input| input.letter("a move", letters));
    /// assert_eq!([letter(b"UuDd"), letter(b"UDLR")], [Ok(b'u'), Ok(b'U')]);
    /// ```
    #[inline(always)]
    pub fn letter(&mut self, name: &str, letters: &[u8]) -> Result<u8, InputError> {
        let found = self.look().first().filter(|found| found.is_ascii());
        let letter = found.and_then(|found| {
            let exact = letters.iter().find(|&letter| letter == found);
            exact.or_else(|| letters.iter().find(|letter| letter.eq_ignore_ascii_case(found)))
        });
        match letter {
            Some(&letter) if self.take(1) => Ok(letter),
            _ => Err(self.expected(name)),
        }
    }

    /// Reads everything up to the next gap.
    ///
    /// ```
    /// let word = grid_common::read("[\"Back\"]", |input| input.word("an end").map(String::from));
    /// assert_eq!(word.unwrap(), "Back");
    /// ```
    pub fn word(&mut self, name: &str) -> Result<&'a str, InputError> {
        self.look();
        match self.latest_word() {
            word if !word.is_empty() && self.take(word.len()) => Ok(word),
            _ => Err(self.expected(name)),
        }
    }

    /// Reads `width` ASCII cells that pass `is_cell`, if need be in upper case.
    /// `name` lists the legal ones in an error.
    ///
    /// ```
    /// let row = grid_common::read("r g .", |input| {
    ///     Ok(input.row(3, "R, G or .", |cell| b"RG.".contains(&cell))?.to_vec())
    /// });
    /// assert_eq!(row.unwrap(), b"RG.");
    /// ```
    #[inline(always)]
    pub fn row(
        &mut self,
        width: usize,
        name: &str,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<Cow<'a, [u8]>, InputError> {
        let is_cell =
            |cell: u8| cell.is_ascii() & (cell != b'\n') & (cell != b'\r') & is_cell(cell);
        // A clean row needs no copy. With no early exit, 16 cells are checked as one vector.
        let check = |run: &[u8]| run.iter().fold(true, |ok, &cell| ok & is_cell(cell));
        let all_cells = |row: &[u8]| match row.rchunks_exact(16).next() {
            Some(last) => check(last) && row.chunks_exact(16).all(check),
            None => check(row),
        };
        let rest = &self.text.as_bytes()[self.at..];
        if matches!(rest.get(width), Some(b'\n')) && rest[0] > b' ' && all_cells(&rest[..width]) {
            (self.start, self.at) = (self.at, self.at + width + 1);
            return Ok(Cow::Borrowed(&rest[..width]));
        }
        self.untidy_row(width, name, &is_cell).map(Cow::Owned)
    }

    /// A space or a bracket in front is a cell if it can be, and otherwise a gap.
    #[cold]
    fn untidy_row(
        &mut self,
        width: usize,
        name: &str,
        is_cell: &dyn Fn(u8) -> bool,
    ) -> Result<Vec<u8>, InputError> {
        let mut rest = &self.text[self.at..];
        let is_begun = self.at > 0 && !self.text[..self.at].ends_with(['\r', '\n']);
        if is_begun && rest.trim_start_matches(is_blank).starts_with(['\r', '\n']) {
            rest = rest.trim_start_matches(is_blank);
        }
        let kept =
            rest.trim_start_matches(|c: char| is_gap(c) && !(c.is_ascii() && is_cell(c as u8)));
        self.row_from(kept, width, name, is_cell).or_else(|error| {
            self.row_from(rest.trim_start_matches(is_gap), width, name, is_cell).or(Err(error))
        })
    }

    /// `rest` is an end of the text.
    fn row_from(
        &mut self,
        rest: &str,
        width: usize,
        name: &str,
        is_cell: &dyn Fn(u8) -> bool,
    ) -> Result<Vec<u8>, InputError> {
        self.start = self.text.len() - rest.len();
        let (mut cells, mut end) = (Vec::with_capacity(width), self.start);
        for c in rest.chars() {
            let spellings = [c as u8, c.to_ascii_uppercase() as u8];
            match spellings.iter().find(|&&cell| c.is_ascii() && is_cell(cell)) {
                Some(&cell) => cells.push(cell),
                None if is_blank(c) => {}
                None if is_gap(c) => break,
                None => return Err(self.error(format!("found {c:?}, expected {name}"))),
            }
            end += c.len_utf8();
        }
        match cells.len() {
            0 => Err(self.expected("another row")),
            len if len == width => {
                self.at = end;
                Ok(cells)
            }
            1 => Err(self.error(format!("the row has 1 cell, expected {width}"))),
            len => Err(self.error(format!("the row has {len} cells, expected {width}"))),
        }
    }

    /// Reads `rows` rows as `row` does.
    ///
    /// ```
    /// let board = grid_common::read("['AB', 'CD']", |input| {
    ///     input.grid(2, 2, "a letter", |cell| cell.is_ascii_uppercase())
    /// });
    /// assert_eq!(board.unwrap().cells(), b"ABCD");
    /// ```
    pub fn grid(
        &mut self,
        rows: i32,
        cols: i32,
        name: &str,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<Grid<u8>, InputError> {
        let (mut cells, before) = (Vec::new(), self.at);
        for _ in 0..rows {
            match self.row(cols as usize, name, &is_cell) {
                Ok(row) => cells.extend_from_slice(&row),
                Err(error) => {
                    self.at = before;
                    return Err(error);
                }
            }
        }
        Ok(Grid::from_fn(rows, cols, |pos| cells[(pos.row * cols + pos.col) as usize]))
    }

    /// Where the latest value stood, for [`error_at`](Self::error_at).
    pub fn place(&self) -> Place {
        Place(self.start)
    }

    /// An error on the line of the latest value.
    pub fn error(&self, message: impl Display) -> InputError {
        self.error_at(self.place(), message)
    }

    /// An error on the line of an earlier value.
    ///
    /// ```
    /// let result = grid_common::read("5\n3", |input| {
    ///     let (low, place) = (input.number("a", 0..=9)?, input.place());
    ///     let high = input.number("b", 0..=9)?;
    ///     (low <= high).then_some(()).ok_or_else(|| input.error_at(place, "a is above b"))
    /// });
    /// assert_eq!(result.unwrap_err().to_string(), "line 1: a is above b");
    /// ```
    #[cold]
    pub fn error_at(&self, Place(at): Place, message: impl Display) -> InputError {
        let at = if self.text.is_char_boundary(at) { at } else { self.text.len() };
        let mut counted = self.counted.lock().unwrap_or_else(|poison| poison.into_inner());
        let line = match *counted {
            (from, line) if from <= at => line + line_ends(&self.text[from..at]),
            (from, line) => line - line_ends(&self.text[at..from]),
        };
        *counted = (at, line);
        InputError { line, message: message.to_string() }
    }

    #[cold]
    fn expected(&self, what: impl Display) -> InputError {
        let found = match self.latest_word() {
            "" => "the end of the input".to_string(),
            word => format!("{:?}", word.chars().take(32).collect::<String>()),
        };
        self.error(format!("found {found}, expected {what}"))
    }

    fn latest_word(&self) -> &'a str {
        self.text[self.start..].split(is_gap).next().unwrap_or("")
    }

    /// Finds where the next value starts, and returns the text from there.
    #[inline]
    fn look(&mut self) -> &'a [u8] {
        let bytes = self.text.as_bytes();
        self.start = match bytes.get(self.at) {
            Some(b'.'..=b'9' | b'A'..=b'Z') => self.at,
            _ => bytes.len() - self.text[self.at..].trim_start_matches(is_gap).len(),
        };
        &bytes[self.start..]
    }

    /// Moves past a value of `len` bytes, provided that it ends there.
    #[inline]
    fn take(&mut self, len: usize) -> bool {
        let end = self.start + len;
        self.at = match self.text.as_bytes().get(end) {
            Some(b' ' | b'\n') => end + 1,
            _ if self.text[end..].chars().next().map_or(true, is_gap) => end,
            _ => return false,
        };
        true
    }
}
