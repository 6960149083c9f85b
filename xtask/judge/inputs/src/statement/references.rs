//! Finding where an item speaks of a parameter, and of which part of it.
//!
//! Each such phrase becomes a name in angle brackets, as `--limits` would write it: `⟨len(X)⟩`,
//! `⟨len(X[i])⟩`, `⟨X[i]⟩`, `⟨X[i][0]⟩` or `⟨X⟩`. A part that has no name becomes `⟨?⟩`.

use std::ops::Range;

use itertools::Itertools;
use support::{pattern, Regex};

pub const UNKNOWN: &str = "⟨?⟩";

/// What the examples show of a parameter.
pub struct Parameter {
    pub name: String,
    /// The words with which the statement's prose introduces it.
    pub description: String,
    pub is_number: bool,
    /// It is a string, or a list of them.
    pub is_text: bool,
    pub is_list: bool,
    /// How many parts its first item has, if that is a list or a string with spaces.
    pub width: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Whole,
    Length,
    Item,
    ItemLength,
    Other,
}

/// What may follow a parameter's name. The first that fits counts.
#[rustfmt::skip]
const SUFFIXES: [(&str, Part); 6] = [
    (r"((각|모든) ?(원소들?|행|문자열|단어)|원소들?|문자열|단어)의? ?길이", Part::ItemLength),
    (r"(열|가로|컬럼)의? ?(길이|개수|크기)", Part::ItemLength),
    (r"((행|세로|로우)의? ?)?(길이|개수)|(행의 )?크기|원소의 개?수", Part::Length),
    (r"(각 ?|모든 ?)?(원소들?|요소|문자열들|값)(의 (크기|값|범위))?", Part::Item),
    (r"(각|모든) ?(수|행|숫자|문자열|가격|이름|단어|칸)", Part::Item),
    (r"", Part::Other),
];

pub struct References<'a> {
    pub parameters: &'a [Parameter],
    /// Each name that an item has introduced, with the words that it stands for.
    aliases: Vec<(String, String)>,
    name: Regex,
    suffixes: Vec<(Regex, Part)>,
    conjunction: Regex,
}

struct Mention<'a> {
    span: Range<usize>,
    parameter: &'a Parameter,
    subscripts: String,
    part: Part,
}

impl<'a> References<'a> {
    pub fn new(parameters: &'a [Parameter]) -> Self {
        let suffixes = SUFFIXES.map(|(suffix, part)| {
            let joint = if part == Part::Other { "의" } else { r"\s*(배열|문자열)?의?\s*" };
            (pattern(&format!(r"\A{joint}(?:{suffix})")), part)
        });
        Self {
            parameters,
            aliases: Vec::new(),
            name: pattern(r"([A-Za-z_]\w*)((?:\[[^\[\]]+\])*)"),
            suffixes: suffixes.into(),
            conjunction: pattern(r"\A\s*(,|와|과)\s*\z"),
        }
    }

    pub fn parameter(&self, name: &str) -> Option<&'a Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }

    /// The names of all the strings in the arguments.
    pub fn strings(&self) -> Vec<String> {
        let texts = self.parameters.iter().filter(|parameter| parameter.is_text);
        texts
            .map(|text| if text.is_list { format!("{}[i]", text.name) } else { text.name.clone() })
            .collect()
    }

    /// A later meaning of a name replaces an earlier one, but never a parameter's.
    pub fn learn(&mut self, alias: &str, meaning: String) {
        if self.parameter(alias).is_none() && !alias.is_empty() {
            self.aliases.retain(|(known, _)| known != alias);
            self.aliases.push((alias.into(), meaning));
        }
    }

    pub fn marked(&self, clause: &str) -> String {
        let mut text = self.without_aliases(clause);
        let mut mentions = self.mentions(&text);
        // In `a, b의 길이`, the last says which part of both is meant.
        for next in (1..mentions.len()).rev() {
            let is_joined = self
                .conjunction
                .is_match(&text[mentions[next - 1].span.end..mentions[next].span.start]);
            let first = &mentions[next - 1];
            if is_joined && first.part == Part::Whole && !first.parameter.is_number {
                mentions[next - 1].part = mentions[next].part;
            }
        }
        for mention in mentions.iter().rev() {
            text.replace_range(mention.span.clone(), &mention.marked());
        }
        text
    }

    fn without_aliases(&self, clause: &str) -> String {
        let meaning_of = |name: &str| {
            self.aliases.iter().find(|(alias, _)| alias == name).map(|(_, meaning)| meaning.clone())
        };
        let mut text = self
            .name
            .replace_all(clause, |found: &support::Captures| {
                meaning_of(&found[0]).unwrap_or(found[0].into())
            })
            .into_owned();
        let in_korean = self.aliases.iter().filter(|(alias, _)| !alias.is_ascii());
        for (alias, meaning) in in_korean.sorted_by_key(|(alias, _)| usize::MAX - alias.len()) {
            text = text.replace(&format!("\"{alias}\""), meaning).replace(alias, meaning);
        }
        text
    }

    fn mentions(&self, text: &str) -> Vec<Mention<'a>> {
        let mut mentions = Vec::new();
        for found in self.name.captures_iter(text) {
            let (Some(whole), Some(parameter)) = (found.get(0), self.parameter(&found[1])) else {
                continue;
            };
            let rest = &text[whole.end()..];
            let suffix = self
                .suffixes
                .iter()
                .find_map(|(suffix, part)| Some((suffix.find(rest)?.len(), *part)));
            let (len, part) = suffix.unwrap_or((0, Part::Whole));
            mentions.push(Mention {
                span: whole.start()..whole.end() + len,
                parameter,
                subscripts: found[2].into(),
                part,
            });
        }
        mentions
    }
}

impl Mention<'_> {
    fn marked(&self) -> String {
        let name = &self.parameter.name;
        let subscripts = &self.subscripts;
        let is_column = subscripts
            .strip_prefix("[i][")
            .is_some_and(|rest| rest.trim_end_matches(']').parse::<usize>().is_ok());
        match (subscripts.as_str(), self.part) {
            (_, Part::Other) => UNKNOWN.into(),
            ("", Part::Whole) => format!("⟨{name}⟩"),
            ("", Part::Length) => format!("⟨len({name})⟩"),
            ("", Part::ItemLength) | ("[i]", Part::Length) => format!("⟨len({name}[i])⟩"),
            ("", Part::Item) | ("[i]" | "[i][j]", Part::Whole | Part::Item) => {
                format!("⟨{name}[i]⟩")
            }
            (_, Part::Whole | Part::Item) if is_column => format!("⟨{name}{subscripts}⟩"),
            (_, Part::Length) if is_column => format!("⟨len({name}{subscripts})⟩"),
            _ => UNKNOWN.into(),
        }
    }
}
