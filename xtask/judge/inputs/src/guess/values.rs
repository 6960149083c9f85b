//! What may stand at one place of an input.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::format::{Comparison, Expr, FieldId, FieldKind, Format, Moments, Reading, Token};

/// One value shows no range. Few statements ask for more than this.
const LOW_OF_A_LONE_VALUE: i64 = 3;
/// So many values that stay so low are codes, whatever larger number comes before them.
const CODE_COUNT: usize = 6;
const LARGEST_CODE: i64 = 4;

/// A kind of field, with the bounds that a format keeps apart from it.
#[derive(Clone)]
pub enum Values {
    Integer(Bounds),
    Word { alphabet: Vec<char>, length: Bounds },
    Unbounded(FieldKind),
}

#[derive(Clone)]
pub struct Bounds {
    pub low: Expr,
    pub high: Expr,
    /// A second upper bound, for values that stay below a field but do not grow with it.
    pub cap: Option<i64>,
}

/// A value of a sample, with the case that it is in.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub token: &'a Token,
    pub reading: &'a Reading,
}

impl Bounds {
    pub fn between(low: i64, high: i64) -> Self {
        Self { low: Expr::Guess(low), high: Expr::Guess(high), cap: None }
    }

    /// The earlier field that the values grow with.
    pub fn leader(&self) -> Option<FieldId> {
        match self.cap {
            Some(_) => None,
            None => self.high.fields().pop(),
        }
    }

    pub fn apply(self, format: &mut Format, field: FieldId) {
        format.comparisons.push(Comparison::at_most(self.low, Expr::Field(field)));
        for high in [self.high].into_iter().chain(self.cap.map(Expr::Guess)) {
            format.comparisons.push(Comparison::at_most(Expr::Field(field), high));
        }
    }
}

impl Values {
    /// `None` if nothing was seen. Any of the `earlier` fields may bound them, and digits that
    /// `are_text` are no number.
    pub fn of(seen: &[Seen], earlier: &[FieldId], are_text: bool) -> Option<Self> {
        let words = seen.iter().map(|seen| seen.token.to_string()).collect_vec();
        if !are_text {
            if let Some(numbers) =
                seen.iter().map(|seen| integer(seen.token)).collect::<Option<Vec<_>>>()
            {
                return bounds_of(&numbers, seen, earlier).map(Self::Integer);
            }
            if let Some(kind) = decimal(&words) {
                return Some(Self::Unbounded(kind));
            }
        }
        let distinct = words.iter().unique().count();
        let are_symbols =
            words.iter().all(|word| word.chars().count() == 1 || word == "true" || word == "false");
        if distinct > 0 && (are_symbols || distinct <= 8 && 2 * distinct <= words.len()) {
            return Some(Self::choice(seen, are_text));
        }
        pattern(&words).map(Self::Unbounded).or_else(|| Self::word(&words))
    }

    /// Whether the numbers never pass `field`, and come close enough for it to be their bound.
    pub fn may_follow(seen: &[Seen], field: FieldId) -> bool {
        let numbers: Option<Vec<i64>> = seen.iter().map(|seen| integer(seen.token)).collect();
        numbers.is_some_and(|numbers| below(field, &numbers, seen).is_some())
    }

    pub fn choice(seen: &[Seen], are_text: bool) -> Self {
        let counts = seen.iter().map(|seen| seen.token).counts().into_iter();
        let commonest_first =
            counts.sorted_by_key(|&(token, count)| (Reverse(count), token.to_string()));
        let words = commonest_first.map(|(token, _)| token.clone()).collect();
        Self::Unbounded(FieldKind::Choice { words, are_text })
    }

    fn word(words: &[String]) -> Option<Self> {
        let alphabet = words.iter().flat_map(|word| word.chars()).sorted().dedup().collect();
        let (least, most) =
            words.iter().map(|word| word.chars().count() as i64).minmax().into_option()?;
        let length = if least == most && words.len() > 1 {
            Bounds::between(least, most)
        } else {
            Bounds::between(least.clamp(1, 3), most.clamp(3, 10))
        };
        Some(Self::Word { alphabet, length })
    }

    pub fn bounds(&self) -> Option<&Bounds> {
        match self {
            Self::Integer(bounds) => Some(bounds),
            Self::Word { .. } | Self::Unbounded(_) => None,
        }
    }

