//! What a statement says of a function's arguments, laid over what their examples suggest.

use itertools::Itertools;

use super::expr::Side;
use super::scope::Scope;
use super::{
    parse, BoardRule, Comparison, Expr, FieldId, FieldKind, Format, Layout, Moments, Relation,
    RowRule, RowStyle, Token,
};
use crate::guess::Sample;

/// Its names are a parameter `X`, its items `X[i]`, a column `X[i][0]`, or `len` of one of those.
#[derive(Clone, Debug)]
pub enum Fact {
    /// As `--limits` takes it.
    Compare(String),
    Alphabet(String, Vec<char>),
    OneOf(String, Vec<Token>),
    Between(String, Moments),
    /// Each value of the first is one of the second's.
    From(String, String),
    Distinct(String),
    Sorted(String),
    /// All its rows have one length.
    Rectangle(String),
}

#[derive(Clone)]
pub struct Stated<'a> {
    /// With a block for each parameter. Its comparisons and rules are the examples' own.
    guess: Format,
    parameters: &'a [String],
    samples: &'a [Sample],
    comparisons: Vec<Comparison>,
    /// The fields whose kind the statement has given.
    kinds: Vec<FieldId>,
    /// Each with the index of its block.
    rules: Vec<(usize, RowRule)>,
}

impl<'a> Stated<'a> {
    pub fn new(guess: Format, parameters: &'a [String], samples: &'a [Sample]) -> Self {
        Self {
            guess,
            parameters,
            samples,
            comparisons: Vec::new(),
            kinds: Vec::new(),
            rules: Vec::new(),
        }
    }

    /// Returns the block that the fact is about. `None` if a format cannot say it, or if an example
    /// would break it, which shows that it was misread.
    pub fn add(&mut self, fact: &Fact) -> Option<usize> {
        let mut next = self.clone();
        let block = next.apply(fact)?;
        let format: Format = next.finish(false).0.to_string().parse().ok()?;
        if self.samples.iter().any(|sample| format.flaw_in(&sample.input).is_some()) {
            return None;
        }
        *self = next;
        Some(block)
    }

    pub fn has_upper_bound(&self, name: &str) -> bool {
        let stated = Format { comparisons: self.comparisons.clone(), ..self.guess.clone() };
        let numbers =
            self.clone().numbers_called(name).map(|(_, numbers)| numbers).unwrap_or_default();
        let mut fields =
            numbers.iter().flat_map(Expr::fields).filter(|&field| field < stated.fields.len());
        fields.any(|field| Scope::new(&stated).bound(field, Side::High).is_some())
    }

    /// The format, and those of its rules that stand in for what the statement leaves open. If the
    /// statement `is_whole`, what short examples often have by chance is left out.
    pub fn finish(&self, is_whole: bool) -> (Format, Vec<String>) {
        let mut format = Format { comparisons: self.comparisons.clone(), ..self.guess.clone() };
        let mut guessed = Vec::new();
        let stated = format.clone();
        let scope = Scope::new(&stated);
        for field in format.fields_in_order() {
            let is_bounded = |side: Side| scope.bound(field, side).is_some();
            if format.is_numeric_choice(field)
                && !self.kinds.contains(&field)
                && is_bounded(Side::Low)
                && is_bounded(Side::High)
            {
                format.fields[field].kind = FieldKind::Integer;
            }
            if !self.kinds.contains(&field) && !format.is_boolean(field) {
                guessed.extend(format.kind_text(field));
            }
        }
        for own in &self.guess.comparisons {
            let Some(field) = format.subject(own) else { continue };
            let is_open = [Side::Low, Side::High]
                .into_iter()
                .any(|side| own.bound(field, side).is_some() && scope.bound(field, side).is_none());
            let is_within_a_record =
                own.fields().iter().filter(|&&field| !format.is_single(field)).count() > 1;
            if is_open && !is_within_a_record {
                guessed.push(format.comparison_text(own));
            }
            if is_open || is_within_a_record || self.is_fitting_tie(own, field, &scope) {
                format.comparisons.push(own.clone());
            }
        }

        if is_whole {
            format.blocks.iter_mut().for_each(|block| drop_rules_of_chance(&mut block.layout));
        }
        format.drop_rules_without_room();
        for (block, rule) in &self.rules {
            if let Layout::Rows(rows) = &mut format.blocks[*block].layout {
                rows.rules.retain(|own| own != rule);
                rows.rules.push(rule.clone());
            }
        }
        (format, guessed)
    }

