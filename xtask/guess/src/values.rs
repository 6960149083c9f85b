//! What may stand at one place of an input.

use itertools::Itertools;

use crate::grammar::integer;

/// One value shows no range. Few statements ask for more than this.
const LOW_OF_A_LONE_VALUE: i64 = 3;
/// So many values that stay so low are codes, whatever larger number comes before them.
const CODE_COUNT: usize = 6;
const LARGEST_CODE: i64 = 4;

#[derive(Clone, Debug)]
pub enum Values {
    Integer {
        low: Bound,
        high: Bound,
    },
    Decimal {
        low: f64,
        high: f64,
        digits: usize,
    },
    /// Each with how often the samples have it.
    Choice(Vec<(String, usize)>),
    Word {
        alphabet: String,
        shortest: usize,
        longest: usize,
    },
    /// Digits in a fixed pattern such as `09:30`, each between those of `low` and `high`.
    Pattern {
        low: String,
        high: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    Constant(i64),
    /// An earlier single value, plus `offset`.
    Value {
        index: usize,
        offset: i64,
    },
    /// The lesser of an earlier single value and a constant.
    Capped {
        index: usize,
        cap: i64,
    },
}

/// A word of a sample, with the single values that came before it.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub word: &'a str,
    pub earlier: &'a [Option<i64>],
}

impl Values {
    /// `None` if nothing was seen. Digits that `are_text` are no number.
    pub fn of(seen: &[Seen], are_text: bool) -> Option<Self> {
        let words = seen.iter().map(|seen| seen.word).collect_vec();
        let numbers: Option<Vec<i64>> = words.iter().map(|word| integer(word)).collect();
        if let Some(numbers) = numbers.filter(|_| !are_text) {
            let (least, most) = numbers.iter().copied().minmax().into_option()?;
            let high = bounding_value(seen, &numbers).unwrap_or(Bound::Constant(most));
            let low = match high {
                // Such as a vertex or a position.
                Bound::Value { .. } if numbers.len() > 2 => least.min(1),
                _ if least == most && numbers.len() < 3 => least.min(LOW_OF_A_LONE_VALUE),
                _ => least,
            };
            return Some(Self::Integer { low: Bound::Constant(low), high });
        }
        let decimals: Option<Vec<f64>> = words.iter().map(|word| decimal(word)).collect();
        if let Some(decimals) =
            decimals.filter(|_| !are_text && words.iter().any(|word| word.contains('.')))
        {
            let digits = words
                .iter()
                .filter_map(|word| word.split_once('.'))
                .map(|(_, rest)| rest.len())
                .max()?;
            let (low, high) = decimals.into_iter().minmax().into_option()?;
            return Some(Self::Decimal { low, high, digits });
        }
        let distinct = words.iter().unique().count();
        let are_symbols =
            words.iter().all(|word| word.chars().count() == 1 || ["true", "false"].contains(word));
        if distinct > 0 && (are_symbols || distinct <= 8 && 2 * distinct <= words.len()) {
            return Some(Self::choice(&words));
        }
        Self::pattern(&words).or_else(|| Self::word(&words))
    }

    pub fn choice(words: &[&str]) -> Self {
        Self::Choice(
            words.iter().map(|&word| word.to_owned()).counts().into_iter().sorted().collect(),
        )
    }

    fn pattern(words: &[&str]) -> Option<Self> {
        let skeleton = |word: &&str| word.replace(|c: char| c.is_ascii_digit(), "0");
        let shared = words.iter().map(skeleton).all_equal_value().ok()?;
        if !shared.is_ascii() || !shared.contains('0') || shared.bytes().all(|byte| byte == b'0') {
            return None;
        }
        let column =
            |place: usize| words.iter().map(move |word| char::from(word.as_bytes()[place]));
        let low = (0..shared.len()).filter_map(|place| column(place).min()).collect();
        let high = (0..shared.len()).filter_map(|place| column(place).max()).collect();
        Some(Self::Pattern { low, high })
    }

    fn word(words: &[&str]) -> Option<Self> {
        let alphabet = words.iter().flat_map(|word| word.chars()).sorted().dedup().collect();
        let (least, most) = words.iter().map(|word| word.chars().count()).minmax().into_option()?;
        if least == most && words.len() > 1 {
            return Some(Self::Word { alphabet, shortest: least, longest: most });
        }
        Some(Self::Word { alphabet, shortest: least.clamp(1, 3), longest: most.clamp(3, 10) })
    }
}

fn decimal(word: &str) -> Option<f64> {
    let is_plain = word.bytes().all(|byte| byte.is_ascii_digit() || b"-.".contains(&byte));
    word.parse().ok().filter(|_| is_plain)
}

/// The earlier value that the numbers come closest to without ever passing it.
fn bounding_value(seen: &[Seen], numbers: &[i64]) -> Option<Bound> {
    if numbers.iter().any(|&number| number < 0) {
        return None;
    }
    let most = *numbers.iter().max()?;
    let mut bounds = Vec::new();
    for index in 0..seen[0].earlier.len() {
        let gaps =
            seen.iter().zip(numbers).map(|(seen, number)| Some(seen.earlier[index]? - number));
        let Some(gaps) = gaps.collect::<Option<Vec<i64>>>() else { continue };
        let closest = *gaps.iter().min()?;
        // Far below it, they only happen to be smaller.
        let are_codes = closest > 1 && most <= LARGEST_CODE && numbers.len() >= CODE_COUNT;
        if (0..=most.saturating_add(2)).contains(&closest) && !are_codes {
            let largest = seen.iter().filter_map(|seen| seen.earlier[index]).max()?;
            let bound = if most < largest / 2 {
                // They do not grow with it, so they have a limit of their own too.
                Bound::Capped { index, cap: most }
            } else {
                Bound::Value { index, offset: -i64::from(closest > 0) }
            };
            let total = gaps.iter().fold(0, |sum: i64, &gap| sum.saturating_add(gap));
            bounds.push((total, bound));
        }
    }
    bounds.into_iter().min_by_key(|(total, _)| *total).map(|(_, bound)| bound)
}
