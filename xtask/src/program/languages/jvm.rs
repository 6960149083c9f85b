//! Java and Kotlin, which one driver starts.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, Result};
use itertools::Itertools;

use super::driver;
use crate::program::build::{ask, identity, tool, Job, Recipe, Start, Style};
use crate::program::launch::Launch;
use crate::program::source::Source;
use crate::text::pattern;

const ADVICE: &str = "a JDK from https://adoptium.net";
/// What a new class loader does not renew, or what gets at the real streams.
const NEEDS_A_FRESH_PROCESS: &str = r"\b(FileDescriptor|File(Input|Output)Stream|FileReader|FileWriter|Files|Runtime|ProcessBuilder|ThreadLocal|setDefault\w*|setPropert\w+|console|Unsafe|native|parallel\w*|ForkJoinPool|CompletableFuture)\b";

pub fn java(job: &Job) -> Result<Recipe> {
    let javac = tool(&["javac"], ADVICE)?;
    let main = public_class(&job.source.code);
    // Concatenating the modern way costs a bootstrap in every class loader.
    let compile =
        javac.clone().args(["-encoding", "UTF-8", "-nowarn", "-XDstringConcat=inline", "-d", "."]);
    let compile = compile.args([
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-J-Dfile.encoding=UTF-8",
        "-cp",
        "nothing",
    ]);
    let alone = compile.args(&job.flags).arg(format!("{main}.java"));

    // Only if need be, since a `Queue.java` beside it would hide java.util's.
    let beside = |(name, text): (PathBuf, String)| (Path::new("beside").join(name), text);
    let mut files = job
        .source
        .companions(|source| type_names(source, "java"))
        .into_iter()
        .map(beside)
        .collect_vec();
    let with_companions = alone.clone().args(files.iter().map(|(name, _)| name));
    let attempts =
        [alone].into_iter().chain((!files.is_empty()).then_some(with_companions)).collect();
    files.push((format!("{main}.java").into(), job.source.text.clone()));
    let (compiler_version, start) = starter(job, "", main.clone())?;
    Ok(Recipe { main: format!("{main}.java"), files, compiler_version, attempts, start })
}

pub fn kotlin(job: &Job) -> Result<Recipe> {
    const MAIN: &str = "Solution.kt";
    let kotlinc = tool(
        &["kotlinc", "kotlinc-jvm"],
        "Kotlin from https://kotlinlang.org/docs/command-line.html",
    )?;
    let alone = kotlinc
        .clone()
        .args([MAIN, "-nowarn", "-include-runtime", "-d", "program.jar"])
        .args(&job.flags);
    let mut files = job.source.companions(|source| type_names(source, "kt"));
    files.retain(|(name, _)| name != Path::new(MAIN));
    let with_companions = alone.clone().args(files.iter().map(|(name, _)| name));
    let attempts =
        [alone].into_iter().chain((!files.is_empty()).then_some(with_companions)).collect();
    files.push((MAIN.into(), job.source.text.clone()));
    let (version, start) = starter(job, "program.jar", "SolutionKt".into())?;
    Ok(Recipe {
        main: MAIN.into(),
        files,
        compiler_version: version + &identity(&kotlinc),
        attempts,
        start,
    })
}

type Starter = Box<dyn Fn(&Path) -> Start>;

/// The JDK's version, and how to start the `classes` of a build, looking in `first_class` first.
fn starter(job: &Job, classes: &'static str, first_class: String) -> Result<(String, Starter)> {
    let (java, javac) = (tool(&["java"], ADVICE)?, tool(&["javac"], ADVICE)?);
    let version = identity(&javac) + &ask(&java, &["--full-version"])?;
    let driver = build_driver(javac, &version, &job.cache)?;
    let java = java.args([
        "-Xss512m",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
    ]);
    let java =
        java.args(["file", "stdout", "stderr"].map(|what| format!("-D{what}.encoding=UTF-8")));
    let entry = if job.style == Style::Function { "solution" } else { "main" };
    let (mib, can_be_warm) =
        (job.limits.memory_bytes >> 20, !job.source.mentions(NEEDS_A_FRESH_PROCESS));
    let start = move |folder: &Path| {
        let classes = folder.join(classes);
        // Left to itself, the JVM sizes its heap by the machine and collects too late.
        let launch = |heap: u64, options: &[&str], class: &str| {
            let path = std::env::join_paths([&driver, &classes]).unwrap_or_default();
            let java = java.clone().args(options).arg(format!("-Xmx{heap}m")).arg("-cp").arg(path);
            java.args([class, entry, &first_class]).arg(&classes)
        };
        Start {
            fresh: launch(mib, &[], "JudgeDriver"),
            // Classes that are thrown away after one case never repay the optimising compiler.
            warm: can_be_warm.then(|| launch(mib / 2, &["-XX:TieredStopAtLevel=1"], "JudgeWarm")),
        }
    };
    Ok((version, Box::new(start)))
}

fn build_driver(javac: Launch, version: &str, cache: &Path) -> Result<PathBuf> {
    let files: Vec<(PathBuf, String)> = vec![
        driver!("JudgeDriver.java"),
        driver!("JudgeLoader.java"),
        driver!("JudgeValues.java"),
        driver!("JudgeWarm.java"),
    ];
    let compile =
        javac.args(["-XDstringConcat=inline", "-d", "."]).args(files.iter().map(|(name, _)| name));
    let (main, start) = (String::new(), Box::new(Start::of_executable));
    let recipe =
        Recipe { main, files, compiler_version: version.into(), attempts: vec![compile], start };
    recipe.build(cache)?.map_err(|said| anyhow!("javac does not work; install {ADVICE}\n{said}"))
}

/// The files of the types that `source` names but does not declare.
fn type_names(source: &Source, extension: &str) -> Vec<String> {
    let declared = source.find(r"\b(?:class|interface|enum|record|object)\s+(\w+)");
    let names = pattern(r"\b[A-Z]\w*");
    let names = names.find_iter(&source.code).map(|name| name.as_str()).unique();
    let foreign = names.filter(|name| declared.iter().all(|(_, own)| own != name));
    foreign.map(|name| format!("{name}.{extension}")).collect()
}

/// The public top-level type, after which javac wants the file named.
fn public_class(code: &str) -> String {
    let mut depth = 0;
    let is_top_level = |&c: &char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0 || c == '{'
    };
    let top_level: String = code.chars().filter(is_top_level).collect();
    let public = pattern(
        r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$\x{80}-\x{10FFFF}]+)",
    );
    public.captures(&top_level).map_or("Main".into(), |found| found[1].into())
}

#[cfg(test)]
mod tests {
    use super::public_class;

    #[test]
    fn the_file_is_named_after_the_public_top_level_class() {
        assert_eq!(
            public_class("class A { public class Inner {} }\npublic final class B2{}"),
            "B2"
        );
        assert_eq!(public_class("class Solution { public class No {} }"), "Main");
    }
}
