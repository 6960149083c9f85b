//! A program beside another solution: the first of that one's boards which it never shows.
//!
//! A claim needs a wrong answer, and two sides that have shown that they can match. Wherever the
//! way of printing could explain a missing board, there is none.

use std::ops::Range;

use itertools::Itertools;
use support::say;

use super::boards::{self, Board, Shown, EMPTY};
use super::notation::{self, Notation};
use super::Alignment;
use crate::track::TrackKind;
use crate::Track;

const MAX_NAMED_CELLS: usize = 6;

/// One of the program's boards through time, as the other side would draw it.
struct Interpretation<'a> {
    notation: Notation,
    own: Vec<Shown<'a>>,
    /// In order on both sides.
    matches: Vec<Match>,
}

/// An index into the program's boards, and that of the same board among the other side's.
#[derive(Clone, Copy)]
struct Match {
    own: usize,
    theirs: usize,
}

/// The boards of each side between two matches, or after the last.
struct Gap {
    own: Range<usize>,
    theirs: Range<usize>,
    rejoins: bool,
}

struct BoardMatching<'a> {
    reading: Interpretation<'a>,
    theirs: &'a [Shown<'a>],
    /// For each of `theirs`, whether it has holes that things are about to fall into.
    is_half_done: Vec<bool>,
    is_watched: bool,
    is_reference: bool,
}

/// `None` if the two have no board in common.
pub fn with_other(
    program: &mut Track,
    other: &mut Track,
    input: &str,
    is_wrong: bool,
) -> Option<Alignment> {
    let is_reference = matches!(other.kind, TrackKind::Reference);
    if is_reference && !boards::starts_as_the_input(other, input) {
        return None;
    }
    let own = boards::by_series(program);
    let theirs = boards::by_series(other);
    let pairs = own.iter().cartesian_product(&theirs);
    let readings =
        pairs.filter_map(|(own, theirs)| Some((Interpretation::best(own, theirs)?, theirs)));
    let (reading, theirs) =
        readings.max_by_key(|(reading, theirs)| (reading.matches.len(), theirs.len()))?;

    let comparison = BoardMatching {
        is_half_done: (0..theirs.len())
            .map(|index| is_reference && is_half_done(theirs, index))
            .collect(),
        is_watched: program.changes().is_some(),
        is_reference,
        reading,
        theirs,
    };
    let may_claim = is_wrong && program.is_whole && other.is_whole && comparison.can_match();
    let missed = if may_claim { comparison.first_missed() } else { None };
    let Interpretation { notation, own, matches } = &comparison.reading;
    let mut alignment = Alignment { notation: notation.description(), ..Alignment::default() };
    for found in
        matches.iter().take_while(|found| missed.is_none_or(|missed| found.theirs < missed.theirs))
    {
        alignment.pair(own[found.own].step, theirs[found.theirs].step);
    }
    let notation = *notation;
    let missed = missed.map(|missed| {
        let (own, theirs) = (&own[missed.own], &theirs[missed.theirs]);
        let cells =
            own.board.differing(&theirs.board).into_iter().map(|cell| notation.place_of(cell));
        (own.step, theirs.step, cells.sorted().collect_vec())
    });

    count_alike(program, other, notation);
    match missed {
        Some((step, partner, cells)) => {
            let claim = say::never_shows(&other.name, partner, step, names_of(&cells, program));
            program.mark(step, &cells, &other.name);
            alignment.depart(step, partner, claim);
        }
        None => {
            alignment.pair(program.last_step(), alignment.partners.last().copied().unwrap_or(0))
        }
    }
    Some(alignment)
}

/// So that a cell has the same numbers on both sides. A watched program's are its own indices.
fn count_alike(program: &mut Track, other: &mut Track, notation: Notation) {
    let Some(margin) = notation.even_margin() else { return };
    if program.changes().is_some() {
        other.replay.first_label = margin as i32;
    } else {
        program.replay.first_label = other.replay.first_label - margin as i32;
    }
}

fn names_of(cells: &[(usize, usize)], track: &Track) -> support::Message {
    let first = track.replay.first_label;
    let named = cells.iter().take(MAX_NAMED_CELLS);
    let names = named
        .map(|&(row, col)| format!("({}, {})", row as i32 + first, col as i32 + first))
        .join(", ");
    match cells.len().saturating_sub(MAX_NAMED_CELLS) {
        0 => say::verbatim(names),
        more => say::and_more(names, more),
    }
}

/// Cells were emptied to make it, and the next board only rearranges it.
fn is_half_done(boards: &[Shown], index: usize) -> bool {
    index > 0
        && boards.get(index + 1).is_some_and(|next| next.board.surplus(&boards[index].board) == 0)
}

impl<'a> Interpretation<'a> {
    /// In the notation under which the most boards match, and the plainest of those.
    fn best(own: &[Shown<'a>], theirs: &[Shown<'a>]) -> Option<Self> {
        let notations = notation::between(own.first()?.board.size, theirs.first()?.board.size);
        let readings = notations.into_iter().rev().map(|notation| Self::new(notation, own, theirs));
        // A board of one symbol says nothing of what it stands for.
        let mut readings = readings.collect_vec();
        readings.retain(|reading| {
            reading.matches.iter().any(|found| !theirs[found.theirs].board.is_blank())
        });
        let can_be_upright = readings.iter().any(|reading| !reading.notation.is_turned());
        let best = readings.into_iter().max_by_key(|reading| reading.matches.len())?;
        // On a symmetric board, a wrong turn looks like the right one in a mirror.
        (!can_be_upright || !best.notation.is_turned()).then_some(best)
    }

