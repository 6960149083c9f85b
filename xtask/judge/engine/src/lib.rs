//! Judging: where cases come from, when an answer is right, and the search for a small failure.
//!
//! It reads a problem's files, and runs programs through `runner`. It returns what it finds as
//! values: a [`Verdict`], a [`Failure`], warnings or, as an error, what is wrong with the problem.
//! It never prints.

mod attempt;
pub mod budget;
mod case;
pub mod case_files;
mod checker;
mod compare;
mod entry;
mod evidence;
mod failure;
mod fault;
mod folder;
mod helper;
mod lab;
mod memo;
mod metadata;
mod problem;
mod recheck;
mod running;
pub mod samples;
mod search;
mod shrink;
mod solution;
mod sources;
mod statement;
mod stored;
mod tally;
mod unused;
mod wording;
pub mod workspace;

pub use self::attempt::{Attempt, Grader, Verdict};
pub use self::case::{Basis, Case, Dimension, Extreme, Origin};
pub use self::compare::{is_reordering, Call, Comparison, Output, Rules};
pub use self::entry::Entry;
pub use self::failure::{Failure, Shrinking, Split, Tried};
pub use self::helper::{Roles, Script};
pub use self::lab::{message_of, Lab};
pub use self::problem::{path_argument, BuiltIn, Problem};
pub use self::running::Running;
pub use self::search::{AllDropped, Search, SearchResult};
pub use self::sources::{new_seed, Cuts, Extremes, Generator, SetAside, Side, Sources, Vote};
pub use self::statement::Statement;
pub use self::stored::stored_case;
pub use self::tally::{Largest, Race, Tally};
pub use support::Refused;
