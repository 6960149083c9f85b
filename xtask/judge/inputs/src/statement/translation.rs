//! From the items of a statement and its examples to a format.

use engine::Statement;
use itertools::Itertools;
use runner::value::Value;
use support::say;

use super::items::{Item, ItemReader};
use super::references::Parameter;
use super::topics;
use crate::format::{Fact, Format, Stated};
use crate::guess::{self, Sample, Shape};

/// No statement has so many, and each takes a look at every example.
const MAX_ITEMS: usize = 200;
const MAX_ITEM_BYTES: usize = 1000;

pub struct Translation {
    pub format: Format,
    /// The format, with each item as a comment beside the rules that it gave.
    pub text: String,
    /// The items that were not understood, or only in part.
    pub unread: Vec<String>,
    /// The rules that only the examples suggest.
    pub guessed: Vec<String>,
}

/// `None` if no one layout fits all the examples.
pub fn translate(statement: &Statement, samples: &[Sample]) -> Option<Translation> {
    let Statement { items, parameters: names, .. } = statement;
    let parameters = parameters(statement, samples);
    let mut reader = ItemReader::new(&parameters);
    let read = items.iter().enumerate().map(|(index, item)| {
        if index < MAX_ITEMS && item.len() <= MAX_ITEM_BYTES {
            reader.read(item)
        } else {
            Item::default()
        }
    });
    let read = read.collect_vec();
    let facts = read.iter().flat_map(|item| &item.facts).collect_vec();
    let shapes = names.iter().map(|name| shape_of(name, items, &facts)).collect_vec();

    let mut stated = Stated::new(guess::of_arguments(samples, names, &shapes)?, names, samples);
    let mut notes = Vec::new();
    let mut unread = Vec::new();
    let mut assumed = Vec::new();
    // What an item is only taken to be about never overrules what another names.
    for (text, item) in items.iter().zip(&read).sorted_by_key(|(_, item)| item.assumed.is_some()) {
        if let Some((_, subject)) = &item.assumed {
            if stated.has_upper_bound(subject) {
                unread.push(text.clone());
                continue;
            }
        }
        let blocks = item.facts.iter().map(|fact| stated.add(fact)).collect_vec();
        notes.extend(blocks.iter().flatten().unique().map(|&block| (block, text.as_str())));
        if let (Some((topic, subject)), true) = (&item.assumed, blocks.iter().any(Option::is_some))
        {
            assumed.push(format!("{topic} = {subject}"));
        }
        if !item.is_whole || blocks.contains(&None) {
            unread.push(text.clone());
        }
    }

    let (format, open) = stated.finish(unread.is_empty() && assumed.is_empty());
    let guessed = [assumed, open].concat();
    let mut text = format.with_notes(&notes).to_string();
    if !unread.is_empty() {
        text += &format!("\n// {}\n", say::comment_on_unread());
        text.extend(unread.iter().map(|item| format!("// {item}\n")));
    }
    // It goes through its text, so that the file that the user edits says all that it does.
    Some(Translation { format: text.parse().ok()?, text, unread, guessed })
}

fn parameters(statement: &Statement, samples: &[Sample]) -> Vec<Parameter> {
    let calls = samples.iter().flat_map(|sample| Value::all_in(&sample.input)).collect_vec();
    let parameters = statement.parameters.iter().enumerate().map(|(place, name)| {
        let values = calls.iter().filter_map(|call| call.get(place)).collect_vec();
        let width = match values.iter().find_map(|value| value.items()?.first()) {
            Some(Value::List(parts)) => Some(parts.len()),
            Some(Value::Text(text)) if text.contains(' ') => Some(text.split(' ').count()),
            _ => None,
        };
        let is_list = values.iter().all(|value| value.items().is_some());
        let is_text = values.iter().any(|value| value.to_string().contains('"'));
        Parameter {
            name: name.clone(),
            description: topics::description_in(&statement.prose, name),
            is_text,
            is_list,
            is_number: values.iter().all(|value| matches!(value, Value::Number(_))),
            width,
        }
    });
    parameters.collect()
}

/// A few short examples may look like records or like a board by chance.
fn shape_of(name: &str, items: &[String], facts: &[&Fact]) -> Shape {
    if items.iter().any(|item| item.contains(&format!("{name}[i][j]"))) {
        return Shape::Rows;
    }
    let width = format!("len({name}[i])");
    let item = format!("{name}[i]");
    let has_fixed_width = support::pattern(&format!(r"{} ?==? ?\d", support::escape(&width)));
    for fact in facts {
        match fact {
            Fact::OneOf(subject, words)
                if (*subject == item || subject == name)
                    && words.iter().any(|word| word.to_string().len() > 1) =>
            {
                return Shape::Words
            }
            Fact::Compare(text) if text.contains(&width) && !has_fixed_width.is_match(text) => {
                return Shape::Rows
            }
            _ => {}
        }
    }
    Shape::Any
}
