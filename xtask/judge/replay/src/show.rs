//! What the players play.

use support::layout::clipped;
use support::say;

use crate::align::{self, Alignment};
use crate::{colours, Notice, Tone, Track};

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

impl Show {
    pub fn new(title: String, input_name: String, input: String, tracks: Vec<Track>) -> Self {
        Self { title, input_name, input, tracks, notices: Vec::new(), alignment: None }
    }

    /// Pairs the sides, marks what differs, and says what there is to say of them.
    /// `is_fix` if the second side is the first with a fix.
    pub fn compare(&mut self, answer: &Answer, is_fix: bool) {
        let crashes = self.tracks.iter().filter_map(|track| track.crash.clone());
        self.notices.extend(crashes.map(|crash| Tone::Bad.of(crash)));
        if let [program, other] = &mut self.tracks[..] {
            let is_wrong = matches!(answer, Answer::Wrong { .. });
            let is_exact = is_fix && !matches!(answer, Answer::Right);
            count_from_the_same_cell(program, other);
            self.alignment = is_exact
                .then(|| align::with_fixed(program, other))
                .flatten()
                .or_else(|| align::with_other(program, other, &self.input, is_wrong));
            let alignment = self.alignment.as_ref();
            let notation = alignment.and_then(|alignment| alignment.notation.clone());
            self.notices.extend(notation.map(|how| Tone::Hint.of(say::other_notation(how))));
            match alignment.and_then(|alignment| alignment.departure.as_ref()) {
                Some(departure) => self.notices.push(Tone::Bad.of(departure.claim.clone())),
                None if is_wrong || alignment.is_none() => {
                    self.notices.push(Tone::Hint.of(say::not_compared(&other.name)));
                }
                None => {}
            }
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

/// Until the boards show otherwise. A watched program counts as its code does.
fn count_from_the_same_cell(program: &mut Track, other: &mut Track) {
    let offset = label_offset(program, other);
    if program.changes().is_some() {
        other.replay.first_label = -offset;
    } else {
        program.replay.first_label = other.replay.first_label + offset;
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
