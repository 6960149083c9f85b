//! Numbers and comparisons, as statements write them.

use itertools::iproduct;
use support::say;

use super::cursor::Cursor;
use super::{Parser, SyntaxError};
use crate::format::{Comparison, Expr, Operator, Relation};

/// Deeper brackets than any statement has.
const MAX_DEPTH: usize = 20;
/// A statement may write this, as in `-2^63 <= N < 2^63`, though it is one too many for an `i64`.
const TWO_TO_THE_63: u128 = 1 << 63;

/// A relation as it is written. `>` is `<` the other way round.
#[derive(Clone, Copy)]
struct Sign {
    relation: Relation,
    is_reversed: bool,
}

impl Parser {
    /// Such as `1 <= N, M <= 100`.
    pub(super) fn chain(&mut self, cursor: &mut Cursor) -> Result<Vec<Comparison>, SyntaxError> {
        let mut comparisons = Vec::new();
        let mut lefts = self.group(cursor, true)?;
        let mut next = Some(sign(cursor).ok_or_else(|| cursor.expected(say::a_comparison()))?);
        while let Some(Sign { relation, is_reversed }) = next {
            let is_range = matches!(relation, Relation::Less | Relation::AtMost) && !is_reversed;
            let follows_a_number = lefts.iter().all(|left| left.fields().is_empty());
            let rights = self.group(cursor, is_range && follows_a_number)?;
            for (left, right) in iproduct!(&lefts, &rights) {
                let (left, right) = if is_reversed { (right, left) } else { (left, right) };
                comparisons.push(Comparison::new(left.clone(), relation, right.clone()));
            }
            lefts = rights;
            next = sign(cursor);
        }
        Ok(comparisons)
    }

    /// One expression or, where it `may_list`, names with commas up to the next sign.
    fn group(&mut self, cursor: &mut Cursor, may_list: bool) -> Result<Vec<Expr>, SyntaxError> {
        let mut group = vec![self.expr(cursor)?];
        if may_list && matches!(group[0], Expr::Field(_)) && lists_more_names(*cursor) {
            while cursor.eat(",") {
                group.push(self.expr(cursor)?);
            }
        }
        Ok(group)
    }

    pub(super) fn expr(&mut self, cursor: &mut Cursor) -> Result<Expr, SyntaxError> {
        let start = *cursor;
        match self.sum(cursor, 0)? {
            expr if expr
                .exact_value(&[])
                .is_some_and(|value| value.unsigned_abs() > TWO_TO_THE_63) =>
            {
                Err(start.error(say::number_too_large()))
            }
            Expr::Number(number) if cursor.eat("?") => Ok(Expr::Guess(number)),
            expr => Ok(expr),
        }
    }

    fn sum(&mut self, cursor: &mut Cursor, depth: usize) -> Result<Expr, SyntaxError> {
        let mut sum = self.product(cursor, depth)?;
        loop {
            let operator = if cursor.eat("+") {
                Operator::Add
            } else if cursor.eat_any(&["-", "−"]) {
                Operator::Subtract
            } else {
                return Ok(sum);
            };
            sum = folded(operator, sum, self.product(cursor, depth)?);
        }
    }

    fn product(&mut self, cursor: &mut Cursor, depth: usize) -> Result<Expr, SyntaxError> {
        let mut product = self.power(cursor, depth)?;
        loop {
            // As in `2N` and `N(N-1)`.
            let is_implied =
                cursor.touching().starts_with(|own: char| own == '(' || own.is_ascii_alphabetic());
            let operator = if is_implied || cursor.eat_any(&["*", "×", "·"]) {
                Operator::Multiply
            } else if cursor.eat("/") {
                Operator::Divide
            } else {
                return Ok(product);
            };
            product = folded(operator, product, self.power(cursor, depth)?);
        }
    }

    fn power(&mut self, cursor: &mut Cursor, depth: usize) -> Result<Expr, SyntaxError> {
        if depth > MAX_DEPTH {
            return Err(cursor.error(say::nested_too_deep(MAX_DEPTH)));
        }
        if cursor.eat_any(&["-", "−"]) {
            return Ok(folded(Operator::Subtract, Expr::Number(0), self.power(cursor, depth + 1)?));
        }
        let base = self.operand(cursor, depth)?;
        if cursor.eat_any(&["^", "**"]) {
            return Ok(folded(Operator::Power, base, self.power(cursor, depth + 1)?));
        }
        Ok(match superscript(cursor) {
            Some(exponent) => folded(Operator::Power, base, Expr::Number(exponent)),
            None => base,
        })
    }

