//! The integers in an input or an answer.

/// Without their signs. One with too many digits for the type counts as its largest value.
pub fn in_text(text: &str) -> impl Iterator<Item = i128> + '_ {
    let digits = text.split(|letter: char| !letter.is_ascii_digit());
    let numbers = digits.filter(|digits| !digits.is_empty() && !is_row(digits));
    numbers.map(|digits| digits.parse().unwrap_or(i128::MAX))
}

/// A row of a board, such as `010110` or `110100`, is no large number.
fn is_row(digits: &str) -> bool {
    let is_binary = digits.bytes().all(|digit| b"01".contains(&digit));
    digits.starts_with('0') || is_binary && digits.matches('1').count() > 1
}
