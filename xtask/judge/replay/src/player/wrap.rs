//! Fitting a program's text onto the lines of a terminal.

use console::measure_text_width;
use support::terminal;

/// A program's text on one line, where it cannot steer the terminal.
pub fn printable(text: &str) -> String {
    terminal::escaped(text).replace(['\n', '\t'], " ")
}

pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in printable(text).split(' ') {
        match lines.last_mut() {
            Some(line) if measure_text_width(line) + 1 + measure_text_width(word) <= width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
