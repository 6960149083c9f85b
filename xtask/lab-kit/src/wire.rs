//! How values travel between the tools and a lab. serde's derive would do, but it brings syn
//! into every first `verify`.

use serde_core::de::Error;
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use crate::glyph::Glyph;
use crate::protocol::{Case, MistakeAnswers, Probe};
use crate::replay::{Replay, Step};
use crate::sprite::Shape;
use crate::{Colour, Mark, Phrase, Sprite};

/// A struct as the list of its fields.
macro_rules! as_list {
    ($name:ident { $($field:tt: $value:ident),+ }) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                ($(&self.$field,)+).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let ($($value,)+) = Deserialize::deserialize(deserializer)?;
                Ok(Self { $($field: $value),+ })
            }
        }
    };
    ($name:ident { $($field:ident),+ }) => {
        as_list!($name { $($field: $field),+ });
    };
}

/// An enum as the word for its variant.
macro_rules! as_word {
    ($name:ident { $($variant:ident: $word:literal),+ }) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(match self { $(Self::$variant => $word),+ })
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                match String::deserialize(deserializer)?.as_str() {
                    $($word => Ok(Self::$variant),)+
                    other => Err(D::Error::unknown_variant(other, &[$($word),+])),
                }
            }
        }
    };
}

as_list!(Phrase { english, korean });
as_list!(Case { input, answer, weight });
as_list!(Probe { cases, mistakes });
as_list!(MistakeAnswers { description, has_many_causes, answers });
as_list!(Replay { rows, cols, first_label, cell_width, counter, legend, answer, sprites, steps });
as_list!(Step { caption, note, count, size, focus, changes });
as_list!(Sprite { glyph, shape, colour, mark, links });
as_list!(Colour { 0: red, 1: green, 2: blue });
as_word!(Mark { Going: "going", Moved: "moved", Hit: "hit" });
as_word!(Shape { Empty: "empty", Wall: "wall", Block: "block", Ball: "ball", Path: "path" });

impl Serialize for Glyph {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Glyph {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::from)
    }
}
