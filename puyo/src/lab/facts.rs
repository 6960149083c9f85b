//! What happens in a game, as clues to what a program gets wrong.

use grid_common::{Dir, Grid, Pos};
use itertools::{iproduct, Itertools};
use lab_kit::clue::{at_edges, holding, of_fall};

use super::reference::{colour_name, flood, groups, popping, Group};
use super::{EMPTY, ROWS};

pub(super) fn of(start: &Grid<u8>) -> Vec<String> {
    let puyos = start.positions().filter(|&pos| start[pos] != EMPTY).collect_vec();
    let (mut field, mut facts) = (start.clone(), at_edges("a puyo lies in", start, &puyos));
    for chain in 1.. {
        let has_group_of = |size: usize| groups(&field).iter().any(|g| g.cells.len() == size);
        facts.extend(holding([(has_group_of(3), "a group of three stays")]));
        facts.extend(holding([(
            touches_diagonally(&field),
            "two groups of one colour touch diagonally",
        )]));
        let popping = popping(&field);
        if popping.is_empty() {
            facts.extend(holding([(has_group_of(3), "a group of three is left at the end")]));
            break;
        }
        facts.extend(holding([
            (true, "a group pops"),
            (chain == 2, "a second chain pops"),
            (chain == 3, "a third chain pops"),
            (popping.len() > 1, "several groups pop in one chain"),
            (
                popping.iter().all(|group| group.cells.len() == 4),
                "a chain pops only groups of exactly four",
            ),
        ]));
        facts.extend(popping.iter().flat_map(|group| of_group(&field, group)));
        let cells = popping.into_iter().flat_map(|group| group.cells).collect_vec();
        facts.extend(at_edges("a puyo pops in", &field, &cells));
        if chain > 1 {
            facts.extend(at_edges("a later chain pops a puyo in", &field, &cells));
        }
        for pos in cells {
            field[pos] = EMPTY;
        }
        facts.extend(of_fall("a puyo", &field, EMPTY));
        field.fall(EMPTY);
    }
    facts.into_iter().unique().collect()
}

fn touches_diagonally(field: &Grid<u8>) -> bool {
    let touch = |a: &Pos, b: &Pos| a.row.abs_diff(b.row) == 1 && a.col.abs_diff(b.col) == 1;
    groups(field).iter().array_combinations().any(|[a, b]| {
        a.colour == b.colour && iproduct!(&a.cells, &b.cells).any(|(a, b)| touch(a, b))
    })
}

fn of_group(field: &Grid<u8>, group: &Group) -> Vec<String> {
    // A search that lacks one direction loses part of such a group.
    let needs = |missing: Dir| {
        let others = |pos: Pos| pos.neighbours().filter(move |&next| next != pos.step(missing));
        let reached = flood(&mut field.clone(), group.cells[0], others);
        reached.is_some_and(|reached| reached.cells.len() < group.cells.len())
    };
    let steps = [(Dir::Up, "up"), (Dir::Down, "down"), (Dir::Left, "left"), (Dir::Right, "right")];
    let mut facts = holding(steps.map(|(dir, name)| {
        (needs(dir), format!("a popping group takes a step {name} to search from its first cell"))
    }));
    facts.push(format!("a {} group pops", colour_name(group.colour)));
    let is_in_one = |line: fn(&Pos) -> i32| group.cells.iter().map(line).all_equal();
    facts.extend(holding([
        (group.cells.len() > 4, "a group of five or more pops"),
        (!is_in_one(|pos| pos.row), "a popping group spans several rows"),
        (!is_in_one(|pos| pos.col), "a popping group spans several columns"),
        (
            group.cells.iter().all(|pos| pos.row == ROWS - 1),
            "a popping group lies wholly in the bottom row",
        ),
    ]));
    facts
}
