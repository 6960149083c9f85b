use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};
use std::process::ExitCode;

use crate::InputError;

/// Prints the `answer` to up to `mib` MiB of stdin. Bad input gets one line on stderr and status 2.
pub fn run<A: Display>(
    help: &str,
    mib: usize,
    answer: fn(&str) -> Result<A, InputError>,
) -> ExitCode {
    let respond = || -> Result<(), Box<dyn std::error::Error>> {
        let output = match std::env::args_os().nth(1) {
            Some(arg) if arg == "--help" || arg == "-h" => help.to_string(),
            Some(arg) => Err(format!("found {arg:?}, expected input on stdin or --help"))?,
            None => {
                if io::stdin().is_terminal() {
                    eprintln!("Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter).");
                }
                let (mut bytes, limit) = (Vec::new(), (mib << 20) as u64);
                io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
                answer(&decode(&bytes, mib)?)?.to_string()
            }
        };
        match writeln!(io::stdout(), "{output}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    };
    let Err(error) = respond() else {
        return ExitCode::SUCCESS;
    };
    let _ = writeln!(io::stderr(), "{error}");
    ExitCode::from(2)
}

/// Decodes up to `mib` MiB of UTF-8, or of UTF-16 with a BOM. Other bytes become U+FFFD.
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
