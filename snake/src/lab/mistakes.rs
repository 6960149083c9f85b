//! Wrong solutions, each a slip away from a right one.

use std::collections::VecDeque;

use grid_common::{Dir, Grid, Pos};
use lab_kit::{phrase, Mistake};

use super::{Case, Turn, START};

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    TailFirst,
    /// The same, but not in a second in which it eats. That tells only beside another slip.
    TailFirstUnlessFed,
    AppleStays,
    TurnsEarly,
    TurnsLate,
    SwapsTurns,
    AlwaysTurns(Turn),
    StartsDown,
    SwapsAxes,
    ApplesFromZero,
    TimesAsDurations,
    /// Gives up this many seconds after the last turn.
    StopsWithTurns(i32),
    PassesThroughItself,
    StartUnmarked,
    LastSecondAlive,
}

pub(super) fn all() -> Vec<Mistake<Case>> {
    let tail_first = phrase!("moves the tail before the head", "머리보다 꼬리를 먼저 옮깁니다");
    let one_way = phrase!("turns the same way for L and D", "L과 D에서 같은 쪽으로 회전합니다");
    [
        (Slip::TailFirst, tail_first.clone()),
        (Slip::TailFirstUnlessFed, tail_first),
        (
            Slip::AppleStays,
            phrase!("leaves an eaten apple in place", "먹은 사과를 없애지 않습니다"),
        ),
        (Slip::TurnsEarly, phrase!("turns one second early", "1초 일찍 회전합니다")),
        (Slip::TurnsLate, phrase!("turns one second late", "1초 늦게 회전합니다")),
        (Slip::SwapsTurns, phrase!("swaps L and D", "L과 D의 방향이 뒤바뀌었습니다")),
        (Slip::AlwaysTurns(Turn::Left), one_way.clone()),
        (Slip::AlwaysTurns(Turn::Right), one_way),
        (
            Slip::StartsDown,
            phrase!(
                "starts heading down, or moves with rows and columns swapped",
                "아래쪽으로 출발하거나, 행과 열을 바꿔서 움직입니다"
            ),
        ),
        (
            Slip::SwapsAxes,
            phrase!("swaps the row and column of an apple", "사과의 행과 열이 뒤바뀌었습니다"),
        ),
        (
            Slip::ApplesFromZero,
            phrase!("counts an apple's row and column from 0", "사과의 행과 열을 0부터 셉니다"),
        ),
        (
            Slip::TimesAsDurations,
            phrase!(
                "takes X for the time since the turn before",
                "X를 직전 회전부터의 시간으로 봅니다"
            ),
        ),
        (
            Slip::StopsWithTurns(0),
            phrase!("stops when the turns run out", "회전 정보가 끝나면 멈춥니다"),
        ),
        (
            Slip::StopsWithTurns(1),
            phrase!("stops when the turns run out", "회전 정보가 끝나면 멈춥니다"),
        ),
        (
            Slip::PassesThroughItself,
            phrase!(
                "lets the snake pass through its own body, or never lets it grow",
                "뱀이 자기 몸을 통과하거나, 몸이 전혀 늘어나지 않습니다"
            ),
        ),
        (
            Slip::StartUnmarked,
            phrase!("never marks the start cell as body", "시작 칸을 몸으로 표시하지 않습니다"),
        ),
        (
            Slip::LastSecondAlive,
            phrase!(
                "prints the last second that the snake survived",
                "뱀이 살아 있던 마지막 초를 출력합니다"
            ),
        ),
    ]
    .map(|(slip, description)| Mistake::of_slip(description, slip, play))
    .into()
}

fn play(case: &Case, slips: &[Slip]) -> i32 {
    let has = |slip| slips.contains(&slip);
    let Case { mut apples, turns, .. } = slips.iter().copied().fold(case.clone(), misread);
    let mut turns = VecDeque::from(turns);
    let mut body = VecDeque::from([START]);
    let mut marked = Grid::filled(case.size + 2, case.size + 2, false);
    marked[START] = !has(Slip::StartUnmarked);
    let mut heading = if has(Slip::StartsDown) { Dir::Down } else { Dir::Right };
    let mut second = 0;
    loop {
        if let Some(&(_, turn)) = turns.front().filter(|&&(after, _)| after == second) {
            heading = turn.apply(heading);
            if has(Slip::SwapsTurns) {
                heading = heading.reverse();
            }
            turns.pop_front();
        }
        for slip in slips {
            match slip {
                Slip::StopsWithTurns(extra) if turns.is_empty() => return second + extra,
                _ => {}
            }
        }

        second += 1;
        let next = body[0].step(heading);
        let has_moved_its_tail =
            has(Slip::TailFirst) || has(Slip::TailFirstUnlessFed) && !apples.contains(&next);
        let follows_its_tail = has_moved_its_tail && body.back() == Some(&next);
        let is_solid = marked[next] && !follows_its_tail && !has(Slip::PassesThroughItself);
        if !case.contains(next) || is_solid {
            return second - i32::from(has(Slip::LastSecondAlive));
        }
        body.push_front(next);
        marked[next] = true;
        match apples.iter().position(|&apple| apple == next) {
            Some(_) if has(Slip::AppleStays) => {}
            Some(index) => _ = apples.swap_remove(index),
            None => {
                if let Some(tail) = body.pop_back() {
                    // Growing onto its own tail has put that cell into the body twice.
                    let is_doubled = has(Slip::TailFirst) && body.contains(&tail);
                    marked[tail] = follows_its_tail || is_doubled;
                }
            }
        }
    }
}

/// Many slips amount to playing a different input correctly.
fn misread(mut case: Case, slip: Slip) -> Case {
    for apple in &mut case.apples {
        match slip {
            Slip::SwapsAxes => *apple = Pos::new(apple.col, apple.row),
            Slip::ApplesFromZero => *apple = Pos::new(apple.row + 1, apple.col + 1),
            _ => {}
        }
    }
    let mut before = 0;
    for (second, turn) in &mut case.turns {
        if let Slip::AlwaysTurns(only) = slip {
            *turn = only;
        }
        *second += match slip {
            Slip::TurnsEarly => -1,
            Slip::TurnsLate => 1,
            Slip::TimesAsDurations => before,
            _ => 0,
        };
        before = *second;
    }
    case
}
