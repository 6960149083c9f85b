//! A labelled line about the source, such as where it crashed.

use support::{say, Message};

#[derive(Clone, Debug)]
pub struct Note {
    pub label: Message,
    pub message: Message,
    /// It comes of reading the source and not of a run, so a fix outweighs it.
    pub(crate) is_suspicion: bool,
}

impl Note {
    pub(crate) fn new(message: Message) -> Self {
        Self::labelled(say::label_note(), message)
    }

    pub(crate) fn labelled(label: Message, message: Message) -> Self {
        Self { label, message, is_suspicion: false }
    }
}