    fn operand(&mut self, cursor: &mut Cursor, depth: usize) -> Result<Expr, SyntaxError> {
        if cursor.eat("(") {
            let inner = self.sum(cursor, depth + 1)?;
            cursor.expect(")")?;
            return Ok(inner);
        }
        for (opening, operator) in [("min (", Operator::Min), ("max (", Operator::Max)] {
            if cursor.eat(opening) {
                let left = self.sum(cursor, depth + 1)?;
                cursor.expect(",")?;
                let right = self.sum(cursor, depth + 1)?;
                cursor.expect(")")?;
                return Ok(folded(operator, left, right));
            }
        }
        if let Some(number) = number(cursor)? {
            return Ok(number);
        }
        let start = *cursor;
        let mut name = cursor.name().ok_or_else(|| cursor.expected(say::a_number_or_a_name()))?;
        if self.takes_new_names && start.rest().starts_with('|') {
            // Only the format can tell whether it is a length or an absolute value.
            name = format!("|{}|", name.trim_start_matches("len(").trim_end_matches(')'));
        }
        Ok(Expr::Field(self.field(&name, start)?))
    }
}

fn sign(cursor: &mut Cursor) -> Option<Sign> {
    let signs: [(&[&str], Relation, bool); 6] = [
        (&["<=", "≤", "≦"], Relation::AtMost, false),
        (&[">=", "≥", "≧"], Relation::AtMost, true),
        (&["<"], Relation::Less, false),
        (&[">"], Relation::Less, true),
        (&["!=", "≠"], Relation::Differs, false),
        (&["==", "="], Relation::Equal, false),
    ];
    let (_, relation, is_reversed) = signs.into_iter().find(|(texts, ..)| cursor.eat_any(texts))?;
    Some(Sign { relation, is_reversed })
}

fn lists_more_names(mut cursor: Cursor) -> bool {
    while cursor.eat(",") {
        if cursor.name().is_none() {
            return false;
        }
    }
    sign(&mut cursor).is_some()
}

/// Such as `100,000`, `1e8` or `2.5e5`.
fn number(cursor: &mut Cursor) -> Result<Option<Expr>, SyntaxError> {
    let notation = support::pattern(r"\A(\d{1,3}(?:,\d{3})+\b|\d+)(\.\d+)?(?:[eE](\d+))?");
    let Some(found) = notation.captures(cursor.rest()) else { return Ok(None) };
    let decimals = found.get(2).map_or("", |decimals| &decimals.as_str()[1..]);
    let exponent: u32 = found.get(3).map_or(0, |own| own.as_str().parse().unwrap_or(u32::MAX));
    let Some(zeros) = exponent.checked_sub(decimals.len() as u32) else {
        return Err(cursor.error(say::bounds_are_whole()));
    };
    let digits: Option<u128> = (found[1].replace(',', "") + decimals).parse().ok();
    let number = match digits.and_then(|digits| digits.checked_mul(10_u128.checked_pow(zeros)?)) {
        Some(TWO_TO_THE_63) => Expr::binary(Operator::Power, Expr::Number(2), Expr::Number(63)),
        Some(number @ ..TWO_TO_THE_63) => Expr::Number(number as i64),
        _ => return Err(cursor.error(say::number_too_large())),
    };
    cursor.advance(found[0].len());
    Ok(Some(number))
}

fn superscript(cursor: &mut Cursor) -> Option<i64> {
    const DIGITS: [&str; 10] = ["⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"];
    let mut exponent = None;
    while let Some(digit) = DIGITS.iter().position(|digit| cursor.eat(digit)) {
        exponent = Some(exponent.unwrap_or(0_i64).min(1000) * 10 + digit as i64);
    }
    exponent
}

fn folded(operator: Operator, left: Expr, right: Expr) -> Expr {
    let expr = Expr::binary(operator, left, right);
    match expr.exact_value(&[]).map(i64::try_from) {
        Some(Ok(number)) => Expr::Number(number),
        _ => expr,
    }
}
