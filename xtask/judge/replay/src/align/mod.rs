//! Pairing a program's steps with the other side's, and finding where they part.

mod equal;
mod fixed;

use support::Message;

pub use self::equal::with_other;
pub use self::fixed::with_fixed;

#[derive(Default)]
pub struct Alignment {
    /// The other side's step for each step of the program, for as long as they are paired.
    pub partners: Vec<usize>,
    pub departure: Option<Departure>,
}

/// The program's step that deserves a look, and why.
pub struct Departure {
    pub step: usize,
    pub claim: Message,
}

impl Alignment {
    /// Pairs `step`. The steps on the way to it stay with the partner before.
    fn pair(&mut self, step: usize, partner: usize) {
        let before = self.partners.last().copied().unwrap_or(0);
        self.partners.resize(step, before);
        self.partners.push(partner);
    }

    fn depart(&mut self, step: usize, partner: usize, claim: Message) {
        self.pair(step, partner);
        self.departure = Some(Departure { step, claim });
    }
}
