//! What the players play.

use lab_kit::replay::Replay;

use super::align::Alignment;

pub struct Show {
    pub title: String,
    pub input_name: String,
    pub input: String,
    /// A program, the reference, or the program and then the reference.
    pub tracks: Vec<Track>,
    pub alignment: Option<Alignment>,
}

pub struct Track {
    pub name: String,
    pub replay: Replay,
}

impl Show {
    /// In steps a second: slow enough to follow, unless that would take many minutes.
    pub fn first_speed(&self) -> f64 {
        (self.tracks[0].replay.steps.len() / 120).next_power_of_two().clamp(2, 32) as f64
    }

    /// The program's first step that the reference never reaches.
    pub fn departure(&self) -> Option<usize> {
        self.alignment.as_ref()?.departure
    }

    /// The reference's step that goes with a step of the program.
    pub fn partner(&self, step: usize) -> Option<usize> {
        *self.alignment.as_ref()?.partners.get(step)?
    }
}