    fn new(notation: Notation, own: &[Shown<'a>], theirs: &[Shown<'a>]) -> Self {
        let own = notation.translate(own, theirs);
        let places = theirs.iter().map(|shown| &shown.board).zip(0..).into_group_map();
        let mut matches: Vec<Match> = Vec::new();
        for (index, shown) in own.iter().enumerate() {
            let next = matches.last().map_or(0, |last| last.theirs + 1);
            let found =
                places.get(&shown.board).and_then(|all| all.iter().find(|&&place| place >= next));
            // A board that has yet to be read may look like one that has been cleared.
            let is_read = next > 0 || !shown.board.is_blank();
            if let (Some(&theirs), true) = (found, is_read) {
                matches.push(Match { own: index, theirs });
            }
        }
        Self { notation, own, matches }
    }
}

impl BoardMatching<'_> {
    /// They share a board beyond the first, or the program plays on in the other side's symbols.
    fn can_match(&self) -> bool {
        let Interpretation { own, matches, .. } = &self.reading;
        let later = &own[matches[0].own + 1..];
        let mine = boards::symbols(&own[matches[0].own..]);
        let has_same_symbols = mine == boards::symbols(self.theirs)
            || mine.iter().chain(&[EMPTY]).sorted().dedup().eq(&boards::symbols(self.theirs));
        // Where things fall, a board that never changes cannot be a copy that is kept aside.
        let plays_on = !later.is_empty() || self.is_watched && self.is_half_done.contains(&true);
        let starts_alike = matches[0].theirs == 0 || matches[0].own == 0 || !self.is_reference;
        starts_alike
            && (matches.len() > 1
                || matches[0].theirs > 0 && self.is_reference
                || has_same_symbols && plays_on)
    }

    fn gaps(&self) -> impl Iterator<Item = Gap> + '_ {
        let end = Match { own: self.reading.own.len(), theirs: self.theirs.len() };
        self.reading.matches.iter().copied().chain([end]).tuple_windows().map(move |(from, to)| {
            Gap {
                own: from.own + 1..to.own,
                theirs: from.theirs + 1..to.theirs,
                rejoins: to.theirs < end.theirs,
            }
        })
    }

    /// The missing board, with the program's that comes nearest to it.
    fn first_missed(&self) -> Option<Match> {
        let first = self.reading.matches[0].theirs;
        if self.is_reference && (1..first).any(|index| self.is_due(index)) {
            return None;
        }
        for gap in self.gaps() {
            let Some(missed) = gap.theirs.clone().find(|&index| self.is_due(index)) else {
                continue;
            };
            let own =
                if gap.own.is_empty() { gap.own.start - 1..gap.own.start } else { gap.own.clone() };
            let nearest = own.min_by_key(|&index| {
                distance(&self.reading.own[index].board, &self.theirs[missed].board)
            })?;
            let found = Match { own: nearest, theirs: missed };
            return (self.is_watched || self.is_beyond_doubt(&gap, found)).then_some(found);
        }
        None
    }

    /// Whether the program would show that board if it got there. It may show those before a fall,
    /// those after, or both.
    fn is_due(&self, index: usize) -> bool {
        let is_after_a_fall = |index: usize| index > 0 && self.is_half_done[index - 1];
        let mut shown = self.reading.matches.iter().map(|found| found.theirs);
        let shows_holes = !self.is_watched && shown.clone().any(|index| self.is_half_done[index]);
        if self.is_half_done[index] {
            return shows_holes;
        }
        !is_after_a_fall(index)
            || !shows_holes
            || shown.any(is_after_a_fall)
            || self.shows_a_wrong_fall()
    }

    /// It goes on from a board with holes to one that only rearranges it.
    fn shows_a_wrong_fall(&self) -> bool {
        let own = &self.reading.own;
        let mut with_holes =
            self.reading.matches.iter().filter(|found| self.is_half_done[found.theirs]);
        with_holes.any(|found| {
            own.get(found.own + 1)
                .is_some_and(|next| next.board.surplus(&own[found.own].board) == 0)
        })
    }

    /// A program that prints may leave boards out, and may print inside a step.
    fn is_beyond_doubt(&self, gap: &Gap, found: Match) -> bool {
        if gap.rejoins {
            return (1..=gap.theirs.len()).contains(&gap.own.len());
        }
        let own = &self.reading.own[gap.own.clone()];
        let Some(next) = own.first() else { return true };
        let surplus = next.board.surplus(&self.theirs[found.theirs].board);
        // Its next board may be meant for a later one.
        self.theirs[found.theirs..].iter().all(|later| next.board.surplus(&later.board) >= surplus)
    }
}

/// A board with the same symbols is nearer than any with others.
fn distance(own: &Board, theirs: &Board) -> (usize, usize) {
    (own.surplus(theirs), own.differing(theirs).len())
}
