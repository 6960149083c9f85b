//! How each language is compiled and started, as judges do it.

pub mod c;
mod go;
mod headers;
pub mod jvm;
mod node;
pub mod python;
pub mod rust;

use anyhow::Result;

use crate::build::{Job, Recipe};
use crate::Language;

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

/// A file of `drivers/`.
macro_rules! driver {
    ($name:literal) => {
        $crate::source::SourceFile::new($name, include_str!(concat!("../../drivers/", $name)))
    };
}
use driver;
