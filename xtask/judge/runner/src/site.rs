//! The rules of the sites that judge, one row for each. `docs/judging.md` gives their sources.

use std::time::Duration;

use itertools::Itertools;
use support::{say, Message};

use crate::{CompileError, Language, Source};

#[derive(Debug)]
pub struct Site {
    /// As `--site` takes it.
    pub name: &'static str,
    pub title: &'static str,
    hosts: &'static [&'static str],
    /// Whether slower languages get extra time and memory, where the site's own rule is known.
    pub has_allowances: Option<bool>,
    time: UsualTime,
    /// The only languages that it has, each with its version. Empty if it has many.
    languages: &'static [(Language, Option<&'static str>)],
    pub(crate) stack_bytes: Option<u64>,
    java_class: Option<&'static str>,
    /// A pattern for each piece of Python that is a compile error, and what to call it.
    refused_python: &'static [(&'static str, &'static str)],
    /// The version of Python that it is reported to run, if that is an old one.
    pub reported_python: Option<&'static str>,
    /// Whether one input may hold the most cases, each at the largest size.
    pub has_full_inputs: bool,
    /// Whether it also holds a program's time against that of a model solution.
    pub has_efficiency_tests: bool,
}

/// The time limit of a problem that states none.
#[derive(Debug)]
enum UsualTime {
    Unknown,
    /// The site allows so many seconds on every problem.
    Fixed(u64),
    /// Each problem has its own, and these seconds are common.
    Typical(&'static [(Language, u64)]),
}

impl Site {
    pub const BOJ: &'static Self = &Self {
        name: "boj",
        title: "BOJ",
        hosts: &["acmicpc.net", "boj.kr"],
        has_allowances: Some(true),
        time: UsualTime::Unknown,
        languages: &[],
        stack_bytes: None,
        java_class: None,
        refused_python: &[],
        reported_python: None,
        has_full_inputs: false,
        has_efficiency_tests: false,
    };

    pub const PROGRAMMERS: &'static Self = &Self {
        name: "programmers",
        title: "Programmers",
        hosts: &["programmers.co.kr"],
        has_allowances: None,
        time: UsualTime::Fixed(10),
        languages: &[],
        stack_bytes: None,
        java_class: None,
        refused_python: &[],
        reported_python: Some("3.8"),
        has_full_inputs: false,
        has_efficiency_tests: true,
    };

    pub const SWEA: &'static Self = &Self {
        name: "swea",
        title: "SWEA",
        hosts: &["swexpertacademy.com"],
        has_allowances: Some(false),
        time: UsualTime::Typical(&[
            (Language::Cpp, 1),
            (Language::Java, 2),
            (Language::PyPy, 4),
            (Language::Python, 4),
        ]),
        languages: &[
            (Language::Cpp, Some("14")),
            (Language::Java, Some("8")),
            (Language::PyPy, None),
        ],
        stack_bytes: Some(1 << 20),
        java_class: Some("Solution"),
        refused_python: &[
            (
                r"(?m)(?:^|[;:])[ \t]*(?:import[ \t]+(?:[\w. \t]+,[ \t]*)*|from[ \t]+)(sys)\b",
                "`import sys`",
            ),
            (r"(?:^|[^\w.])(open)\s*\(", "`open`"),
        ],
        reported_python: None,
        has_full_inputs: true,
        has_efficiency_tests: false,
    };

    const ALL: [&'static Self; 3] = [Self::BOJ, Self::PROGRAMMERS, Self::SWEA];

    pub fn named(name: &str) -> Result<&'static Self, Message> {
        let found = Self::ALL.into_iter().find(|site| site.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| say::expected_one_of(Self::ALL.map(|site| site.name).join(", ")))
    }

    pub fn of_link(link: &str) -> Option<&'static Self> {
        Self::ALL.into_iter().find(|site| site.hosts.iter().any(|host| link.contains(host)))
    }

    /// The time that it allows on every problem and in every language, if there is one.
    pub fn fixed_time(&self) -> Option<Duration> {
        match self.time {
            UsualTime::Fixed(seconds) => Some(Duration::from_secs(seconds)),
            UsualTime::Unknown | UsualTime::Typical(_) => None,
        }
    }

    pub(crate) fn usual_time(&self, language: Option<Language>) -> Option<Duration> {
        let UsualTime::Typical(times) = self.time else { return self.fixed_time() };
        let (_, seconds) = times.iter().find(|&&(own, _)| Some(own) == language)?;
        Some(Duration::from_secs(*seconds))
    }

    pub(crate) fn version_of(&self, language: Language) -> Option<&'static str> {
        self.languages.iter().find(|&&(own, _)| own == language)?.1
    }

    /// `None` if a source in `language` can be submitted as it is.
    pub fn lacks(&self, language: Language) -> Option<Message> {
        if self.languages.is_empty() || self.languages.iter().any(|&(own, _)| own == language) {
            return None;
        }
        let mut names = self
            .languages
            .iter()
            .map(|(own, version)| format!("{}{}", own.name(), version.unwrap_or("")));
        Some(say::site_has_other_languages(self.title, names.join(", ")))
    }

    /// What the site holds against a source that a compiler would take.
    pub(crate) fn refusal(&self, source: &Source) -> Option<CompileError> {
        let reason = match source.language {
            Language::Python | Language::PyPy => self.python_refusal(source)?,
            Language::Java => self.java_refusal(source)?,
            _ => return None,
        };
        Some(reason.to_string().into())
    }

    fn python_refusal(&self, source: &Source) -> Option<Message> {
        self.refused_python.iter().find_map(|&(regex, what)| {
            let start = support::pattern(regex).captures(&source.code)?.get(1)?.start();
            let line = source.line(1 + source.code[..start].matches('\n').count())?;
            Some(say::site_refuses(line.place(), self.title, what))
        })
    }

    fn java_refusal(&self, source: &Source) -> Option<Message> {
        let class = self.java_class?;
        let is_declared = source.mentions(&format!(r"\bclass\s+{class}\b"));
        let is_another_public = source.public_class().is_some_and(|public| public != class);
        (!is_declared || is_another_public)
            .then(|| say::site_needs_class(&source.path, self.title, class))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn swea_refuses_what_it_was_measured_to_and_nothing_like_it() {
        use Language::{Java, Python};
        for (language, text, is_refused) in [
            (Python, "import sys", true),
            (Python, "import heapq, sys as system", true),
            (Python, "x = 1; from sys import stdin", true),
            (Python, "for line in open(0): pass", true),
            (Python, "# import sys\n# sys.stdin = open('input.txt')", false),
            (Python, "import system\nreopen(3)\ndoor.open()\nprint('open(')", false),
            (Java, "public class Main {}", true),
            (Java, "public class Main {} class Solution {}", true),
            (Java, "class Solution { public class Point {} }", false),
            (Java, "class Point {} public class Solution {}", false),
        ] {
            let source = Source::new("mine".as_ref(), language, text.into());
            assert_eq!(Site::SWEA.refusal(&source).is_some(), is_refused, "{text}");
            assert!(Site::BOJ.refusal(&source).is_none(), "{text}");
        }
    }
}
