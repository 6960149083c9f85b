//! What the names in a statement's items stand for, and what its bare nouns may.

use std::collections::HashSet;

use engine::Statement;
use itertools::Itertools;
use runner::value::Value;
use support::pattern;

use super::tokens::{self, Token, Unit};
use crate::format::{Part, Reference};

/// These stand in the description of any parameter.
const COMMON_WORDS: &str = "배열|담긴|담은|매개변수|주어";

/// What the examples and the prose show of a parameter.
pub struct Parameter {
    pub name: String,
    /// The words before its last mention in the prose, back to a comma, a full stop or another name.
    pub description: String,
    /// It is a string, or a list of them.
    pub is_text: bool,
    pub is_list: bool,
    /// Its items are lists.
    pub is_nested: bool,
    /// Its items are lists, or strings of several words.
    pub has_records: bool,
    /// How many parts its first record has, or else how many items it has itself.
    pub width: usize,
}

pub struct Names {
    pub parameters: Vec<Parameter>,
    /// Each name that an item has given to a part.
    pub aliases: Vec<(String, Reference)>,
}

impl Names {
    /// `calls` are the arguments of each example.
    pub fn new(statement: &Statement, calls: &[Vec<Value>]) -> Self {
        let parameters = statement.parameters.iter().enumerate().map(|(place, name)| {
            let values = calls.iter().filter_map(|call| call.get(place)).collect_vec();
            let mention = pattern(&format!(r"([^,.\nA-Za-z]*)\b{}\b", support::escape(name)));
            let description = mention.captures_iter(&statement.prose).last();
            let mut lists = values.iter().filter_map(|value| value.items());
            let record = lists.clone().flatten().find_map(|item| match item {
                Value::List(parts) => Some(parts.len()),
                Value::Text(text) if text.contains(' ') => Some(text.split(' ').count()),
                _ => None,
            });
            Parameter {
                name: name.clone(),
                description: description.map_or_else(String::new, |found| found[1].into()),
                is_text: values.iter().any(|value| value.to_string().contains('"')),
                is_list: values.iter().all(|value| value.items().is_some()),
                is_nested: lists.clone().flatten().any(|item| item.items().is_some()),
                has_records: record.is_some(),
                width: record.or(lists.next().map(<[Value]>::len)).unwrap_or(0),
            }
        });
        Self { parameters: parameters.collect(), aliases: Vec::new() }
    }

    pub fn tokens<'a>(&self, text: &'a str) -> Vec<Token<'a>> {
        tokens::of(text, &self.aliases.iter().map(|(alias, _)| alias.as_str()).collect_vec())
    }

    /// A parameter's name comes first, then the latest alias, then a parameter in another case.
    pub fn meaning(&self, name: &str) -> Option<Reference> {
        let exact = self.parameters.iter().position(|own| own.name == name);
        let alias = self.aliases.iter().rfind(|(alias, _)| alias == name);
        let alike = self.parameters.iter().position(|own| own.name.eq_ignore_ascii_case(name));
        exact.map(Reference::to).or(alias.map(|&(_, part)| part)).or(alike.map(Reference::to))
    }

    /// Without the words before a parameter's name, if the prose introduces it with them too.
    pub fn without_description<'a>(&self, item: &'a str) -> &'a str {
        let start = item.find(|own: char| own.is_ascii_alphanumeric()).unwrap_or(0);
        let (words, rest) = item.split_at(start);
        let mut named = self.parameters.iter().filter(|own| rest.starts_with(&own.name));
        if words.ends_with(' ') && named.any(|own| own.description.contains(words.trim())) {
            return rest;
        }
        item
    }

    /// Which part that `is_open` the `noun` means in `학생의 수는 30명 이하`, where `said` follows it.
    /// `None` unless only one can be meant, or one's description fits best.
    pub fn guess(
        &self,
        noun: &str,
        said: &[Token],
        is_open: impl Fn(Reference) -> bool,
    ) -> Option<Reference> {
        let is_counted = said.contains(&Token::Unit(Unit::Things))
            || pattern(r"( 수|[개갯]수|(배열|리스트)의 (길이|크기))\z").is_match(noun);
        let is_length = noun.ends_with("길이") || said.contains(&Token::Unit(Unit::Letters));
        let is_spelled = said.iter().any(|token| matches!(token, Token::Letters(_)));

        let mut candidates = Vec::new();
        for (index, parameter) in self.parameters.iter().enumerate() {
            let whole = Reference::to(index);
            let values = if parameter.is_list { whole.with(Part::Items) } else { whole };
            let columns = self.aliases.iter().filter(|(_, part)| part.parameter == index);
            let columns = columns.filter(|(_, part)| !part.is_length && !is_counted);
            let parts = columns.map(|(alias, part)| (alias, *part));
            for (description, part) in parts.chain([(&parameter.description, values)]) {
                let meant = match parameter.is_text {
                    _ if is_counted && parameter.is_list => whole.length(),
                    true if is_spelled => part,
                    true if is_length => part.length(),
                    false if !is_spelled => part,
                    _ => continue,
                };
                let shared =
                    syllable_pairs(noun).intersection(&syllable_pairs(description)).count();
                let is_likely = shared > 0 || part == values;
                if is_likely && (is_spelled || is_open(meant)) {
                    candidates.push((shared, meant));
                }
            }
        }
        let best = candidates.into_iter().max_set_by_key(|&(shared, _)| shared);
        best.into_iter().map(|(_, meant)| meant).exactly_one().ok()
    }
}

/// Korean words change their endings, so two texts are compared by these.
fn syllable_pairs(text: &str) -> HashSet<(char, char)> {
    let text = pattern(COMMON_WORDS).replace_all(text, " ").into_owned();
    text.split_whitespace().flat_map(|word| word.chars().tuple_windows()).collect()
}
