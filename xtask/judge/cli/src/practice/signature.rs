//! The signature of a problem's `solution`, with the types that its examples have.

use engine::{Call, Problem};
use itertools::Itertools;
use runner::value::Value;
use runner::Language;
use support::say;

pub struct Signature {
    parameters: Vec<(String, Type)>,
    result: Type,
    /// It is read off a statement, which does not give it.
    is_guessed: bool,
}

/// Each can hold the values of those before it that it is mixed with.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Type {
    Int,
    Long,
    Double,
    Bool,
    Text,
    List(Box<Type>),
}

impl Signature {
    /// `None` unless the problem is known to call a function.
    pub fn of(problem: &Problem) -> Option<Self> {
        if let Call::Board { returns_number } = problem.comparison.call {
            let parameters =
                [("m", Type::Int), ("n", Type::Int), ("board", Type::List(Type::Text.into()))];
            let result = if returns_number { Type::Int } else { Type::Text };
            return Some(Self {
                parameters: parameters.map(|(name, own)| (name.into(), own)).into(),
                result,
                is_guessed: false,
            });
        }
        let statement = problem.statement.as_ref()?;
        let calls = statement
            .examples
            .iter()
            .filter_map(|example| Value::all_in(&example.stored_input()?).ok())
            .collect_vec();
        let answers =
            statement.examples.iter().filter_map(|example| example.answer.as_ref()?.read().ok());
        let translation =
            inputs::statement::translate(statement, &crate::judging::stored_samples(problem));
        let magnitude = |place: usize, with_sizes: bool| {
            translation.as_ref().map_or(0, |own| own.format.magnitude(place, with_sizes))
        };

        let parameters = statement.parameters.iter().enumerate().map(|(place, name)| {
            let own = Type::of_all(calls.iter().filter_map(|call| call.get(place)));
            (name.clone(), own.holding(magnitude(place, false)))
        });
        let results = answers.map(|answer| Value::of_answer(&answer)).collect_vec();
        let largest = (0..statement.parameters.len()).map(|place| magnitude(place, true)).max()?;
        let result = match Type::of_all(results.iter()) {
            // A sum of the values, or a count of pairs, grows as a square does.
            Type::Int => Type::Int.holding(largest.saturating_mul(largest)),
            other => other.holding(largest),
        };
        Some(Self { parameters: parameters.collect(), result, is_guessed: true })
    }

    /// Fills in a template's `{{parameters}}`, `{{Result}}` and `{{nothing}}`.
    pub fn written_into(&self, template: &str, language: Language) -> String {
        let mut parameters = self.parameters.iter().map(|(name, own)| match language {
            Language::Cpp | Language::Java => format!("{} {name}", own.name(language)),
            _ => name.clone(),
        });
        let mark = if matches!(language, Language::Python | Language::PyPy) { "#" } else { "//" };
        let note = self.is_guessed.then(|| format!("{mark} {}\n", say::signature_is_guessed()));
        (note.unwrap_or_default() + template)
            .replace("{{parameters}}", &parameters.join(", "))
            .replace("{{Result}}", &self.result.name(language))
            .replace("{{nothing}}", self.result.nothing(language))
    }
}

impl Type {
    fn of_all<'a>(values: impl Iterator<Item = &'a Value>) -> Self {
        values.map(Self::of).max().unwrap_or(Self::Int)
    }

    fn of(value: &Value) -> Self {
        match value {
            Value::Number(digits) if digits.parse::<i32>().is_ok() => Self::Int,
            Value::Number(digits) if digits.parse::<i64>().is_ok() => Self::Long,
            Value::Number(_) => Self::Double,
            Value::Bool(_) => Self::Bool,
            Value::Text(_) | Value::Null => Self::Text,
            Value::List(items) => Self::List(Self::of_all(items.iter()).into()),
        }
    }

    /// With 64 bits, if a number of this `magnitude` needs them.
    fn holding(self, magnitude: u64) -> Self {
        match self {
            Self::Int if i32::try_from(magnitude).is_err() => Self::Long,
            Self::List(item) => Self::List(item.holding(magnitude).into()),
            other => other,
        }
    }

    /// In Java, or else in C++.
    fn name(&self, language: Language) -> String {
        let (java, cpp) = match self {
            Self::Int => ("int", "int"),
            Self::Long => ("long", "long long"),
            Self::Double => ("double", "double"),
            Self::Bool => ("boolean", "bool"),
            Self::Text => ("String", "string"),
            Self::List(item) if language == Language::Java => {
                return format!("{}[]", item.name(language))
            }
            Self::List(item) => return format!("vector<{}>", item.name(language)),
        };
        if language == Language::Java { java } else { cpp }.into()
    }

    fn nothing(&self, language: Language) -> &'static str {
        let is_python = matches!(language, Language::Python | Language::PyPy);
        match self {
            Self::Int | Self::Long | Self::Double => "0",
            Self::Bool if is_python => "False",
            Self::Bool => "false",
            Self::Text => "\"\"",
            Self::List(_) if language.is_script() => "[]",
            Self::List(_) => "{}",
        }
    }
}
