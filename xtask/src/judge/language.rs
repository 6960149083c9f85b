//! The languages that a source file may be in, and what can be told from its text.

use std::path::Path;
use std::time::Duration;

use regex_lite::Regex;

use crate::process::Limits;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Python,
    Java,
    JavaScript,
}

impl Language {
    pub fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "rs" => Self::Rust,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "js" | "cjs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// The language that a command runs, if it is a well-known interpreter.
    pub fn of_interpreter(program: &Path) -> Option<Self> {
        let name = program.file_stem()?.to_str()?;
        Some(match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "python" | "pypy" | "py" => Self::Python,
            "java" => Self::Java,
            "node" => Self::JavaScript,
            _ => return None,
        })
    }

    /// `limits` with the extra time and memory that judges give slower languages.
    pub fn allowing(self, limits: Limits) -> Limits {
        let (factor, seconds, mib) = match self {
            Self::Rust | Self::C | Self::Cpp => return limits,
            Self::Java => (2, 1, 16),
            Self::Python | Self::JavaScript => (3, 2, 32),
        };
        let time = limits.time * factor + Duration::from_secs(seconds);
        Limits { time, memory_bytes: limits.memory_bytes * 2 + (mib << 20), ..limits }
    }

    /// Whether `source` defines `solution` and leaves it to the judge to feed it.
    /// A `main` that only tries it on an example does not change that.
    pub fn is_function_style(self, source: &str) -> bool {
        let code = self.bare_code(source);
        let readers = "cin|scanf|getchar|getline|fgets|fread|stdin|readFileSync|readline";
        let reads_input =
            pattern(&format!(r"\b({readers}|System\s*\.\s*in)\b|\b(input|open)\s*\("));
        !matches!(self, Self::Rust | Self::C)
            && pattern(r"\bsolution\s*[(=]").is_match(&code)
            && (pattern(r"\bsolution\b").find_iter(&code).count() == 1
                || !reads_input.is_match(&code))
    }

    /// Without comments and strings, which may say anything.
    fn bare_code(self, source: &str) -> String {
        const STRINGS: &str =
            r#""""[\s\S]*?"""|'''[\s\S]*?'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#;
        let comments = if self == Self::Python { "#.*" } else { r"//.*|/\*[\s\S]*?\*/" };
        pattern(&format!("{comments}|{STRINGS}")).replace_all(source, " ").into_owned()
    }
}

/// The public top-level type, after which javac wants the file named.
pub fn java_file_stem(source: &str) -> String {
    let mut depth = 0;
    let is_top_level = |&c: &char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0 || c == '{'
    };
    let top_level: String = Language::Java.bare_code(source).chars().filter(is_top_level).collect();
    let public = pattern(
        r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$\x{80}-\x{10FFFF}]+)",
    );
    public.captures(&top_level).map_or("Main".into(), |found| found[1].into())
}

fn pattern(regex: &str) -> Regex {
    Regex::new(regex).expect("the patterns are constants")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn function_style_is_told_from_a_whole_program() {
        for (language, source, expected) in [
            (Language::Python, "def solution(m, n, board): pass", true),
            (
                Language::Python,
                "def solution(m, n, b): pass\nprint(solution(2, 2, ['AA', 'AA']))",
                true,
            ),
            (
                Language::Python,
                "import sys\ninput = sys.stdin.readline\ndef solution(m, n, b): pass",
                true,
            ),
            (
                Language::Python,
                "def solution(m, n): pass\nprint(solution(*input().split()))",
                false,
            ),
            (Language::Python, "# def solution(m, n, board)\nprint(0)", false),
            (Language::Cpp, "int solution(int m) {} int main() { /* cin */ solution(2); }", true),
            (
                Language::Cpp,
                "int solution(int m) {} int main() { int m; cin >> m; solution(m); }",
                false,
            ),
            (Language::JavaScript, "const solution = (m, n, board) => 0;", true),
            (
                Language::Java,
                "class A { int solution() {} void main() { solution(System.in); } }",
                false,
            ),
        ] {
            assert_eq!(language.is_function_style(source), expected, "{source}");
        }
    }

    #[test]
    fn java_file_is_named_after_the_public_top_level_class() {
        assert_eq!(
            java_file_stem(
                "// public class No\nclass A { public class Inner {} }\npublic final class B2{}"
            ),
            "B2"
        );
        assert_eq!(java_file_stem("class Solution { String s = \"} public class No\"; }"), "Main");
    }
}
