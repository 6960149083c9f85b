//! Finding where a program's boards leave the other side's, when the two can be compared at all.

mod boards;
mod notation;
mod phases;

use std::collections::HashMap;

use itertools::Itertools;
use lab_kit::Mark;
use messages::say;

use self::boards::{Board, Shown};
use self::notation::Notation;
use crate::track::Kind;
use crate::{Answer, Notice, Tone, Track};

pub struct Alignment {
    /// The other side's step for each step of the program, for as long as they are paired.
    pub partners: Vec<usize>,
    /// The program's step that deserves a look.
    pub departure: Option<usize>,
    pub notices: Vec<Notice>,
}

/// The program's boards in one notation, beside the other side's.
struct Reading<'a> {
    notation: Notation,
    own: Vec<Shown<'a>>,
    /// For each of `own`, the index of the same board among the other side's.
    matches: Vec<Option<usize>>,
}

/// The cells of one step that are to be marked.
struct Difference {
    step: usize,
    cells: Vec<usize>,
}

/// `None` unless the program starts from a board that the other side has too.
pub fn find(program: &mut Track, other: &Track, input: &str, answer: &Answer) -> Option<Alignment> {
    let is_reference = matches!(other.kind, Kind::Reference);
    if is_reference && !boards::starts_as_the_input(other, input) {
        return None;
    }
    let theirs = boards::of_main_size(other);
    let shown = boards::all(program);
    let is_by_assignment = program.is_watched() || other.is_watched();
    // Two programs' boards may mean different things, unless both start from the same one.
    let starts = if is_reference && !is_by_assignment { &theirs[..] } else { theirs.get(..1)? };
    let readings = notation::candidates(&shown, starts, is_by_assignment).into_iter();
    let readings =
        readings.filter_map(|notation| Reading::new(notation, &shown, &theirs, is_by_assignment));
    let reading = readings.rev().max_by_key(|reading| reading.score(is_by_assignment))?;

    let mut alignment = Alignment { partners: Vec::new(), departure: None, notices: Vec::new() };
    alignment
        .notices
        .extend(reading.notation.description().map(|how| Tone::Hint.of(say::other_notation(how))));
    let mut difference = None;
    match reading.matches.iter().position(Option::is_none).filter(|_| !is_by_assignment) {
        Some(first) => difference = Some(alignment.depart(&reading, first, &theirs, other)),
        None => alignment.follow(&reading, &theirs, other, answer, is_by_assignment),
    }
    if alignment.departure.is_none() {
        let last = alignment.partners.last().copied().unwrap_or(0);
        alignment.partners.resize(program.replay.steps.len(), last);
    }

    let notation = reading.notation;
    if let Some(margin) = notation.even_margin() {
        program.replay.first_label = other.replay.first_label - margin as i32;
    }
    if let Some(Difference { step, cells }) = difference {
        let cells = cells
            .into_iter()
            .map(|cell| notation.place_of(cell, program.replay.cols))
            .collect_vec();
        program.replay.mark(step, &cells, Mark::Hit);
        program.replay.legend += &format!("   {}", say::legend_differs(&other.name));
    }
    Some(alignment)
}

impl<'a> Reading<'a> {
    fn new(
        notation: Notation,
        shown: &[Shown<'a>],
        theirs: &[Shown<'a>],
        is_by_assignment: bool,
    ) -> Option<Self> {
        let own = notation.translate(shown, theirs, is_by_assignment)?;
        let places: HashMap<&Board, Vec<usize>> =
            theirs.iter().map(|shown| &shown.board).zip(0..).into_group_map();
        let mut latest = 0;
        let mut matches = Vec::new();
        for Shown { board, .. } in &own {
            let places = places.get(board).map_or(&[][..], Vec::as_slice);
            let later = places.iter().find(|&&place| place >= latest);
            let found = later.or(places.first().filter(|_| !is_by_assignment)).copied();
            latest = found.unwrap_or(latest);
            matches.push(found);
        }
        Some(Self { notation, own, matches })
    }

    /// How far the program keeps to the other side's way.
    fn score(&self, is_by_assignment: bool) -> usize {
        if is_by_assignment {
            self.matches.iter().flatten().unique().count()
        } else {
            self.matches.iter().take_while(|found| found.is_some()).count()
        }
    }
}

impl Alignment {
    /// Pairs `step`. The steps on the way to it stay with the partner before.
    fn pair(&mut self, step: usize, partner: usize) {
        let before = self.partners.last().copied().unwrap_or(0);
        self.partners.resize(step, before);
        self.partners.push(partner);
    }

    fn pair_matches(&mut self, own: &[Shown], matches: &[Option<usize>], theirs: &[Shown]) {
        for (shown, found) in own.iter().zip(matches) {
            if let Some(index) = *found {
                self.pair(shown.step, theirs[index].step);
            }
        }
    }

    /// `first` is the first of the program's boards that the other side never has.
    fn depart(
        &mut self,
        reading: &Reading,
        first: usize,
        theirs: &[Shown],
        other: &Track,
    ) -> Difference {
        self.pair_matches(&reading.own[..first], &reading.matches, theirs);
        let matched = reading.matches[..first].iter().flatten().copied().collect_vec();
        let Shown { step, board } = &reading.own[first];
        let partner = &theirs[phases::counterpart(&reading.own, first, &matched, theirs)];
        let cells = board.differing(&partner.board);
        self.pair(*step, partner.step);
        self.departure = Some(*step);
        self.notices.push(Tone::Bad.of(say::never_reaches(
            &other.name,
            *step,
            partner.step,
            cells.len(),
        )));
        Difference { step: *step, cells }
    }

    /// For a program that shows no board which could be called wrong.
    fn follow(
        &mut self,
        reading: &Reading,
        theirs: &[Shown],
        other: &Track,
        answer: &Answer,
        is_by_assignment: bool,
    ) {
        self.pair_matches(&reading.own, &reading.matches, theirs);
        let Some(last) = reading.matches.iter().rposition(Option::is_some) else { return };
        let step = reading.own[last].step;
        let reached = reading.matches[last].unwrap_or(0);
        let next =
            (reached..theirs.len()).find(|&index| theirs[index].board != theirs[reached].board);

        let Some(next) = next.filter(|_| matches!(answer, Answer::Wrong { .. })) else {
            if !is_by_assignment {
                self.notices.push(Tone::Good.of(say::reaches_every_board(&other.name)));
            } else if next.is_none() {
                self.notices.push(Tone::Good.of(say::reaches_the_end(&other.name)));
            }
            return;
        };
        self.departure = Some(step);
        if last + 1 < reading.own.len() && is_by_assignment {
            self.notices.push(Tone::Bad.of(say::last_shared_board(
                &other.name,
                step,
                theirs[reached].step,
            )));
            return;
        }
        // A reference announces a change in the step before it.
        let coming = theirs[if next - 1 > reached { next - 1 } else { next }].step;
        self.pair(step, coming);
        let caption = say::step_heading(coming, &other.replay.steps[coming].caption);
        self.notices.push(Tone::Bad.of(say::stops_early(&other.name, step, caption)));
    }
}
