//! What is known of a problem beyond its answers.

use anyhow::Result;
use engine::{Case, Lab};
use lab_kit::protocol::Probe;
use support::Message;

pub trait Knowledge: Sync {
    /// Each completes "inputs where ...".
    fn facts(&self, input: &str) -> Result<Vec<Message>>;

    /// The same game in other forms, each with what was changed.
    fn changes(&self, _input: &str) -> Result<Vec<(Message, Case)>> {
        Ok(Vec::new())
    }

    /// Inputs that tell the known mistakes apart, starting with `input`.
    fn probe(&self, _input: &str, _seed: u64) -> Result<Option<Probe>> {
        Ok(None)
    }
}

impl Knowledge for Lab {
    fn facts(&self, input: &str) -> Result<Vec<Message>> {
        Lab::facts(self, input)
    }

    fn changes(&self, input: &str) -> Result<Vec<(Message, Case)>> {
        Lab::changes(self, input)
    }

    fn probe(&self, input: &str, seed: u64) -> Result<Option<Probe>> {
        Lab::probe(self, input, seed).map(Some)
    }
}
