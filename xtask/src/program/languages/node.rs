//! JavaScript, on Node.js.

use std::path::Path;

use anyhow::Result;

use super::driver;
use crate::program::build::{identity, tool, Job, Recipe, Start, Style};
use crate::program::source::Source;

const MAIN: &str = "solution.js";
/// A warm run has no event loop, and shares these with the next one.
const NEEDS_A_FRESH_PROCESS: &str = r"\b(async|await|Promise|import|set(Timeout|Interval|Immediate)|queueMicrotask|Buffer|typeof\s+process|try)\b";

pub fn recipe(job: &Job) -> Result<Recipe> {
    let node = tool(&["node", "nodejs"], "Node.js from https://nodejs.org")?;
    let mut files = job.source.companions(own_modules);
    let needs_only_files =
        job.source.find(r#"\brequire\s*\(([^)]*)\)"#).iter().all(|(_, name)| {
            matches!(name.trim().trim_matches(['"', '\'', '`']), "fs" | "node:fs")
        });
    let can_be_warm = needs_only_files && !job.source.mentions(NEEDS_A_FRESH_PROCESS);
    files.extend([
        (MAIN.into(), job.source.text.clone()),
        // Or one in a folder further up could make the file an ES module.
        ("package.json".into(), "{}".into()),
        driver!("judge_stdin.js"),
        driver!("judge_driver.js"),
        driver!("judge_warm.js"),
    ]);

    // Windows gives node.exe a stack of 8 MiB, and going past the end of that has no message.
    let stack = if cfg!(windows) { "--stack-size=7000" } else { "--stack-size=65000" };
    let launch = node.clone().arg(stack).args(&job.flags);
    let (is_function, heap) = (job.style == Style::Function, job.limits.memory_bytes >> 21);
    let start = move |folder: &Path| {
        let script = folder.join(if is_function { "judge_driver.js" } else { MAIN });
        let fresh = launch.clone().arg("--require").args([folder.join("judge_stdin.js"), script]);
        let warm = launch
            .clone()
            .arg(format!("--max-old-space-size={heap}"))
            .arg(folder.join("judge_warm.js"));
        Start {
            fresh,
            warm: can_be_warm.then(|| warm.arg(if is_function { "function" } else { "program" })),
        }
    };
    Ok(Recipe {
        main: MAIN.into(),
        files,
        compiler_version: identity(&node),
        attempts: vec![node.args(["--check", MAIN])],
        start: Box::new(start),
    })
}

fn own_modules(source: &Source) -> Vec<String> {
    let names = source.find(r#"\brequire\s*\(\s*["']\./([^"'\n]+)"#).into_iter();
    names.flat_map(|(_, name)| [format!("{name}.js"), format!("{name}/index.js"), name]).collect()
}
