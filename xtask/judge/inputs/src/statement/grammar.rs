//! From the tokens of an item to facts.
//!
//! A clause is a run of phrases: a chain of comparisons, a topic, or something that is said of the
//! latest topic. An item is read whole only if every token is in a phrase.

use itertools::iproduct;

use super::names::Names;
use super::predicates::{compare, Reader};
use super::terms::{shared, Rest, Term};
use super::tokens::{Token, AT_MOST, EQUAL};
use crate::format::{Expr, Fact, Reference};

#[derive(Default)]
pub struct Item {
    pub facts: Vec<Fact>,
    pub is_whole: bool,
}

/// Items are read in their order, since one may give a name for the next. The item is about
/// `subject` until it names another.
pub fn read(tokens: &[Token], subject: Option<Reference>, names: &mut Names) -> Item {
    let (tokens, has_remarks) = without_remarks(tokens);
    let mut item = Item { facts: Vec::new(), is_whole: !has_remarks };
    let topics = Vec::from_iter(subject);
    let mut reader = Reader { names, subjects: topics.clone(), topics, is_clean: true };
    for sentence in tokens.split(|token| *token == Token::Stop) {
        for clause in sentence.split(|token| *token == Token::Joint) {
            if clause.contains(&Token::Condition) {
                item.is_whole = false;
                break;
            }
            item.facts.extend(reader.clause(clause));
            item.is_whole &= reader.is_clean;
        }
    }
    item
}

/// Drops brackets with foreign words in them, and says whether there were any. `(= n)` and `(n)`
/// lose only their brackets.
fn without_remarks<'a>(mut tokens: &[Token<'a>]) -> (Vec<Token<'a>>, bool) {
    let mut kept = Vec::new();
    let mut has_remarks = false;
    while let Some(token) = tokens.split_off_first() {
        if *token != Token::Open {
            kept.push(token.clone());
            continue;
        }
        let end = tokens.iter().position(|own| *own == Token::Close);
        match end.map(|end| tokens.split_at(end)) {
            Some((inside, after)) if inside.contains(&Token::Foreign) => {
                has_remarks = true;
                tokens = &after[1..];
            }
            Some(([Token::Name(_) | Token::Length], after))
                if kept.last() == Some(&Token::Length) =>
            {
                has_remarks = true;
                tokens = &after[1..];
            }
            Some((inside @ ([Token::Sign(EQUAL), _] | [Token::Name(_)]), after)) => {
                kept.extend_from_slice(inside);
                tokens = &after[1..];
            }
            _ => kept.push(token.clone()),
        }
    }
    (kept, has_remarks)
}

