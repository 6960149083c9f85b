//! The phrases that say something of a clause's topic.

use itertools::Itertools;

use super::names::Names;
use super::terms::{Rest, Term};
use super::tokens::{Token, Unit, AT_MOST, DIGITS, EQUAL};
use crate::format::{
    self, Comparison, Expr, Fact, Moments, Operator, Part, Reference, Relation, Sign,
};

pub struct Reader<'a> {
    pub names: &'a mut Names,
    /// What the latest topic named.
    pub topics: Vec<Reference>,
    /// What is spoken of now. It is empty after a topic that names nothing.
    pub subjects: Vec<Reference>,
    /// Whether every token of this clause so far is in a phrase.
    pub is_clean: bool,
}

impl Reader<'_> {
    /// One phrase, of every subject.
    pub fn said(&mut self, rest: &mut Rest) -> Option<Vec<Fact>> {
        // Nothing but an argument has parts, whatever words have come between.
        let has_parts = matches!(rest.peek()?, Token::Parts(_));
        let subjects = if has_parts { self.topics.clone() } else { self.subjects.clone() };
        let is_one_value = |own: &Reference| {
            matches!(own.part, Part::Column(_) | Part::Place(_))
                || !self.names.parameters[own.parameter].is_list
        };
        let among = match rest.0 {
            _ if subjects.len() < 2 => None,
            [Token::Same, ..] => Some(Relation::Equal),
            [Token::Distinct, ..] if subjects.iter().all(is_one_value) => Some(Relation::Differs),
            _ => None,
        };
        if let Some(relation) = among {
            rest.take();
            let pairs = subjects.into_iter().map(Expr::Field).array_combinations();
            return Some(
                pairs.map(|[a, b]| Fact::Compare(Comparison::new(a, relation, b))).collect(),
            );
        }

        let phrases =
            [Self::parts, Self::members, Self::sides, Self::range, Self::equal, Self::property];
        let start = *rest;
        subjects.first()?;
        phrases.into_iter().find_map(|phrase| {
            rest.attempt(|rest| {
                let each = subjects.iter().map(|&subject| {
                    *rest = start;
                    phrase(self, subject, rest)
                });
                Some(each.collect::<Option<Vec<_>>>()?.concat())
            })
        })
    }

    /// `[a, b] 형태`, after which `a` and `b` are names.
    pub fn parts(&mut self, subject: Reference, rest: &mut Rest) -> Option<Vec<Fact>> {
        let Token::Parts(aliases) = rest.take()? else { return None };
        let parameter = &self.names.parameters[subject.parameter];
        let are_names = aliases.iter().all(|alias| alias.starts_with(char::is_alphabetic));
        if parameter.width != aliases.len() || !are_names {
            return None;
        }
        let record = subject.with(if parameter.has_records { Part::Items } else { Part::Whole });
        for (index, alias) in aliases.iter().enumerate() {
            self.names.aliases.push((alias.to_string(), record.item(Some(index))?));
        }
        if record.part == Part::Items {
            return Some(vec![Fact::Rectangle(record)]);
        }
        Some(vec![bound(record.length(), EQUAL, &Expr::Number(aliases.len() as i64))])
    }

    /// `소문자와 '_'로 이루어져`, `0 또는 1`, or `"09:00" ~ "18:00"`.
    fn members(&mut self, subject: Reference, rest: &mut Rest) -> Option<Vec<Fact>> {
        let is_text = self.names.parameters[subject.parameter].is_text;
        if let [Token::Quoted(first), Token::To | Token::Bound(_), Token::Quoted(last), after @ ..] =
            rest.0
        {
            if let Some(moments) = Moments::between(first, last) {
                *rest = Rest(after);
                rest.eat(&Token::Between);
                rest.eat(&Token::Bound(AT_MOST));
                return Some(vec![Fact::Between(subject, moments)]);
            }
        }
        // `길이는 1 ~ 9` names no letters.
        let is_spelled = rest.0.contains(&Token::MadeOf);
        let members = rest.list(|rest| self.member(rest, is_text))?.concat();
        if subject.is_length && !is_spelled {
            return None;
        }
        let is_made_of = rest.eat(&Token::MadeOf);
        let has_ended = is_made_of || rest.eat(&Token::OneOf) || rest.peek().is_none();
        if !has_ended || !self.is_clean {
            return None;
        }

        let is_alphabet = is_made_of || members.len() >= DIGITS.len();
        if is_text && is_alphabet && members.iter().all(|word| word.chars().count() == 1) {
            return Some(vec![Fact::Alphabet(
                subject,
                members.concat().chars().unique().collect(),
            )]);
        }
        let words = members.iter().map(|word| format::Token::of(word)).collect();
        (members.len() > 1 && !subject.is_length).then(|| vec![Fact::OneOf(subject, words)])
    }

    /// One word, or the letters of a class or a range.
    fn member(&self, rest: &mut Rest, is_text: bool) -> Option<Vec<String>> {
        let word = |rest: &mut Rest| match rest.peek()? {
            Token::Quoted(word) | Token::Name(word) if self.names.meaning(word).is_none() => {
                rest.take().map(|_| word.to_string())
            }
            _ => match rest.operand(self.names)? {
                Expr::Number(number) => Some(number.to_string()),
                _ => None,
            },
        };
        if let Some(Token::Letters(class)) = rest.peek() {
            if !is_text {
                return None;
            }
            rest.take();
            // In `대문자 'A', 'E'`, the class only says what the listed ones are.
            if let Some(Token::Quoted(_) | Token::Name(_) | Token::Number(_)) = rest.peek() {
                return self.member(rest, is_text);
            }
            return Some(class.chars().map(String::from).collect());
        }
        let first = word(rest)?;
        let range = rest.attempt(|rest| {
            let has_tilde = *rest.take()? == Token::To;
            let ends = [first.clone(), word(rest)?].map(|end| end.chars().exactly_one().ok());
            let is_range = rest.eat(&Token::Between) || has_tilde;
            (is_text && is_range).then_some(ends[0]?..=ends[1]?)
        });
        let Some(range) = range else { return Some(vec![first]) };
        rest.attempt(|rest| {
            matches!(rest.take()?, Token::Letters(_) | Token::Natural).then_some(())
        });
        Some(range.map(String::from).collect())
    }

    /// `n x m 크기`, which may give those names.
    fn sides(&mut self, subject: Reference, rest: &mut Rest) -> Option<Vec<Fact>> {
        let [height, _, width, Token::Length, after @ ..] = rest.0 else { return None };
        Rest(&rest.0[1..]).operator(&[Operator::Multiply])?;
        let mut facts = vec![Fact::Rectangle(subject)];
        for (side, part) in [(height, Part::Whole), (width, Part::Items)] {
            let length = subject.with(part).length();
            match (Rest(std::slice::from_ref(side)).operand(self.names), side) {
                (Some(term), _) => facts.push(bound(length, EQUAL, &term)),
                (None, Token::Name(alias)) => self.names.aliases.push((alias.to_string(), length)),
                (None, _) => return None,
            }
        }
        *rest = Rest(after);
        Some(facts)
    }

    /// `1 이상 100 이하의 자연수`, `1 ~ 100 사이` or `최대 100개`.
    fn range(&mut self, subject: Reference, rest: &mut Rest) -> Option<Vec<Fact>> {
        let mut ends = Vec::new();
        while let Some(end) = rest.attempt(|rest| self.end(rest, ends.last())) {
            ends.push(end);
        }
        if ends.last()?.is_start {
            return None;
        }
        let unit = ends.iter().find_map(|end| end.unit);
        let measured = self.measured(subject, unit, *rest)?;
        let mut facts = ends.iter().map(|end| bound(measured, end.sign, &end.term)).collect_vec();
        let is_natural = rest.eat(&Token::Natural);
        if is_natural && !ends.iter().any(|end| end.sign.is_reversed) {
            facts.push(compare(&Expr::Number(1), AT_MOST, &Expr::Field(measured)));
        }
        Some(facts)
    }

    fn end(&self, rest: &mut Rest, before: Option<&End>) -> Option<End> {
        if before.is_some() {
            rest.eat(&Token::And);
            rest.eat(&Token::Length);
        }
        let mut sign = rest.attempt(|rest| match rest.take()? {
            Token::Extreme(sign) => Some(*sign),
            _ => None,
        });
        let term = rest.term(self.names)?;
        let unit = unit(rest);
        let is_start = rest.eat(&Token::To);
        if is_start {
            sign = Some(Sign { is_reversed: true, ..AT_MOST });
        } else if let Some(Token::Bound(own)) = rest.peek() {
            rest.take();
            sign = Some(*own);
        } else if before.is_some_and(|before| before.is_start) {
            sign = Some(AT_MOST);
        } else if rest.peek() == Some(&Token::Foreign) {
            return None;
        }
        rest.eat(&Token::Between);
        Some(End { sign: sign?, term, unit, is_start })
    }

    /// What a number with this `unit` bounds: the subject, its items or a length. `None` where a
    /// whole list could mean either.
    fn measured(&self, subject: Reference, unit: Option<Unit>, rest: Rest) -> Option<Reference> {
        let parameter = &self.names.parameters[subject.parameter];
        let is_a_list = parameter.is_list && subject.part == Part::Whole;
        let is_a_record = parameter.has_records && subject.part == Part::Items;
        let values = if is_a_list { subject.with(Part::Items) } else { subject };
        match unit {
            _ if subject.is_length => Some(subject),
            // In `s는 1개 이상의 연산자를`, something else is counted.
            Some(Unit::Things) if !is_a_list && rest.peek() == Some(&Token::Foreign) => None,
            Some(Unit::Letters) => Some(values.length()),
            Some(Unit::Things) if is_a_list || is_a_record || parameter.is_text => {
                Some(subject.length())
            }
            _ if is_a_list => rest.0.contains(&Token::MadeOf).then_some(values),
            _ => Some(subject),
        }
    }

    /// `3입니다`, `n과 같습니다`, `n보다 1 작습니다` or `X의 원소입니다`.
    fn equal(&mut self, subject: Reference, rest: &mut Rest) -> Option<Vec<Fact>> {
        let mut term = rest.term(self.names)?;
        let unit = unit(rest);
        if let [Token::Than, Token::Number(gap), Token::By(operator), after @ ..] = rest.0 {
            term = Expr::folded(*operator, term, Expr::whole(*gap));
            *rest = Rest(after);
        }
        let is_same =
            rest.attempt(|rest| (rest.eat(&Token::And) && rest.eat(&Token::Same)).then_some(()));
        rest.eat(&Token::OneOf);
        let has_ended = matches!(
            rest.peek(),
            None | Some(Token::MadeOf | Token::Natural | Token::Letters(_) | Token::Parts(_))
        );
        if !has_ended || !self.is_clean {
            return None;
        }
        Some(vec![match term {
            Expr::Field(source @ Reference { part: Part::Items, is_length: false, .. })
                if is_same.is_none() =>
            {
                Fact::From(subject, source)
            }
            _ => bound(self.measured(subject, unit, *rest)?, EQUAL, &term),
        }])
    }

    /// One that a single token says.
    fn property(&mut self, subject: Reference, rest: &mut Rest) -> Option<Vec<Fact>> {
        let [height, width] = [Part::Whole, Part::Items].map(|part| subject.with(part).length());
        let facts = match rest.take()? {
            Token::Natural => vec![compare(&Expr::Number(1), AT_MOST, &Expr::Field(subject))],
            Token::Letters(DIGITS) if !self.names.parameters[subject.parameter].is_text => {
                Vec::new()
            }
            Token::Distinct => vec![Fact::Distinct(subject)],
            Token::Sorted => vec![Fact::Sorted(subject)],
            Token::Square => {
                vec![Fact::Rectangle(subject), bound(width, EQUAL, &Expr::Field(height))]
            }
            Token::Rectangle => vec![Fact::Rectangle(subject)],
            Token::Same if subject == width => vec![Fact::Rectangle(subject)],
            _ => return None,
        };
        (rest.peek() != Some(&Token::Foreign)).then_some(facts)
    }
}

/// One end of a range.
struct End {
    sign: Sign,
    term: Term,
    unit: Option<Unit>,
    /// It is the `1 ~` of `1 ~ 100`.
    is_start: bool,
}

fn unit(rest: &mut Rest) -> Option<Unit> {
    rest.attempt(|rest| match rest.take()? {
        Token::Unit(unit) => Some(*unit),
        Token::Name("kg" | "cm" | "km") => Some(Unit::Amount),
        _ => None,
    })
}

pub fn compare(left: &Term, sign: Sign, right: &Term) -> Fact {
    Fact::Compare(sign.between(left.clone(), right.clone()))
}

fn bound(subject: Reference, sign: Sign, term: &Term) -> Fact {
    compare(&Expr::Field(subject), sign, term)
}
