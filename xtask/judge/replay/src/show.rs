//! What the players play.

use support::layout::clipped;
use support::{say, Message};

use crate::align::{self, Alignment, Obstacle};
use crate::track::TrackKind;
use crate::{colours, Crash, Notice, Steps, Tone, Track};

pub struct Show {
    pub title: String,
    pub input_name: String,
    pub input: String,
    /// One side, or a program and then what it is compared with.
    pub tracks: Vec<Track>,
    /// Bad news first.
    pub notices: Vec<Notice>,
    pub(crate) alignment: Option<Alignment>,
}

/// The first track's answer, as a judge would take it.
pub enum Answer {
    Right,
    Wrong { expected: String },
    Unknown,
}

/// A program's run, before it is drawn.
pub struct Side {
    pub name: Message,
    pub source: String,
    pub steps: Steps,
    pub answer: String,
    pub crash: Option<Crash>,
}

impl Side {
    pub fn into_track(self) -> Track {
        Track::of_program(self.name, &self.source, self.steps, self.answer, self.crash)
    }
}

impl Show {
    pub fn new(title: String, input_name: String, input: String) -> Self {
        Self { title, input_name, input, tracks: Vec::new(), notices: Vec::new(), alignment: None }
    }

    /// Adds a program, and the same with a fix.
    pub fn add_with_its_fix(&mut self, mut program: Side, mut fixed: Side, answer: &Answer) {
        if let (Steps::Watched(own), Steps::Watched(theirs)) =
            (&mut program.steps, &mut fixed.steps)
        {
            if !matches!(answer, Answer::Right) {
                self.alignment = align::with_fixed(own, theirs);
            }
        }
        self.tracks = vec![program.into_track(), fixed.into_track()];
    }

    /// Pairs the sides, marks what differs, and says what there is to say of them.
    /// `how_to_print` is the code that would print the program's board.
    pub fn compare(&mut self, answer: &Answer, how_to_print: &str) {
        let crashes = self.tracks.iter().filter_map(|track| track.crash.clone());
        self.notices.extend(crashes.map(|crash| Tone::Bad.of(crash)));
        if let ([program, other], None) = (&mut self.tracks[..], &self.alignment) {
            let is_wrong = matches!(answer, Answer::Wrong { .. });
            count_from_the_same_cell(program, other);
            let (alignment, obstacle) = align::with_other(program, other, &self.input, is_wrong);
            self.alignment = alignment;
            if let (Some(obstacle), true) = (obstacle, is_wrong) {
                let reason = reason(obstacle, &other.name, how_to_print);
                self.notices.push(Tone::Hint.of(say::not_compared(&other.name, reason)));
            }
        }
        if let Some(alignment) = &self.alignment {
            self.notices.extend(
                alignment.notation.clone().map(|how| Tone::Hint.of(say::other_notation(how))),
            );
            self.notices.extend(
                alignment.departure.iter().map(|departure| Tone::Bad.of(departure.claim.clone())),
            );
        }
        self.notices.extend(self.word_on(answer));
        self.notices.sort_by_key(|notice| notice.tone);
        colours::hand_out(&mut self.tracks);
    }

    fn word_on(&self, answer: &Answer) -> Option<Notice> {
        match answer {
            Answer::Right => Some(Tone::Good.of(say::answer_is_right())),
            Answer::Wrong { expected } => {
                let actual = brief(&self.tracks[0].replay.answer);
                Some(Tone::Bad.of(say::answer_is_wrong(actual, brief(expected))))
            }
            Answer::Unknown => None,
        }
    }

    /// The program's step at which it parts from the other side, if that is known.
    pub fn departure(&self) -> Option<usize> {
        Some(self.alignment.as_ref()?.departure.as_ref()?.step)
    }

    /// In steps a second: slow enough to follow, unless that would take many minutes.
    pub(crate) fn first_speed(&self) -> f64 {
        (self.tracks[0].replay.steps.len() / 120).next_power_of_two().clamp(2, 32) as f64
    }

    /// The step that a player opens at, if there is one to point at.
    pub(crate) fn opening(&self) -> Option<usize> {
        let program = &self.tracks[0];
        self.departure().or(program.crash.as_ref().map(|_| program.last_step()))
    }

    /// The other side's step that goes with a step of the program, or else the last that did.
    pub fn partner(&self, step: usize) -> Option<usize> {
        let partners = &self.alignment.as_ref()?.partners;
        partners.get(step).or(partners.last()).copied()
    }

    pub(crate) fn partners(&self) -> &[usize] {
        self.alignment.as_ref().map_or(&[], |alignment| &alignment.partners)
    }
}

fn brief(answer: &str) -> String {
    if answer.is_empty() {
        return say::nothing().to_string();
    }
    clipped(&clipped(answer, 200).replace('\n', " / "), 40)
}

fn reason(obstacle: Obstacle, other: &Message, how_to_print: &str) -> Message {
    match obstacle {
        Obstacle::OwnPicture => say::draws_its_own_picture(other),
        Obstacle::Watched => say::watched_boards_are_half_done(how_to_print),
        Obstacle::NoBoard => say::prints_no_board(say::the_program()),
        Obstacle::OtherHasNoBoard => say::prints_no_board(other),
        Obstacle::NoBoardInCommon => say::no_board_in_common(),
        Obstacle::NoFirstBoard => say::no_first_board(),
        Obstacle::StepsLeftOut => say::some_steps_are_missing(),
        Obstacle::MidRound => say::may_print_mid_round(),
    }
}

/// Until the boards show otherwise. A watched program counts as its code does, and a reference as
/// its captions do.
fn count_from_the_same_cell(program: &mut Track, other: &Track) {
    if program.kind == TrackKind::Printed {
        program.replay.first_label = other.replay.first_label + label_offset(program, other);
    }
}

/// How much higher the program's first cell is numbered, where one has a margin that the other lacks.
fn label_offset(program: &Track, other: &Track) -> i32 {
    let extra_rows = program.replay.rows as i32 - other.replay.rows as i32;
    let extra_cols = program.replay.cols as i32 - other.replay.cols as i32;
    match (extra_rows, extra_cols) {
        (-2, -2) => 1,
        (1, 1) | (2, 2) => -1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use lab_kit::replay::Replay;

    use super::*;

    #[test]
    fn a_cell_keeps_its_numbers_with_or_without_a_margin() {
        let track = |side: usize| {
            Track::of_reference(Replay { rows: side, cols: side, ..Replay::default() })
        };
        // The reference draws a 6x6 board inside a wall, which is its row 0.
        assert_eq!([6, 7, 8].map(|side| label_offset(&track(side), &track(8))), [1, 0, 0]);
    }
}
