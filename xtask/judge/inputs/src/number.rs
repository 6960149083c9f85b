//! One number as statements write it, such as `100,000`, `2.5e5`, `10⁹` or `1억 5천만`.

use std::sync::LazyLock;

use support::{pattern, say, Message, Regex};

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// A statement may write this, as in `N < 2^63`, though it is one too many for an `i64`.
pub const TWO_TO_THE_63: i128 = 1 << 63;

/// Digits, decimals, the exponent after `e`, and the two sorts of Korean unit.
static GROUP: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\A ?(\d{1,3}(?:,\d{3})+\b|\d+)(?:\.(\d+))?(?:[eE]\+?(\d+))?([십백천])?( ?[만억조])?")
});
static EXPONENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\A(?: ?(?:\^|\*\*) ?(\d+)|<sup>(\d+)</sup>|([⁰¹²³⁴⁵⁶⁷⁸⁹]+))"));

/// The number that `text` starts with, and the text after it. `None` if it starts with none.
pub fn read(text: &str) -> Option<(Result<i128, Message>, &str)> {
    let mut rest = text;
    let mut sum = 0_i128;
    // As the `2천 5백` of `2천 5백만` is, these are still to be multiplied by a large unit.
    let mut pending = 0_i128;
    let mut last_unit = i128::MAX;
    while let Some(group) = GROUP.captures(rest) {
        let part = |index: usize| group.get(index).map_or("", |part| part.as_str().trim());
        let [small, large] = [part(4), part(5)].map(|unit| 10_i128.pow(zeros_of(unit)));
        let digits = (part(1).replace(',', "") + part(2)).parse().unwrap_or(i128::MAX);
        let exponent = if part(3).is_empty() { 0 } else { part(3).parse().unwrap_or(u32::MAX) };
        let value = digits.saturating_mul(10_i128.saturating_pow(exponent)).saturating_mul(small);
        if value >= last_unit && rest != text {
            break;
        }
        rest = &rest[group[0].len()..];
        let divisor = 10_i128.saturating_pow(part(2).len() as u32);
        let scaled = value.saturating_mul(large);
        if scaled % divisor != 0 && scaled != i128::MAX {
            return Some((Err(say::bounds_are_whole()), rest));
        }
        pending = pending.saturating_mul(large).saturating_add(scaled / divisor);
        last_unit = if large > 1 { large } else { small };
        if large > 1 {
            sum = sum.saturating_add(std::mem::take(&mut pending));
        }
        if last_unit == 1 {
            break;
        }
    }
    if rest == text {
        return None;
    }
    let (exponent, rest) = exponent(rest).unwrap_or((1, rest));
    let number = sum.saturating_add(pending).saturating_pow(exponent);
    Some((if number > TWO_TO_THE_63 { Err(say::number_too_large()) } else { Ok(number) }, rest))
}

fn zeros_of(unit: &str) -> u32 {
    match unit {
        "십" => 1,
        "백" => 2,
        "천" => 3,
        "만" => 4,
        "억" => 8,
        "조" => 12,
        _ => 0,
    }
}

/// The exponent that `text` starts with, and the text after it.
pub fn exponent(text: &str) -> Option<(u32, &str)> {
    let found = EXPONENT.captures(text)?;
    let digits = found.iter().skip(1).flatten().next()?.as_str().chars();
    let digits = digits.filter_map(|digit| {
        let raised = SUPERSCRIPTS.iter().position(|&own| own == digit);
        digit.to_digit(10).or(raised.map(|digit| digit as u32))
    });
    let exponent = digits.fold(0, |exponent, digit| (exponent * 10 + digit).min(1000));
    Some((exponent, &text[found[0].len()..]))
}

/// Copying a page makes 109 of 10⁹ and 231 of 2³¹, and nothing tells them from plain numbers.
/// Returns the first number in `text` that may have been a power.
pub fn flattened_power(text: &str) -> Option<&str> {
    let power = pattern(concat!(
        r"(?:\A|[^\w,.^]|[x*]|\D,)",
        r"(?:(10[2-9]|101[0-8]|23[12]|253|26[0-4])(?:\z|[^\d,.^e]|[,.]\D|\.\z)|(2[1-6]\d) ?[-−] ?1\b)"
    ));
    Some(power.captures(text)?.iter().skip(1).flatten().next()?.as_str())
}
