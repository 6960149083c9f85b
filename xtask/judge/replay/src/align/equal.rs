//! A program's marked boards beside another solution's. Only equal boards are paired.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use lab_kit::replay::Replay;
use support::say;

use super::Alignment;
use crate::differences::{self, symbol, EMPTY};
use crate::track::TrackKind;
use crate::Track;

/// So many of the other side's steps are tried for the board to show beside one that it lacks.
const MAX_AHEAD: usize = 50;

/// A board's size, and the sum of a hash of each cell. A step updates it from its changes alone,
/// where comparing 10,000 boards of 10,000 cells would take seconds.
type Fingerprint = ((usize, usize), u64);

/// With a wrong answer, the pairs end at the first board that the other side never shows.
/// `None` unless both sides choose the moments at which they show a board.
pub fn with_other(program: &Track, other: &Track, is_wrong: bool) -> Option<Alignment> {
    if program.kind != TrackKind::Printed || other.kind == TrackKind::Watched {
        return None;
    }
    let mut theirs: HashMap<Fingerprint, Vec<usize>> = HashMap::new();
    for (step, board) in boards(&other.replay) {
        theirs.entry(board).or_default().push(step);
    }
    let can_lack_a_board = other.is_whole && other.crash.is_none() && !theirs.is_empty();

    let mut alignment = Alignment::default();
    let mut partner = 0;
    for (step, board) in boards(&program.replay) {
        if let Some(steps) = theirs.get(&board) {
            partner = steps.iter().copied().find(|&later| later >= partner).unwrap_or(steps[0]);
            alignment.pair(step, partner);
        } else if is_wrong && can_lack_a_board {
            let claim = say::never_shows(&other.name, step);
            alignment.depart(step, most_alike(program, step, other, partner), claim);
            break;
        }
    }
    Some(alignment)
}

/// The other side's step, from `first` on, that differs from the program's `step` in fewest cells.
fn most_alike(program: &Track, step: usize, other: &Track, first: usize) -> usize {
    let own = program.cursor_at(step);
    let mut theirs = other.cursor_at(first);
    let distances = (first..=other.last_step()).take(MAX_AHEAD).filter_map(|candidate| {
        theirs.seek(candidate);
        Some((differences::between(&own, &theirs)?.len(), candidate))
    });
    distances.min().map_or(first, |(_, candidate)| candidate)
}

/// Each step that has a board, with that board's fingerprint.
fn boards(replay: &Replay) -> Vec<(usize, Fingerprint)> {
    let mut hashes = vec![0; replay.rows * replay.cols];
    let mut sum: u64 = 0;
    let mut boards = Vec::new();
    for (index, step) in replay.steps.iter().enumerate() {
        for &(cell, sprite) in &step.changes {
            let hash = hash_of(replay, cell, sprite);
            sum = sum.wrapping_sub(hashes[cell]).wrapping_add(hash);
            hashes[cell] = hash;
        }
        if step.size.0 > 0 {
            boards.push((index, (step.size, sum)));
        }
    }
    boards
}

/// An empty cell counts for nothing, since a replay starts with sprite 0 in every cell.
fn hash_of(replay: &Replay, cell: usize, sprite: u32) -> u64 {
    let symbol = symbol(&replay.sprites[sprite as usize]);
    if sprite == 0 || symbol == EMPTY {
        return 0;
    }
    let mut hasher = DefaultHasher::new();
    (cell / replay.cols, cell % replay.cols, symbol).hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::printout::Printout;
    use crate::{Side, Steps};

    /// Boards are parted by spaces, and their rows by `/`.
    fn track(boards: &str) -> Track {
        let steps = boards.split(' ').map(|board| format!("#step\n{}\n", board.replace('/', "\n")));
        let printed: String = steps.collect();
        let steps = Steps::printed(Printout::read(&printed, false), &say::nothing());
        let name = say::verbatim("blog.py");
        Side { name, source: String::new(), steps, answer: String::new(), crash: None }.into_track()
    }

    fn aligned(own: &str, theirs: &str, is_wrong: bool) -> (Vec<usize>, Option<usize>) {
        let alignment = with_other(&track(own), &track(theirs), is_wrong).unwrap();
        (alignment.partners, alignment.departure.map(|departure| departure.step))
    }

    const THEIRS: &str = "AB/CD .B/CD ../CD ../.D ../..";

    #[test]
    fn a_wrong_answer_opens_at_the_first_board_that_the_other_side_never_shows() {
        assert_eq!(aligned("AB/CD ../CD ../.X ../..", THEIRS, true), (vec![0, 2, 3], Some(2)));
    }

    #[test]
    fn a_right_answer_or_a_board_that_is_left_out_gets_no_claim() {
        assert_eq!(aligned("AB/CD ../.X ../..", THEIRS, false), (vec![0, 0, 4], None));
        assert_eq!(aligned("AB/CD ../.D", THEIRS, true), (vec![0, 3], None));
    }

    #[test]
    fn a_turned_or_padded_board_is_another_board() {
        for own in ["AC/BD", "CD/AB", "AB./CD."] {
            assert_eq!(aligned(own, THEIRS, true).1, Some(0), "{own}");
        }
    }

    #[test]
    fn a_side_with_steps_left_out_may_have_any_board() {
        let cut_short = Track { is_whole: false, ..track(THEIRS) };
        assert!(with_other(&track("XX/XX"), &cut_short, true).unwrap().departure.is_none());
    }
}
