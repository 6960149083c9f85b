//! The smallest phrases of an item: references to arguments, and arithmetic on them.

use super::names::Names;
use super::tokens::Token;
use crate::format::{Expr, Operator, Part, Reference};

pub type Term = Expr<Reference>;

/// From the loosest to the tightest.
const PRECEDENCE: [&[Operator]; 3] = [
    &[Operator::Add, Operator::Subtract],
    &[Operator::Multiply, Operator::Divide],
    &[Operator::Power],
];

/// The tokens of a clause that are still to be read. A phrase that fails may leave it anywhere,
/// so each is tried on a copy.
#[derive(Clone, Copy)]
pub struct Rest<'a>(pub &'a [Token<'a>]);

impl<'a> Rest<'a> {
    pub fn peek(self) -> Option<&'a Token<'a>> {
        self.0.first()
    }

    pub fn take(&mut self) -> Option<&'a Token<'a>> {
        self.0.split_off_first()
    }

    pub fn eat(&mut self, token: &Token) -> bool {
        self.attempt(|rest| (rest.take()? == token).then_some(())).is_some()
    }

    /// Moves on only if the `phrase` is there.
    pub fn attempt<T>(&mut self, phrase: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut rest = *self;
        let found = phrase(&mut rest)?;
        *self = rest;
        Some(found)
    }

    /// One or more, with commas or 와 between them.
    pub fn list<T>(&mut self, phrase: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut all = vec![self.attempt(&phrase)?];
        while let Some(next) = self.attempt(|rest| rest.eat(&Token::And).then(|| phrase(rest))?) {
            all.push(next);
        }
        Some(all)
    }

    /// Such as `X[i]의 길이`.
    pub fn reference(&mut self, names: &Names) -> Option<Reference> {
        let (Token::Name(name) | Token::Quoted(name)) = self.take()? else { return None };
        self.part_of(names.meaning(name)?, names)
    }

    /// What the words that come next name of `whole`.
    pub fn part_of(&mut self, whole: Reference, names: &Names) -> Option<Reference> {
        let parameter = &names.parameters[whole.parameter];
        let mut part = whole;
        loop {
            let has_length = parameter.is_text
                || part.part == Part::Whole && parameter.is_list
                || part.part == Part::Items && parameter.has_records;
            part = match self.peek() {
                Some(Token::Subscript(index)) if parameter.is_list => part.item(*index)?,
                Some(Token::Strings) if parameter.is_nested => part.with(Part::Cells),
                Some(Token::Item | Token::Strings) if parameter.is_list => part.item(None)?,
                Some(Token::Width) => part.with(Part::Items).length(),
                Some(Token::Length) if has_length => part.length(),
                // The 크기 of a number is the number.
                Some(Token::Length) if parameter.is_list => part,
                _ => return Some(part),
            };
            self.take();
        }
    }

    pub fn term(&mut self, names: &Names) -> Option<Term> {
        self.operation(0, names)
    }

    fn operation(&mut self, level: usize, names: &Names) -> Option<Term> {
        let Some(operators) = PRECEDENCE.get(level) else { return self.operand(names) };
        let mut left = self.operation(level + 1, names)?;
        while let Some(operator) = self.attempt(|rest| rest.operator(operators)) {
            left = Expr::folded(operator, left, self.operation(level + 1, names)?);
        }
        Some(left)
    }

    pub fn operator(&mut self, among: &[Operator]) -> Option<Operator> {
        let operator = match self.take()? {
            Token::Operator(operator) => *operator,
            Token::Name("x" | "X") => Operator::Multiply,
            _ => return None,
        };
        among.contains(&operator).then_some(operator)
    }

    pub fn operand(&mut self, names: &Names) -> Option<Term> {
        if let Some(reference) = self.attempt(|rest| rest.reference(names)) {
            return Some(Expr::Field(reference));
        }
        match self.take()? {
            Token::Number(number) => Some(Expr::whole(*number)),
            Token::Operator(Operator::Subtract) => {
                Some(Expr::folded(Operator::Subtract, Expr::Number(0), self.operation(2, names)?))
            }
            Token::Open => {
                let inner = self.term(names)?;
                self.eat(&Token::Close).then_some(inner)
            }
            _ => None,
        }
    }
}

/// In `a, b의 길이`, the last says which part of each is meant.
pub fn shared(mut references: Vec<Reference>, names: &Names) -> Vec<Reference> {
    let Some(&last) = references.last() else { return references };
    for own in &mut references {
        let parameter = &names.parameters[own.parameter];
        let is_bare = own.part == Part::Whole || own.part == last.part;
        if is_bare && !own.is_length && (parameter.is_list || parameter.is_text) {
            *own = Reference { parameter: own.parameter, ..last };
        }
    }
    references
}
