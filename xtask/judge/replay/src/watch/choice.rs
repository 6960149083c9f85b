//! Choosing what to show by what has happened.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Change, Log, Shape};

const MAX_ARRAYS: usize = 3;

impl Log {
    /// Keeps the arrays that are stored to most, and those with a quarter as many stores.
    pub fn keep_the_busiest(&mut self) {
        let counts = self.shown().map(|(number, _)| (self.stores_to(number), number));
        let mut busiest =
            counts.sorted_by_key(|&(stores, _)| Reverse(stores)).take(MAX_ARRAYS).collect_vec();
        let most = busiest.first().map_or(0, |&(stores, _)| stores);
        busiest.retain(|&(stores, _)| stores > 0 && 4 * stores >= most);
        self.retain(|change| busiest.iter().any(|&(_, number)| number == change.variable));
    }

    /// Chooses the one array that is drawn throughout. Of those that are stored to, it is the first
    /// in `names`, or else the one with most values, since distances tell more than visited marks.
    pub fn feature(&mut self, names: &[String]) {
        let has_only_rows = self.shown().all(|(_, variable)| variable.shape == Shape::Row);
        let shape = if has_only_rows { Shape::Row } else { Shape::Board };
        let arrays = self.shown().filter(|(_, variable)| variable.shape == shape);
        let best = arrays.min_by_key(|&(number, variable)| {
            let place = names.iter().position(|name| *name == variable.name);
            let runs = self.changes_of(number).flat_map(|change| &change.runs);
            (self.stores_to(number) == 0, place, Reverse(runs.unique_by(|run| &run.value).count()))
        });
        self.featured = best.map(|(number, _)| number);
    }

    /// Making an array, filling it and reading into it do not count, nor does collecting items in it.
    fn stores_to(&self, number: usize) -> usize {
        let is_emptied = |change: &Change| change.runs.iter().any(|run| run.value.is_empty());
        let keeps_its_cells = !self.changes_of(number).skip(1).any(is_emptied);
        let is_in_place = |change: &Change| keeps_its_cells && !change.prepares();
        self.changes_of(number).filter(|change| change.is_stored || is_in_place(change)).count()
    }
}
