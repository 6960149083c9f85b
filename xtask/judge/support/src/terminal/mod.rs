//! The one place that prints. Whatever passes through it is text, and cannot steer the terminal.
//!
//! It writes to stdout and stderr, and touches nothing else.

mod styled;

use std::io::{self, Write};
use std::process::ExitCode;

use crate::{interrupt, progress, say};
use anyhow::Result;
pub use console::Style;

pub use self::styled::{escaped, Styled};

/// How a command that was called correctly turned out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Passed,
    Failed,
}

/// Runs a command, and turns its result into the exit status.
pub fn run(command: impl FnOnce() -> Result<Status>) -> ExitCode {
    // These read variables that a command takes out of the environment, for its programs' sake.
    console::colors_enabled();
    console::colors_enabled_stderr();
    match command() {
        _ if interrupt::is_final() => ExitCode::from(130),
        Ok(Status::Passed) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::FAILURE,
        Err(error) => {
            print_error(&error);
            ExitCode::from(2)
        }
    }
}

pub fn print_error(error: &anyhow::Error) {
    // A bare refusal reads exactly as the solver's own.
    let is_bare = error.is::<crate::Refused>() && error.chain().len() == 1;
    let text = format!("{error:#}");
    eprint(if is_bare { text } else { say::error(text).to_string() });
}

/// Prints a line. A reader that has left is no error: the exit status still tells the outcome.
pub fn print(text: impl Into<Styled>) {
    let _ = try_print(text);
}

/// For output so long that it should stop when its reader has left.
pub fn try_print(text: impl Into<Styled>) -> io::Result<()> {
    let text = text.into().render(console::colors_enabled());
    progress::hidden(|| writeln!(io::stdout(), "{text}"))
}

/// As it would be printed, for a command that draws the whole screen.
pub fn rendered(text: &Styled) -> String {
    text.render(console::colors_enabled())
}

/// Prints a line on stderr, out of the way of a pipe.
pub fn eprint(text: impl Into<Styled>) {
    let text = text.into().render(console::colors_enabled_stderr());
    let _ = progress::hidden(|| writeln!(io::stderr(), "{text}"));
}

/// Prints JSON, with what could steer a terminal in JSON's own escapes.
pub fn print_json(json: &str) {
    let mut text = String::with_capacity(json.len());
    if json.is_ascii() && !json.contains('\x7F') {
        text.push_str(json);
    } else {
        for character in json.chars() {
            if styled::is_invisible(character) {
                text += &format!("\\u{:04x}", u32::from(character));
            } else {
                text.push(character);
            }
        }
    }
    let _ = progress::hidden(|| writeln!(io::stdout(), "{text}"));
}

/// Prints a file's content for a pipe to take, byte for byte.
pub fn print_file(content: &str) {
    let _ = progress::hidden(|| io::stdout().write_all(content.as_bytes()));
}
