//! How each language is compiled and started, as judges do it.

pub mod c;
mod go;
mod jvm;
mod node;
mod python;
pub mod rust;

use anyhow::Result;

use super::build::{Job, Recipe};
use super::language::Language;

pub fn recipe(job: &Job) -> Result<Recipe> {
    match job.source.language {
        Language::C | Language::Cpp => c::recipe(job),
        Language::Go => go::recipe(job),
        Language::Java => jvm::java(job),
        Language::JavaScript => node::recipe(job),
        Language::Kotlin => jvm::kotlin(job),
        Language::PyPy | Language::Python => python::recipe(job),
        Language::Rust => rust::recipe(job),
    }
}

/// A file of `drivers/`, by its name and its text.
macro_rules! driver {
    ($name:literal) => {
        ($name.into(), include_str!(concat!("../drivers/", $name)).into())
    };
}
use driver;