    pub fn leader(&self) -> Option<FieldId> {
        self.bounds()?.leader()
    }

    pub fn apply(self, format: &mut Format, field: FieldId) {
        match self {
            Self::Integer(bounds) => bounds.apply(format, field),
            Self::Word { alphabet, length: bounds } => {
                let length = format.add_field("", FieldKind::Integer);
                format.fields[field].kind = FieldKind::Word { alphabet, length };
                bounds.apply(format, length);
            }
            Self::Unbounded(kind) => format.fields[field].kind = kind,
        }
    }
}

/// A larger number leaves no room for arithmetic, and counts as a word of digits.
pub fn integer(token: &Token) -> Option<i64> {
    token.number().filter(|number| number.unsigned_abs() < 1 << 62)
}

fn bounds_of(numbers: &[i64], seen: &[Seen], earlier: &[FieldId]) -> Option<Bounds> {
    let (least, most) = numbers.iter().copied().minmax().into_option()?;
    let mut bounds = Bounds::between(least, most);
    if least >= 0 {
        let each = earlier.iter().filter_map(|&field| below(field, numbers, seen));
        if let Some((_, high, cap)) = each.min_by_key(|(distance, ..)| *distance) {
            bounds = Bounds { high, cap, ..bounds };
        }
    }
    if bounds.leader().is_some() && numbers.len() > 2 {
        // They are vertices or positions, for example.
        bounds.low = Expr::Guess(least.min(1));
    } else if least == most && numbers.len() < 3 {
        bounds.low = Expr::Guess(least.min(LOW_OF_A_LONE_VALUE));
    }
    Some(bounds)
}

/// If the numbers come close to `field` and never pass it, this is their whole distance from it,
/// the bound and its cap.
fn below(field: FieldId, numbers: &[i64], seen: &[Seen]) -> Option<(i64, Expr, Option<i64>)> {
    let limits: Vec<i64> =
        seen.iter().map(|seen| seen.reading.value(field)).collect::<Option<_>>()?;
    let gaps = limits
        .iter()
        .zip(numbers)
        .map(|(limit, &number)| limit.saturating_sub(number))
        .collect_vec();
    let closest = *gaps.iter().min()?;
    let most = *numbers.iter().max()?;
    // Far below it, they only happen to be smaller.
    let are_codes = closest > 1 && most <= LARGEST_CODE && numbers.len() >= CODE_COUNT;
    if are_codes || !(0..=most + 2).contains(&closest) {
        return None;
    }
    let distance = gaps.into_iter().fold(0, i64::saturating_add);
    if most < limits.into_iter().max()? / 2 {
        return Some((distance, Expr::Field(field), Some(most)));
    }
    Some((distance, Expr::offset(field, -i64::from(closest > 0)), None))
}

fn decimal(words: &[String]) -> Option<FieldKind> {
    let is_plain =
        words.iter().flat_map(|word| word.chars()).all(|c| c.is_ascii_digit() || "-.".contains(c));
    if !is_plain {
        return None;
    }
    let digits =
        words.iter().filter_map(|word| word.split_once('.')).map(|(_, rest)| rest.len()).max()?;
    let values: Vec<f64> = words.iter().map(|word| word.parse()).try_collect().ok()?;
    let (low, high) = values.into_iter().minmax().into_option()?;
    Some(FieldKind::Decimal { low, high, digits })
}

/// Digits in a fixed pattern, such as `09:30`.
fn pattern(words: &[String]) -> Option<FieldKind> {
    let skeletons = words.iter().map(|word| word.replace(|c: char| c.is_ascii_digit(), "0"));
    let shared = skeletons.into_iter().all_equal_value().ok()?;
    if !shared.is_ascii() || !shared.contains('0') || shared.bytes().all(|byte| byte == b'0') {
        return None;
    }
    let (first, last) = words.iter().minmax().into_option()?;
    let moments = Moments::between(first, last);
    if let Some(moments) = moments.filter(|moments| words.iter().all(|word| moments.contains(word)))
    {
        return Some(FieldKind::Moments(moments));
    }
    let column = |place: usize| words.iter().map(move |word| char::from(word.as_bytes()[place]));
    let low = (0..shared.len()).filter_map(|place| column(place).min()).collect();
    let high = (0..shared.len()).filter_map(|place| column(place).max()).collect();
    Some(FieldKind::Pattern { low, high })
}
