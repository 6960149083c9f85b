//! The right half of a line: bounds, kinds of value, and rules.

use itertools::Itertools;
use support::say;

use super::cursor::{Cursor, Symbol};
use super::{Parser, SyntaxError};
use crate::format::print::is_bare_value;
use crate::format::{
    Arrangement, BoardRule, Expr, FieldId, FieldKind, Frame, Layout, Moments, Placement, RowRule,
    Token,
};

impl Parser {
    pub(super) fn clauses(&mut self, mut cursor: Cursor) -> Result<(), SyntaxError> {
        while !cursor.is_at_end() {
            self.clause(&mut cursor)?;
            if !cursor.is_at_end() && !cursor.eat_any(&[",", ";"]) {
                return Err(cursor.expected(say::a_comma_or_the_end()));
            }
        }
        Ok(())
    }

    fn clause(&mut self, cursor: &mut Cursor) -> Result<(), SyntaxError> {
        if self.kind_clause(cursor)? || self.rule(cursor)? {
            return Ok(());
        }
        let start = *cursor;
        for comparison in self.chain(cursor)? {
            let own = self.own_fields();
            let others = comparison.fields().into_iter().filter(|field| !own.contains(field));
            self.require_singles(&others.collect_vec(), start)?;
            self.format.comparisons.push(comparison);
        }
        Ok(())
    }

    /// Those of the line that is being read.
    fn own_fields(&self) -> Vec<FieldId> {
        match self.block {
            Some(block) => self.format.fields_of(&self.format.blocks[block]),
            None => Vec::from_iter(self.format.counter()),
        }
    }

    pub(super) fn require_singles(
        &self,
        fields: &[FieldId],
        at: Cursor,
    ) -> Result<(), SyntaxError> {
        let is_unwritten = |field: FieldId| !self.format.fields_in_order().contains(&field);
        match fields.iter().find(|&&field| !self.format.is_single(field) && !is_unwritten(field)) {
            Some(&field) => Err(at.error(say::has_many_values(&self.format.fields[field].name))),
            None => Ok(()),
        }
    }

    /// Such as `A is one of . #` or `a, b are from ids`. Returns whether it was one.
    fn kind_clause(&mut self, cursor: &mut Cursor) -> Result<bool, SyntaxError> {
        let start = *cursor;
        let mut after = start;
        let mut names = Vec::new();
        while !after.eat_any(&["is", "are"]) {
            let Some(name) = after.name() else { return Ok(false) };
            names.push(name);
            after.eat(",");
        }
        if names.is_empty()
            || names.iter().any(|name| self.format.field_named(name).is_none()) && names.len() > 1
        {
            return Ok(false);
        }
        for name in names {
            let field = self.field(&name, start)?;
            if !self.own_fields().contains(&field) || self.format.is_size(field) {
                return Err(start.error(say::kind_is_fixed(name)));
            }
            *cursor = after;
            self.kind(field, cursor)?;
        }
        Ok(true)
    }

    fn kind(&mut self, field: FieldId, cursor: &mut Cursor) -> Result<(), SyntaxError> {
        let start = *cursor;
        let kind = if cursor.eat("one of") {
            let symbols = cursor.symbols()?;
            let are_text = symbols.iter().any(|own| own.is_quoted || !is_bare_value(&own.token));
            FieldKind::Choice {
                words: symbols.into_iter().map(|own| own.token).collect(),
                are_text,
            }
        } else if cursor.eat("made of") {
            let alphabet = cursor.symbols()?.iter().flat_map(letters).unique().collect_vec();
            // On stdin, a space ends a word.
            let has_a_space = alphabet.iter().any(|letter| letter.is_whitespace());
            if alphabet.is_empty() || has_a_space && self.format.frame != Frame::Arguments {
                return Err(start.expected(say::a_symbol()));
            }
            self.make_word(field, Some(alphabet), start);
            return Ok(());
        } else if cursor.eat("between") {
            let low = cursor.symbol()?;
            cursor.expect("and")?;
            between(&low, &cursor.symbol()?).ok_or_else(|| start.error(say::ends_do_not_match()))?
        } else if cursor.eat("from") {
            let at = *cursor;
            let name = cursor.name().ok_or_else(|| cursor.expected(say::a_name()))?;
            let source = self.field(&name, at)?;
            let earlier = &self.format.blocks[..self.block.unwrap_or(0)];
            if !earlier.iter().any(|block| self.format.fields_of(block).contains(&source)) {
                return Err(at.error(say::not_an_earlier_line(name)));
            }
            FieldKind::Member(source)
        } else {
            return Err(cursor.expected(say::a_kind()));
        };
        self.format.fields[field].kind = kind;
        Ok(())
    }

