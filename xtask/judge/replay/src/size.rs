//! The sizes that a program's board is likely to have, going by its input.

use itertools::Itertools;

/// A larger board stays text.
pub(crate) const MAX_SIDE: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl From<(usize, usize)> for Size {
    fn from((rows, cols): (usize, usize)) -> Self {
        Self { rows, cols }
    }
}

/// The likeliest first. Each may also be transposed, or have a margin.
pub fn likely_sizes(input: &str, reference: Option<Size>) -> Vec<Size> {
    let mut plain = Vec::from_iter(reference);
    plain.extend(board_in(input));
    let first_line = input.lines().next().unwrap_or("");
    let numbers: Vec<usize> = first_line.split([' ', ',']).flat_map(str::parse).take(2).collect();
    if let [rows, cols] = numbers[..] {
        plain.push(Size { rows, cols });
    }
    plain.extend(numbers.first().map(|&side| Size { rows: side, cols: side }));
    plain.retain(|size| size.rows.min(size.cols) > 0 && size.rows.max(size.cols) <= MAX_SIDE);

    let transposed =
        plain.iter().map(|size| Size { rows: size.cols, cols: size.rows }).collect_vec();
    let mut sizes = Vec::new();
    for margin in [0, 2, 1] {
        let all = plain.iter().chain(&transposed);
        sizes.extend(all.map(|size| Size { rows: size.rows + margin, cols: size.cols + margin }));
    }
    sizes.into_iter().unique().collect()
}

/// The largest block of equally wide lines, unless it is so narrow that it is a list of records.
fn board_in(input: &str) -> Option<Size> {
    let width = |line: &str| match line.split_whitespace().count() {
        1 => line.trim().chars().count(),
        words => words,
    };
    let blocks = input.lines().map(width).dedup_with_count().map(Size::from);
    blocks.filter(|size| size.rows > 1 && size.cols > 3).max_by_key(|size| size.rows * size.cols)
}
