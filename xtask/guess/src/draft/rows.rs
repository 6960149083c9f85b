//! The Python for a list, or for records.

use itertools::Itertools;

use super::Draft;
use crate::rules::RowRule;
use crate::values::{name, Values};

impl Draft {
    pub(super) fn rows(
        &mut self,
        variable: &str,
        count: &str,
        columns: &[Values],
        rules: &[RowRule],
        is_list: bool,
    ) {
        let mut row = if is_list {
            self.draw(variable, &columns[0])
        } else {
            let mut cells = (1..)
                .zip(columns)
                .map(|(place, values)| self.draw(&format!("{variable}_{place}"), values));
            format!("[{}]", cells.join(", "))
        };
        let mut conditions = Vec::new();
        for rule in rules {
            conditions.push(match rule {
                RowRule::Less(a, b) => format!("row[{a}] < row[{b}]"),
                RowRule::NotGreater(a, b) => format!("row[{a}] <= row[{b}]"),
                RowRule::Differs(a, b) => format!("row[{a}] != row[{b}]"),
                RowRule::NeverOneOne => "row[:2] != [1, 1]".into(),
                _ => continue,
            });
        }
        if !conditions.is_empty() {
            row = format!("such_that(lambda row: {}, lambda: {row})", conditions.join(" and "));
        }
        let key = rules.iter().find_map(|rule| match rule {
            RowRule::Distinct { .. } | RowRule::Rising { .. } if is_list => Some(String::new()),
            RowRule::Distinct { columns } => Some(format!(", lambda row: row[:{columns}]")),
            RowRule::Rising { column } => Some(format!(", lambda row: row[{column}]")),
            RowRule::DistinctEdges => Some(", lambda row: sorted(row[:2])".into()),
            _ => None,
        });
        let mut rows = match key {
            Some(key) => format!("distinct({count}, lambda: {row}{key})"),
            None => format!("[{row} for _ in range({count})]"),
        };
        for rule in rules {
            if let RowRule::Connected { vertices } = rule {
                rows = format!(
                    "such_that(lambda edges: connects(edges, {}), lambda: {rows})",
                    name(*vertices)
                );
            }
        }
        self.lines.push(format!("{variable} = {rows}"));
        if rules
            .iter()
            .any(|rule| matches!(rule, RowRule::Rising { .. } | RowRule::NotFalling { .. }))
        {
            self.lines.push(format!("{variable}.sort()"));
        }
    }
}
