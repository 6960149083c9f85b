use std::io::{self, Read};
use std::str::FromStr;

use crate::Grid;

/// Reads input as a judge writes it.
///
/// It checks no limits and ignores whatever is left over. A value that is missing or malformed is
/// an error that gives the line and what was found. A scanner on [stdin](Self::stdin) prints that
/// and ends the program with status 2, and one on [a string](Self::new) panics with it.
///
/// ```
/// # use grid_common::Scanner;
/// let mut input = Scanner::new("2 0.5\nHello, World!\n");
/// assert_eq!(input.read::<u64>(), 2);
/// assert_eq!(input.read::<f64>(), 0.5);
/// assert_eq!(input.line(), "Hello, World!");
/// assert!(input.is_at_end());
/// ```
pub struct Scanner {
    text: String,
    at: usize,
    /// A submission has no tests that an exit could hide, so it need not tell the two apart.
    #[cfg(not(submission))]
    is_on_stdin: bool,
}

impl Scanner {
    /// Reads a string, as a test does. Bad input is a panic, which fails only that test.
    ///
    /// ```should_panic
    /// grid_common::Scanner::new("AB").char_grid(2, 2);
    /// ```
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            at: 0,
            #[cfg(not(submission))]
            is_on_stdin: false,
        }
    }

    /// Takes all of stdin.
    ///
    /// ```no_run
    /// let count: usize = grid_common::Scanner::stdin().read();
    /// ```
    #[cfg(not(submission))]
    pub fn stdin() -> Self {
        let text = crate::forgiving::take_checked_input().unwrap_or_else(all_of_stdin);
        Self { is_on_stdin: true, ..Self::new(text) }
    }

    #[cfg(submission)]
    pub fn stdin() -> Self {
        Self::new(all_of_stdin())
    }

    /// The next word, which is empty at the end.
    ///
    /// ```
    /// let mut input = grid_common::Scanner::new(" [push] Back");
    /// assert_eq!(input.word(), "[push]");
    /// assert_eq!(input.word(), "Back");
    /// assert_eq!(input.word(), "");
    /// ```
    #[inline]
    pub fn word(&mut self) -> &str {
        let rest = &self.text.as_bytes()[self.at..];
        let gap = rest.iter().take_while(|b| b.is_ascii_whitespace()).count();
        let len = rest[gap..].iter().take_while(|b| !b.is_ascii_whitespace()).count();
        self.at += gap + len;
        &self.text[self.at - len..self.at]
    }

    /// The next word, parsed.
    ///
    /// ```
    /// let mut input = grid_common::Scanner::new("-3 L");
    /// let turn: (i32, char) = (input.read(), input.read());
    /// assert_eq!(turn, (-3, 'L'));
    /// ```
    #[inline]
    pub fn read<T: FromStr>(&mut self) -> T {
        self.read_with_hint("")
    }

    /// The next `len` words, parsed.
    ///
    /// ```
    /// let heights: Vec<u32> = grid_common::Scanner::new("6 9\n5 7").vec(3);
    /// assert_eq!(heights, [6, 9, 5]);
    /// ```
    pub fn vec<T: FromStr>(&mut self, len: usize) -> Vec<T> {
        (0..len).map(|_| self.read()).collect()
    }

    #[inline]
    fn read_with_hint<T: FromStr>(&mut self, hint: &str) -> T {
        let len = self.word().len();
        let word = &self.text[self.at - len..self.at];
        match word.parse() {
            Ok(value) if len > 0 => value,
            _ => self.refuse(word, format!("{}{hint}", std::any::type_name::<T>())),
        }
    }

    /// The next line, or the rest of this one if words are left on it.
    ///
    /// ```
    /// let mut input = grid_common::Scanner::new("3\r\n  a b \r\n\r\nc");
    /// assert_eq!(input.read::<u8>(), 3);
    /// assert_eq!(input.line(), "  a b ");
    /// assert_eq!(input.line(), "");
    /// assert_eq!(input.line(), "c");
    /// ```
    pub fn line(&mut self) -> &str {
        let is_begun = self.at > 0 && !self.text[..self.at].ends_with('\n');
        let mut lines = self.text[self.at..].split_inclusive('\n');
        let mut line = lines.next().unwrap_or("");
        if is_begun && line.trim().is_empty() {
            self.at += line.len();
            line = lines.next().unwrap_or("");
        }
        self.at += line.len();
        line.trim_end_matches(['\r', '\n'])
    }

    /// Whether only white space is left.
    ///
    /// ```
    /// let (mut input, mut sum) = (grid_common::Scanner::new("1 2\n3\n\n"), 0);
    /// while !input.is_at_end() {
    ///     sum += input.read::<i32>();
    /// }
    /// assert_eq!(sum, 6);
    /// ```
    pub fn is_at_end(&self) -> bool {
        self.text[self.at..].bytes().all(|b| b.is_ascii_whitespace())
    }

    /// A board with a word for each cell, wherever the lines end.
    ///
    /// ```
    /// let board = grid_common::Scanner::new("2 4\n16 -1").grid::<i32>(2, 2);
    /// assert_eq!(board.cells(), [2, 4, 16, -1]);
    /// ```
    pub fn grid<T: FromStr>(&mut self, rows: i32, cols: i32) -> Grid<T> {
        let first_row = self.text[self.at..].trim_start().lines().next().unwrap_or("").trim_end();
        let is_packed = cols > 1 && first_row.len() == cols as usize && !first_row.contains(' ');
        let hint =
            if is_packed { "; cells with no spaces need digit_grid or char_grid" } else { "" };
        Grid::from_fn(rows, cols, |_| self.read_with_hint(hint))
    }

    /// As [`grid`](Self::grid), for sizes that are `usize`.
    pub fn sized_grid<T: FromStr>(&mut self, height: usize, width: usize) -> Grid<T> {
        self.grid(height as i32, width as i32)
    }

    /// A board of digits with no spaces between them.
    ///
    /// ```
    /// let board = grid_common::Scanner::new("101\n019").digit_grid(2, 3);
    /// assert_eq!(board.cells(), [1, 0, 1, 0, 1, 9]);
    /// ```
    pub fn digit_grid(&mut self, rows: i32, cols: i32) -> Grid<u32> {
        let mut row = Vec::new();
        Grid::from_fn(rows, cols, |pos| {
            if pos.col == 0 {
                row = self.char_row(cols as usize);
            }
            let cell = row[pos.col as usize];
            cell.to_digit(10).unwrap_or_else(|| self.refuse(&cell.to_string(), "a digit".into()))
        })
    }

    /// A board of characters with spaces between them.
    ///
    /// ```
    /// let board = grid_common::Scanner::new("X S\nT X").spaced_char_grid(2, 2);
    /// assert_eq!(board.cells(), ['X', 'S', 'T', 'X']);
    /// ```
    pub fn spaced_char_grid(&mut self, rows: i32, cols: i32) -> Grid<char> {
        self.grid(rows, cols)
    }

    /// A board with a line for each row.
    ///
    /// A space is a cell like any other, so read `1 0 1` with
    /// [`spaced_char_grid`](Self::spaced_char_grid). Empty lines are passed over, and so are spaces
    /// after a row. A row of another length is an error.
    ///
    /// ```
    /// let board = grid_common::Scanner::new("\n #\n뱀.").char_grid(2, 2);
    /// assert_eq!(board.cells(), [' ', '#', '뱀', '.']);
    /// ```
    pub fn char_grid(&mut self, rows: i32, cols: i32) -> Grid<char> {
        let mut row = Vec::new();
        Grid::from_fn(rows, cols, |pos| {
            if pos.col == 0 {
                row = self.char_row(cols as usize);
            }
            row[pos.col as usize]
        })
    }

    fn char_row(&mut self, len: usize) -> Vec<char> {
        let mut line = String::new();
        while line.is_empty() && self.at < self.text.len() {
            line = self.line().into();
        }
        let row: Vec<char> = line.chars().collect();
        if row.len() < len || row[len..].iter().any(|&extra| extra > ' ') {
            self.refuse(&line, format!("a row of {len}"));
        }
        row
    }

    fn refuse(&self, found: &str, expected: String) -> ! {
        let line = self.text[..self.at].lines().count().max(1);
        let found = if found.is_empty() { "the end".into() } else { format!("{found:?}") };
        #[cfg(not(submission))]
        assert!(
            self.is_on_stdin,
            "bad input: line {}: found {}, expected {}",
            line, found, expected
        );
        eprintln!("bad input: line {line}: found {found}, expected {expected}");
        std::process::exit(2)
    }
}

fn all_of_stdin() -> String {
    let mut bytes = Vec::new();
    let _ = io::stdin().read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into()
}
