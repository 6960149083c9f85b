//! A source file, and what can be told from its text.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use anyhow::Result;
use support::{files, layout, pattern, Captures};

use crate::Language;

const STRINGS: &str = r#""""[\s\S]*?"""|'''[\s\S]*?'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#;
/// More than any solution has, and an end to includes that go in a circle.
const MAX_COMPANIONS: usize = 100;

#[derive(Clone, Debug)]
pub struct Source {
    /// As the user named it.
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    /// The text with its comments and strings, which may say anything, blanked out.
    pub code: String,
}

/// Displays as `mine.py:9: the code`.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    pub file: PathBuf,
    pub number: usize,
    pub code: String,
}

/// A file of a build.
#[derive(Debug)]
pub struct SourceFile {
    pub name: PathBuf,
    pub text: String,
}

/// What a pattern found.
pub struct Match {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
}

impl SourceLine {
    /// `mine.py:9`.
    pub fn place(&self) -> String {
        format!("{}:{}", layout::path(&self.file), self.number)
    }
}

impl Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place(), self.code)
    }
}

impl SourceFile {
    pub fn new(name: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

impl Source {
    pub fn read(path: &Path, language: Language) -> Result<Self> {
        Ok(Self::new(path, language, files::read(path)?))
    }

    pub(crate) fn new(path: &Path, language: Language, text: String) -> Self {
        let comments = match language {
            Language::PyPy | Language::Python => "#.*",
            _ => r"//.*|/\*[\s\S]*?\*/",
        };
        let code =
            pattern(&format!("{comments}|{STRINGS}")).replace_all(&text, blanked).into_owned();
        Self { path: path.into(), language, text, code }
    }

    pub fn mentions(&self, regex: &str) -> bool {
        pattern(regex).is_match(&self.code)
    }

    /// The first group of each match that starts in code. The group may lie in a string.
    pub fn find(&self, regex: &str) -> Vec<Match> {
        let mut matches = Vec::new();
        for found in pattern(regex).captures_iter(&self.text) {
            let (Some(whole), Some(group)) = (found.get(0), found.get(1)) else { continue };
            let start = whole.start();
            if self.code.as_bytes()[start] == self.text.as_bytes()[start] {
                let line = 1 + self.text[..start].matches('\n').count();
                matches.push(Match { line, text: group.as_str().into() });
            }
        }
        matches
    }

    /// The line with this number, counted from 1.
    pub fn line(&self, number: usize) -> Option<SourceLine> {
        let code = self.text.lines().nth(number.checked_sub(1)?)?;
        Some(SourceLine { file: self.path.clone(), number, code: code.trim().into() })
    }

    /// Whether it defines a `solution` with parameters that a driver could call.
    pub fn defines_solution(&self) -> bool {
        self.has_a_driver() && self.has_solution()
    }

    /// Whether it has a `solution` and no `main`, in a language whose functions are never called.
    pub fn is_only_an_uncallable_function(&self) -> bool {
        !self.has_a_driver() && self.has_solution() && !self.has_main()
    }

    fn has_a_driver(&self) -> bool {
        !matches!(self.language, Language::C | Language::Go)
    }

    fn has_solution(&self) -> bool {
        self.mentions(match self.language {
            Language::Go => r"\bfunc\s+solution\s*\(\s*[^\s)]",
            Language::Rust => r"(?m)^(pub\s+)?fn\s+solution\s*(<|\(\s*[^\s)])",
            Language::Python | Language::PyPy => {
                r"(?m)^(def\s+solution\s*\(\s*[^\s)]|solution\s*=\s*lambda\b)"
            }
            Language::JavaScript => {
                r"\bfunction\s+solution\s*\(\s*[^\s)]|\bsolution\s*=\s*(function\b|\(|\w+\s*=>)"
            }
            Language::Kotlin => r"\bfun\s+solution\s*\(\s*[^\s)]",
            Language::C | Language::Cpp | Language::Java => {
                r"\bsolution\s*\(\s*[^\s)][^;{}]*\)[^;(){}]*\{"
            }
        })
    }

    /// Whether it has something to start from other than its first line.
    pub fn has_main(&self) -> bool {
        !self.language.is_script() && self.mentions(r"\bmain\s*\(")
    }

    /// Whether it takes its input from a file by name, `/dev/stdin` included.
    pub fn opens_its_input(&self) -> bool {
        let opens_stdin = !self.find(r#"\w\s*\(\s*["'](/dev/stdin)"#).is_empty();
        opens_stdin && self.language != Language::JavaScript
            || self.mentions(r"\bfreopen\b|\bsetIn\b") && self.has_main()
    }

    /// The public top-level type, after which javac wants the file named.
    pub(crate) fn public_class(&self) -> Option<String> {
        let mut top_level = String::new();
        let mut depth = 0;
        for character in self.code.chars() {
            if depth == 0 {
                top_level.push(character);
            }
            match character {
                '{' => depth += 1,
                '}' => depth -= 1,
                _ => {}
            }
        }
        let public = pattern(
            r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$\x{80}-\x{10FFFF}]+)",
        );
        public.captures(&top_level).map(|found| found[1].into())
    }

    pub(crate) fn uses_testlib(&self) -> bool {
        !self.find(r#"#\s*include\s*["<](testlib\.h)"#).is_empty()
    }

    /// The files that it needs from its own folder, and those that they need, each with its path
    /// from that folder. `names` lists the paths that one file may mean.
    pub(crate) fn companions(&self, names: impl Fn(&Self) -> Vec<String>) -> Vec<SourceFile> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let own_name = Path::new(self.path.file_name().unwrap_or_default());
        let mut found: Vec<SourceFile> = Vec::new();
        let mut wanted: Vec<PathBuf> = names(self).into_iter().map(PathBuf::from).collect();
        while let Some(name) = wanted.pop() {
            let is_known = name == own_name || found.iter().any(|known| known.name == name);
            if is_known || found.len() == MAX_COMPANIONS {
                continue;
            }
            let Ok(file) = Self::read(&folder.join(&name), self.language) else { continue };
            for inner in names(&file) {
                wanted.push(name.with_file_name(&inner));
                wanted.push(inner.into());
            }
            found.push(SourceFile::new(name, file.text));
        }
        found
    }
}

/// Byte for byte, so that a place in the text is the same place in the code.
fn blanked(found: &Captures) -> String {
    found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_java_file_is_named_after_its_public_top_level_class() {
        let class =
            |text: &str| Source::new(Path::new(""), Language::Java, text.into()).public_class();
        assert_eq!(
            class("class A { public class Inner {} }\npublic final class B2{}").unwrap(),
            "B2"
        );
        assert_eq!(class("class Solution { public class No {} }"), None);
    }

    #[test]
    fn only_a_definition_with_parameters_can_be_called() {
        use Language::{Cpp, Java, JavaScript, Kotlin, Python};
        for (language, text, expected) in [
            (Python, "def solution(m, n, board): pass", true),
            (Python, "# def solution(m, n, board)\nprint(0)", false),
            (Python, "def solution():\n    print('Hello')\nsolution()", false),
            (Python, "solution = 1\nprint(input())", false),
            (Cpp, "int solution(vector<int> a) { return 0; }", true),
            (Cpp, "int main() { vector<int> solution(n); if (n) {} }", false),
            (JavaScript, "const solution = (m, n, board) => 0;", true),
            (Java, "class A { int solution(int n) throws Exception {} }", true),
            (Kotlin, "fun solution(n: String) = n", true),
        ] {
            let source = Source::new(Path::new(""), language, text.into());
            assert_eq!(source.defines_solution(), expected, "{text}");
        }
    }
}