impl Reader<'_> {
    fn clause(&mut self, tokens: &[Token]) -> Vec<Fact> {
        self.is_clean = true;
        let mut facts = Vec::new();
        let mut rest = Rest(tokens);
        while let Some(next) = rest.peek() {
            let before = tokens[..tokens.len() - rest.0.len()].last();
            let said = match before {
                // It is the rest of something that was not understood.
                Some(token) if token.is_of_arithmetic() && !self.is_clean => None,
                Some(Token::Foreign) => {
                    rest.attempt(|rest| self.topic(rest)).or_else(|| self.said(&mut rest))
                }
                _ => rest
                    .attempt(|rest| self.chain(rest))
                    .or_else(|| rest.attempt(|rest| self.topic(rest)))
                    .or_else(|| rest.attempt(|rest| self.said_of_a_part(rest, before.is_none())))
                    .or_else(|| self.said(&mut rest)),
            };
            if let Some(said) = said {
                facts.extend(said);
                continue;
            }
            if matches!(
                next,
                Token::Topic
                    | Token::In
                    | Token::Length
                    | Token::Width
                    | Token::Item
                    | Token::Strings
            ) {
                self.subjects.clear();
            }
            self.is_clean &=
                matches!(next, Token::And | Token::MadeOf | Token::Open | Token::Close);
            rest.take();
        }
        facts
    }

    /// Such as `1 ≤ a, b ≤ X의 길이 = n`.
    fn chain(&mut self, rest: &mut Rest) -> Option<Vec<Fact>> {
        if let [Token::Number(0), Token::Sign(AT_MOST), Token::Name(index @ ("i" | "j")), Token::Sign(_), after @ ..] =
            rest.0
        {
            if self.names.meaning(index).is_none() {
                // It only says that the index of `X[i]` runs over the list.
                *rest = Rest(after);
                return (!rest.term(self.names)?.fields().is_empty()).then(Vec::new);
            }
        }
        let mut facts = Vec::new();
        let mut lefts = self.operands(rest)?;
        if !matches!(rest.peek()?, Token::Sign(_)) {
            return None;
        }
        while let Some(&Token::Sign(sign)) = rest.peek() {
            rest.take();
            if let Some(rights) = rest.attempt(|rest| self.operands(rest)) {
                facts.extend(
                    iproduct!(&lefts, &rights).map(|(left, right)| compare(left, sign, right)),
                );
                lefts = rights;
                continue;
            }
            if sign != EQUAL {
                return None;
            }
            if rest.attempt(|rest| self.alias(&lefts, rest)).is_none() {
                // In `X의 길이 = 땅의 너비 ≤ 9`, the chain goes on past the words.
                let words = rest.0.iter().position(|token| matches!(token, Token::Sign(_)))?;
                rest.0 = &rest.0[words..];
                self.is_clean = false;
            }
        }
        Some(facts)
    }

    /// The new name in `X의 길이 = n`.
    fn alias(&mut self, lefts: &[Term], rest: &mut Rest) -> Option<()> {
        let [Expr::Field(part)] = lefts else { return None };
        let Token::Name(alias) = rest.take()? else { return None };
        if self.names.meaning(alias).is_some() || matches!(rest.peek(), Some(Token::Operator(_))) {
            return None;
        }
        self.names.aliases.push((alias.to_string(), *part));
        Some(())
    }

    /// One term, or several references before a sign. A foreign word after them would change them.
    fn operands(&self, rest: &mut Rest) -> Option<Vec<Term>> {
        let several = rest.attempt(|rest| {
            let all = rest.list(|rest| rest.reference(self.names))?;
            matches!(rest.peek()?, Token::Sign(_)).then(|| shared(all, self.names))
        });
        let terms = match several {
            Some(references) => references.into_iter().map(Expr::Field).collect(),
            None => vec![rest.term(self.names)?],
        };
        match rest.peek() {
            Some(Token::Foreign | Token::Name(_) | Token::Number(_)) => None,
            // A bracket with no comparison in it is a factor, as in `n(n - 1)`.
            Some(Token::Open) if !rest.0.iter().any(|own| matches!(own, Token::Sign(_))) => None,
            _ => Some(terms),
        }
    }

    /// Such as `a와 b의 길이는`, or `X의 각 행 [a, b]는`.
    fn topic(&mut self, rest: &mut Rest) -> Option<Vec<Fact>> {
        let topics = shared(rest.list(|rest| rest.reference(self.names))?, self.names);
        let facts = rest.attempt(|rest| self.parts(topics[0], rest)).unwrap_or_default();
        rest.eat(&Token::Close);
        match rest.take()? {
            Token::Topic => self.subjects.clone_from(&topics),
            Token::In if rest.peek().is_none_or(|next| *next == Token::Distinct) => {
                self.subjects.clone_from(&topics)
            }
            _ => return None,
        }
        self.topics = topics;
        Some(facts)
    }

    /// Such as `길이가 1 이상 10 이하인`, of the topic. At the start of a clause, it may take up a
    /// topic that other words have interrupted.
    fn said_of_a_part(&mut self, rest: &mut Rest, is_first: bool) -> Option<Vec<Fact>> {
        if !matches!(rest.peek()?, Token::Length | Token::Width | Token::Item | Token::Strings) {
            return None;
        }
        let wholes = if is_first { self.topics.clone() } else { self.subjects.clone() };
        let start = *rest;
        let parts = wholes.iter().map(|whole| {
            *rest = start;
            rest.part_of(whole.with(whole.part), self.names)
        });
        let parts = parts.collect::<Option<_>>()?;
        rest.eat(&Token::Topic);
        self.subjects = parts;
        let facts = self.said(rest);
        if rest.peek().is_some() || facts.is_none() {
            self.subjects = wholes;
        }
        facts
    }
}
