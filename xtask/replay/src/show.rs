//! What the players play.

use messages::layout::clipped;
use messages::say;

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
    pub fn compare(&mut self, answer: &Answer) {
        self.notices.extend(
            self.tracks.iter().filter_map(|track| Some(Tone::Bad.of(track.crash.clone()?))),
        );
        if let [program, other] = &mut self.tracks[..] {
            program.replay.first_label = first_label(program, other);
            self.alignment = align::find(program, other, &self.input, answer);
            match &mut self.alignment {
                Some(alignment) => self.notices.append(&mut alignment.notices),
                None if program.has_board() => {
                    self.notices.push(Tone::Hint.of(say::nothing_compared(&other.name)))
                }
                None => {}
            }
        }
        self.notices.extend(self.word_on(answer));
        self.notices.sort_by_key(|notice| notice.tone);
        colours::hand_out(&mut self.tracks);
    }

    fn word_on(&self, answer: &Answer) -> Option<Notice> {
        let has_bad_news = self.notices.iter().any(|notice| notice.tone == Tone::Bad);
        match answer {
            Answer::Right if has_bad_news => {
                Some(Tone::Good.of(say::answer_is_right_all_the_same()))
            }
            Answer::Right => Some(Tone::Good.of(say::answer_is_right())),
            Answer::Wrong { expected } => {
                Some(Tone::Bad.of(say::answer_is_wrong(
                    brief(&self.tracks[0].replay.answer),
                    brief(expected),
                )))
            }
            Answer::Unknown => None,
        }
    }

    /// In steps a second: slow enough to follow, unless that would take many minutes.
    pub(crate) fn first_speed(&self) -> f64 {
        (self.tracks[0].replay.steps.len() / 120).next_power_of_two().clamp(2, 32) as f64
    }

    /// The step that a player opens at, if there is one to point at.
    pub(crate) fn opening(&self) -> Option<usize> {
        let program = &self.tracks[0];
        let departure = self.alignment.as_ref().and_then(|alignment| alignment.departure);
        departure.or(program.crash.as_ref().map(|_| program.last_step()))
    }

    /// The other side's step that goes with a step of the program, or else the last that did.
    pub(crate) fn partner(&self, step: usize) -> Option<usize> {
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

/// So that a cell has the same numbers on both sides, where one has a margin that the other lacks.
fn first_label(program: &Track, other: &Track) -> i32 {
    let theirs = other.replay.first_label;
    let extra_rows = program.replay.rows as i32 - other.replay.rows as i32;
    let extra_cols = program.replay.cols as i32 - other.replay.cols as i32;
    match (extra_rows, extra_cols) {
        (-2, -2) => theirs + 1,
        (1, 1) | (2, 2) => theirs - 1,
        _ => theirs,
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
        assert_eq!([6, 7, 8].map(|side| first_label(&track(side), &track(8))), [1, 0, 0]);
    }
}
