//! What holds of a list, or of records.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::format::{Expr, Row, Token};

/// Columns count from 0. An edge is the first two.
#[derive(Clone, Debug, PartialEq)]
pub enum RowRule {
    /// No two rows are the same in all these columns.
    Distinct(Vec<usize>),
    /// Nor are two edges, whichever way round they are.
    DistinctEdges,
    /// The edges join so many vertices.
    Connecting(Expr),
    /// Of the first column, strictly.
    Rising,
    Sorted,
    /// No row starts so.
    Never(Row),
}

impl RowRule {
    /// `values` are those of the single fields.
    pub fn holds(&self, rows: &[Row], values: &[Option<i64>]) -> bool {
        match self {
            Self::Distinct(_) | Self::DistinctEdges => {
                rows.iter().filter_map(|row| self.key(row)).all_unique()
            }
            Self::Connecting(vertices) => vertices.value(values) == connected_vertices(rows),
            Self::Rising => rows.is_sorted_by(|a, b| a[0] < b[0]),
            Self::Sorted => rows.is_sorted_by(|a, b| a[0] <= b[0]),
            Self::Never(start) => !rows.iter().any(|row| row.starts_with(start)),
        }
    }

    /// What must differ from row to row, if anything.
    pub(in crate::format) fn key(&self, row: &Row) -> Option<Row> {
        match self {
            Self::Distinct(columns) => Some(columns.iter().map(|&at| row[at].clone()).collect()),
            Self::DistinctEdges => Some(row[..2].iter().sorted().cloned().collect()),
            Self::Rising => Some(vec![row[0].clone()]),
            Self::Connecting(_) | Self::Sorted | Self::Never(_) => None,
        }
    }

    pub(in crate::format) fn forbids_repeats(&self) -> bool {
        matches!(self, Self::Distinct(_) | Self::DistinctEdges | Self::Rising)
    }

    pub(in crate::format) fn sorts(&self) -> bool {
        matches!(self, Self::Rising | Self::Sorted)
    }
}

/// `None` if the edges fall into several parts.
fn connected_vertices(edges: &[Row]) -> Option<i64> {
    let Some(first) = edges.first() else { return Some(1) };
    let mut neighbours: HashMap<&Token, Vec<&Token>> = HashMap::new();
    for edge in edges {
        neighbours.entry(&edge[0]).or_default().push(&edge[1]);
        neighbours.entry(&edge[1]).or_default().push(&edge[0]);
    }
    let mut reached = HashSet::from([&first[0]]);
    let mut stack = vec![&first[0]];
    while let Some(vertex) = stack.pop() {
        stack.extend(neighbours[vertex].iter().filter(|&&next| reached.insert(next)));
    }
    (reached.len() == neighbours.len()).then_some(reached.len() as i64)
}
