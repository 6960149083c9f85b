//! The lines `english = 한국어` of a lab, in which `{name}` stands for any text.

use itertools::Itertools;

pub struct PhraseBook {
    /// The most specific first.
    phrases: Vec<Phrase>,
}

struct Phrase {
    /// The English before, between and after the placeholders.
    literals: Vec<String>,
    placeholders: Vec<String>,
    korean: String,
}

impl PhraseBook {
    pub fn parse(text: &str) -> Self {
        let phrases = text.lines().filter_map(|line| line.split_once(" = "));
        let phrases = phrases.map(|(english, korean)| Phrase::new(english.trim(), korean.trim()));
        // Every match must use up some text, or translating would never end.
        let phrases = phrases.filter(|phrase| phrase.literal_len() > 0);
        Self {
            phrases: phrases
                .sorted_by_key(|phrase| std::cmp::Reverse(phrase.literal_len()))
                .collect(),
        }
    }

    /// What a placeholder stands for is translated in turn. A phrase that leaves no English word
    /// behind is preferred, so that a short phrase cannot swallow half of a longer sentence.
    pub fn translate(&self, english: &str) -> Option<String> {
        let mut partial = None;
        for phrase in &self.phrases {
            let Some(values) = phrase.values_in(english) else { continue };
            let mut korean = phrase.korean.clone();
            for (placeholder, value) in phrase.placeholders.iter().zip(values) {
                korean =
                    korean.replace(placeholder, self.translate(value).as_deref().unwrap_or(value));
            }
            if !korean.contains(|c: char| c.is_ascii_lowercase()) {
                return Some(korean);
            }
            partial.get_or_insert(korean);
        }
        partial
    }
}

impl Phrase {
    fn new(mut english: &str, korean: &str) -> Self {
        let mut phrase =
            Self { literals: Vec::new(), placeholders: Vec::new(), korean: korean.into() };
        while let Some((literal, rest)) = english.split_once('{') {
            let Some((name, rest)) = rest.split_once('}') else { break };
            phrase.literals.push(literal.into());
            phrase.placeholders.push(format!("{{{name}}}"));
            english = rest;
        }
        phrase.literals.push(english.into());
        phrase
    }

    fn literal_len(&self) -> usize {
        self.literals.iter().map(String::len).sum()
    }

    fn values_in<'a>(&self, text: &'a str) -> Option<Vec<&'a str>> {
        let (first, later) = self.literals.split_first()?;
        let mut rest = text.strip_prefix(first)?;
        let Some((last, between)) = later.split_last() else {
            return rest.is_empty().then(Vec::new);
        };
        rest = rest.strip_suffix(last)?;
        let mut values = Vec::new();
        for literal in between {
            let (value, after) = rest.split_once(literal)?;
            values.push(value);
            rest = after;
        }
        values.push(rest);
        Some(values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_nest_and_the_rest_stays_as_it_is() {
        let book = PhraseBook::parse(
            "{n} {what} fell = {what} {n}개 낙하\nblocks = 블록\n{all} = {all}!\nnonsense",
        );
        assert_eq!(book.translate("3 blocks fell").unwrap(), "블록 3개 낙하");
        assert_eq!(book.translate("3 apples fell").unwrap(), "apples 3개 낙하");
        assert_eq!(book.translate("nothing moves"), None);
    }
}
