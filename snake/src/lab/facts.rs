//! What happens in a game, as clues to what a program gets wrong.

use std::collections::HashSet;

use grid_common::{Dir, Pos};
use itertools::Itertools;
use lab_kit::observe::holding;
use lab_kit::{phrase, Film, Phrase};

use super::shrink::without_late_turns;
use super::{play, route, Case, Ending, Obstacle, Turn, START};

pub(super) fn of(case: &Case) -> Vec<Phrase> {
    let Ending { second: end, obstacle, length, heading } = play(case, &mut Film::off());
    let route = route::cells(case);
    // Where the head was alive, and the same with the cell of a bite.
    let (lived, entered) = (&route[..end as usize], &route[..route.len().min(end as usize + 1)]);
    let eaten = case.apples.iter().filter(|apple| lived.contains(apple)).collect_vec();
    let turns = case.turns.iter().filter(|&&(second, _)| second < end).collect_vec();
    let moves: HashSet<Dir> =
        lived.iter().tuple_windows().flat_map(|(a, b)| a.towards(*b)).collect();
    let is_revisited = |cell: &Pos| entered.iter().filter(|&pos| pos == cell).count() > 1;
    let hits_wall = |dir: Dir| obstacle == Obstacle::Wall && heading == dir;
    let last = case.size;
    holding([
        (obstacle == Obstacle::Wall, "the head hits a wall", "머리가 벽에 부딪힘"),
        (hits_wall(Dir::Up), "the head hits the top wall", "머리가 위쪽 벽에 부딪힘"),
        (hits_wall(Dir::Down), "the head hits the bottom wall", "머리가 아래쪽 벽에 부딪힘"),
        (hits_wall(Dir::Left), "the head hits the left wall", "머리가 왼쪽 벽에 부딪힘"),
        (hits_wall(Dir::Right), "the head hits the right wall", "머리가 오른쪽 벽에 부딪힘"),
        (obstacle != Obstacle::Wall, "the snake bites itself", "뱀이 자기 몸에 부딪힘"),
        (obstacle == Obstacle::Tail, "the head hits the tail", "머리가 꼬리에 부딪힘"),
        (
            obstacle == Obstacle::Body,
            "the head hits the body short of the tail",
            "머리가 꼬리 아닌 몸에 부딪힘",
        ),
        (
            obstacle != Obstacle::Wall && entered.last() == Some(&START),
            "the snake bites itself on the start cell",
            "시작 칸에서 자기 몸에 부딪힘",
        ),
        (!eaten.is_empty(), "an apple is eaten", "사과를 먹음"),
        (!case.apples.is_empty(), "there is an apple", "사과가 있음"),
        (
            eaten.iter().any(|pos| pos.row == last || pos.col == last),
            "an apple is eaten in row or column N",
            "N행이나 N열의 사과를 먹음",
        ),
        (
            eaten.iter().any(|pos| is_revisited(pos)),
            "the head comes back to where an apple was",
            "사과가 있던 칸에 다시 옴",
        ),
        (
            case.apples.iter().any(|pos| pos.row == last),
            "an apple lies in row N",
            "N행에 사과가 있음",
        ),
        (
            case.apples.iter().any(|pos| pos.col == last),
            "an apple lies in column N",
            "N열에 사과가 있음",
        ),
        (is_revisited(&START), "the head comes back to the start cell", "시작 칸에 다시 옴"),
        (!entered.iter().all_unique(), "the head comes back to a cell", "지나간 칸에 다시 옴"),
        (
            !lived.iter().all_unique(),
            "the head enters a cell that the tail has left",
            "꼬리가 비운 칸에 머리가 들어감",
        ),
        (length >= 10, "the snake grows to 10 cells", "뱀의 길이가 10 이상이 됨"),
        (length >= 20, "the snake grows to 20 cells", "뱀의 길이가 20 이상이 됨"),
        (length >= 50, "the snake grows to 50 cells", "뱀의 길이가 50 이상이 됨"),
        (end > 100, "the game lasts over 100 seconds", "게임이 100초 넘게 이어짐"),
        (end > 1000, "the game lasts over 1,000 seconds", "게임이 1,000초 넘게 이어짐"),
        (!turns.is_empty(), "the snake turns", "뱀이 회전함"),
        (turns.len() > 1, "the snake turns more than once", "뱀이 두 번 이상 회전함"),
        (
            turns.iter().any(|turn| turn.1 == Turn::Left),
            "the snake turns left",
            "뱀이 왼쪽으로 회전함",
        ),
        (
            turns.iter().any(|turn| turn.1 == Turn::Right),
            "the snake turns right",
            "뱀이 오른쪽으로 회전함",
        ),
        (
            turns.iter().tuple_windows().any(|(a, b)| a.0 + 1 == b.0),
            "two turns are a second apart",
            "1초 간격으로 두 번 회전함",
        ),
        (
            turns.len() == case.turns.len(),
            "the snake outlives its last turn",
            "마지막 회전 뒤에도 살아 있음",
        ),
        (moves.contains(&Dir::Up), "the snake moves up", "뱀이 위로 움직임"),
        (moves.contains(&Dir::Down), "the snake moves down", "뱀이 아래로 움직임"),
        (moves.contains(&Dir::Left), "the snake moves left", "뱀이 왼쪽으로 움직임"),
        (lived.iter().any(|pos| pos.row == last), "the head enters row N", "머리가 N행에 들어감"),
        (
            lived.iter().any(|pos| pos.col == last),
            "the head enters column N",
            "머리가 N열에 들어감",
        ),
        (
            lived.iter().skip(1).any(|pos| pos.col == 1),
            "the head comes back to column 1",
            "머리가 1열로 돌아옴",
        ),
    ])
}

pub(super) fn changes(case: &Case) -> Vec<(Phrase, Case)> {
    let Ending { second: end, obstacle, heading, .. } = play(case, &mut Film::off());
    let lived = &route::cells(case)[..end as usize];
    let eaten = case.apples.iter().copied().filter(|apple| lived.contains(apple)).collect();
    let ends_on_far_wall = obstacle == Obstacle::Wall && matches!(heading, Dir::Down | Dir::Right);
    let size = if ends_on_far_wall { case.size } else { (case.size + 1).min(100) };
    let reversed = case.apples.iter().rev().copied().collect();
    let changes = [
        (
            phrase!("the apples that are never eaten are left out", "먹지 않는 사과 빼기"),
            Case { apples: eaten, ..case.clone() },
        ),
        (
            phrase!("the apples are listed in reverse", "사과의 순서 뒤집기"),
            Case { apples: reversed, ..case.clone() },
        ),
        (
            phrase!(
                "the turns after the end of the game are left out",
                "게임이 끝난 뒤의 회전 빼기"
            ),
            without_late_turns(case),
        ),
        (
            phrase!("the board is one cell larger", "보드를 한 칸 키우기"),
            Case { size, ..case.clone() },
        ),
    ];
    let real = changes.into_iter().filter(|(_, changed)| changed.to_string() != case.to_string());
    real.collect()
}
