//! A shape as a Python generator that its user can read and edit.

mod grid;
mod rows;

use itertools::Itertools;
use messages::say;

use crate::arguments::Kind;
use crate::grammar::{Block, Frame};
use crate::rules::{size_text, Part, Single};
use crate::values::{self, name, Bound, Values};
use crate::Shape;

/// Functions, with two blank lines between them. A draft gets those that it calls.
const HELPERS: &str = include_str!("helpers.py");
const HEADER: &str = "\
\"\"\"Prints a random input like the samples. It is a guess: check each comment against the
statement, edit it, and pass it to the judge with --generator.\"\"\"

import random
";

#[derive(Default)]
struct Draft {
    constants: Vec<String>,
    /// The body of `one_case`, not yet indented.
    lines: Vec<String>,
}

pub fn write(shape: &Shape) -> String {
    let mut draft = Draft::default();
    let mut variables = Vec::new();
    for index in 0..shape.parts.len() {
        variables.push(draft.block(shape, index));
    }
    let ending = match &shape.grammar.frame {
        Frame::Call(_) => as_arguments(shape, &variables),
        _ => as_lines(shape, &variables),
    };
    draft.lines.push(ending);
    let main = draft.main(&shape.grammar.frame);

    let body = draft
        .lines
        .iter()
        .flat_map(|line| line.lines())
        .map(|line| format!("    {line}\n"))
        .join("");
    let own = format!("def one_case():\n{body}\n\n{main}\n");
    let code = helpers_for(&own) + &own;
    if code.contains("GOES_LOWER") {
        let comment = comment(say::now_and_then_lower().english());
        draft.constants.push(format!("{comment}\nGOES_LOWER = random.random() < 0.06"));
    }
    let imports = if code.contains("json.") {
        HEADER.replace("import random", "import json\nimport random")
    } else {
        HEADER.into()
    };
    format!("{imports}\n{}\n\n\n{code}", draft.constants.join("\n"))
}

fn helpers_for(code: &str) -> String {
    let mut code = code.to_owned();
    let mut needed = Vec::new();
    // A helper calls only those above it.
    for helper in HELPERS.rsplit("\n\n\n").map(str::trim) {
        let name =
            helper.strip_prefix("def ").and_then(|rest| rest.split_once('(')).map(|(name, _)| name);
        if name.is_some_and(|name| code.contains(&format!("{name}("))) {
            code += helper;
            needed.insert(0, format!("{helper}\n\n\n"));
        }
    }
    needed.concat()
}

/// Text from the samples, as a Python string.
fn literal(text: &str) -> String {
    runner::value::Value::Text(text.into()).to_string()
}

impl Draft {
    /// Returns the names of the variables that hold it.
    fn block(&mut self, shape: &Shape, index: usize) -> Vec<String> {
        let block = shape.grammar.blocks[index];
        let comments =
            shape.describe(index).iter().map(|rule| comment(rule.english())).collect_vec();
        if let Part::Line(singles) = &shape.parts[index] {
            let names =
                (shape.grammar.first_value_of(index)..).map(name).take(singles.len()).collect_vec();
            for (name, single, comment) in itertools::izip!(&names, singles, comments) {
                let value = self.single(name, single);
                self.lines.extend([comment, format!("{name} = {value}")]);
            }
            return names;
        }

        let noun = |block: &Block| {
            if block.is_grid() {
                "board"
            } else if block.is_list() {
                "items"
            } else {
                "rows"
            }
        };
        let earlier = shape.grammar.blocks[..index]
            .iter()
            .filter(|other| !matches!(other, Block::Line { .. }));
        let variable = match earlier.filter(|other| noun(other) == noun(&block)).count() {
            0 => noun(&block).to_owned(),
            count => format!("{}{}", noun(&block), count + 1),
        };
        let sizes = block.sizes().into_iter().map(size_text).collect_vec();
        self.lines.extend(comments);
        match &shape.parts[index] {
            Part::Line(_) => {}
            Part::Rows { columns, rules } => self.rows(
                &variable,
                &sizes[usize::from(block.is_list())],
                columns,
                rules,
                block.is_list(),
            ),
            Part::Grid { cells, rules } => self.grid(&variable, &sizes, cells, rules),
            Part::Ragged { shortest, longest, items, are_distinct } => {
                let item = self.draw(&variable, items);
                let count = format!("random.randint({shortest}, {longest})");
                let row = if *are_distinct {
                    format!("distinct({count}, lambda: {item})")
                } else {
                    format!("[{item} for _ in range({count})]")
                };
                self.lines.push(format!("{variable} = [{row} for _ in range({})]", sizes[0]));
                self.lines.push(format!("{variable} = [[len(row), *row] for row in {variable}]"));
            }
            Part::Commands(forms) => {
                let mut each = Vec::new();
                for (number, (word, rest)) in (1..).zip(forms) {
                    let rest = (1..).zip(rest).map(|(place, values)| {
                        self.draw(&format!("command{number}_{place}"), values)
                    });
                    each.push(format!("[{}]", [literal(word)].into_iter().chain(rest).join(", ")));
                }
                self.lines.push(format!(
                    "{variable} = [random.choice([{}]) for _ in range({})]",
                    each.join(", "),
                    sizes[0]
                ));
            }
        }
        vec![variable]
    }

