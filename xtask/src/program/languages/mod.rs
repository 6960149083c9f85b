//! How each language is compiled and started, as judges do it.

pub mod c;
pub mod go;
pub mod jvm;
pub mod node;
pub mod python;
pub mod rust;

/// A file of `drivers/`, by its name and its text.
macro_rules! driver {
    ($name:literal) => {
        ($name.into(), include_str!(concat!("../drivers/", $name)).into())
    };
}
use driver;
