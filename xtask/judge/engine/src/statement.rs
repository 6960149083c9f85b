//! What a problem's statement gives, once it has been read.

use itertools::Itertools;
use runner::value::Value;
use support::{say, Message};

use crate::case_files::{CaseFile, Input};

#[derive(Clone, Debug, Default)]
pub struct Statement {
    pub title: Option<String>,
    pub link: Option<String>,
    /// The names of the function's parameters.
    pub parameters: Vec<String>,
    pub examples: Vec<CaseFile>,
    /// The text that sets the task.
    pub prose: String,
    /// Each item of its limits, as one line.
    pub items: Vec<String>,
    /// What was left out of it, or rearranged.
    pub warnings: Vec<Message>,
}

impl Statement {
    /// Puts the arguments in the order of `names`, which are the parameters' own.
    pub fn order_by(&mut self, names: &[String]) {
        if names == self.parameters {
            return;
        }
        let columns =
            names.iter().flat_map(|name| self.parameters.iter().positions(move |own| own == name));
        let columns = columns.unique().collect_vec();
        for example in &mut self.examples {
            let values = example.stored_input().and_then(|input| Value::all_in(&input).ok());
            let values = values.unwrap_or_default();
            let ordered = columns.iter().filter_map(|&column| values.get(column)).join(", ");
            example.input = Input::Text(ordered + "\n");
        }
        self.warnings.push(say::columns_matched_by_name(names.join(", ")));
        self.parameters = names.into();
    }
}
