use anyhow::Result;

use crate::build::{executable, Abilities, Compilation, Job, Recipe, Start};
use crate::source::SourceFile;
use crate::toolchain::{ask, find};
use crate::Language;

const MAIN: &str = "solution.go";

pub fn recipe(job: &Job) -> Result<Recipe> {
    let go = find(Language::Go)?;
    let compiler_version = ask(&go, &["version"])?;
    let compile = go.args(["build", "-trimpath", "-o", &executable()]);
    let compilation = Compilation {
        server: None,
        main: MAIN.into(),
        files: vec![SourceFile::new(MAIN, &job.source.text)],
        compiler_version,
        attempts: vec![compile.args(&job.settings.flags).arg(MAIN)],
    };
    Ok(Recipe {
        compilation,
        start: Box::new(Start::of_executable),
        abilities: Abilities::default(),
    })
}
