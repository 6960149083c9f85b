//! The text that a solution starts from, in the form that the problem's site takes.

use engine::Problem;
use runner::Language;
use support::{say, Message};

use super::signature::Signature;

macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../../starters/", $name, ".tmpl"))
    };
}

pub struct Starter {
    /// The site calls its `solution`, instead of feeding it stdin.
    pub is_function: bool,
    /// The code, with `{{task}}` where a comment says what to write.
    template: String,
    task: Message,
}

impl Starter {
    pub fn new(language: Language, problem: &Problem) -> Self {
        if let (Some(signature), Some(template)) = (Signature::of(problem), function(language)) {
            let template = signature.written_into(template, language);
            let task = if problem.statement.is_some() {
                say::starter_returns_for_statement()
            } else {
                say::starter_returns()
            };
            return Self { is_function: true, template, task };
        }
        let (template, task) = match language {
            Language::Rust if problem.package.is_some() => {
                (template!("on-grid-common.rs"), say::starter_scanner())
            }
            _ => (program(language), say::starter_reads_stdin()),
        };
        Self { is_function: false, template: template.into(), task }
    }

    pub fn text(&self) -> String {
        self.with_comment(&self.task.to_string())
    }

    /// It may have been written in the other language, or saved again with other line ends.
    pub fn is_untouched(&self, source: &str) -> bool {
        let starters =
            [self.task.english(), self.task.korean()].map(|task| self.with_comment(task));
        let is_it = |starter: &String| starter.split_whitespace().eq(source.split_whitespace());
        source.trim().is_empty() || starters.iter().any(is_it)
    }

    fn with_comment(&self, task: &str) -> String {
        text::with_lf(&self.template).replace("{{task}}", task)
    }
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
