//! Wrong solutions, each a slip away from a right one.

use grid_common::{Dir, Grid, Pos};
use itertools::iproduct;
use lab_kit::{drop_one_cell, phrase, Mistake, Phrase};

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
    let top = phrase!("skips the top row (row 0)", "맨 윗줄(0행)을 빠뜨립니다");
    let left = phrase!("skips the left column (column 0)", "맨 왼쪽 열(0열)을 빠뜨립니다");
    let both = phrase!("skips row 0 and column 0", "0행과 0열을 빠뜨립니다");
    let slips = [
        (
            Slip::CountsGroups,
            phrase!("counts groups instead of steps", "연쇄가 아니라 터진 그룹의 수를 셉니다"),
        ),
        (
            Slip::FallsMidScan,
            phrase!(
                "lets puyos fall between two groups of one step",
                "한 연쇄의 그룹을 다 터뜨리기 전에 뿌요를 떨어뜨립니다"
            ),
        ),
        (
            Slip::OneGroupPerStep,
            phrase!("pops only one group in a step", "한 연쇄에 그룹을 하나만 터뜨립니다"),
        ),
        (
            Slip::ShortFallFromBelow,
            phrase!("lets puyos fall only one cell", "뿌요를 한 칸만 떨어뜨립니다"),
        ),
        (
            Slip::ShortFallFromAbove,
            phrase!(
                "makes one pass of swaps from the top, so that puyos are left hanging",
                "위에서부터 한 번만 자리를 바꿔서 뿌요가 공중에 남습니다"
            ),
        ),
        (
            Slip::ThreePop,
            phrase!(
                "pops groups of three, perhaps by counting the start cell twice",
                "3개짜리 그룹도 터뜨립니다. 시작 칸을 두 번 세었을 수 있습니다"
            ),
        ),
        (Slip::FivePop, phrase!("needs five puyos to pop a group", "5개가 모여야 터뜨립니다")),
        (
            Slip::Diagonals,
            phrase!("joins puyos diagonally", "대각선의 뿌요도 이어진 것으로 봅니다"),
        ),
        (
            Slip::KeepsAllMarks,
            phrase!(
                "keeps its visited marks after a fall, or stops after one chain",
                "떨어뜨린 뒤 방문 표시를 초기화하지 않거나, 1연쇄만 하고 멈춥니다"
            ),
        ),
        (
            Slip::KeepsPoppedMarks,
            phrase!(
                "keeps the visited marks of popped cells after a fall",
                "터진 칸의 방문 표시를 떨어뜨린 뒤에도 남겨 둡니다"
            ),
        ),
        (Slip::Ignores(Pos::new(1, 0)), top.clone()),
        (Slip::Ignores(Pos::new(0, 1)), left.clone()),
        (Slip::Ignores(Pos::new(1, 1)), both.clone()),
        (Slip::NeverEnters(Pos::new(1, 0)), top),
        (Slip::NeverEnters(Pos::new(0, 1)), left),
        (Slip::NeverEnters(Pos::new(1, 1)), both),
    ];
    let mistake = |(slip, description)| {
        Mistake::of_slip(description, slip, play).with_many_causes(slip == Slip::KeepsAllMarks)
    };
    slips.into_iter().chain(missteps()).map(mistake).collect()
}

/// One mistyped number in the table of directions loses a step, doubles it or slants it.
fn missteps() -> impl Iterator<Item = (Slip, Phrase)> {
    let ways = [
        (
            Dir::Up,
            phrase!(
                "has a wrong or missing upward step in its search",
                "탐색에서 위쪽 방향이 틀렸거나 빠졌습니다"
            ),
        ),
        (
            Dir::Down,
            phrase!(
                "has a wrong or missing downward step in its search",
                "탐색에서 아래쪽 방향이 틀렸거나 빠졌습니다"
            ),
        ),
        (
            Dir::Left,
            phrase!(
                "has a wrong or missing leftward step in its search",
                "탐색에서 왼쪽 방향이 틀렸거나 빠졌습니다"
            ),
        ),
        (
            Dir::Right,
            phrase!(
                "has a wrong or missing rightward step in its search",
                "탐색에서 오른쪽 방향이 틀렸거나 빠졌습니다"
            ),
        ),
    ];
    iproduct!(ways, [(0, 0), (2, 0), (1, -1), (1, 1)]).map(
        |((way, description), (ahead, aside))| (Slip::Missteps { way, ahead, aside }, description),
    )
}

fn play(case: &Case, slips: &[Slip]) -> usize {
    let has = |slip| slips.contains(&slip);
    let mut field = case.0.clone();
    let mut count = 0;
    let mut marked = Vec::new();
    loop {
        match pop_groups(&mut field, &mut marked, slips) {
            0 => return count,
            groups if has(Slip::CountsGroups) => count += groups,
            _ => count += 1,
        }
        fall(&mut field, slips);
    }
}

fn fall(field: &mut Grid<u8>, slips: &[Slip]) {
    if slips.contains(&Slip::ShortFallFromBelow) {
        drop_one_cell(field.positions().rev(), field, EMPTY);
    } else if slips.contains(&Slip::ShortFallFromAbove) {
        drop_one_cell(field.positions(), field, EMPTY);
    } else {
        field.fall(EMPTY);
    }
}

/// `marked` are the cells that still count as visited.
fn pop_groups(field: &mut Grid<u8>, marked: &mut Vec<Pos>, slips: &[Slip]) -> usize {
    let has = |slip| slips.contains(&slip);
    let least = 4 + usize::from(has(Slip::FivePop)) - usize::from(has(Slip::ThreePop));
    let mut unseen = field.clone();
    for &pos in marked.iter() {
        unseen[pos] = EMPTY;
    }
    if has(Slip::KeepsAllMarks) {
        marked.extend(field.positions().filter(|&pos| field[pos] != EMPTY));
    }
    let mut popped = 0;
    for start in field.positions() {
        let ignores_it =
            |slip: &Slip| matches!(slip, Slip::Ignores(first) if !is_within(start, *first));
        if slips.iter().any(ignores_it) {
            continue;
        }
        let group = flood(&mut unseen, start, |pos| neighbours(pos, slips));
        let Some(group) = group.filter(|group| group.cells.len() >= least) else { continue };
        for &pos in &group.cells {
            field[pos] = EMPTY;
        }
        popped += 1;
        if has(Slip::KeepsPoppedMarks) {
            marked.extend(group.cells);
        }
        if has(Slip::OneGroupPerStep) {
            break;
        }
        if has(Slip::FallsMidScan) {
            fall(field, slips);
            unseen = field.clone();
        }
    }
    popped
}

fn neighbours(pos: Pos, slips: &[Slip]) -> Vec<Pos> {
    let mut cells = Vec::from(Dir::ALL.map(|dir| pos.step(dir)));
    if slips.contains(&Slip::Diagonals) {
        cells.extend(Dir::ALL.map(|dir| pos.step(dir).step(dir.turn_right())));
    }
    for &slip in slips {
        if let Slip::Missteps { way, ahead, aside } = slip {
            cells.retain(|&next| next != pos.step(way));
            cells.push(pos.go(way, ahead).go(way.turn_right(), aside));
        }
    }
    for &slip in slips {
        if let Slip::Ignores(first) | Slip::NeverEnters(first) = slip {
            cells.retain(|&next| is_within(next, first));
        }
    }
    cells
}

fn is_within(pos: Pos, first: Pos) -> bool {
    pos.row >= first.row && pos.col >= first.col
}
