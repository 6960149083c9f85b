//! The adapter for a lab that speaks in strings and lists their Korean in [`Lab::KOREAN`](crate::Lab::KOREAN).

use crate::Phrase;

/// For the strings of [`clue`](crate::clue).
const OUR_LINES: &str = include_str!("phrase_book.txt");

/// Each English pattern with its Korean.
pub(crate) struct PhraseBook(Vec<(&'static str, &'static str)>);

impl PhraseBook {
    pub fn new(lines: &'static str) -> Self {
        // Our lines alone would leave a lab that has only English half translated.
        let ours = if lines.is_empty() { "" } else { OUR_LINES };
        let entries = lines.lines().chain(ours.lines()).filter_map(|line| line.split_once(" = "));
        Self(entries.map(|(english, korean)| (english.trim(), korean.trim())).collect())
    }

    pub fn complete(&self, phrase: Phrase) -> Phrase {
        let korean = phrase.korean.unwrap_or_else(|| self.translate(&phrase.english));
        Phrase::new(phrase.english, korean)
    }

    /// Of the lines that fit, the one that leaves the least English.
    fn translate(&self, english: &str) -> String {
        let fitting = self.0.iter().filter_map(|entry| self.apply(entry, english));
        let best = fitting.min_by_key(|korean| korean.matches(char::is_lowercase).count());
        best.unwrap_or_else(|| english.into())
    }

    fn apply(&self, &(mut pattern, korean): &(&str, &str), english: &str) -> Option<String> {
        let mut korean = korean.to_owned();
        let mut rest = english;
        while let Some((before, after)) = pattern.split_once('{') {
            let (name, later) = after.split_once('}')?;
            rest = rest.strip_prefix(before)?;
            let value = match later.split_once('{') {
                Some((between, _)) => rest.split_once(between)?.0,
                None => rest.strip_suffix(later)?,
            };
            // Every match must use up some text, or translating would never end.
            if value == english {
                return None;
            }
            korean = korean.replace(&format!("{{{name}}}"), &self.translate(value));
            rest = &rest[value.len()..];
            pattern = later;
        }
        (rest == pattern).then_some(korean)
    }
}

#[cfg(test)]
mod tests {
    use super::PhraseBook;

    #[test]
    fn phrases_nest_and_the_rest_stays_as_it_is() {
        let book = PhraseBook::new(
            "{n} {what} fell = {what} {n}개 낙하\nblocks = 블록\n{all} = {all}!\nnonsense",
        );
        assert_eq!(book.translate("3 blocks fell"), "블록 3개 낙하");
        assert_eq!(book.translate("3 apples fell"), "apples 3개 낙하");
        assert_eq!(
            book.translate("blocks falls from a cell of the top row"),
            "맨 윗줄의 블록 낙하"
        );
        assert_eq!(book.translate("nothing moves"), "nothing moves");
    }
}