    /// Of the line's whole block. Returns whether it was one.
    fn rule(&mut self, cursor: &mut Cursor) -> Result<bool, SyntaxError> {
        let Some(block) = self.block else { return Ok(false) };
        let mut layout = self.format.blocks[block].layout.clone();
        let is_rule = match &mut layout {
            Layout::Rows(rows) => {
                let rule = self.row_rule(&rows.columns, cursor)?;
                rows.rules.extend(rule.clone());
                rule.is_some()
            }
            Layout::Board(board) => self.board_rule(&mut board.rules, cursor)?,
            Layout::Ragged { are_distinct, .. } if cursor.eat("distinct") => {
                *are_distinct = true;
                true
            }
            _ => false,
        };
        self.format.blocks[block].layout = layout;
        Ok(is_rule)
    }

    fn row_rule(
        &mut self,
        columns: &[FieldId],
        cursor: &mut Cursor,
    ) -> Result<Option<RowRule>, SyntaxError> {
        let start = *cursor;
        let rule = if cursor.eat("distinct edges") {
            RowRule::DistinctEdges
        } else if cursor.eat("distinct") {
            RowRule::Distinct(self.named_columns(columns, cursor)?)
        } else if cursor.eat("connecting") {
            let vertices = self.single_expr(cursor)?;
            cursor.expect("vertices")?;
            RowRule::Connecting(vertices)
        } else if cursor.eat("rising") {
            RowRule::Rising
        } else if cursor.eat("sorted") {
            RowRule::Sorted
        } else if cursor.eat("never") {
            RowRule::Never(tokens(cursor)?)
        } else {
            return Ok(None);
        };
        if columns.len() < 2 && matches!(rule, RowRule::DistinctEdges | RowRule::Connecting(_)) {
            return Err(start.error(say::an_edge_has_two_ends()));
        }
        Ok(Some(rule))
    }

    /// All of them, if none is named.
    fn named_columns(
        &mut self,
        columns: &[FieldId],
        cursor: &mut Cursor,
    ) -> Result<Vec<usize>, SyntaxError> {
        let mut named = Vec::new();
        while !cursor.is_at_end_of_clause() {
            let start = *cursor;
            let field = cursor.name().and_then(|name| self.format.field_named(&name));
            let column = columns.iter().position(|&own| Some(own) == field);
            named.push(column.ok_or_else(|| start.expected(say::a_name_of_this_line()))?);
        }
        Ok(if named.is_empty() { (0..columns.len()).collect() } else { named })
    }

    fn board_rule(
        &mut self,
        rules: &mut Vec<BoardRule>,
        cursor: &mut Cursor,
    ) -> Result<bool, SyntaxError> {
        if let Some(BoardRule::Placed(placement)) = rules.last_mut() {
            if self.place(placement, cursor)? {
                return Ok(true);
            }
        }
        let rule = if cursor.eat("symmetric") {
            Some(BoardRule::Symmetric)
        } else if cursor.eat("distinct") {
            Some(BoardRule::Distinct)
        } else if cursor.eat("pairs of") {
            Some(BoardRule::Pairs(tokens(cursor)?))
        } else {
            self.symbol_rule(cursor)?
        };
        rules.extend(rule.clone());
        Ok(rule.is_some())
    }

