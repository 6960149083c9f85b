//! `doctor`: which languages can be judged here, shown by running a program in each.

use anyhow::{bail, Result};
use itertools::Itertools;
use runner::{Build, Dialect, Language, Limits, Program, Settings, Toolchain};
use support::layout::start_and_end;
use support::progress::Task;
use support::terminal::{Status, Styled};
use support::{files, interrupt, parallel, say, terminal};
use tempfile::TempDir;

enum Health {
    Works(Toolchain),
    Broken(Toolchain, anyhow::Error),
    Missing,
}

/// Fails only where nothing at all can be judged.
pub fn run() -> Result<Status> {
    let languages = Language::all().collect_vec();
    let task = Task::with_steps(say::running(), languages.len());
    let examine_one = |index: usize| anyhow::Ok(examine(languages[index])).inspect(|_| task.step());
    let healths = parallel::try_until(languages.len(), examine_one, |_| false)?;
    drop(task);
    interrupt::check()?;

    for (&language, health) in languages.iter().zip(&healths) {
        terminal::print(Styled::bold(language.name()).padded(8) + describe(language, health));
    }
    let ready = healths.iter().filter(|health| matches!(health, Health::Works(_))).count();
    terminal::print(format!("\n{}", say::languages_ready(ready, languages.len())));
    Ok(if ready > 0 { Status::Passed } else { Status::Failed })
}

fn examine(language: Language) -> Health {
    let Ok(toolchain) = runner::toolchain(language) else { return Health::Missing };
    match run_one_line(language) {
        Ok(()) => Health::Works(toolchain),
        Err(error) => Health::Broken(toolchain, error),
    }
}

fn run_one_line(language: Language) -> Result<()> {
    // A cache of its own, so that the compiler really runs.
    let folder = TempDir::new()?;
    let (name, source) = prints_42(language);
    let path = folder.path().join(name);
    files::create(&path, source)?;
    let usual = Settings::new(Limits::of_judge(20_000, 1024), folder.path().join("builds"));
    let settings = Settings { dialect: Some(Dialect { language, version: None }), ..usual };
    let program = match Program::build(&path, &settings)? {
        Build::Ready(program) => program,
        Build::CompileError(error) => {
            bail!("{}\n{}", say::trial_does_not_compile(), start_and_end(&error.log))
        }
    };
    let run = program.run(program.request(""))?;
    if !run.succeeded() {
        bail!("{}\n{}", say::trial_failed(run.ending()), start_and_end(&run.stderr));
    }
    if run.stdout.trim() != "42" {
        bail!(say::trial_printed(format!("{:?}", run.stdout)));
    }
    Ok(())
}

fn prints_42(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::C => ("a.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", 6 * 7); return 0; }"),
        Language::Cpp => ("a.cpp", "#include <iostream>\nint main() { std::cout << 6 * 7; }"),
        Language::Go => ("a.go", "package main; import \"fmt\"; func main() { fmt.Println(6 * 7) }"),
        Language::Java => ("Main.java", "public class Main { public static void main(String[] a) { System.out.println(6 * 7); } }"),
        Language::JavaScript => ("a.js", "console.log(6 * 7)"),
        Language::Kotlin => ("a.kt", "fun main() { println(6 * 7) }"),
        Language::PyPy | Language::Python => ("a.py", "print(6 * 7)"),
        Language::Rust => ("a.rs", "fn main() { println!(\"{}\", 6 * 7); }"),
    }
}

fn describe(language: Language, health: &Health) -> Styled {
    const WIDTH: usize = 9;
    match health {
        Health::Works(tool) => Styled::good(say::language_works()).padded(WIDTH) + found(tool),
        Health::Missing => {
            Styled::dim(say::language_missing()).padded(WIDTH) + language.how_to_install()
        }
        Health::Broken(tool, error) => {
            let details =
                format!("{}\n{}", format!("{error:#}").trim_end(), language.how_to_install());
            Styled::bad(say::language_broken()).padded(WIDTH)
                + found(tool)
                + "\n"
                + Styled::from(details).indented()
        }
    }
}

fn found(tool: &Toolchain) -> Styled {
    Styled::from(format!("{}  ", tool.version)) + Styled::dim(tool.path.display())
}
