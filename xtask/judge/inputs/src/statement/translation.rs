//! From the items of a statement and its examples to a format.

use engine::Statement;
use itertools::Itertools;
use runner::value::Value;
use support::{pattern, say};

use super::grammar::{self, Item};
use super::names::Names;
use super::tokens::Token;
use crate::format::{Comparison, Expr, Fact, Format, Part, Reference, Relation, Stated};
use crate::guess::{self, Sample, Shape};
use crate::number;

/// No statement has so many, and each takes a look at every example.
const MAX_ITEMS: usize = 200;
const MAX_ITEM_BYTES: usize = 1000;

pub struct Translation {
    pub format: Format,
    /// The format, with each item as a comment beside the rules that it gave.
    pub text: String,
    pub unread: Vec<Unread>,
    /// All that only the examples or the prose suggest, but for [`Format::guessed_bounds`].
    pub guessed: Vec<String>,
}

/// An item that was not understood, or only in part.
#[derive(Clone, Debug)]
pub struct Unread {
    pub text: String,
    /// The parameters that it names, in the function's order.
    pub parameters: Vec<String>,
}

/// `None` if no one layout fits all the examples.
pub fn translate(statement: &Statement, samples: &[Sample]) -> Option<Translation> {
    let Statement { items, parameters, .. } = statement;
    let inputs = samples.iter().map(|sample| sample.input.as_str()).collect_vec();
    let mut names =
        Names::new(statement, &inputs.iter().flat_map(|own| Value::all_in(own)).collect_vec());
    let is_legible = |index: usize| {
        let text = &items[index];
        index < MAX_ITEMS && text.len() <= MAX_ITEM_BYTES && number::flattened_power(text).is_none()
    };
    let legible = (0..items.len()).filter(|&index| is_legible(index)).collect_vec();
    let mut read = items.iter().map(|_| Item::default()).collect_vec();
    for &index in &legible {
        let tokens = names.tokens(names.without_description(&items[index]));
        read[index] = grammar::read(&tokens, None, &mut names);
    }
    keep_the_highest_limits(&mut read);

    let facts = read.iter().flat_map(|item| &item.facts).collect_vec();
    let shapes = (0..parameters.len()).map(|index| shape_of(index, &facts)).collect_vec();
    let guess = guess::of_arguments(samples, parameters, &shapes)?;
    if guess.blocks.len() != parameters.len() {
        return None;
    }
    let mut stated = Stated::new(guess, &inputs);
    let mut notes = Vec::new();
    let mut assumed = Vec::new();
    // What an item is only taken to be about never overrules what another names.
    for index in
        legible.into_iter().sorted_by_key(|&index| read[index].facts.is_empty()).collect_vec()
    {
        let (item, text) = (&mut read[index], items[index].as_str());
        if item.facts.is_empty() {
            if let Some((guessed, meaning)) = by_its_noun(text, &mut names, &stated) {
                *item = guessed;
                assumed.push(meaning);
            }
        }
        let blocks = stated.add_all(&item.facts);
        item.is_whole &= !blocks.contains(&None);
        notes.extend(blocks.into_iter().flatten().unique().map(|block| (block, text)));
    }

    let unread = items.iter().zip(&read).filter(|(_, item)| !item.is_whole);
    let unread = unread.map(|(text, _)| Unread::new(text, &names)).collect_vec();
    let (format, open) = stated.finish();
    let mut text = format.with_notes(&notes).to_string();
    if !unread.is_empty() {
        text += &format!("\n// {}\n", say::comment_on_unread());
        text.extend(unread.iter().map(|item| format!("// {}\n", item.text)));
    }
    // It goes through its text, so that the file that the user edits says all that it does.
    let format = Format { guessed_limits: format.guessed_limits, ..text.parse().ok()? };
    Some(Translation { format, text, unread, guessed: [assumed, open].concat() })
}

