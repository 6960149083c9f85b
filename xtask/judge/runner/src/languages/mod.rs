//! How each language is compiled and started, as judges do it.

pub mod c;
mod go;
mod headers;
pub mod jvm;
mod node;
pub mod python;
pub mod rust;

use std::path::PathBuf;

use anyhow::Result;

use crate::build::{Job, Recipe};
use crate::{Language, Source};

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

/// The files beside `source` that its build takes, and those that it would take if they existed.
pub fn modules_beside(source: &Source) -> Vec<PathBuf> {
    let mut names = Vec::from_iter(module_names(source).into_iter().map(PathBuf::from));
    names.extend(source.companions(module_names).into_iter().map(|file| file.name));
    names.into_iter().map(|name| source.path.with_file_name(name)).collect()
}

fn module_names(source: &Source) -> Vec<String> {
    match source.language {
        Language::C | Language::Cpp => c::includes(source),
        Language::Go => Vec::new(),
        Language::Java => jvm::type_names(source, "java"),
        Language::JavaScript => node::own_modules(source),
        Language::Kotlin => jvm::type_names(source, "kt"),
        Language::PyPy | Language::Python => match python::interpreter(source.language) {
            Ok(interpreter) => python::own_modules(source, interpreter),
            Err(_) => Vec::new(),
        },
        Language::Rust => rust::modules(source),
    }
}

/// A file of `drivers/`.
macro_rules! driver {
    ($name:literal) => {
        $crate::source::SourceFile::new($name, include_str!(concat!("../../drivers/", $name)))
    };
}
use driver;
