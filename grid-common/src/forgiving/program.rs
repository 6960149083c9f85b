use std::error::Error;
use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};
use std::process::{self, ExitCode};
use std::sync::Mutex;

use super::InputError;

/// What [`check_stdin`] leaves for [`Scanner::stdin`](crate::Scanner::stdin).
static CHECKED_INPUT: Mutex<Option<String>> = Mutex::new(None);

/// Puts `tidy` between up to `mib` MiB of stdin and [`Scanner::stdin`](crate::Scanner::stdin).
///
/// `tidy` refuses an input or writes it out as a judge would, so a plain solution need know no
/// other form. A refusal ends the program with one line on stderr and status 2, and `--help` ends
/// it with `help`. Guard the call, and `bundle` leaves it out:
///
/// ```no_run
/// #[cfg(not(submission))]
/// grid_common::check_stdin("Input: a digit.", 1, |text| {
///     grid_common::read(text, |input| Ok(input.number("a digit", 0..=9)?.to_string()))
/// });
/// let digit: u8 = grid_common::Scanner::stdin().read();
/// ```
pub fn check_stdin(help: &str, mib: usize, tidy: fn(&str) -> Result<String, InputError>) {
    let status = match request(mib, tidy) {
        Ok(Some(text)) => {
            *CHECKED_INPUT.lock().unwrap_or_else(|poison| poison.into_inner()) = Some(text);
            return end_quietly_if_stdout_fails();
        }
        Ok(None) => finish(Ok(help.into())),
        Err(error) => finish(Err(error)),
    };
    process::exit(status.into())
}

pub(crate) fn take_checked_input() -> Option<String> {
    CHECKED_INPUT.lock().ok()?.take()
}

/// `println!` panics when its reader has left, as `head` does.
fn end_quietly_if_stdout_fails() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| match panic.payload().downcast_ref::<String>() {
        Some(message) if message.starts_with("failed printing to stdout") => {
            process::exit(finish(Ok(String::new())).into())
        }
        _ => usual(panic),
    }));
}

/// Prints the `answer` to up to `mib` MiB of stdin. Bad input gets one line on stderr and status 2.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     grid_common::run("Doubles a digit.", 1, |text| {
///         grid_common::read(text, |input| Ok(2 * input.number("a digit", 0..=9)?))
///     })
/// }
/// ```
pub fn run<A: Display>(
    help: &str,
    mib: usize,
    answer: fn(&str) -> Result<A, InputError>,
) -> ExitCode {
    let output = |answer: Option<A>| answer.map_or(help.into(), |answer| answer.to_string());
    finish(request(mib, answer).map(output)).into()
}

/// What `take` makes of stdin, or `None` if help was asked for.
fn request<T>(
    mib: usize,
    take: fn(&str) -> Result<T, InputError>,
) -> Result<Option<T>, Box<dyn Error>> {
    match std::env::args_os().nth(1) {
        Some(arg) if arg == "--help" || arg == "-h" => return Ok(None),
        Some(arg) => Err(format!("found {arg:?}, expected input on stdin or --help"))?,
        None if io::stdin().is_terminal() => {
            eprintln!("Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter).")
        }
        None => {}
    }
    let (mut bytes, limit) = (Vec::new(), (mib << 20) as u64);
    io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
    Ok(Some(take(&decode(&bytes, mib)?)?))
}

/// Prints the output or the error, and returns the exit status.
fn finish(output: Result<String, Box<dyn Error>>) -> u8 {
    let printed = output.and_then(|output| match writeln!(io::stdout(), "{output}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    });
    let Err(error) = printed else { return 0 };
    let _ = writeln!(io::stderr(), "{error}");
    2
}

/// Decodes up to `mib` MiB of UTF-8, or of UTF-16 with a BOM. Other bytes become U+FFFD.
///
/// ```
/// assert_eq!(grid_common::decode(b"\xFF\xFE7\0", 1).unwrap(), "\u{FEFF}7");
/// ```
pub fn decode(bytes: &[u8], mib: usize) -> Result<String, InputError> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let pair = |b: &[u8]| b.get(1).map_or(0xFFFD, |&second| unit([b[0], second]));
        String::from_utf16_lossy(&bytes.chunks(2).map(pair).collect::<Vec<u16>>())
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    if bytes.len() > mib << 20 {
        let message = format!("found over {mib} MiB of input, expected less");
        return Err(InputError::after(&text, message));
    }
    Ok(text)
}
