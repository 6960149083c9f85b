//! A function for each message, with its English and its Korean.

/// Each entry is a name and its arguments, what `format!` needs for the English, and the Korean.
/// A missing language does not compile, and an argument that the Korean drops is an unused variable.
macro_rules! catalog {
    ($($id:ident($($argument:ident),*) = $($english:expr),+ => $korean:literal;)*) => {
        use crate::Message;

        $(
            pub fn $id($($argument: impl Into<crate::Argument>),*) -> Message {
                $(let $argument: crate::Argument = $argument.into();)*
                let english = format!($($english),+);
                $(let $argument = $argument.korean();)*
                Message::new(english, format!($korean))
            }
        )*
    };
}

mod common;
mod explanations;
mod formats;
mod help;
mod page;
mod practice;
mod problems;
mod replays;
mod reports;
mod running;
mod sites;
mod statements;
mod verdicts;
mod warnings;

pub use self::common::*;
pub use self::explanations::*;
pub use self::formats::*;
pub use self::help::*;
pub use self::page::*;
pub use self::practice::*;
pub use self::problems::*;
pub use self::replays::*;
pub use self::reports::*;
pub use self::running::*;
pub use self::sites::*;
pub use self::statements::*;
pub use self::verdicts::*;
pub use self::warnings::*;
