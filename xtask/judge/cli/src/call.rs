//! An input as a call of `solution`, which can be pasted into a program and read back.

use engine::{Call, Comparison};
use itertools::Itertools;
use runner::value::Value;
use runner::Language;
use support::{pattern, Captures};

/// `None` if the input is not a function's.
pub fn written(input: &str, comparison: &Comparison, language: Language) -> Option<String> {
    let arguments = comparison.arguments(input).ok()?;
    let mut arguments = arguments.iter().map(|argument| match (language, argument) {
        (Language::Java, Value::List(_)) => {
            format!("new {} {}", java_type(&[argument]), literal(argument, language))
        }
        _ => literal(argument, language),
    });
    Some(format!("solution({})", arguments.join(", ")))
}

/// The input that `text` stands for, if it is such a call.
pub fn read(text: &str, comparison: &Comparison) -> Option<String> {
    let call = pattern(r"(?s)\A\s*solution\s*\((.*)\)\s*;?\s*\z").captures(text)?;
    let strings_or_types = pattern(r#"("(?:\\.|[^"\\])*")|new\s+\w+\s*(?:\[\s*\])+|(\d)L\b"#);
    let untyped = strings_or_types.replace_all(&call[1], |found: &Captures| {
        found.get(1).or(found.get(2)).map_or("", |kept| kept.as_str()).to_owned()
    });
    let arguments = Value::all_in(&untyped).ok()?;
    match (comparison.call, &arguments[..]) {
        (Call::Board { .. }, [height, width, Value::List(rows)]) => {
            let rows = rows.iter().map(|row| match row {
                Value::Text(cells) => cells.clone(),
                other => other.to_string(),
            });
            Some(format!("{height} {width}\n{}\n", rows.format("\n")))
        }
        _ => Some(format!("{}\n", arguments.iter().format(", "))),
    }
}

fn literal(value: &Value, language: Language) -> String {
    let is_python = matches!(language, Language::Python | Language::PyPy);
    match value {
        Value::Bool(true) if is_python => "True".into(),
        Value::Bool(false) if is_python => "False".into(),
        Value::Null if is_python => "None".into(),
        Value::Number(_) if language == Language::Java && java_type(&[value]) == "long" => {
            format!("{value}L")
        }
        Value::List(items) => {
            let items = items.iter().map(|item| literal(item, language)).join(", ");
            match language {
                Language::Java | Language::Cpp => format!("{{{items}}}"),
                _ => format!("[{items}]"),
            }
        }
        _ => value.to_string(),
    }
}

/// The narrowest that holds them all.
fn java_type(values: &[&Value]) -> String {
    let are_all = |is_it: fn(&str) -> bool| values.iter().all(|value| is_it(&value.to_string()));
    match values.first() {
        Some(Value::List(_)) => {
            let items = values.iter().filter_map(|value| value.items()).flatten().collect_vec();
            java_type(&items) + "[]"
        }
        Some(Value::Text(_) | Value::Null) => "String".into(),
        Some(Value::Bool(_)) => "boolean".into(),
        _ if are_all(|digits| digits.parse::<i32>().is_ok()) => "int".into(),
        _ if are_all(|digits| digits.parse::<i64>().is_ok()) => "long".into(),
        _ => "double".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_is_written_in_its_language_and_reads_back() {
        let folder = tempfile::tempdir().unwrap();
        let comparison = engine::Problem::of_folder(folder.path(), None).unwrap().comparison;
        let input = "[[1], [3000000000]], \"new int[] 1L\", true\n";
        for (language, call) in [
            (Language::Python, r#"solution([[1], [3000000000]], "new int[] 1L", True)"#),
            (Language::Cpp, r#"solution({{1}, {3000000000}}, "new int[] 1L", true)"#),
            (
                Language::Java,
                r#"solution(new long[][] {{1}, {3000000000L}}, "new int[] 1L", true)"#,
            ),
        ] {
            assert_eq!(written(input, &comparison, language).unwrap(), call);
            assert_eq!(read(call, &comparison).unwrap(), input);
        }
        assert_eq!(read("3\n1 2 3\n", &comparison), None);
    }
}
