//! Telling a title above the data from the data.

use super::chars::is_blank;

const NAMES: [&str; 7] = ["예제", "입력", "input", "sample", "example", "test", "case"];

/// For a line of which nothing could be read. A title calls itself one, or is several words.
/// Damaged data does neither.
pub(crate) fn may_be_title(line: &str) -> bool {
    let line = line.to_lowercase();
    let is_word = |word: &str| {
        let has_vowel = word.contains(|c: char| "aeiou".contains(c) || !c.is_ascii());
        has_vowel && word.chars().count() > 1 && !word.contains(['.', '*'])
    };
    let is_prose = words(&line).count() > 1 && words(&line).any(is_word);
    !line.starts_with(|c: char| c.is_ascii_digit() || c == '.')
        && (is_prose || NAMES.iter().any(|name| line.contains(name)))
}

/// A statement's own heading, such as `예제 입력 1`, which is no data even where words are.
pub(crate) fn is_heading(line: &str) -> bool {
    let line = line.to_lowercase();
    let words: Vec<&str> = words(&line).take(4).collect();
    let is_number = |word: &&str| word.parse::<u32>().is_ok();
    matches!(words[..], ["예제", "입력", ..] | ["sample" | "example", "input", ..])
        && words.len() < 4
        && words[2..].iter().all(is_number)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_blank).filter(|word| !word.is_empty())
}
