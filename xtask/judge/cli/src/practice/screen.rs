//! A page in a terminal: a heading, as much of the page as fits, and the keys.

use std::io::{self, Write};

use crossterm::terminal::{self as tty, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use support::say;
use support::terminal::{self, Styled};
use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use super::page::Page;

/// An input that is no wider than this stands beside the text about it.
const MAX_COLUMN: usize = 24;
const GAP: usize = 3;
const LABEL_WIDTH: usize = 10;
const RESET: &str = "\x1B[0m";

pub struct Frame<'a> {
    pub heading: &'a Styled,
    pub page: &'a Page,
    /// What is being worked on.
    pub status: String,
    pub keys: Styled,
}

/// Gives the terminal back when dropped, which errors, signals and panics all lead to.
pub struct Screen {
    /// The page's rows that are scrolled off the top. Drawing keeps it within the page.
    pub scroll: usize,
    drawn: Vec<String>,
}

impl Screen {
    pub fn enter() -> io::Result<Self> {
        tty::enable_raw_mode()?;
        let screen = Self { scroll: 0, drawn: Vec::new() };
        execute!(io::stdout(), tty::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    /// In one write, and over the old rows rather than a cleared screen, so that nothing flickers.
    pub fn draw(&mut self, frame: &Frame) -> io::Result<()> {
        let size = tty::size().ok().filter(|&(width, height)| width > 0 && height > 0);
        let (width, height) = size.unwrap_or((80, 24));
        // A row that filled the last column would lose that to the clearing after it.
        let rows = self.rows(frame, usize::from(width).max(20) - 1, height.into());
        if rows == self.drawn {
            return Ok(());
        }
        let mut out = Vec::new();
        for (number, row) in (0..height).zip(&rows) {
            queue!(out, cursor::MoveTo(0, number))?;
            out.extend(row.as_bytes());
            queue!(out, Clear(ClearType::UntilNewLine))?;
        }
        self.drawn = rows;
        io::stdout().write_all(&out)?;
        io::stdout().flush()
    }

    fn rows(&mut self, frame: &Frame, width: usize, height: usize) -> Vec<String> {
        let mut rows = wrapped(frame.heading, width);
        rows.push(String::new());
        let keys = wrapped(&frame.keys, width);
        let room = height.saturating_sub(rows.len() + keys.len() + 1).max(1);

        let page = page_rows(frame.page, width);
        self.scroll = self.scroll.min(page.len().saturating_sub(room));
        let below = page.len().saturating_sub(self.scroll + room);
        rows.extend(
            page.into_iter().chain(std::iter::repeat(String::new())).skip(self.scroll).take(room),
        );

        let mut status = frame.status.clone();
        if self.scroll + below > 0 {
            status = format!("{}  {status}", say::more_rows(self.scroll, below));
        }
        rows.push(wrapped(&Styled::dim(status), width).swap_remove(0));
        rows.extend(keys);
        rows
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), cursor::Show, tty::LeaveAlternateScreen);
        let _ = tty::disable_raw_mode();
    }
}

fn page_rows(page: &Page, width: usize) -> Vec<String> {
    let mut rows = wrapped(&page.top, width);
    if page.input.is_empty() && page.text.is_empty() {
        return rows;
    }
    rows.push(String::new());
    let input = if page.input.is_empty() { Vec::new() } else { wrapped(&page.input, width) };
    let column = input.iter().map(|row| display_width(row)).max().unwrap_or(0);
    if input.len() < 3 || column > MAX_COLUMN || 3 * column > width {
        rows.extend(input);
        rows.extend(wrapped(&page.text, width));
        return rows;
    }
    let text = wrapped(&page.text, width - column - GAP);
    for index in 0..input.len().max(text.len()) {
        let [left, right] = [&input, &text].map(|rows| rows.get(index).map_or("", String::as_str));
        rows.push(format!("{left}{}{right}", " ".repeat(column + GAP - display_width(left))));
    }
    rows
}

/// At least one row. What follows a label stays clear of the labels' column.
fn wrapped(text: &Styled, width: usize) -> Vec<String> {
    let has_label = support::pattern(r"\A(\x1B\[\d+m)*[^\s:]+( [^\s:]+)?:(\x1B\[\d+m)* ");
    let mut rows = Vec::new();
    for line in terminal::rendered(text).replace('\t', "    ").split('\n') {
        let indent = line.len() - line.trim_start_matches(' ').len();
        let indent = if has_label.is_match(line) { LABEL_WIDTH } else { indent };
        let indent = " ".repeat(indent.min(width / 2));
        let options = Options::new(width)
            .subsequent_indent(&indent)
            .word_separator(WordSeparator::AsciiSpace)
            .word_splitter(WordSplitter::NoHyphenation)
            .wrap_algorithm(WrapAlgorithm::FirstFit);
        for row in textwrap::wrap(line, options) {
            // A colour must not run on into the next column.
            let reset = if row.contains('\x1B') { RESET } else { "" };
            rows.push(format!("{row}{reset}"));
        }
    }
    rows
}
