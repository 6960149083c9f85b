//! Java and Kotlin, which one driver starts.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Result};
use itertools::Itertools;
use support::layout::tool_name;
use support::{pattern, say};

use super::driver;
use crate::build::{
    Abilities, Compilation, Compiled, Edits, Job, Purpose, Recipe, Start, StartFromFolder,
};
use crate::source::SourceFile;
use crate::toolchain::{ask, find, find_named, identity};
use crate::{Language, Launch, Source, Style};

/// What a new class loader does not renew, or what gets at the real streams.
const NEEDS_A_FRESH_PROCESS: &str = r"\b(FileDescriptor|File(Input|Output)Stream|FileReader|FileWriter|Files|Runtime|ProcessBuilder|ThreadLocal|setDefault\w*|setPropert\w+|console|IO|Unsafe|native|parallel\w*|ForkJoinPool|CompletableFuture)\b";
const OLDEST: u32 = 8;
/// For the JVM that javac runs in. Its errors are read by their English words.
const COMPILER_OPTIONS: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-Duser.language=en"];
/// BOJ's heap. It is far above the limit, which holds for the process.
const HEAP_MIB: u64 = 1920;

struct Jdk {
    java: Launch,
    javac: Launch,
    /// What `java -fullversion` prints.
    version: String,
}

pub fn java(job: &Job) -> Result<Recipe> {
    let jdk = Jdk::find()?;
    let class = job.source.public_class().unwrap_or("Main".into());
    let main = format!("{class}.java");
    let mut compile = jdk
        .javac
        .clone()
        .args(["-encoding", "UTF-8", "-nowarn", "-d", ".", "-cp", "nothing"])
        // Concatenating the modern way costs a bootstrap in every class loader.
        .arg("-XDstringConcat=inline")
        .args(COMPILER_OPTIONS.map(|option| format!("-J{option}")));
    if let Some(release) =
        job.settings.version(Language::Java).filter(|&release| jdk.is_newer_than(release))
    {
        compile = compile.args(["--release", release]);
    }

    let mut files = job.source.companions(|source| type_names(source, "java"));
    for file in &mut files {
        file.name = Path::new("beside").join(&file.name);
    }
    let mut text = job.source.text.clone();
    if job.source.mentions(r"\bJudgeEdit\b") {
        text += &driver!("JudgeEdit.java").text;
        compile = compile.args(["-Xmaxerrs", "10000"]);
    }
    // It has a package of its own, since a program may have its own `List` or `Map`.
    let watcher = job.source.mentions(r"\bJudgeWatch\b").then(|| driver!("JudgeWatch.java"));
    compile = compile.args(watcher.iter().map(|file| &file.name));
    let attempts = alone_then_with(compile.args(&job.settings.flags).arg(&main), &files);
    files.extend(watcher);
    files.push(SourceFile::new(&main, text));
    // Edited copies come by the dozen. The user's own file is left to javac itself.
    let is_a_copy = job.attempt.is_some();
    let server = is_a_copy.then(|| jdk.compile_server(&job.settings.cache)).transpose()?;
    let compilation =
        Compilation { main, files, compiler_version: jdk.identity(), attempts, server };
    Ok(Recipe {
        compilation,
        start: starter(job, &jdk, "", class)?,
        abilities: Abilities {
            edits: Edits::Compiled,
            can_be_watched: true,
            ..Abilities::default()
        },
    })
}

pub fn kotlin(job: &Job) -> Result<Recipe> {
    const MAIN: &str = "Solution.kt";
    const JAR: &str = "program.jar";
    let kotlinc = find(Language::Kotlin)?;
    let jdk = Jdk::find()?;
    let compiler_version = jdk.identity() + &identity(&kotlinc);
    let compile = kotlinc.args([MAIN, "-nowarn", "-include-runtime", "-d", JAR]);

    let mut files = job.source.companions(|source| type_names(source, "kt"));
    files.retain(|file| file.name != Path::new(MAIN));
    let attempts = alone_then_with(compile.args(&job.settings.flags), &files);
    files.push(SourceFile::new(MAIN, &job.source.text));
    let compilation =
        Compilation { main: MAIN.into(), files, compiler_version, attempts, server: None };
    Ok(Recipe {
        compilation,
        start: starter(job, &jdk, JAR, "SolutionKt".into())?,
        abilities: Abilities::default(),
    })
}

pub fn can_compile_for(release: &str) -> bool {
    Jdk::find().is_ok_and(|jdk| jdk.is_newer_than(release) || release == jdk.major().to_string())
}

/// Companions only if need be, since a `Queue.java` beside it would hide java.util's.
fn alone_then_with(compile: Launch, companions: &[SourceFile]) -> Vec<Launch> {
    let mut attempts = vec![compile.clone()];
    if !companions.is_empty() {
        attempts.push(compile.args(companions.iter().map(|file| &file.name)));
    }
    attempts
}

