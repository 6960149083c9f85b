//! A program beside another solution: the first of that one's boards which it never shows.
//!
//! A claim needs a wrong answer, and two sides that have shown that they can match. Wherever the
//! way of printing could explain a missing board, there is none.

use std::ops::Range;

use itertools::Itertools;
use support::{say, Message};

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
    is_reference: bool,
}

/// Why nothing can be said of where two sides part.
#[derive(Clone, Copy)]
pub enum Obstacle {
    /// As snake's reference does, whose input has no board.
    OwnPicture,
    Watched,
    NoBoard,
    OtherHasNoBoard,
    NoBoardInCommon,
    NoFirstBoard,
    StepsLeftOut,
    /// A board that differs may be one that the program prints on its way to the right one.
    MidRound,
}

/// How the boards of a program with a wrong answer compare.
enum Parting {
    /// It never shows that board of the other side, and this one of its own comes nearest.
    Misses(Match),
    /// It prints nothing after its last match, while the other side goes on.
    Stops(Match),
    /// The other side has ended, and this board of the program follows.
    GoesOn(Match),
    AllRight(Match),
}

pub fn with_other(
    program: &mut Track,
    other: &Track,
    input: &str,
    is_wrong: bool,
) -> (Option<Alignment>, Option<Obstacle>) {
    if let Some(obstacle) = obstacle_of_kinds(program, other, input) {
        return (None, Some(obstacle));
    }
    let own = boards::by_size(program);
    let theirs = boards::by_size(other);
    let pairs = own.iter().cartesian_product(&theirs);
    let readings =
        pairs.filter_map(|(own, theirs)| Some((Interpretation::best(own, theirs)?, theirs)));
    let Some((reading, theirs)) =
        readings.max_by_key(|(reading, theirs)| (reading.matches.len(), theirs.len()))
    else {
        return (None, Some(Obstacle::NoBoardInCommon));
    };
    let is_reference = other.kind == TrackKind::Reference;
    let is_half_done =
        (0..theirs.len()).map(|index| is_reference && is_half_done(theirs, index)).collect();
    let comparison = BoardMatching { is_half_done, is_reference, reading, theirs };
    let finding = if !is_wrong {
        Ok(None)
    } else if program.is_whole && other.is_whole {
        comparison.finding().map(Some)
    } else {
        Err(Obstacle::StepsLeftOut)
    };

    let Interpretation { notation, own, matches } = &comparison.reading;
    let notation = *notation;
    let mut alignment = Alignment { notation: notation.description(), ..Alignment::default() };
    let parting = finding.as_ref().ok().and_then(Option::as_ref).map(Parting::place);
    for found in matches.iter().take_while(|found| {
        parting.is_none_or(|at| found.own < at.own && found.theirs <= at.theirs)
    }) {
        alignment.pair(own[found.own].step, theirs[found.theirs].step);
    }
    let parting = parting.map(|at| {
        let (own, theirs) = (&own[at.own], &theirs[at.theirs]);
        let cells =
            own.board.differing(&theirs.board).into_iter().map(|cell| notation.place_of(cell));
        (own.step, theirs.step, cells.sorted().collect_vec())
    });
    if let Some(margin) = notation.even_margin() {
        // So that a cell has the same numbers on both sides.
        program.replay.first_label = other.replay.first_label - margin as i32;
    }
    let (Ok(Some(finding)), Some((step, partner, cells))) = (&finding, parting) else {
        alignment.pair(program.last_step(), alignment.partners.last().copied().unwrap_or(0));
        return (Some(alignment), finding.err());
    };
    let claim = match finding {
        Parting::Misses(_) => {
            say::never_shows(&other.name, partner, step, names_of(&cells, program))
        }
        Parting::Stops(at) => {
            // It tells what the other side is about to do to the board before.
            let caption = &other.replay.steps[theirs[at.theirs - 1].step + 1].caption;
            say::stops_before(step, &other.name, caption)
        }
        Parting::GoesOn(_) => {
            say::goes_on_after(&other.name, partner, step, names_of(&cells, program))
        }
        Parting::AllRight(_) => say::all_boards_are_right(),
    };
    program.mark(step, &cells, &other.name);
    alignment.depart(step, partner, claim);
    (Some(alignment), None)
}

