//! A source file, and what can be told from its text.

use std::path::{Path, PathBuf};

use anyhow::Result;
use regex_lite::Captures;

use super::language::Language;
use crate::text::{self, pattern};

#[derive(Clone, Debug)]
pub struct Source {
    /// As the user named it.
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    /// The text with its comments and strings, which may say anything, blanked out.
    pub code: String,
}

impl Source {
    pub fn read(path: &Path, language: Language) -> Result<Self> {
        Ok(Self::new(path, language, text::read(path)?))
    }

    fn new(path: &Path, language: Language, text: String) -> Self {
        const STRINGS: &str =
            r#""""[\s\S]*?"""|'''[\s\S]*?'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#;
        let comments = if language.is_python() { "#.*" } else { r"//.*|/\*[\s\S]*?\*/" };
        // Byte for byte, so that a place in one is the same place in the other.
        let blank = |found: &Captures| -> String {
            found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
        };
        let code = pattern(&format!("{comments}|{STRINGS}")).replace_all(&text, blank).into_owned();
        Self { path: path.into(), language, text, code }
    }

    pub fn mentions(&self, regex: &str) -> bool {
        pattern(regex).is_match(&self.code)
    }

    /// The first group of each match that starts in code, with its line. It may be in a string.
    pub fn find(&self, regex: &str) -> Vec<(usize, String)> {
        let in_code = |found: Captures| {
            let at = found.get(0)?.start();
            let line = 1 + self.text[..at].matches('\n').count();
            let is_code = self.code.as_bytes()[at] == self.text.as_bytes()[at];
            is_code.then_some((line, found.get(1)?.as_str().into()))
        };
        pattern(regex).captures_iter(&self.text).filter_map(in_code).collect()
    }

    /// Whether it defines `solution`, with parameters, and leaves it to the judge to feed it.
    /// A `main` that only tries it on an example does not change that.
    pub fn is_function(&self) -> bool {
        let readers =
            r"cin|scanf|getchar\w*|getline|f?gets|fread|stdin|readFileSync|read[lL]ine|readln\w*";
        let reads_input = format!(r"\b({readers}|System\s*\.\s*`?in)\b|\b(input|open|read)\s*\(");
        !matches!(self.language, Language::Rust | Language::C | Language::Go)
            && self.mentions(r"\bsolution\s*(\(\s*[^\s)]|=\s*(function\b|lambda\b|\(|\w+\s*=>))")
            && (pattern(r"\bsolution\b").find_iter(&self.code).count() == 1
                || !self.mentions(&reads_input))
    }

    /// The files that it needs from its own folder, and those that they need, each with its path
    /// from that folder. `names` lists the paths that one file may mean.
    pub fn companions(&self, names: impl Fn(&Self) -> Vec<String>) -> Vec<(PathBuf, String)> {
        /// More than any solution has, and an end to includes that go in a circle.
        const MOST: usize = 100;
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let mut found: Vec<(PathBuf, String)> = Vec::new();
        let mut wanted: Vec<PathBuf> = names(self).into_iter().map(PathBuf::from).collect();
        while let (Some(name), true) = (wanted.pop(), found.len() < MOST) {
            let path = folder.join(&name);
            let is_new = path != folder.join(self.path.file_name().unwrap_or_default())
                && found.iter().all(|(known, _)| *known != name);
            if let Some(file) = is_new.then(|| Self::read(&path, self.language).ok()).flatten() {
                for inner in names(&file) {
                    wanted.extend([name.with_file_name(&inner), inner.into()]);
                }
                found.push((name, file.text));
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_is_told_from_a_whole_program() {
        use Language::{Cpp, Java, JavaScript, Kotlin, Python};
        for (language, text, expected) in [
            (Python, "def solution(m, n, board): pass", true),
            (Python, "def solution(m, n, b): pass\nprint(solution(2, 2, ['AA', 'AA']))", true),
            (Python, "import sys\ninput = sys.stdin.readline\ndef solution(m, n, b): pass", true),
            (Python, "def solution(m, n): pass\nprint(solution(*input().split()))", false),
            (Python, "# def solution(m, n, board)\nprint(0)", false),
            (Python, "def solution():\n    print('Hello')\nsolution()", false),
            (Python, "solution = 1\nprint(input())", false),
            (Cpp, "int solution(int m) {} int main() { /* cin */ solution(2); }", true),
            (Cpp, "int solution(int m) {} int main() { int m; cin >> m; solution(m); }", false),
            (JavaScript, "const solution = (m, n, board) => 0;", true),
            (
                Java,
                "class A { int solution(Object o) {} void main() { solution(System.in); } }",
                false,
            ),
            (
                Kotlin,
                "fun solution(n: String) = n\nfun main() = println(solution(readln()))",
                false,
            ),
        ] {
            assert_eq!(
                Source::new(Path::new(""), language, text.into()).is_function(),
                expected,
                "{text}"
            );
        }
    }
}