impl Jdk {
    fn find() -> Result<Self> {
        let javac = find(Language::Java)?;
        let java = find_named(&["java"], Language::Java)?;
        let jdk = Self { version: ask(&java, &["-fullversion"])?, java, javac };
        let advice = Language::Java.how_to_install();
        ensure!(
            jdk.major() >= OLDEST,
            say::tool_too_old(jdk.java.program(), format!("JDK {OLDEST}"), advice)
        );
        Ok(jdk)
    }

    fn identity(&self) -> String {
        identity(&self.javac) + &self.version
    }

    fn major(&self) -> u32 {
        let found = pattern(r#""(?:1\.)?(\d+)"#).captures(&self.version);
        found.and_then(|found| found[1].parse().ok()).unwrap_or(OLDEST)
    }

    fn is_newer_than(&self, release: &str) -> bool {
        release.parse().is_ok_and(|release: u32| (8..self.major()).contains(&release))
    }

    fn compile_server(&self, cache: &Path) -> Result<Launch> {
        let java = self.java.clone().args(COMPILER_OPTIONS).arg("-XX:-UsePerfData");
        Ok(java.arg("-cp").arg(self.build_driver(cache)?).arg("JudgeCompiler"))
    }

    fn build_driver(&self, cache: &Path) -> Result<PathBuf> {
        let files = vec![
            driver!("JudgeCompiler.java"),
            driver!("JudgeDriver.java"),
            driver!("JudgeLoader.java"),
            driver!("JudgeProfiler.java"),
            driver!("JudgeValues.java"),
            driver!("JudgeWarm.java"),
        ];
        let compile = self.javac.clone().args(["-XDstringConcat=inline", "-d", "."]);
        let attempts = vec![compile.args(files.iter().map(|file| &file.name))];
        let compilation = Compilation {
            main: String::new(),
            files,
            compiler_version: self.identity(),
            attempts,
            server: None,
        };
        match compilation.run(cache)? {
            Compiled::Folder { folder, .. } => Ok(folder),
            Compiled::Errors(log) => {
                let advice = Language::Java.how_to_install();
                bail!("{}\n{log}", say::tool_broken(self.javac.program(), advice, tool_name()))
            }
        }
    }
}

/// How to start the `classes` of a build, looking in `first_class` first.
fn starter(
    job: &Job,
    jdk: &Jdk,
    classes: &'static str,
    first_class: String,
) -> Result<StartFromFolder> {
    let driver = jdk.build_driver(&job.settings.cache)?;
    let stack_mib = job.small_stack().map_or(512, |bytes| bytes >> 20);
    let java = jdk
        .java
        .clone()
        .arg(format!("-Xss{stack_mib}m"))
        .args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=1", "-DBOJ=1"])
        // Or a decimal point could be printed as a comma.
        .args(["-Duser.language=en", "-Duser.country=US"])
        .args(["file", "stdout", "stderr"].map(|what| format!("-D{what}.encoding=UTF-8")));
    let limit_mib = job.limits.memory_bytes >> 20;
    let fresh = java.clone().args(heap_options(limit_mib));
    // Classes that are thrown away after one case never repay the optimising compiler.
    let mut warm = java.arg("-XX:TieredStopAtLevel=1").arg(format!("-Xmx{}m", limit_mib / 2));
    if job.purpose == Purpose::Draft {
        // Verifying a class with a thousand switches takes longer than running it.
        warm = warm.args(["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"]);
    }
    let entry = if job.settings.style == Style::Function { "solution" } else { "main" };
    let can_be_warm = !job.source.mentions(NEEDS_A_FRESH_PROCESS);

    Ok(Box::new(move |folder| {
        let classes = folder.join(classes);
        let class_path = std::env::join_paths([&driver, &classes]).unwrap_or_default();
        let launch = |java: &Launch, main: &str| {
            java.clone().arg("-cp").arg(&class_path).args([main, entry, &first_class]).arg(&classes)
        };
        Start {
            warm: can_be_warm.then(|| launch(&warm, "JudgeWarm")),
            // No sample can be taken while a recursion only descends, so it has to overflow.
            traced: Some(launch(&fresh.clone().arg("-Xss64m"), "JudgeProfiler")),
            ..Start::new(launch(&fresh, "JudgeDriver"))
        }
    }))
}

/// Left to itself, the JVM sizes its heap by the machine and collects too late. With these it
/// collects well below the limit, and grows only for what is alive.
fn heap_options(limit_mib: u64) -> [String; 4] {
    let limit_mib = limit_mib.clamp(32, 1024);
    [
        format!("-Xmx{}m", HEAP_MIB.max(4 * limit_mib)),
        format!("-Xms{}m", limit_mib / 2),
        format!("-Xmn{}m", limit_mib / 8),
        "-XX:MinHeapFreeRatio=15".into(),
    ]
}

/// The files of the types that `source` names but does not declare.
pub fn type_names(source: &Source, extension: &str) -> Vec<String> {
    let declared = source.find(r"\b(?:class|interface|enum|record|object)\s+(\w+)");
    let names = pattern(r"\b[A-Z]\w*");
    let names = names.find_iter(&source.code).map(|name| name.as_str()).unique();
    let foreign = names.filter(|name| declared.iter().all(|own| own.text != *name));
    foreign.map(|name| format!("{name}.{extension}")).collect()
}