    /// One that starts with a symbol, such as `# on the border` or `2 M to 13 times`.
    fn symbol_rule(&mut self, cursor: &mut Cursor) -> Result<Option<BoardRule>, SyntaxError> {
        let mut after = *cursor;
        let symbol = after.symbol()?.token;
        let rule = if after.eat("on the border") {
            BoardRule::Border(symbol)
        } else if after.eat("on the diagonal") {
            BoardRule::Diagonal(symbol)
        } else if after.eat("at the top left") {
            BoardRule::TopLeft(symbol)
        } else if after.eat("at the bottom right") {
            BoardRule::BottomRight(symbol)
        } else if after.eat("above everything else") {
            BoardRule::Settled(symbol)
        } else if after.eat("at least") {
            BoardRule::placed(symbol, self.times(&mut after)?.0, None)
        } else if counts_times(after) {
            let (least, most) = self.times(&mut after)?;
            BoardRule::placed(symbol, least, Some(most))
        } else {
            return Ok(None);
        };
        *cursor = after;
        Ok(Some(rule))
    }

    /// The least and the most.
    fn times(&mut self, cursor: &mut Cursor) -> Result<(Expr, Expr), SyntaxError> {
        for (word, count) in [("once", 1), ("twice", 2)] {
            if cursor.eat(word) {
                return Ok((Expr::Number(count), Expr::Number(count)));
            }
        }
        let [least, most] = self.span(cursor)?;
        cursor.expect("times")?;
        Ok((least, most))
    }

    /// Adds to where a symbol goes. Returns whether the clause did.
    fn place(
        &mut self,
        placement: &mut Placement,
        cursor: &mut Cursor,
    ) -> Result<bool, SyntaxError> {
        if cursor.eat_any(&["in row", "in rows"]) {
            placement.rows = Some(self.span(cursor)?);
        } else if cursor.eat_any(&["in column", "in columns"]) {
            placement.columns = Some(self.span(cursor)?);
        } else if cursor.eat("one above the other") {
            placement.arrangement = Arrangement::Stacked;
        } else if cursor.eat("side by side") {
            placement.arrangement = Arrangement::SideBySide;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// `3`, or `3 to R - 2`.
    fn span(&mut self, cursor: &mut Cursor) -> Result<[Expr; 2], SyntaxError> {
        let first = self.single_expr(cursor)?;
        let last = if cursor.eat("to") { self.single_expr(cursor)? } else { first.clone() };
        Ok([first, last])
    }

    fn single_expr(&mut self, cursor: &mut Cursor) -> Result<Expr, SyntaxError> {
        let start = *cursor;
        let expr = self.expr(cursor)?;
        self.require_singles(&expr.fields(), start)?;
        Ok(expr)
    }
}

fn tokens(cursor: &mut Cursor) -> Result<Vec<Token>, SyntaxError> {
    Ok(cursor.symbols()?.into_iter().map(|symbol| symbol.token).collect())
}

fn counts_times(cursor: Cursor) -> bool {
    support::pattern(r"\A(once\b|twice\b|[^<>=≤≥]*\btimes\b)").is_match(cursor.rest())
}

/// `a-z` is a range, unless it is in quotes.
fn letters(symbol: &Symbol) -> Vec<char> {
    let letters = symbol.token.to_string().chars().collect_vec();
    match letters[..] {
        [first, '-', last] if !symbol.is_quoted => (first..=last).collect(),
        _ => letters,
    }
}

/// `None` unless they are two decimals, or two words of one pattern, with the lower first.
fn between(low: &Symbol, high: &Symbol) -> Option<FieldKind> {
    let are_bare = !low.is_quoted && !high.is_quoted;
    let low = low.token.to_string();
    let high = high.token.to_string();
    let numbers = low.parse::<f64>().ok().zip(high.parse::<f64>().ok());
    match numbers {
        Some((least, most)) if are_bare => {
            let digits = decimals_in(&low).max(decimals_in(&high));
            let is_range = least <= most && (most - least).is_finite();
            return is_range.then_some(FieldKind::Decimal { low: least, high: most, digits });
        }
        _ => {}
    }
    if let Some(moments) = Moments::between(&low, &high) {
        return Some(FieldKind::Moments(moments));
    }
    let is_in_order = low.chars().zip(high.chars()).all(|(low, high)| low <= high);
    let is_one_word = low.chars().all(|letter| letter.is_ascii_graphic()) && high.is_ascii();
    let fit = is_one_word && low.len() == high.len() && !low.is_empty();
    (is_in_order && fit).then_some(FieldKind::Pattern { low, high })
}

fn decimals_in(number: &str) -> usize {
    number.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(17))
}