    /// Two sizes that are equal in every example, and have one limit, are most likely said to be
    /// equal in the statement's prose.
    fn is_fitting_tie(&self, own: &Comparison, field: FieldId, stated: &Scope) -> bool {
        let reversed = Comparison::at_most(own.right.clone(), own.left.clone());
        let Some(other) = own.bound(field, Side::Low).or(own.bound(field, Side::High)) else {
            return false;
        };
        let is_tie = !other.fields().is_empty() && self.guess.comparisons.contains(&reversed);
        is_tie && stated.range_of(other).high == stated.range(field).high
    }

    fn apply(&mut self, fact: &Fact) -> Option<usize> {
        match fact {
            Fact::Compare(text) => self.compare(text),
            Fact::Alphabet(name, letters) => {
                self.set_kinds(name, |stated, field| stated.made_of(field, letters))
            }
            Fact::OneOf(name, words) => self.set_kinds(name, |stated, field| {
                Some(FieldKind::Choice {
                    words: words.clone(),
                    are_text: stated.guess.is_text(field),
                })
            }),
            Fact::Between(name, moments) => {
                self.set_kinds(name, |_, _| Some(FieldKind::Moments(moments.clone())))
            }
            Fact::From(name, source) => {
                let source = self.values_called(source)?.1.into_iter().exactly_one().ok()?;
                self.set_kinds(name, |_, _| Some(FieldKind::Member(source)))
            }
            Fact::Distinct(name) => {
                let (block, fields) = self.values_called(name)?;
                let all = self.guess.blocks[block].layout.fields();
                self.add_rule(
                    block,
                    RowRule::Distinct(
                        all.iter().positions(|field| fields.contains(field)).collect(),
                    ),
                )
            }
            Fact::Sorted(name) => self.add_rule(self.values_called(name)?.0, RowRule::Sorted),
            Fact::Rectangle(name) => {
                let block = self.values_called(name)?.0;
                matches!(self.guess.blocks[block].layout, Layout::Board(_)).then_some(block)
            }
        }
    }

    fn add_rule(&mut self, block: usize, rule: RowRule) -> Option<usize> {
        self.rules.push((block, rule));
        matches!(self.guess.blocks[block].layout, Layout::Rows(_)).then_some(block)
    }

    fn set_kinds(
        &mut self,
        name: &str,
        kind_of: impl Fn(&mut Self, FieldId) -> Option<FieldKind>,
    ) -> Option<usize> {
        let (block, fields) = self.values_called(name)?;
        for field in fields {
            let kind = kind_of(self, field)?;
            // What the examples said of it as a number, or of its length, no longer applies.
            let outdated = match (&self.guess.fields[field].kind, &kind) {
                (FieldKind::Word { .. }, FieldKind::Word { .. }) => None,
                (FieldKind::Word { length, .. }, _) => Some(*length),
                _ => Some(field),
            };
            let before = self.guess.clone();
            self.guess
                .comparisons
                .retain(|own| outdated.is_none() || before.subject(own) != outdated);
            self.guess.fields[field].kind = kind;
            self.kinds.push(field);
        }
        Some(block)
    }

    fn made_of(&mut self, field: FieldId, letters: &[char]) -> Option<FieldKind> {
        let is_text = self.guess.is_text(field);
        if !is_text || self.is_packed(field) {
            let words = letters.iter().map(|&letter| Token::of_char(letter)).collect();
            return Some(FieldKind::Choice { words, are_text: is_text });
        }
        if let FieldKind::Member(source) = self.guess.fields[field].kind {
            return Some(FieldKind::Member(source));
        }
        Some(FieldKind::Word { alphabet: letters.into(), length: self.length_of(field)? })
    }

    fn is_packed(&self, field: FieldId) -> bool {
        self.guess
            .blocks
            .iter()
            .any(|block| block.layout.is_packed() && block.layout.fields() == [field])
    }

    /// Makes a word of a string that the examples have shown only a few values of.
    fn length_of(&mut self, field: FieldId) -> Option<FieldId> {
        let seen = match &self.guess.fields[field].kind {
            FieldKind::Word { length, .. } => return Some(*length),
            FieldKind::Choice { words, are_text: true } if !self.kinds.contains(&field) => {
                words.iter().map(Token::to_string).collect()
            }
            FieldKind::Pattern { low, high } => vec![low.clone(), high.clone()],
            _ => return None,
        };
        let (shortest, longest) =
            seen.iter().map(|word| word.chars().count() as i64).minmax().into_option()?;
        let length = self.guess.add_length_of(field);
        self.guess.fields[field].kind =
            FieldKind::Word { alphabet: seen.concat().chars().sorted().dedup().collect(), length };
        self.guess
            .comparisons
            .push(Comparison::at_most(Expr::Guess(shortest), Expr::Field(length)));
        self.guess.comparisons.push(Comparison::at_most(Expr::Field(length), Expr::Guess(longest)));
        Some(length)
    }

