use anyhow::Result;

use crate::program::build::{ask, executable, tool, Job, Recipe, Start};
use crate::program::platform::stack_option;
use crate::program::source::Source;

const MAIN: &str = "solution.rs";

pub fn recipe(job: &Job) -> Result<Recipe> {
    let rustc = tool(&["rustc"], "Rust from https://rustup.rs")?;
    let version = ask(&rustc, &["-vV"])?;
    let has_edition = job.flags.iter().any(|flag| flag.starts_with("--edition"));
    let edition = format!("--edition={}", job.version.as_deref().unwrap_or("2021"));
    let compile = rustc
        .args(["-O", "-Awarnings", MAIN, "-o", &executable()])
        .args((!has_edition).then_some(edition))
        .args(job.is_checked.then_some("-Coverflow-checks=on"))
        .args(stack_flag(&version))
        .args(&job.flags);
    let mut files = job.source.companions(modules);
    files.push((MAIN.into(), job.source.text.clone()));
    let start = Box::new(Start::of_executable);
    Ok(Recipe {
        main: MAIN.into(),
        files,
        compiler_version: version,
        attempts: vec![compile],
        start,
    })
}

/// `version` is what `rustc -vV` prints.
pub fn stack_flag(version: &str) -> Option<String> {
    let host = version.lines().find_map(|line| line.strip_prefix("host: "))?;
    let through_cc = if host.contains("msvc") { "" } else { "-Wl," };
    Some(format!("-Clink-arg={through_cc}{}", stack_option(host)?))
}

fn modules(source: &Source) -> Vec<String> {
    let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
    let files =
        |(_, name)| [format!("{name}.rs"), format!("{name}/mod.rs"), format!("{stem}/{name}.rs")];
    source.find(r"\bmod\s+(\w+)\s*;").into_iter().flat_map(files).collect()
}
