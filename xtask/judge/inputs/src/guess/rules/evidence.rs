//! One block of every sample.

use crate::format::{FieldId, Reading, Row, Table, Token};
use crate::guess::values::{Seen, Values};

pub struct Evidence<'a> {
    pub readings: &'a [Reading],
    pub block: usize,
    /// The single values that come before its contents, and so may bound them.
    pub earlier: &'a [FieldId],
    /// Digits here are text, as in a function's string.
    pub is_text: bool,
}

impl<'a> Evidence<'a> {
    pub fn tables(&self) -> impl Iterator<Item = &'a Table> + '_ {
        self.readings.iter().map(|reading| &*reading.tables[self.block])
    }

    pub fn rows(&self) -> impl Iterator<Item = &'a Row> + '_ {
        self.tables().flatten()
    }

    /// What `pick` takes of each row.
    pub fn seen(&self, pick: impl Fn(&Row) -> &[Token]) -> Vec<Seen<'a>> {
        let mut seen = Vec::new();
        for reading in self.readings {
            for row in reading.tables[self.block].iter() {
                seen.extend(pick(row).iter().map(|token| Seen { token, reading }));
            }
        }
        seen
    }

    pub fn values(&self, pick: impl Fn(&Row) -> &[Token]) -> Option<Values> {
        Values::of(&self.seen(pick), self.earlier, self.is_text)
    }
}
