//! The text that a solution starts from, in the form that the problem's site takes.

use std::path::Path;

use engine::Problem;
use runner::Language;
use support::{files, pattern, say, Message};

use super::signature::Signature;

macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../../starters/", $name, ".tmpl"))
    };
}

const HEADING: &str = r"\A(?:#|//) practice (.+?): .*";

pub struct Starter {
    /// The site calls its `solution`, instead of feeding it stdin.
    pub is_function: bool,
    /// A comment that says which problem it is for.
    heading: String,
    /// The code, with `{{task}}` where a comment says what to write.
    template: String,
    task: Message,
}

impl Starter {
    pub fn new(language: Language, problem: &Problem) -> Self {
        let heading = heading(language, problem);
        if let (Some(signature), Some(template)) = (Signature::of(problem), function(language)) {
            let template = signature.written_into(template, language);
            let task = if problem.statement.is_some() {
                say::starter_returns_for_statement()
            } else {
                say::starter_returns()
            };
            return Self { is_function: true, heading, template, task };
        }
        let (template, task) = match language {
            Language::Rust if problem.package.is_some() => {
                (template!("on-grid-common.rs"), say::starter_scanner())
            }
            _ => (program(language), say::starter_reads_stdin()),
        };
        Self { is_function: false, heading, template: template.into(), task }
    }

    pub fn text(&self) -> String {
        self.heading.clone() + &self.with_comment(&self.task.to_string())
    }

    /// It may have been written in the other language, or saved again with other line ends.
    pub fn is_untouched(&self, source: &str) -> bool {
        let source = pattern(HEADING).replace(source, "");
        let starters =
            [self.task.english(), self.task.korean()].map(|task| self.with_comment(task));
        let is_it = |starter: &String| starter.split_whitespace().eq(source.split_whitespace());
        source.trim().is_empty() || starters.iter().any(is_it)
    }

    fn with_comment(&self, task: &str) -> String {
        text::with_lf(&self.template).replace("{{task}}", task)
    }
}

/// A warning, if `file` started as the starter of another problem.
pub fn other_problems_starter(problem: &Problem, file: Option<&Path>) -> Option<Message> {
    let source = files::read(file?).ok()?;
    let name = pattern(HEADING).captures(&source)?.get(1)?.as_str();
    (name != in_a_comment(&problem.name)).then_some(say::starter_is_for(file?, name, &problem.name))
}

fn heading(language: Language, problem: &Problem) -> String {
    let mark = if matches!(language, Language::Python | Language::PyPy) { "#" } else { "//" };
    let about = in_a_comment(&format!("{} {}", problem.title, problem.link));
    format!("{mark} practice {}: {about}\n", in_a_comment(&problem.name))
}

/// A backslash would join the next line in C++, and start an escape in Java.
fn in_a_comment(text: &str) -> String {
    text.replace(|c: char| c.is_control() || c == '\\' || c == '\u{2028}' || c == '\u{2029}', " ")
        .trim()
        .replace(": ", " ")
}

fn program(language: Language) -> &'static str {
    match language {
        Language::Cpp => template!("program.cpp"),
        Language::Java => template!("program.java"),
        Language::PyPy | Language::Python => template!("program.py"),
        Language::Rust => template!("program.rs"),
        Language::C | Language::Go | Language::JavaScript | Language::Kotlin => "// {{task}}\n",
    }
}

/// `None` for a language that has no such starter.
fn function(language: Language) -> Option<&'static str> {
    match language {
        Language::Cpp => Some(template!("function.cpp")),
        Language::Java => Some(template!("function.java")),
        Language::JavaScript => Some(template!("function.js")),
        Language::PyPy | Language::Python => Some(template!("function.py")),
        _ => None,
    }
}
