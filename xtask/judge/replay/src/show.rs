//! What the players play.

use std::collections::HashSet;

use lab_kit::{Mark, Sprite};
use support::layout::clipped;
use support::{say, Message};

use crate::align::{self, Alignment};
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
        if let (Steps::Watched { log: own, .. }, Steps::Watched { log: theirs, .. }) =
            (&mut program.steps, &mut fixed.steps)
        {
            if !matches!(answer, Answer::Right) {
                self.alignment = align::with_fixed(own, theirs);
            }
        }
        self.tracks = vec![program.into_track(), fixed.into_track()];
    }

    /// Pairs the sides, and says what there is to say of them.
    pub fn compare(&mut self, answer: &Answer) {
        let crashes = self.tracks.iter().filter_map(|track| track.crash.clone());
        self.notices.extend(crashes.map(|crash| Tone::Bad.of(crash)));
        if let [program, other] = &mut self.tracks[..] {
            if self.alignment.is_none() {
                let is_wrong = matches!(answer, Answer::Wrong { .. });
                self.alignment = align::with_other(program, other, is_wrong);
            }
            explain_differences(program, other);
        }
        self.count_as_programs_do();
        if let Some(alignment) = &self.alignment {
            self.notices.extend(
                alignment.departure.iter().map(|departure| Tone::Bad.of(departure.claim.clone())),
            );
        }
        self.notices.extend(self.word_on(answer));
        self.notices.sort_by_key(|notice| notice.tone);
        colours::hand_out(&mut self.tracks);
    }

    /// A reference alone counts as its statement does. One that draws a wall has that as row 0.
    fn count_as_programs_do(&mut self) {
        if self.tracks[0].kind == TrackKind::Reference {
            return;
        }
        for track in &mut self.tracks {
            track.replay.first_label = track.replay.first_label.min(0);
        }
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

/// Adds the mark of a cell that differs to the legend, with a sprite for the page to draw there.
fn explain_differences(program: &mut Track, other: &Track) {
    let sizes: HashSet<_> = other.replay.steps.iter().map(|step| step.size).collect();
    if program.replay.steps.iter().any(|step| step.size.0 > 0 && sizes.contains(&step.size)) {
        program.replay.legend += &format!("   {}", say::legend_differs(&other.name));
        program.replay.sprites.push(Sprite::wall('A').marked(Mark::Hit));
    }
}

fn brief(answer: &str) -> String {
    if answer.is_empty() {
        return say::nothing().to_string();
    }
    clipped(&clipped(answer, 200).replace('\n', " / "), 40)
}
