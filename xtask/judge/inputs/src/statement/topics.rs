//! Which parameter an item means when it uses words in place of a name, as in `학생의 수는`.
//!
//! The statement's prose says what each parameter is, just before its name. This is a guess, and
//! the report lists it as one.

use std::collections::HashSet;

use itertools::Itertools;
use support::pattern;

use super::references::Parameter;

/// These stand in the description of any parameter.
const COMMON_WORDS: &str = "배열|담긴|담은|매개변수|주어";

/// The words before the last mention of `name`, back to a comma, a sentence's end or another name.
pub fn description_in(prose: &str, name: &str) -> String {
    let mention = pattern(&format!(r"([^,.\nA-Za-z]*)\b{}\b", support::escape(name)));
    mention.captures_iter(prose).last().map_or_else(String::new, |found| found[1].into())
}

/// The clause's topic, and the name that it most likely stands for. `None` unless one fits best.
pub fn subject_of(clause: &str, parameters: &[Parameter]) -> Option<(String, String)> {
    let found = pattern(r"\A([가-힣 ,]+?)[은는] (?:각각 |최대 )?(?:-?\d|알파벳|영[문어])")
        .captures(clause)?;
    let topic = &found[1];
    let shared = |parameter: &&Parameter| {
        syllable_pairs(topic).intersection(&syllable_pairs(&parameter.description)).count()
    };
    let parameter = parameters.iter().max_set_by_key(shared).into_iter().exactly_one().ok()?;

    // It is the length of something that only its words could tell.
    if topic.contains("길이") && !parameter.is_number {
        return None;
    }
    let is_of_letters = pattern("이루어|구성").is_match(clause) && parameter.is_text;
    let counts = pattern(r"수\z").is_match(topic) || pattern(r"\d ?[개명대] ?이").is_match(clause);
    let name = &parameter.name;
    let subject = match (parameter.is_list, counts && !is_of_letters) {
        (true, true) => format!("len({name})"),
        (true, false) => format!("{name}[i]"),
        (false, _) if parameter.is_number || is_of_letters => name.clone(),
        (false, _) => return None,
    };
    Some((topic.into(), subject))
}

/// Korean words change their endings, so two texts are compared by these.
fn syllable_pairs(text: &str) -> HashSet<(char, char)> {
    let text = pattern(COMMON_WORDS).replace_all(text, " ").into_owned();
    text.split_whitespace().flat_map(|word| word.chars().tuple_windows()).collect()
}