impl Unread {
    fn new(text: &str, names: &Names) -> Self {
        let words = pattern(r"[A-Za-z_]\w*");
        let named = words.find_iter(text).filter_map(|word| names.meaning(word.as_str()));
        let indices = named.map(|reference| reference.parameter).sorted().dedup();
        let parameters = indices.map(|index| names.parameters[index].name.clone()).collect();
        Self { text: text.into(), parameters }
    }
}

/// Of two upper limits on one thing, the lower holds only under some heading that was not read.
fn keep_the_highest_limits(items: &mut [Item]) {
    let upper_limit = |fact: &Fact| match fact {
        Fact::Compare(Comparison {
            left: Expr::Field(subject),
            relation: Relation::AtMost | Relation::Less,
            right: Expr::Number(limit),
        }) => Some((*subject, *limit)),
        _ => None,
    };
    let limits = items.iter().flat_map(|item| &item.facts).filter_map(upper_limit).collect_vec();
    let is_exceeded = |fact: &Fact| {
        let Some((subject, limit)) = upper_limit(fact) else { return false };
        limits.iter().any(|&(other, higher)| other == subject && higher > limit)
    };
    for item in items {
        item.is_whole &= !item.facts.iter().any(is_exceeded);
        item.facts.retain(|fact| !is_exceeded(fact));
    }
}

/// Reads an item such as `학생의 수는 30명 이하입니다`, and says what its noun was taken for.
fn by_its_noun(text: &str, names: &mut Names, stated: &Stated) -> Option<(Item, String)> {
    let topic = pattern(
        r"\A([가-힣 ,()]+?)(?:[은는] | ?: ?)((?:각각 |모두 |최[대소] |길이가? )?(?:-?\d|알파벳|영[문어]|[소대]문자).*)",
    );
    let found = topic.captures(text)?;
    let (noun, said) = (&found[1], names.tokens(found.get(2)?.as_str()));
    // No part of an argument is a sum, an answer, or a case that only sometimes comes.
    if pattern(r"합\z|정답|결과").is_match(noun) || names.tokens(noun).contains(&Token::Condition)
    {
        return None;
    }
    let subject = names.guess(noun, &said, |reference| stated.is_open(reference))?;
    let meaning = format!("{noun} = {}", subject.text(&names.parameters[subject.parameter].name));
    let item = grammar::read(&said, Some(subject), names);
    // An example that breaks any of it shows that something else is meant.
    let fits = !stated.clone().add_all(&item.facts).contains(&None);
    (fits && !item.facts.is_empty()).then_some((item, meaning))
}

/// A few short examples may look like records or like a board by chance.
fn shape_of(parameter: usize, facts: &[&Fact]) -> Shape {
    let whole = Reference::to(parameter);
    let width = whole.with(Part::Items).length();
    let mut named = Vec::new();
    let mut fixed = Vec::new();
    for fact in facts {
        match fact {
            Fact::Compare(Comparison {
                left: Expr::Field(own),
                relation: Relation::Equal,
                right: Expr::Number(_),
            }) => fixed.push(*own),
            Fact::Compare(comparison) => named.extend(comparison.fields()),
            Fact::OneOf(own, words)
                if own.parameter == parameter
                    && words
                        .iter()
                        .any(|word| word.number().is_none() && word.to_string().len() > 1) =>
            {
                return Shape::Words
            }
            Fact::OneOf(own, _) | Fact::Alphabet(own, _) => named.push(*own),
            _ => {}
        }
    }
    named.retain(|own| own.parameter == parameter);
    let has_places = named.iter().any(|own| matches!(own.part, Part::Place(_)));
    let has_rows = named.iter().any(|own| *own == width || own.part == Part::Cells);
    if has_places && fixed.contains(&whole.length()) {
        Shape::Places
    } else if has_rows && !fixed.contains(&width) {
        Shape::Rows
    } else {
        Shape::Any
    }
}