    fn compare(&mut self, text: &str) -> Option<usize> {
        let (names, comparisons) = parse::limits(text).ok()?;
        let meanings: Vec<(usize, Vec<Expr>)> =
            names.iter().map(|name| self.numbers_called(name)).collect::<Option<_>>()?;
        // A bound on a record's items is one on each of its columns.
        let choices = meanings.iter().map(|(_, numbers)| numbers.clone()).multi_cartesian_product();
        if meanings.iter().filter(|(_, numbers)| numbers.len() > 1).count() > 2 {
            return None;
        }
        for (numbers, own) in choices.cartesian_product(&comparisons) {
            let comparison = Comparison::new(
                own.left.substituted(&numbers),
                own.relation,
                own.right.substituted(&numbers),
            );
            if comparison.is_broken(&[]) {
                return None;
            }
            let is_trivial = comparison.fields().is_empty()
                || comparison.left == comparison.right && own.relation == Relation::Equal;
            if !is_trivial && !self.comparisons.contains(&comparison) {
                self.comparisons.push(comparison);
            }
        }
        meanings.first().map(|(block, _)| *block)
    }

    /// Its block, and the whole numbers that it stands for.
    fn numbers_called(&mut self, name: &str) -> Option<(usize, Vec<Expr>)> {
        let Some(inner) = name.strip_prefix("len(").and_then(|rest| rest.strip_suffix(')')) else {
            let (block, fields) = self.values_called(name)?;
            if self.is_lone_word(block) {
                // `1 ≤ text ≤ 100` can only mean its length.
                return self.numbers_called(&format!("len({name})"));
            }
            let are_numbers = fields.iter().all(|&field| self.guess.takes_bounds(field));
            return are_numbers.then(|| (block, fields.into_iter().map(Expr::Field).collect()));
        };
        let (block, fields) = self.values_called(inner)?;
        let layout = self.guess.blocks[block].layout.clone();
        let length = match (&layout, inner.matches('[').count()) {
            (Layout::Line(_), 0) | (Layout::Rows(_), 2) => Expr::Field(self.length_of(fields[0])?),
            (_, 0) => layout.sizes().first()?.clone(),
            (Layout::Rows(rows), 1) => match rows.style {
                RowStyle::Spaced => Expr::Field(self.length_of(fields[0])?),
                RowStyle::Lines => Expr::Number(fields.len() as i64),
                RowStyle::Packed | RowStyle::Strings => return None,
            },
            (_, 1) => layout.sizes().get(1)?.clone(),
            _ => return None,
        };
        Some((block, vec![length]))
    }

    /// Whether the block is one string, which is no number.
    fn is_lone_word(&self, block: usize) -> bool {
        let Layout::Line(fields) = &self.guess.blocks[block].layout else { return false };
        matches!(&self.guess.fields[fields[0]].kind, FieldKind::Word { alphabet, .. } if alphabet.iter().any(|letter| letter.is_alphabetic()))
    }

    /// Its block, and the fields of its values.
    fn values_called(&self, name: &str) -> Option<(usize, Vec<FieldId>)> {
        let (parameter, subscripts) = name.split_at(name.find('[').unwrap_or(name.len()));
        let block = self.parameters.iter().position(|own| own == parameter)?;
        let layout = &self.guess.blocks.get(block)?.layout;
        let column = subscripts
            .strip_prefix("[i][")
            .and_then(|rest| rest.trim_end_matches(']').parse::<usize>().ok());
        let fields = match (layout, column) {
            (Layout::Rows(rows), Some(column)) => vec![*rows.columns.get(column)?],
            (Layout::Ragged { item, .. }, None) => vec![*item],
            (_, None) => layout.fields(),
            (_, Some(_)) => return None,
        };
        Some((block, fields))
    }
}

impl Format {
    fn is_numeric_choice(&self, field: FieldId) -> bool {
        matches!(self.fields[field].kind, FieldKind::Choice { .. }) && self.takes_bounds(field)
    }

    fn is_boolean(&self, field: FieldId) -> bool {
        matches!(self.fields[field].kind, FieldKind::Choice { are_text: false, .. })
            && !self.takes_bounds(field)
    }
}

fn drop_rules_of_chance(layout: &mut Layout) {
    match layout {
        Layout::Rows(rows) => rows
            .rules
            .retain(|rule| matches!(rule, RowRule::Connecting(_) | RowRule::DistinctEdges)),
        Layout::Board(board) => board.rules.retain(|rule| match rule {
            BoardRule::TopLeft(_) | BoardRule::BottomRight(_) | BoardRule::Distinct => false,
            BoardRule::Placed(placement) => placement.at_most.is_some(),
            _ => true,
        }),
        Layout::Ragged { are_distinct, .. } => *are_distinct = false,
        Layout::Line(_) | Layout::Commands { .. } => {}
    }
}
