//! From a program's steps to frames: reading what it printed or held, comparing that with another
//! side, and playing it in the terminal, as plain text or as a web page.
//!
//! It runs no program. It writes to the terminal, and to the one file that a page is asked for.

mod align;
mod colours;
mod differences;
mod notice;
pub mod page;
pub mod plain;
mod player;
pub mod printout;
mod show;
mod size;
mod track;
pub mod watch;

pub use self::notice::{DiffLine, Notice, Tone};
pub use self::player::play;
pub use self::show::{Answer, Show, Side};
pub use self::size::{likely_sizes, Size};
pub use self::track::{Crash, Steps, Track};
