use anyhow::Result;

use crate::program::build::{ask, executable, tool, Job, Recipe, Start};

const MAIN: &str = "solution.go";

pub fn recipe(job: &Job) -> Result<Recipe> {
    let go = tool(&["go"], "Go from https://go.dev/dl")?;
    Ok(Recipe {
        main: MAIN.into(),
        files: vec![(MAIN.into(), job.source.text.clone())],
        compiler_version: ask(&go, &["version"])?,
        attempts: vec![go
            .args(["build", "-trimpath", "-o", &executable()])
            .args(&job.flags)
            .arg(MAIN)],
        start: Box::new(Start::of_executable),
    })
}
