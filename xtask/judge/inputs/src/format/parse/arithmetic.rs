//! Numbers and comparisons, as statements write them.

use itertools::iproduct;
use support::say;

use super::cursor::Cursor;
use super::{Parser, SyntaxError};
use crate::format::{Comparison, Expr, Operator, Relation, Sign};
use crate::number::{self, TWO_TO_THE_63};

/// Deeper brackets than any statement has.
const MAX_DEPTH: usize = 20;

impl Parser {
    /// Such as `1 <= N, M <= 100`.
    pub(super) fn chain(&mut self, cursor: &mut Cursor) -> Result<Vec<Comparison>, SyntaxError> {
        let mut comparisons = Vec::new();
        let mut lefts = self.group(cursor, true)?;
        let mut next = Some(sign(cursor).ok_or_else(|| cursor.expected(say::a_comparison()))?);
        while let Some(own) = next {
            let is_range =
                matches!(own.relation, Relation::Less | Relation::AtMost) && !own.is_reversed;
            let follows_a_number = lefts.iter().all(|left| left.fields().is_empty());
            let rights = self.group(cursor, is_range && follows_a_number)?;
            for (left, right) in iproduct!(&lefts, &rights) {
                comparisons.push(own.between(left.clone(), right.clone()));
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
                .is_some_and(|value| value.saturating_abs() > TWO_TO_THE_63) =>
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
            sum = Expr::folded(operator, sum, self.product(cursor, depth)?);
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
            product = Expr::folded(operator, product, self.power(cursor, depth)?);
        }
    }

    fn power(&mut self, cursor: &mut Cursor, depth: usize) -> Result<Expr, SyntaxError> {
        if depth > MAX_DEPTH {
            return Err(cursor.error(say::nested_too_deep(MAX_DEPTH)));
        }
        if cursor.eat_any(&["-", "−"]) {
            return Ok(Expr::folded(
                Operator::Subtract,
                Expr::Number(0),
                self.power(cursor, depth + 1)?,
            ));
        }
        let base = self.operand(cursor, depth)?;
        if cursor.eat_any(&["^", "**"]) {
            return Ok(Expr::folded(Operator::Power, base, self.power(cursor, depth + 1)?));
        }
        let Some((exponent, after)) = number::exponent(cursor.rest()) else { return Ok(base) };
        cursor.advance(cursor.rest().len() - after.len());
        Ok(Expr::folded(Operator::Power, base, Expr::Number(exponent.into())))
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
                return Ok(Expr::folded(operator, left, right));
            }
        }
        if let Some((number, after)) = number::read(cursor.rest()) {
            let number = number.map_err(|cause| cursor.error(cause))?;
            cursor.advance(cursor.rest().len() - after.len());
            return Ok(Expr::whole(number));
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
