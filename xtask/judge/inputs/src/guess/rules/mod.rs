//! Giving a layout the kinds, bounds and rules that hold in every sample.

mod evidence;
mod grid;
mod rows;
mod singles;

use itertools::Itertools;

use self::evidence::Evidence;
use super::values::Bounds;
use crate::format::{Command, FieldId, FieldKind, Format, Frame, Layout, Reading};

const MAX_CASES: i64 = 3;

/// `texts` are the fields that a function is given as strings. `None` if a field has no values.
pub fn infer(format: &mut Format, readings: &[Reading], texts: &[FieldId]) -> Option<()> {
    let singles = format.singles();
    let mut leaders = Vec::new();
    for index in 0..format.blocks.len() {
        let mut layout = format.blocks[index].layout.clone();
        let before = Format { blocks: format.blocks[..=index].into(), ..Format::default() };
        let evidence = Evidence {
            readings,
            block: index,
            earlier: &singles[..before.singles().len()],
            is_text: layout.fields().iter().any(|field| texts.contains(field)),
        };
        match &mut layout {
            Layout::Line(_) => {}
            Layout::Rows(rows) => leaders.extend(rows::infer(format, rows, &evidence)?),
            Layout::Board(board) => grid::infer(format, board, &evidence)?,
            Layout::Ragged { length, item, are_distinct, .. } => {
                *are_distinct = evidence.rows().all(|row| row[1..].iter().all_unique());
                bound_ragged(format, *length, *item, &evidence)?;
            }
            Layout::Commands { forms, .. } => *forms = commands(format, &evidence)?,
        }
        format.blocks[index].layout = layout;
    }
    if let Frame::Counted(counter) = format.frame {
        let low = crate::format::Expr::Number(1);
        Bounds { low, ..Bounds::between(1, MAX_CASES) }.apply(format, counter);
    }
    // These come last, since it matters what a value is the bound of.
    singles::infer(format, readings, texts, &leaders)
}

fn bound_ragged(
    format: &mut Format,
    length: FieldId,
    item: FieldId,
    evidence: &Evidence,
) -> Option<()> {
    let (shortest, longest) =
        evidence.rows().map(|row| row.len() as i64 - 1).minmax().into_option()?;
    Bounds::between(shortest, longest.min(shortest + 5)).apply(format, length);
    evidence.values(|row| &row[1..])?.apply(format, item);
    Some(())
}

/// Each first word, with fields for what follows it.
fn commands(format: &mut Format, evidence: &Evidence) -> Option<Vec<Command>> {
    let mut forms = Vec::new();
    for first in evidence.rows().unique_by(|row| &row[0]) {
        let mut columns = Vec::new();
        for place in 1..first.len() {
            let values = evidence.values(|row| match row.get(place..=place) {
                Some(value) if row[0] == first[0] => value,
                _ => &[],
            })?;
            let field = format.add_field("", FieldKind::Integer);
            values.apply(format, field);
            columns.push(field);
        }
        forms.push(Command { word: first[0].clone(), columns });
    }
    Some(forms)
}
