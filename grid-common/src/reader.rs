use std::borrow::Cow;
use std::convert::TryFrom;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::Grid;

/// Why an input was refused. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    line: usize,
    message: String,
}

impl InputError {
    pub(crate) fn after(text: &str, message: String) -> Self {
        let line = 1 + text.matches(['\r', '\n']).count() - text.matches("\r\n").count();
        Self { line, message }
    }
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for InputError {}

/// Reads all of `text` with `parse`. A first line that fails and looks like a title is skipped.
pub fn read<T>(
    text: &str,
    parse: impl Fn(&mut Reader) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let read_from = |at| {
        let mut input = Reader { text, at, start: at };
        let parsed = parse(&mut input)?;
        match input.skip_gaps() {
            [] => Ok(parsed),
            _ => Err(input.expected("the end of the input")),
        }
    };
    read_from(0).or_else(|error| {
        let rest = text.trim_start_matches(is_gap);
        let first = rest.split(['\r', '\n']).next().unwrap_or(rest);
        let before = &text[..text.len() - rest.len() + first.len()];
        if is_title(first) && error.line == InputError::after(before, String::new()).line {
            return read_from(before.len());
        }
        Err(error)
    })
}

/// A title calls itself one, or is several words. Damaged data does neither.
fn is_title(line: &str) -> bool {
    let line = line.to_lowercase();
    let names = ["예제", "입력", "input", "sample", "example", "test", "case"];
    let is_word = |word: &str| {
        let has_vowel = word.contains(|c: char| "aeiou".contains(c) || !c.is_ascii());
        has_vowel && word.chars().count() > 1 && !word.contains(['.', '*'])
    };
    let words = || line.split(is_blank).filter(|word| !word.is_empty());
    let is_prose = words().count() > 1 && words().any(is_word);
    !line.starts_with(|c: char| c.is_ascii_digit() || c == '.')
        && (is_prose || names.iter().any(|name| line.contains(name)))
}

/// What may stand inside a row: spaces, invisible characters, Ctrl-Z.
fn is_blank(c: char) -> bool {
    let invisible = matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\x1A');
    invisible || c.is_whitespace() && c != '\r' && c != '\n'
}

/// What may stand between values: blanks, line ends, the punctuation of an array.
fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '\n') || is_blank(c) || "\r,;[]{}()\"'`“”‘’".contains(c)
}

/// Where a value stood in the input.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place(usize);

/// Hands out numbers and rows of cells, however they were typed or pasted.
#[derive(Debug)]
pub struct Reader<'a> {
    text: &'a str,
    at: usize,
    /// Where the latest value starts.
    start: usize,
}

