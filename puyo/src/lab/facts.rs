//! What happens in a game, as clues to what a program gets wrong.

use grid_common::{Dir, Grid, Pos};
use itertools::{iproduct, Itertools};
use lab_kit::observe::{edges, fall, holding};
use lab_kit::{phrase, Phrase};

use super::reference::{colour_name, flood, groups, popping, Group};
use super::{EMPTY, ROWS};

pub(super) fn of(start: &Grid<u8>) -> Vec<Phrase> {
    let puyos = start.positions().filter(|&pos| start[pos] != EMPTY).collect_vec();
    let mut field = start.clone();
    let mut facts = Vec::new();
    for edge in edges(start, &puyos) {
        facts.push(phrase!("a puyo lies in {edge}", "{edge}에 뿌요가 있음", edge));
    }
    for chain in 1.. {
        let has_group_of = |size: usize| groups(&field).iter().any(|g| g.cells.len() == size);
        facts.extend(holding([(
            has_group_of(3),
            "a group of three stays",
            "터지지 않는 3개짜리 그룹이 있음",
        )]));
        facts.extend(holding([(
            touches_diagonally(&field),
            "two groups of one colour touch diagonally",
            "같은 색의 두 그룹이 대각선으로 닿음",
        )]));
        let popping = popping(&field);
        if popping.is_empty() {
            facts.extend(holding([(
                has_group_of(3),
                "a group of three is left at the end",
                "마지막에 3개짜리 그룹이 남음",
            )]));
            break;
        }
        facts.extend(holding([
            (true, "a group pops", "그룹이 터짐"),
            (chain == 2, "a second chain pops", "2연쇄가 일어남"),
            (chain == 3, "a third chain pops", "3연쇄가 일어남"),
            (popping.len() > 1, "several groups pop in one chain", "한 연쇄에 여러 그룹이 터짐"),
            (
                popping.iter().all(|group| group.cells.len() == 4),
                "a chain pops only groups of exactly four",
                "정확히 4개짜리 그룹만 터지는 연쇄가 있음",
            ),
        ]));
        facts.extend(popping.iter().flat_map(|group| of_group(&field, group)));
        let cells = popping.into_iter().flat_map(|group| group.cells).collect_vec();
        for edge in edges(&field, &cells) {
            facts.push(phrase!("a puyo pops in {edge}", "{edge}의 뿌요가 터짐", edge));
        }
        if chain > 1 {
            for edge in edges(&field, &cells) {
                facts.push(phrase!(
                    "a later chain pops a puyo in {edge}",
                    "2연쇄 이후에 {edge}의 뿌요가 터짐",
                    edge
                ));
            }
        }
        for pos in cells {
            field[pos] = EMPTY;
        }
        facts.extend(fall(&phrase!("a puyo", "뿌요"), &field, EMPTY));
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

fn of_group(field: &Grid<u8>, group: &Group) -> Vec<Phrase> {
    // A search that lacks one direction loses part of such a group.
    let needs = |missing: Dir| {
        let others = |pos: Pos| pos.neighbours().filter(move |&next| next != pos.step(missing));
        let reached = flood(&mut field.clone(), group.cells[0], others);
        reached.is_some_and(|reached| reached.cells.len() < group.cells.len())
    };
    let ways = holding([
        (needs(Dir::Up), "up", "위쪽"),
        (needs(Dir::Down), "down", "아래쪽"),
        (needs(Dir::Left), "left", "왼쪽"),
        (needs(Dir::Right), "right", "오른쪽"),
    ]);
    let mut facts = Vec::new();
    for way in ways {
        facts.push(phrase!(
            "a popping group takes a step {way} to search from its first cell",
            "첫 칸에서 {way}으로 가야 다 찾는 그룹이 터짐",
            way
        ));
    }
    let colour = colour_name(group.colour);
    facts.push(phrase!("a {colour} group pops", "{colour} 그룹이 터짐", colour));
    let is_in_one = |line: fn(&Pos) -> i32| group.cells.iter().map(line).all_equal();
    facts.extend(holding([
        (group.cells.len() > 4, "a group of five or more pops", "5개 이상인 그룹이 터짐"),
        (
            !is_in_one(|pos| pos.row),
            "a popping group spans several rows",
            "여러 행에 걸친 그룹이 터짐",
        ),
        (
            !is_in_one(|pos| pos.col),
            "a popping group spans several columns",
            "여러 열에 걸친 그룹이 터짐",
        ),
        (
            group.cells.iter().all(|pos| pos.row == ROWS - 1),
            "a popping group lies wholly in the bottom row",
            "맨 아랫줄에만 있는 그룹이 터짐",
        ),
    ]));
    facts
}
