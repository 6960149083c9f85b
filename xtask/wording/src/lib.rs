//! The engine's results as sentences, for every command that reports them.

mod attempt;
mod warning;

use engine::Verdict;
use messages::{say, Message};

pub use self::attempt::attempt;
pub use self::warning::warning;

pub fn verdict(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Accepted => say::accepted(),
        Verdict::WrongAnswer => say::wrong_answer(),
        Verdict::TimeLimit => say::time_limit_exceeded(),
        Verdict::MemoryLimit => say::memory_limit_exceeded(),
        Verdict::OutputLimit => say::output_limit_exceeded(),
        Verdict::RuntimeError => say::runtime_error(),
        Verdict::CompileError => say::compile_error(),
    }
}
