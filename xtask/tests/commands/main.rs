//! The commands, run as a user runs them. Tests that need more than Rust, or a minute, are
//! marked `ignore`; CI runs those too.
//!
//! None reads a problem's own main.rs, which is the user's to rewrite.

mod bundle;
mod bundle_refusals;
mod causes;
mod clues;
#[cfg(unix)]
mod ctrl_c;
mod doctor;
mod entries;
mod evidence;
mod fixes;
mod folders;
mod functions;
mod guess;
mod helpers;
mod invariants;
mod judge;
mod korean;
mod languages;
mod limits;
mod manual;
mod new;
mod practice;
#[cfg(unix)]
mod practice_screen;
#[cfg(unix)]
mod pty;
mod settings;
mod show;
mod show_python;
mod sites;
mod solvers;
mod statements;
mod support;
mod surroundings;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod unruly_programs;
mod verify;
mod warm;
mod watch;
mod watch_every_step;
mod watch_exactly;
#[cfg(unix)]
mod wine;
mod workflows;