    fn single(&mut self, name: &str, single: &Single) -> String {
        match single.values {
            Values::Integer { low, high } if single.is_size && low != high => {
                format!("size({})", self.range(name, low, high))
            }
            _ => self.draw(name, &single.values),
        }
    }

    /// An expression for one of `values`, whose bounds become constants that start with `name`.
    fn draw(&mut self, name: &str, values: &Values) -> String {
        match values {
            Values::Integer { low, high } if low == high => self.bound(name, "VALUE", *low),
            Values::Integer { low, high } => format!("number({})", self.range(name, *low, *high)),
            Values::Decimal { low, high, digits } => {
                let low = self.constant(name, "MIN", &format!("{low:?}"));
                let high = self.constant(name, "MAX", &format!("{high:?}"));
                format!("format(random.uniform({low}, {high}), \".{digits}f\")")
            }
            Values::Choice(words) => {
                let words = words.iter().map(|(word, _)| literal(word)).join(", ");
                format!("random.choice({})", self.constant(name, "CHOICES", &format!("[{words}]")))
            }
            Values::Word { alphabet, shortest, longest } => {
                let letters = self.constant(name, "LETTERS", &literal(alphabet));
                let shortest = self.constant(name, "MIN_LENGTH", &shortest.to_string());
                let longest = self.constant(name, "MAX_LENGTH", &longest.to_string());
                format!("word({letters}, {shortest}, {longest})")
            }
            Values::Pattern { low, high } => {
                format!(
                    "digits_between({}, {})",
                    self.constant(name, "MIN", &literal(low)),
                    self.constant(name, "MAX", &literal(high))
                )
            }
        }
    }

    fn range(&mut self, name: &str, low: Bound, high: Bound) -> String {
        format!("{}, {}", self.bound(name, "MIN", low), self.bound(name, "MAX", high))
    }

    fn bound(&mut self, name: &str, suffix: &str, bound: Bound) -> String {
        match bound {
            Bound::Constant(value) => self.constant(name, suffix, &value.to_string()),
            Bound::Value { .. } => bound.text(),
            Bound::Capped { index, cap } => {
                let cap = self.constant(name, suffix, &cap.to_string());
                format!("min({}, {cap})", values::name(index))
            }
        }
    }

    fn constant(&mut self, name: &str, suffix: &str, value: &str) -> String {
        let constant = format!("{}_{suffix}", name.to_uppercase());
        self.constants.push(format!("{constant} = {value}"));
        constant
    }

    fn main(&mut self, frame: &Frame) -> String {
        let Some(description) = frame.description() else {
            return "print(retrying(one_case))".into();
        };
        let most = self.constant("cases", "MAX", "3");
        let cases =
            format!("cases = [retrying(one_case) for _ in range(random.randint(1, {most}))]");
        let printed = match frame {
            Frame::Terminated(end) => format!("*cases, {}", literal(end)),
            _ => "len(cases), *cases".into(),
        };
        format!("{}\n{cases}\nprint({printed}, sep=\"\\n\")", comment(description.english()))
    }
}

/// Symbols from the samples stand in it, and none of them may end the line.
fn comment(text: &str) -> String {
    format!("# {}", text.replace(char::is_control, " "))
}

fn as_lines(shape: &Shape, variables: &[Vec<String>]) -> String {
    let mut lines = Vec::new();
    for (block, names) in shape.grammar.blocks.iter().zip(variables) {
        let is_packed = matches!(block, Block::Table { is_packed: true, .. });
        let join = if is_packed { "packed" } else { "spaced" };
        lines.push(match block {
            Block::Line { .. } => format!("spaced([{}])", names.join(", ")),
            _ if block.is_list() => format!("{join}({})", names[0]),
            _ => format!("*({join}(row) for row in {})", names[0]),
        });
    }
    format!("return \"\\n\".join([{}])", lines.join(", "))
}

fn as_arguments(shape: &Shape, variables: &[Vec<String>]) -> String {
    let Frame::Call(arguments) = &shape.grammar.frame else { return String::new() };
    let mut next_block = 0;
    let mut values = Vec::new();
    for argument in arguments {
        next_block += argument.blocks(0).len();
        let variable = &variables[next_block - 1][0];
        values.push(match argument.kind {
            Kind::Board => {
                format!("json.dumps([packed(row) for row in {variable}], ensure_ascii=False)")
            }
            _ if argument.is_text => format!("json.dumps({variable}, ensure_ascii=False)"),
            _ => format!("unquoted({variable})"),
        });
    }
    format!("return \", \".join([{}])", values.join(", "))
}
