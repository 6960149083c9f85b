//! Telling inputs from answers, and pairing them, by their file names.

use std::collections::HashMap;

use support::{pattern, Regex};

pub struct Names<'a> {
    by_lower_case: HashMap<String, &'a str>,
    /// `in` or `input` as a word of a path: `1.in`, `in/1.txt`, `sample_input.txt`, `input3.txt`.
    input_word: Regex,
    plain_input: Regex,
    answer_word: Regex,
    plain_answer: Regex,
}

impl<'a> Names<'a> {
    pub fn new(names: &'a [String]) -> Self {
        Self {
            by_lower_case: names.iter().map(|name| (name.to_lowercase(), name.as_str())).collect(),
            input_word: pattern(r"(?i)(^|[^a-z])in(put)?(s?(?:$|[^a-z]))"),
            plain_input: pattern(r"(?i)^testcase|^sample_input|\.in($|\.|\d)"),
            answer_word: pattern(
                r"(?i)(^|[^a-z])(out|ans|answer|expected)([^a-z/\\][^/\\]*)?$|output[^/\\]*$",
            ),
            plain_answer: pattern(
                r"(?i)\.(out|ans)($|\.)|^(testcase|sample_).*(out|ans)|^output_?\d",
            ),
        }
    }

    pub fn is_input(&self, name: &str) -> bool {
        self.input_word.is_match(name) && self.may_be_input(name)
    }

    /// By a name that makes it an input even with no answer beside it.
    pub fn is_plainly_an_input(&self, name: &str) -> bool {
        self.plain_input.is_match(name) && self.may_be_input(name)
    }

    /// `a.out` is what a compiler writes.
    pub fn is_plainly_an_answer(&self, name: &str) -> bool {
        self.plain_answer.is_match(name) && name != "a.out" && is_data(name)
    }

    /// What a program reads at home, beside what it last wrote.
    pub fn is_scratch(&self, name: &str) -> bool {
        ["input.txt", "in.txt", "input", "in"].contains(&name.to_lowercase().as_str())
    }

    fn may_be_input(&self, name: &str) -> bool {
        // `no-answer.in` is an input, whatever else it is called.
        let is_answer = self.answer_word.is_match(name) && !name.to_lowercase().ends_with(".in");
        !is_answer && is_data(name)
    }

    pub fn answer_of(&self, input: &str) -> Option<&'a str> {
        let input = input.to_lowercase();
        let (stem, extension) = input.rsplit_once('.').unwrap_or((&input, ""));
        let mut guesses = vec![format!("{stem}.out"), format!("{stem}.ans")];
        for word in ["${1}out${2}${3}", "${1}ans${3}", "${1}answer${3}", "${1}expected${3}"] {
            guesses.push(self.input_word.replace_all(&input, word).into_owned());
        }
        for suffix in ["_output", "_out", "_answer", "_ans", "-output", "-out", ".out"] {
            guesses.push(format!("{stem}{suffix}.{extension}"));
        }
        guesses
            .iter()
            .filter(|guess| **guess != input)
            .find_map(|guess| self.by_lower_case.get(guess).copied())
    }
}

fn is_data(name: &str) -> bool {
    !name.starts_with('.') && !runner::can_run(name.as_ref())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_find_their_answers_under_every_usual_name() {
        let pairs = [
            ("1.in", "1.OUT"),
            ("deep/3.in", "deep/3.ans"),
            ("sample_input.txt", "sample_output.txt"),
            ("in/5.txt", "out/5.txt"),
            ("input1.txt", "output1.txt"),
            ("testcase2.txt", "testcase2_output.txt"),
            ("no-answer.in", "no-answer.out"),
        ];
        let all: Vec<String> = pairs.iter().flat_map(|&(a, b)| [a.into(), b.into()]).collect();
        let names = Names::new(&all);
        for (input, answer) in pairs {
            assert_eq!(names.answer_of(input), Some(answer));
            assert!(names.is_input(input) || names.is_plainly_an_input(input), "{input}");
            assert!(!names.is_input(answer) && !names.is_plainly_an_input(answer), "{answer}");
        }
        assert!(!names.is_input("input.py") && !names.is_plainly_an_answer("a.out"));
    }
}
