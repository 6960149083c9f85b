//! The parts of a statement, by their headings.

use itertools::Itertools;
use support::pattern;

#[derive(Default)]
pub struct Sections<'a> {
    /// All that comes before the limits and the examples.
    pub prose: Vec<&'a str>,
    pub limits: Vec<&'a str>,
    pub examples: Vec<&'a str>,
}

#[derive(Clone, Copy)]
enum Section {
    Limits,
    Examples,
    Other,
}

impl<'a> Sections<'a> {
    pub fn of(text: &'a str) -> Self {
        // Copied text does not mark its headings, so the usual ones are known by their words.
        let headings = [
            (pattern(r"\A(입출력 ?(예|예제|예시)|예제 입출력)( ?#?\d+)?\z"), Section::Examples),
            (
                pattern(r"\A([가-힣 ]{0,20}제한 ?(사항|조건)|입력 형식|매개변수 설명)\z"),
                Section::Limits,
            ),
            (
                pattern(r"\A(.{0,12}설명|출력 형식|제한시간 안내|참고 ?사항|유의 ?사항|출처.*)\z"),
                Section::Other,
            ),
        ];
        let mut sections = Self::default();
        let mut current = Section::Other;
        for line in text.lines().map(str::trim) {
            let words = line.trim_matches(['#', '*', '[', ']', '>', ' ']);
            let named = headings
                .iter()
                .find(|(heading, _)| heading.is_match(words))
                .map(|&(_, section)| section);
            let is_marked = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
            let is_marked = is_marked && !line.contains(['\t', '|']);
            let heading = named.or(is_marked.then_some(Section::Other));
            current = heading.unwrap_or(current);
            match (current, heading) {
                // Such a heading says which tests the limits under it are for.
                (Section::Limits, Some(_)) if words.contains("테스트") => {
                    sections.limits.push(words)
                }
                // It parts two tables.
                (Section::Examples, Some(_)) => sections.examples.push(line),
                (Section::Other, None)
                    if sections.limits.is_empty() && sections.examples.is_empty() =>
                {
                    sections.prose.push(line)
                }
                (_, Some(_)) | (Section::Other, None) => {}
                (Section::Limits, None) => sections.limits.push(line),
                (Section::Examples, None) => sections.examples.push(line),
            }
        }
        sections
    }
}

/// Without bullets and code marks. The limits of only some of the tests are led by their heading.
pub fn items_in<'a>(lines: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let bullet = pattern(r"\A\s*([-*•·◦]\s+)+");
    let heading = pattern(r"\A[#\s\[]*(.*테스트.*)?제한 ?(사항|조건)\]?\z");
    let mut tests = None;
    let mut items = Vec::new();
    for line in lines {
        let item = bullet
            .replace(line, "")
            .replace(['`', '\u{200B}', '\u{8}'], "")
            .split_whitespace()
            .join(" ");
        match heading.captures(&item) {
            Some(found) => tests = found.get(1).map(|tests| tests.as_str().trim().to_owned()),
            None if !item.contains(char::is_alphanumeric) => {}
            None => items.push(match &tests {
                Some(tests) => format!("{tests}: {item}"),
                None => item,
            }),
        }
    }
    items
}
