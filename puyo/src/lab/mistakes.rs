//! Wrong solutions, each a slip away from a right one.

use grid_common::{Dir, Grid, Pos};
use itertools::iproduct;
use lab_kit::{drop_one_cell, Mistake};

use super::reference::flood;
use super::{Case, EMPTY};

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    CountsGroups,
    FallsMidScan,
    OneGroupPerStep,
    ShortFallFromBelow,
    ShortFallFromAbove,
    ThreePop,
    FivePop,
    Diagonals,
    /// Cells stay visited: all that were searched, or only those that popped.
    KeepsAllMarks,
    KeepsPoppedMarks,
    /// Cells before this row or column take no part.
    Ignores(Pos),
    /// A search may start before this row or column, but never steps there.
    NeverEnters(Pos),
    /// The step this way goes so many cells ahead and to the right instead.
    Missteps {
        way: Dir,
        ahead: i32,
        aside: i32,
    },
}

pub(super) fn all() -> Vec<Mistake<Case>> {
    const TOP: &str = "skips the top row (row 0)";
    const LEFT: &str = "skips the left column (column 0)";
    const BOTH: &str = "skips row 0 and column 0";
    let slips = [
        (Slip::CountsGroups, "counts groups instead of steps"),
        (Slip::FallsMidScan, "lets puyos fall between two groups of one step"),
        (Slip::OneGroupPerStep, "pops only one group in a step"),
        (Slip::ShortFallFromBelow, "lets puyos fall only one cell"),
        (
            Slip::ShortFallFromAbove,
            "makes one pass of swaps from the top, so that puyos are left hanging",
        ),
        (Slip::ThreePop, "pops groups of three, perhaps by counting the start cell twice"),
        (Slip::FivePop, "needs five puyos to pop a group"),
        (Slip::Diagonals, "joins puyos diagonally"),
        (Slip::KeepsAllMarks, "keeps its visited marks after a fall, or stops after one chain"),
        (Slip::KeepsPoppedMarks, "keeps the visited marks of popped cells after a fall"),
        (Slip::Ignores(Pos::new(1, 0)), TOP),
        (Slip::Ignores(Pos::new(0, 1)), LEFT),
        (Slip::Ignores(Pos::new(1, 1)), BOTH),
        (Slip::NeverEnters(Pos::new(1, 0)), TOP),
        (Slip::NeverEnters(Pos::new(0, 1)), LEFT),
        (Slip::NeverEnters(Pos::new(1, 1)), BOTH),
    ];
    let mistake = |(slip, description)| {
        Mistake::new(description, move |case: &Case| play(&case.0, slip))
            .with_many_causes(slip == Slip::KeepsAllMarks)
    };
    slips.into_iter().chain(missteps()).map(mistake).collect()
}

/// One mistyped number in the table of directions loses a step, doubles it or slants it.
fn missteps() -> impl Iterator<Item = (Slip, &'static str)> {
    let ways = [
        (Dir::Up, "has a wrong or missing upward step in its search"),
        (Dir::Down, "has a wrong or missing downward step in its search"),
        (Dir::Left, "has a wrong or missing leftward step in its search"),
        (Dir::Right, "has a wrong or missing rightward step in its search"),
    ];
    iproduct!(ways, [(0, 0), (2, 0), (1, -1), (1, 1)]).map(
        |((way, description), (ahead, aside))| (Slip::Missteps { way, ahead, aside }, description),
    )
}

fn play(field: &Grid<u8>, slip: Slip) -> usize {
    let mut field = field.clone();
    let mut count = 0;
    let mut marked = Vec::new();
    loop {
        match pop_groups(&mut field, &mut marked, slip) {
            0 => return count,
            groups if slip == Slip::CountsGroups => count += groups,
            _ => count += 1,
        }
        match slip {
            Slip::ShortFallFromBelow => drop_one_cell(field.positions().rev(), &mut field, EMPTY),
            Slip::ShortFallFromAbove => drop_one_cell(field.positions(), &mut field, EMPTY),
            _ => _ = field.fall(EMPTY),
        }
    }
}

/// `marked` are the cells that still count as visited.
fn pop_groups(field: &mut Grid<u8>, marked: &mut Vec<Pos>, slip: Slip) -> usize {
    let least = match slip {
        Slip::ThreePop => 3,
        Slip::FivePop => 5,
        _ => 4,
    };
    let is_within = |pos: Pos, first: Pos| pos.row >= first.row && pos.col >= first.col;
    let neighbours = |pos: Pos| -> Vec<Pos> {
        let beside = Dir::ALL.iter().map(|&dir| pos.step(dir));
        match slip {
            Slip::Diagonals => {
                iproduct!(-1..=1, -1..=1).map(|(r, c)| Pos::new(pos.row + r, pos.col + c)).collect()
            }
            Slip::Ignores(first) | Slip::NeverEnters(first) => {
                beside.filter(|&pos| is_within(pos, first)).collect()
            }
            Slip::Missteps { way, ahead, aside } => {
                let instead = pos.go(way, ahead).go(way.turn_right(), aside);
                beside.map(|next| if next == pos.step(way) { instead } else { next }).collect()
            }
            _ => beside.collect(),
        }
    };

    let mut unseen = field.clone();
    for &pos in marked.iter() {
        unseen[pos] = EMPTY;
    }
    if slip == Slip::KeepsAllMarks {
        marked.extend(field.positions().filter(|&pos| field[pos] != EMPTY));
    }
    let mut popped = 0;
    for start in field.positions() {
        if matches!(slip, Slip::Ignores(first) if !is_within(start, first)) {
            continue;
        }
        let Some(group) = flood(&mut unseen, start, neighbours).filter(|g| g.cells.len() >= least)
        else {
            continue;
        };
        for &pos in &group.cells {
            field[pos] = EMPTY;
        }
        popped += 1;
        match slip {
            Slip::OneGroupPerStep => break,
            Slip::KeepsPoppedMarks => marked.extend(group.cells),
            Slip::FallsMidScan => {
                field.fall(EMPTY);
                unseen = field.clone();
            }
            _ => {}
        }
    }
    popped
}