impl<'a> Reader<'a> {
    /// Reads a whole number. `name` says in an error what it stands for.
    #[inline(always)]
    pub fn number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let rest = self.skip_gaps();
        let sign = usize::from(rest.first() == Some(&b'-'));
        let (mut value, mut len) = (0_i64, sign);
        while let (Some(digit @ b'0'..=b'9'), true) = (rest.get(len), value < i64::MAX / 10) {
            value = value * 10 + i64::from(digit - b'0');
            len += 1;
        }
        match T::try_from(if sign == 1 { -value } else { value }) {
            Ok(value) if len > sign && range.contains(&value) && self.take(len) => Ok(value),
            _ => Err(self.expected(format_args!("{name}, {} to {}", range.start(), range.end()))),
        }
    }

    /// Reads one of `letters`, in either case, that stands alone.
    #[inline(always)]
    pub fn letter(&mut self, name: &str, letters: &[u8]) -> Result<u8, InputError> {
        let found = self.skip_gaps().first().map(u8::to_ascii_uppercase);
        match letters.iter().find(|&&letter| found == Some(letter)) {
            Some(&letter) if self.take(1) => Ok(letter),
            _ => Err(self.expected(name)),
        }
    }

    /// Reads everything up to the next gap.
    pub fn word(&mut self, name: &str) -> Result<&'a str, InputError> {
        self.skip_gaps();
        let word = self.text[self.at..].split(is_gap).next().unwrap_or("");
        self.at += word.len();
        Some(word).filter(|word| !word.is_empty()).ok_or_else(|| self.expected(name))
    }

    /// Reads `width` ASCII cells that pass `is_cell`, if need be in upper case.
    /// `name` lists the legal ones in an error.
    #[inline(always)]
    pub fn row(
        &mut self,
        width: usize,
        name: &str,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<Cow<'a, [u8]>, InputError> {
        let is_cell = |cell: u8| cell.is_ascii() & is_cell(cell);
        // A clean row needs no copy. With no early exit, 16 cells are checked as one vector.
        let check = |run: &[u8]| run.iter().fold(true, |ok, &cell| ok & is_cell(cell));
        let all_cells = |row: &[u8]| match row.rchunks_exact(16).next() {
            Some(last) => check(last) && row.chunks_exact(16).all(check),
            None => check(row),
        };
        let rest = self.skip_gaps();
        if matches!(rest.get(width), Some(b'\n' | b'\r')) && all_cells(&rest[..width]) {
            self.at += width + 1;
            return Ok(Cow::Borrowed(&rest[..width]));
        }
        self.tidy_row(width, name, &is_cell)
    }

    #[cold]
    fn tidy_row(
        &mut self,
        width: usize,
        name: &str,
        is_cell: &dyn Fn(u8) -> bool,
    ) -> Result<Cow<'a, [u8]>, InputError> {
        let mut cells = Vec::with_capacity(width);
        for c in self.text[self.at..].chars() {
            let spellings = [c as u8, c.to_ascii_uppercase() as u8];
            match spellings.iter().find(|&&cell| c.is_ascii() && is_cell(cell)) {
                Some(&cell) => cells.push(cell),
                None if is_blank(c) => {}
                None if is_gap(c) => break,
                None => return Err(self.error(format!("found {c:?}, expected {name}"))),
            }
            self.at += c.len_utf8();
        }
        match cells.len() {
            0 => Err(self.expected("another row")),
            len if len == width => Ok(Cow::Owned(cells)),
            1 => Err(self.error(format!("the row has 1 cell, expected {width}"))),
            len => Err(self.error(format!("the row has {len} cells, expected {width}"))),
        }
    }

    /// Reads `rows` rows as `row` does.
    pub fn grid(
        &mut self,
        rows: i32,
        cols: i32,
        name: &str,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<Grid<u8>, InputError> {
        let mut cells = Vec::new();
        for _ in 0..rows {
            cells.extend_from_slice(&self.row(cols as usize, name, &is_cell)?);
        }
        Ok(Grid::from_fn(rows, cols, |pos| cells[(pos.row * cols + pos.col) as usize]))
    }

    /// Where the latest value stood.
    pub fn place(&self) -> Place {
        Place(self.start)
    }

    /// An error on the line of the latest value.
    pub fn error(&self, message: impl Display) -> InputError {
        self.error_at(self.place(), message)
    }

    #[cold]
    pub fn error_at(&self, place: Place, message: impl Display) -> InputError {
        let before = self.text.get(..place.0).unwrap_or(self.text);
        InputError::after(before, message.to_string())
    }

    #[cold]
    fn expected(&self, what: impl Display) -> InputError {
        let found = match self.text[self.start..].split(is_gap).next() {
            Some("") | None => "the end of the input".to_string(),
            Some(word) => format!("{:?}", word.chars().take(32).collect::<String>()),
        };
        self.error(format!("found {found}, expected {what}"))
    }

    #[inline]
    fn skip_gaps(&mut self) -> &'a [u8] {
        let bytes = self.text.as_bytes();
        if !matches!(bytes.get(self.at), Some(b'.'..=b'9' | b'A'..=b'Z')) {
            self.at = bytes.len() - self.text[self.at..].trim_start_matches(is_gap).len();
        }
        self.start = self.at;
        &bytes[self.at..]
    }

    /// Moves past `len` bytes, provided that a value ends there.
    #[inline]
    fn take(&mut self, len: usize) -> bool {
        self.at += len;
        if matches!(self.text.as_bytes().get(self.at), Some(b' ' | b'\n')) {
            self.at += 1;
            return true;
        }
        self.text[self.at..].chars().next().map_or(true, is_gap)
    }
}
