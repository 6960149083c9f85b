//! Bytes to text, for all the tools, and the passes over answers that may be 100 MB long.
//!
//! It touches nothing but its arguments. It is built optimised, unlike the other tools.

use std::fmt::Write;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// A file as an editor saved it: UTF-8, UTF-16 with a BOM, or Korean Windows' CP949.
/// The result has LF line ends and no BOM.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding: &Encoding = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    // A BOM overrules the guess.
    let (text, _, _) = encoding.decode(bytes);
    with_lf(text.trim_start_matches('\u{FEFF}').trim_end_matches('\x1A'))
}

/// What a program printed. Bytes that are not UTF-8 are spelt out, so that they stay different.
pub fn from_output(bytes: Vec<u8>) -> String {
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return text,
        Err(error) => error.into_bytes(),
    };
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            let _ = write!(text, "\\x{byte:02X}");
        }
    }
    text
}

pub fn with_lf(text: &str) -> String {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    }
}

/// With one at the end, as a judge's input has.
pub fn with_final_newline(mut text: String) -> String {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

/// An answer without the ASCII white space at the end of its lines and of the whole.
pub fn trimmed(answer: &str) -> String {
    let mut text = String::with_capacity(answer.len());
    for line in answer.trim_ascii_end().split('\n') {
        text.push_str(line.trim_ascii_end());
        text.push('\n');
    }
    text.pop();
    text
}

/// Whether it has nothing but printable ASCII and line ends.
pub fn is_plain_ascii(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n'))
}

pub fn line_count(text: &str) -> usize {
    let unfinished = !text.is_empty() && !text.ends_with('\n');
    text.bytes().filter(|&byte| byte == b'\n').count() + usize::from(unfinished)
}

/// Where two texts part.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    /// Both count from 0.
    pub line: usize,
    pub column: usize,
    /// What each has there. `None` is the end of the line.
    pub expected: Option<char>,
    pub actual: Option<char>,
}

pub fn first_difference(expected: &str, actual: &str) -> Option<Difference> {
    if expected == actual {
        return None;
    }
    let shared = expected.bytes().zip(actual.bytes()).take_while(|(a, b)| a == b).count();
    let shared = expected.floor_char_boundary(shared);
    let next = |text: &str| text[shared..].chars().next().filter(|&next| next != '\n');
    let before = &expected[..shared];
    let line = before.bytes().filter(|&byte| byte == b'\n').count();
    if next(expected).is_none() && next(actual).is_none() {
        // One has more lines than the other.
        let first = |text: &str| text[shared..].chars().find(|&next| next != '\n');
        let (expected, actual) = (first(expected), first(actual));
        return Some(Difference { line: line + 1, column: 0, expected, actual });
    }
    let column = before.rsplit('\n').next().unwrap_or("").chars().count();
    Some(Difference { line, column, expected: next(expected), actual: next(actual) })
}

/// Whether two texts have the same lines. With a `tolerance`, numbers need only be close.
pub fn same_lines(expected: &str, actual: &str, tolerance: Option<f64>) -> bool {
    if expected == actual {
        return true;
    }
    let mut lines = expected.lines().zip(actual.lines());
    tolerance.is_some()
        && line_count(expected) == line_count(actual)
        && lines.all(|(wanted, found)| same_words(wanted, found, tolerance))
}

/// Whether two texts have the same words, each of which a space or a line end follows.
/// With a `tolerance`, numbers need only be close.
pub fn same_words(expected: &str, actual: &str, tolerance: Option<f64>) -> bool {
    let mut actual = actual.split([' ', '\n']);
    for wanted in expected.split([' ', '\n']) {
        let is_same = actual.next().is_some_and(|found| {
            wanted == found || tolerance.is_some_and(|error| is_close(wanted, found, error))
        });
        if !is_same {
            return false;
        }
    }
    actual.next().is_none()
}

/// Whether two numbers are within an absolute or relative `error`. With none, they are compared
/// exactly, even beyond what a float can hold.
pub fn is_close(expected: &str, actual: &str, error: f64) -> bool {
    let (Ok(wanted), Ok(found)) = (expected.parse::<f64>(), actual.parse::<f64>()) else {
        return false;
    };
    if !wanted.is_finite() || !found.is_finite() {
        return false;
    }
    if error > 0.0 {
        return (wanted - found).abs() <= error * wanted.abs().max(1.0);
    }
    wanted == found && whole_digits(expected, wanted) == whole_digits(actual, found)
}

fn whole_digits(text: &str, value: f64) -> String {
    let digits = text.trim_start_matches(['+', '-']);
    let digits = if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        digits.to_owned()
    } else {
        format!("{:.0}", value.abs())
    };
    digits.trim_start_matches('0').into()
}

/// A hash that is the same on every machine and toolchain, for what users keep, such as the
/// header of a submission. It is FNV-1a, and must never change.
pub fn checksum(text: &str) -> String {
    use std::hash::Hasher;

    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}

/// A hash for caches, quick enough for whole executables.
pub fn fingerprint(bytes: &[u8]) -> String {
    format!("{:016x}", xxhash_rust::xxh64::xxh64(bytes, 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16: Vec<u8> = "\u{FEFF}가\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["가\n".as_bytes(), "\u{FEFF}가\r".as_bytes(), b"\xB0\xA1\r\n\x1A", &utf16] {
            assert_eq!(decode(bytes), "가\n");
        }
    }

    #[test]
    fn different_bytes_are_different_output() {
        assert_eq!(from_output(b"a\xB0\xA1".into()), r"a\xB0\xA1");
        assert_ne!(from_output(b"\xB0\xA1".into()), from_output(b"\xB3\xAA".into()));
    }

    #[test]
    fn a_tolerance_forgives_no_line_end() {
        assert!(same_lines("0.5\n1", "0.5001\n1", Some(1e-3)));
        assert!(!same_lines("0.5\n1", "0.5 1", Some(1e-3)));
    }

    #[test]
    fn whole_numbers_are_compared_beyond_a_floats_digits() {
        assert!(is_close("2", "2.0", 0.0) && is_close("0", "-0.0", 0.0));
        assert!(is_close("9007199254740992", "9007199254740992.0", 0.0));
        assert!(!is_close("9007199254740993", "9007199254740992.0", 0.0));
    }

    #[test]
    fn a_difference_is_placed_by_line_and_character() {
        let at =
            |line, column, expected, actual| Some(Difference { line, column, expected, actual });
        assert_eq!(first_difference("1\n가나", "1\n가다"), at(1, 1, Some('나'), Some('다')));
        assert_eq!(first_difference("1\n2", "1"), at(1, 0, Some('2'), None));
        assert_eq!(first_difference("1", "1"), None);
    }
}
