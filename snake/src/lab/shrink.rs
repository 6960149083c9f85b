//! Shorter games to try in place of one that a program gets wrong.

use std::ops::Range;

use grid_common::Pos;
use itertools::{chain, iproduct, Itertools};
use lab_kit::shrink::{fewer, stretches};
use lab_kit::Film;

use super::{play, route, Case, Turn, START};

pub(super) fn candidates(case: &Case) -> impl Iterator<Item = Case> + '_ {
    let cuts = || stretches(case.size as usize).map(|cut| cut.start as i32 + 1..cut.end as i32 + 1);
    let narrower =
        cuts().flat_map(|cut| [(cut.clone(), cut.clone()), (cut.clone(), 0..0), (0..0, cut)]);
    chain!(
        [without_late_turns(case)],
        fewer(&case.turns).map(|turns| Case { turns, ..case.clone() }),
        fewer(&case.apples).map(|apples| Case { apples, ..case.clone() }),
        cuts()
            .filter(|cut| cut.end > case.size)
            .map(|cut| Case { size: cut.start - 1, ..case.clone() }),
        shortcuts(case),
        narrower
            .filter_map(|(rows, cols)| squeezed(case, &rows, &cols))
            .flat_map(|game| with_apples_moved(case, game)),
        earlier_turns(case),
    )
    .map(|mut case| {
        let size = case.size;
        case.apples.retain(|&pos| pos != START && pos.row.max(pos.col) <= size);
        case.apples = case.apples.into_iter().sorted().dedup().collect();
        case
    })
    // The solver allows a game with no turns, but the statement does not.
    .filter(|case| !case.turns.is_empty())
}

/// Drops the turns that the snake does not live to make. If that is all of them, the one that the
/// statement asks for comes in the last second.
pub(super) fn without_late_turns(case: &Case) -> Case {
    let end = play(case, &mut Film::off()).second;
    let made = case.turns.iter().copied().filter(|&(second, _)| second < end).collect_vec();
    Case { turns: if made.is_empty() { vec![(end, Turn::Right)] } else { made }, ..case.clone() }
}

/// `game` with its apples as they are, and with as many as `old` had, or a few less, laid along
/// the start of its route. A snake that is as long in time is often all that a fault needs.
fn with_apples_moved(old: &Case, game: Case) -> Vec<Case> {
    let cells = route::cells(&game).into_iter().take(400).unique().skip(1).collect_vec();
    let counts = [0, 1, 2].into_iter().filter_map(|less| old.apples.len().checked_sub(less));
    let moved = counts
        .filter(|&count| count > 0)
        .map(|count| Case { apples: cells.iter().copied().take(count).collect(), ..game.clone() });
    chain!([game.clone()], moved).collect()
}

/// Leaves out a stretch of turns together with the time that they took.
fn shortcuts(case: &Case) -> impl Iterator<Item = Case> + '_ {
    stretches(case.turns.len()).flat_map(|cut| {
        let time_at = |index: usize| index.checked_sub(1).map_or(0, |index| case.turns[index].0);
        let saved = time_at(cut.end) - time_at(cut.start);
        let later = case.turns[cut.end..].iter().map(|&(second, turn)| (second - saved, turn));
        let turns = case.turns[..cut.start].iter().copied().chain(later).collect_vec();
        // Mirrored, a loop that curls left fits against the top wall.
        let all_right = turns.iter().map(|&(second, _)| (second, Turn::Right)).collect();
        [turns, all_right]
            .into_iter()
            .dedup()
            .flat_map(|turns| with_apples_moved(case, Case { turns, ..case.clone() }))
    })
}

/// The same route on a board from which some rows and columns have been taken out.
fn squeezed(case: &Case, rows: &Range<i32>, cols: &Range<i32>) -> Option<Case> {
    let squeeze = |index: i32, cut: &Range<i32>| {
        (index - (index + 1 - cut.start).clamp(0, cut.len() as i32)).max(1)
    };
    let moved = |pos: &Pos| Pos::new(squeeze(pos.row, rows), squeeze(pos.col, cols));
    Some(Case {
        size: case.size - rows.len().min(cols.len()) as i32,
        apples: case.apples.iter().map(moved).collect(),
        turns: route::turns(&route::cells(case).iter().map(moved).dedup().collect_vec())?,
    })
}

/// Shortens one leg by a second, alone or with the leg that comes back opposite it.
fn earlier_turns(case: &Case) -> impl Iterator<Item = Case> + '_ {
    iproduct!(0..case.turns.len(), [2, usize::MAX]).flat_map(|(leg, gap)| {
        let saved =
            |index: usize| i32::from(index >= leg) + i32::from(index >= leg.saturating_add(gap));
        let turns = case
            .turns
            .iter()
            .enumerate()
            .map(|(index, &(second, turn))| (second - saved(index), turn));
        with_apples_moved(case, Case { turns: turns.collect(), ..case.clone() })
    })
}