fn obstacle_of_kinds(program: &Track, other: &Track, input: &str) -> Option<Obstacle> {
    if other.kind == TrackKind::Reference && !boards::starts_as_the_input(other, input) {
        Some(Obstacle::OwnPicture)
    } else if program.kind == TrackKind::Watched {
        Some(Obstacle::Watched)
    } else if !program.has_board() {
        Some(Obstacle::NoBoard)
    } else if other.kind == TrackKind::Watched || !other.has_board() {
        Some(Obstacle::OtherHasNoBoard)
    } else {
        None
    }
}

impl Parting {
    fn place(&self) -> Match {
        let (Self::Misses(at) | Self::Stops(at) | Self::GoesOn(at) | Self::AllRight(at)) = self;
        *at
    }
}

fn names_of(cells: &[(usize, usize)], track: &Track) -> Message {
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
    fn finding(&self) -> Result<Parting, Obstacle> {
        let Interpretation { own, matches, .. } = &self.reading;
        let (first, last) = (matches[0], matches[matches.len() - 1]);
        let skips_the_start = first.theirs > 0
            && (first.own > 0 || (1..first.theirs).any(|index| self.is_due(index)));
        if self.is_reference && skips_the_start {
            return Err(Obstacle::NoFirstBoard);
        }
        for gap in self.gaps() {
            let Some(missed) = gap.theirs.clone().find(|&index| self.is_due(index)) else {
                continue;
            };
            if gap.own.is_empty() && !gap.rejoins {
                // The fall that follows a board with holes is one that it may have made unseen.
                let next = last.theirs + 1 + usize::from(self.is_half_done[last.theirs]);
                return Ok(Parting::Stops(Match { own: last.own, theirs: next.min(missed) }));
            }
            let nearest = gap
                .own
                .clone()
                .min_by_key(|&index| distance(&own[index].board, &self.theirs[missed].board));
            let found = Match { own: nearest.ok_or(Obstacle::MidRound)?, theirs: missed };
            return if self.is_beyond_doubt(&gap, found) {
                Ok(Parting::Misses(found))
            } else {
                Err(Obstacle::MidRound)
            };
        }
        if own.len() - first.own == matches.len() {
            return Ok(Parting::AllRight(last));
        }
        // A board with the same symbols as the last may only be that one, fallen.
        let end = self.theirs.len() - 1;
        let goes_on = last.own + 1 < own.len()
            && own[own.len() - 1].board.surplus(&self.theirs[end].board) > 0;
        if goes_on && self.has_only_their_symbols(&own[last.own..]) {
            return Ok(Parting::GoesOn(Match { own: last.own + 1, theirs: end }));
        }
        Err(Obstacle::MidRound)
    }

    fn has_only_their_symbols(&self, shown: &[Shown]) -> bool {
        let known = boards::symbols(self.theirs);
        boards::symbols(shown).iter().all(|symbol| *symbol == EMPTY || known.contains(symbol))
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

    /// Whether the program would show that board if it got there. It may show those before a fall,
    /// those after, or both.
    fn is_due(&self, index: usize) -> bool {
        let is_after_a_fall = |index: usize| index > 0 && self.is_half_done[index - 1];
        let mut shown = self.reading.matches.iter().map(|found| found.theirs);
        let shows_holes = shown.clone().any(|index| self.is_half_done[index]);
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
        if !self.has_only_their_symbols(own) && self.reading.matches.len() == 1 {
            return false;
        }
        let surplus = next.board.surplus(&self.theirs[found.theirs].board);
        // Its next board may be meant for a later one.
        self.theirs[found.theirs..].iter().all(|later| next.board.surplus(&later.board) >= surplus)
    }
}

/// A board with the same symbols is nearer than any with others.
fn distance(own: &Board, theirs: &Board) -> (usize, usize) {
    (own.surplus(theirs), own.differing(theirs).len())
}
