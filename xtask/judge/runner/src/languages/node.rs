//! JavaScript, on Node.js.

use std::path::Path;

use anyhow::Result;

use super::driver;
use crate::build::{Abilities, Compilation, Job, Recipe, Start};
use crate::source::SourceFile;
use crate::toolchain::{find, identity};
use crate::{Language, Source, Style};

const MAIN: &str = "solution.js";
/// The driver notices most of what a warm run lacks, but not these: it has no event loop, and its
/// global object and its stack are not Node's.
const NEEDS_A_FRESH_PROCESS: &str = r"\b(async|await|Promise|import|globalThis|eval|Function|arguments|WebAssembly|Atomics)\b|\.\s*stack\b";

pub fn recipe(job: &Job) -> Result<Recipe> {
    let node = find(Language::JavaScript)?;
    let mut files = job.source.companions(own_modules);
    files.extend([
        SourceFile::new(MAIN, &job.source.text),
        // Or one in a folder further up could make the file an ES module.
        SourceFile::new("package.json", "{}"),
        driver!("judge_stdin.js"),
        driver!("judge_driver.js"),
        driver!("judge_warm.js"),
    ]);
    let compilation = Compilation {
        server: None,
        main: MAIN.into(),
        files,
        compiler_version: identity(&node),
        attempts: vec![node.clone().args(["--check", MAIN])],
    };

    // Windows gives node.exe a stack of 8 MiB, and going past the end of that has no message.
    let stack = if cfg!(windows) { "--stack-size=7000" } else { "--stack-size=65000" };
    let node = node.arg(stack).args(&job.settings.flags);
    let is_function = job.settings.style == Style::Function;
    let can_be_warm = !job.source.mentions(NEEDS_A_FRESH_PROCESS);
    let warm_heap = format!("--max-old-space-size={}", job.limits.memory_bytes >> 21);
    let start = move |folder: &Path| {
        let script = folder.join(if is_function { "judge_driver.js" } else { MAIN });
        let fresh = node.clone().arg("--require").args([folder.join("judge_stdin.js"), script]);
        let warm = node.clone().arg(&warm_heap).arg(folder.join("judge_warm.js"));
        let warm = warm.arg(if is_function { "function" } else { "program" });
        Start { warm: can_be_warm.then_some(warm), ..Start::new(fresh) }
    };
    Ok(Recipe { compilation, start: Box::new(start), abilities: Abilities::default() })
}

pub fn own_modules(source: &Source) -> Vec<String> {
    let mut files = Vec::new();
    for found in source.find(r#"\brequire\s*\(\s*["']\./([^"'\n]+)"#) {
        let name = found.text;
        files.extend([format!("{name}.js"), format!("{name}/index.js"), name]);
    }
    files
}
