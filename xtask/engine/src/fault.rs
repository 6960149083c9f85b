//! What can be wrong with a problem, as opposed to a solution. Each ends a judging with no verdict.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::sync::Arc;

use messages::layout::Field;
use messages::{say, Message};
use runner::{CompileError, Language};

/// What a validator has against an input.
#[derive(Clone, Debug)]
pub struct Rejection {
    pub validator: Message,
    pub reason: Message,
}

/// Each `helper` is named as in `the generator gen.py`.
#[derive(Clone, Debug)]
pub enum Fault {
    DoesNotCompile {
        helper: Message,
        error: CompileError,
    },
    Crashed {
        helper: Message,
        ending: Message,
        stderr: String,
        input: Option<Arc<str>>,
    },
    IllegalGeneratedInput {
        generator: Message,
        rejection: Rejection,
        input: Arc<str>,
    },
    IllegalStoredInput {
        rejection: Rejection,
        input: Arc<str>,
    },
    /// A tolerance that would settle it comes along, if there is one.
    Contradiction {
        trusted: Message,
        stored: Arc<str>,
        answer: Arc<str>,
        tolerance: Option<f64>,
    },
    EmptyChecker {
        checker: Message,
    },
    CheckerRejectsAnswer(Box<Fault>),
    Interactive {
        file: PathBuf,
    },
    /// Every guessed input was illegal, or too much for the trusted solution.
    AllDropped {
        count: usize,
    },
    /// Both count from 1.
    NoBreakSpace {
        line: usize,
        column: usize,
    },
    NoAnswer,
    NothingAnswersGenerator,
    NoCases,
}

impl Rejection {
    pub fn message(&self) -> Message {
        say::rejects_it(&self.validator, &self.reason)
    }
}

impl Fault {
    fn message(&self) -> Message {
        match self {
            Self::DoesNotCompile { helper, .. } => say::does_not_compile(helper),
            Self::Crashed { helper, ending, .. } => say::helper_ended(helper, ending),
            Self::IllegalGeneratedInput { generator, rejection, .. } => {
                say::printed_illegal_input(generator, rejection.message())
            }
            Self::IllegalStoredInput { rejection, .. } => {
                say::stored_input_illegal(rejection.message())
            }
            Self::Contradiction { trusted, tolerance: None, .. } => say::contradicts(trusted),
            Self::Contradiction { trusted, tolerance: Some(error), .. } => {
                say::contradicts_in_decimals(trusted, format!("{error:e}"))
            }
            Self::EmptyChecker { checker } => say::checker_is_empty(checker),
            Self::CheckerRejectsAnswer(fault) => say::even_on_the_answer(fault.message()),
            Self::Interactive { file } => say::interactive(file),
            Self::AllDropped { count } => say::all_dropped(*count),
            Self::NoBreakSpace { line, column } => {
                say::at_line_and_column(*line, *column, say::no_break_space())
            }
            Self::NoAnswer => say::no_answer(),
            Self::NothingAnswersGenerator => say::nothing_answers_generator(Language::extensions()),
            Self::NoCases => say::nothing_to_judge_on(),
        }
    }

    fn details(&self) -> Vec<Field> {
        match self {
            Self::DoesNotCompile { error, .. } => {
                let hint = error
                    .hint
                    .iter()
                    .map(|hint| Field::whole(say::label_note(), &hint.to_string()));
                [Field::new(say::label_compiler(), &error.log)].into_iter().chain(hint).collect()
            }
            Self::Crashed { stderr, input, .. } => {
                let mut fields = Vec::new();
                if !stderr.is_empty() {
                    fields.push(Field::of_log("stderr", stderr));
                }
                if let Some(input) = input {
                    fields.push(Field::new(say::label_input(), input));
                }
                fields
            }
            Self::IllegalGeneratedInput { input, .. } | Self::IllegalStoredInput { input, .. } => {
                vec![Field::new(say::label_input(), input)]
            }
            Self::Contradiction { stored, answer, .. } => {
                vec![
                    Field::new(say::label_in_file(), stored),
                    Field::new(say::label_trusted(), answer),
                ]
            }
            Self::CheckerRejectsAnswer(fault) => fault.details(),
            _ => Vec::new(),
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.message())?;
        self.details().iter().try_for_each(|field| write!(f, "\n{field}"))
    }
}

impl std::error::Error for Fault {}
