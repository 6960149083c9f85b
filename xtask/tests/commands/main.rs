//! The commands, run as a user runs them. Tests that need more than Rust, or a minute, are
//! marked `ignore`; CI runs those too.

mod bundle;
mod bundle_refusals;
mod judge;
mod judge_languages;
mod new;
mod page;
mod show;
mod solvers;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod unruly_programs;
mod verify;
