//! What a player says above the boards.

use support::Message;

pub struct Notice {
    pub tone: Tone,
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Bad,
    Good,
    /// Of how the replay was made, rather than of the program.
    Hint,
}

impl Tone {
    pub fn of(self, message: Message) -> Notice {
        Notice { tone: self, message }
    }
}
