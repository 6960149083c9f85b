//! A function for each message. Its Korean goes in `judge/locales/ko.ftl`, under the same name.

/// Each entry is a name, its arguments, and what `format!` needs to write it in English.
macro_rules! catalog {
    ($($id:ident($($argument:ident),*) = $($english:expr),+;)*) => {
        use crate::Message;

        $(
            pub fn $id($($argument: impl Into<crate::Argument>),*) -> Message {
                $(let $argument: crate::Argument = $argument.into();)*
                Message {
                    id: stringify!($id),
                    english: format!($($english),+),
                    arguments: vec![$((stringify!($argument), $argument)),*],
                }
            }
        )*

        pub(super) const SIGNATURES: &[super::Signature] = &[
            $(super::Signature { id: stringify!($id), arguments: &[$(stringify!($argument)),*] }),*
        ];
    };
}

mod common;
mod explanations;
mod help;
mod page;
mod problems;
mod replays;
mod reports;
mod running;
mod shapes;
mod verdicts;
mod warnings;

pub use self::common::*;
pub use self::explanations::*;
pub use self::help::*;
pub use self::page::*;
pub use self::problems::*;
pub use self::replays::*;
pub use self::reports::*;
pub use self::running::*;
pub use self::shapes::*;
pub use self::verdicts::*;
pub use self::warnings::*;

pub struct Signature {
    pub id: &'static str,
    pub arguments: &'static [&'static str],
}

/// Of every message, for the test that each is translated.
pub fn signatures() -> impl Iterator<Item = &'static Signature> {
    [
        common::SIGNATURES,
        explanations::SIGNATURES,
        problems::SIGNATURES,
        reports::SIGNATURES,
        help::SIGNATURES,
        replays::SIGNATURES,
        page::SIGNATURES,
        running::SIGNATURES,
        shapes::SIGNATURES,
        verdicts::SIGNATURES,
        warnings::SIGNATURES,
    ]
    .into_iter()
    .flatten()
}
