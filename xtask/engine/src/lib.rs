//! Judging: where cases come from, when an answer is right, and the search for a small failure.
//!
//! It reads a problem's files, and runs programs through `runner`. It returns what it finds as
//! values: a [`Verdict`], a [`Failure`], a [`Warning`] or, as an error, a [`Fault`]. It never prints.

mod attempt;
pub mod budget;
mod case;
pub mod case_files;
mod checker;
mod compare;
mod entry;
mod failure;
mod fault;
mod folder;
mod helper;
mod metadata;
mod problem;
pub mod samples;
mod search;
mod shrink;
mod solution;
mod sources;
mod stored;
mod tally;
mod warning;

pub use self::attempt::{Attempt, Grader, Verdict};
pub use self::case::{Case, Origin};
pub use self::compare::{Call, Comparison, Output, Rules};
pub use self::entry::Entry;
pub use self::failure::{Dispute, Failure, Shrinking, Split};
pub use self::fault::{Fault, Rejection};
pub use self::helper::{Roles, Script};
pub use self::problem::{path_argument, BuiltIn, Problem};
pub use self::search::{Search, SearchResult};
pub use self::sources::{
    message_of, Advice, Candidate, Candidates, Cuts, Extreme, Extremes, Generator, Lab, Shrinker,
    Size, Sources,
};
pub use self::stored::stored_case;
pub use self::tally::{Largest, Tally};
pub use self::warning::{Unused, Warning};
pub use support::Refused;
