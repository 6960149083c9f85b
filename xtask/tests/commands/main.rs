//! The commands, run as a user runs them. Tests that need more than Rust, or a minute, are
//! marked `ignore`; CI runs those too.
//!
//! None reads a problem's own main.rs, which is the user's to rewrite.

mod bundle;
mod bundle_refusals;
mod clues;
#[cfg(unix)]
mod ctrl_c;
mod folders;
mod functions;
mod judge;
mod languages;
mod new;
mod show;
mod solvers;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod unruly_programs;
mod verify;
mod warm;
#[cfg(unix)]
mod wine;
mod workflows;
