//! Telling that it is the trusted solution which has overflowed. A statement may promise that the
//! answer fits an integer type, and no validator checks that.

use itertools::Itertools;

/// A program that prints such a number as an unsigned one has made a slip of its own.
const SMALL_NEGATIVES: std::ops::Range<i64> = -1000..0;

/// Whether they differ only where `expected` is `actual` cut down to 32 or 64 bits.
pub fn is_wrapped(expected: &str, actual: &str) -> bool {
    let expected = expected.split_whitespace().collect_vec();
    let actual = actual.split_whitespace().collect_vec();
    if expected.len() != actual.len() || expected == actual {
        return false;
    }
    expected.iter().zip(actual).all(|(&cut, whole)| cut == whole || is_wrapped_number(cut, whole))
}

fn is_wrapped_number(cut: &str, whole: &str) -> bool {
    let (Ok(cut), Some(low_bits)) = (cut.parse::<i64>(), low_64_bits(whole)) else { return false };
    if SMALL_NEGATIVES.contains(&cut) {
        return false;
    }
    let is_over_32_bits = whole.parse::<i32>().is_err();
    let is_over_64_bits = whole.parse::<i64>().is_err();
    is_over_32_bits && cut == i64::from(low_bits as i32) || is_over_64_bits && cut == low_bits
}

fn low_64_bits(number: &str) -> Option<i64> {
    let (sign, digits) = number.strip_prefix('-').map_or((1, number), |digits| (-1, digits));
    let mut value: i64 = 0;
    for digit in digits.chars() {
        value = value.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into());
    }
    Some(value.wrapping_mul(sign))
}

#[cfg(test)]
mod tests {
    use super::is_wrapped;

    #[test]
    fn an_expected_answer_that_has_overflowed_is_told() {
        assert!(is_wrapped("7 -2147483648", "7 2147483648"));
        assert!(is_wrapped("-9223372036854775808", "9223372036854775808"));
        // 2^98
        assert!(is_wrapped("0", "316912650057057350374175801344"));
    }

    #[test]
    fn the_programs_own_overflow_is_not_excused() {
        assert!(!is_wrapped("2147483648", "-2147483648"));
        assert!(!is_wrapped("-1", "18446744073709551615"));
        assert!(!is_wrapped("7 -2147483648", "8 2147483648"));
        assert!(!is_wrapped("5", "05"));
    }
}
