//! The bounds of the values that a case has one of.

use itertools::Itertools;

use crate::format::{Expr, FieldId, Format, Frame, Layout, Reading, RowRule, Token};
use crate::guess::values::{integer, Bounds, Seen, Values};

/// Sizes start here, unless a sample is smaller. Few statements ask for more.
const SMALLEST_SIZE: i64 = 3;
const LARGEST_LIST: i64 = 8;
const LARGEST_GRID: i64 = 6;

struct Single<'a> {
    format: &'a Format,
    readings: &'a [Reading],
    field: FieldId,
    /// Its value in each of the readings.
    tokens: Vec<Token>,
    earlier: &'a [FieldId],
    /// Another value comes before it on its line.
    is_later_on_its_line: bool,
}

/// `leaders` bound the columns of records, as the number of vertices does, and so count as sizes.
pub fn infer(
    format: &mut Format,
    readings: &[Reading],
    texts: &[FieldId],
    leaders: &[FieldId],
) -> Option<()> {
    let all = format.singles();
    let mut count = 0;
    for (index, block) in format.blocks.clone().iter().enumerate() {
        let line = match &block.layout {
            Layout::Line(fields) => fields,
            _ => &block.unwritten,
        };
        for (column, &field) in line.iter().enumerate() {
            let tokens = readings.iter().map(|reading| match block.layout {
                Layout::Line(_) => reading.tables[index][0][column].clone(),
                _ => Token::Number(reading.value(field).unwrap_or(0)),
            });
            let single = Single {
                format,
                readings,
                field,
                tokens: tokens.collect(),
                earlier: &all[..count],
                is_later_on_its_line: column > 0,
            };
            single.values(texts.contains(&field), leaders.contains(&field))?.apply(format, field);
            count += 1;
        }
    }
    Some(())
}

impl Single<'_> {
    fn values(&self, is_text: bool, is_leader: bool) -> Option<Values> {
        let seen =
            self.tokens.iter().zip(self.readings).map(|(token, reading)| Seen { token, reading });
        let mut values = Values::of(&seen.collect_vec(), self.earlier, is_text)?;
        let Values::Integer(bounds) = &mut values else { return Some(values) };

        if is_leader || self.sizes_a_block(self.field) {
            *bounds = self.bounds_as_a_size()?;
        } else if self.is_later_on_its_line && matches!(bounds.high, Expr::Guess(_)) {
            if let Some(floor) = self.latest_before(|own, other| own >= other && other >= 0) {
                bounds.low = Expr::Field(floor);
            }
        }
        Some(values)
    }

    fn bounds_as_a_size(&self) -> Option<Bounds> {
        // On stdin, the layout has such a count already.
        if let (Frame::Arguments, Some(vertices)) = (&self.format.frame, self.vertices_of_a_tree())
        {
            let edges = Expr::offset(vertices, -1);
            return Some(Bounds { low: edges.clone(), high: edges, cap: None });
        }
        // A list's own length is most likely the number that a function is given with it.
        if let (Frame::Arguments, Some(twin)) = (&self.format.frame, self.twin()) {
            return Some(Bounds { low: Expr::Field(twin), high: Expr::Field(twin), cap: None });
        }
        let (least, most) = self.tokens.iter().filter_map(integer).minmax().into_option()?;
        if least == most && self.readings.len() >= 4 {
            return Some(Bounds::between(least, most));
        }
        let is_of_grid =
            self.format.sized_by(self.field).any(|layout| matches!(layout, Layout::Board(_)));
        let largest = if is_of_grid { LARGEST_GRID } else { LARGEST_LIST };
        let mut bounds = Bounds::between(least.min(SMALLEST_SIZE), largest);
        if !is_of_grid && self.readings.len() > 1 {
            if let Some(ceiling) = self.latest_before(|own, other| own <= other) {
                bounds.high = Expr::Field(ceiling);
                // An amount, such as a budget, would let it grow as large.
                bounds.cap = (!self.sizes_a_block(ceiling)).then_some(largest);
            }
        }
        Some(bounds)
    }

    /// If this counts edges that are just enough to connect the vertices, in every sample.
    fn vertices_of_a_tree(&self) -> Option<FieldId> {
        let Layout::Rows(rows) = self.format.sized_by(self.field).next()? else { return None };
        rows.rules.iter().find_map(|rule| match *rule {
            RowRule::Connecting(Expr::Field(vertices)) if self.earlier.contains(&vertices) => {
                self.always(vertices, |edges, vertices| edges + 1 == vertices).then_some(vertices)
            }
            _ => None,
        })
    }

    fn sizes_a_block(&self, field: FieldId) -> bool {
        self.format.sized_by(field).next().is_some()
    }

    /// The latest single value before this one of which `holds` is true in every sample.
    fn latest_before(&self, holds: fn(i64, i64) -> bool) -> Option<FieldId> {
        self.earlier.iter().copied().rfind(|&other| self.always(other, holds))
    }

    fn always(&self, other: FieldId, holds: fn(i64, i64) -> bool) -> bool {
        let mut pairs =
            self.readings.iter().map(|reading| reading.value(self.field).zip(reading.value(other)));
        pairs.all(|pair| pair.is_some_and(|(own, other)| holds(own, other)))
    }

    /// An earlier value that is the same in every sample. One that nothing else copies comes first.
    fn twin(&self) -> Option<FieldId> {
        let twins =
            self.earlier.iter().filter(|&&other| self.always(other, |own, other| own == other));
        let (taken, given): (Vec<FieldId>, Vec<FieldId>) =
            twins.partition(|&&other| self.sizes_a_block(other));
        if let Some(&twin) = given.get(taken.len()).or(given.last()) {
            return Some(twin);
        }
        // One square board does not show that all are.
        if self.is_later_on_its_line && self.readings.len() == 1 {
            return None;
        }
        taken.last().copied()
    }
}
