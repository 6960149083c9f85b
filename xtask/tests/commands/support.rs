use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

pub const XTASK: &str = env!("CARGO_BIN_EXE_xtask");

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[derive(Debug)]
pub struct Output {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self
    }

    /// On either stream, with runs of spaces as one and slashes either way.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let all = format!("{}{}", self.stdout, self.stderr).replace('\\', "/");
        let squeezed = all.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        assert!(squeezed.contains(text), "no {text:?} in:\n{all}");
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(
            !self.stdout.contains(text) && !self.stderr.contains(text),
            "{text:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    if command.get_envs().all(|(name, _)| name != "GRID_JUDGE_LANG") {
        command.env("GRID_JUDGE_LANG", "en");
    }
    let output = command.stdin(stdin).env_remove("CLICOLOR_FORCE").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

#[cfg(unix)]
pub fn is_running(pid: &str) -> bool {
    run(Command::new("sh").args(["-c", "kill -0 $0", pid.trim()]), "").status == Some(0)
}

/// xtask, in this repository. A judging is seeded, or it would start with the counterexamples that
/// other tests and earlier runs have left there.
pub fn xtask_command<S: AsRef<OsStr>>(args: impl IntoIterator<Item = S>) -> Command {
    let mut args: Vec<OsString> = args.into_iter().map(|arg| arg.as_ref().into()).collect();
    if args.first().is_some_and(|arg| arg == "judge") && !args.contains(&"--seed".into()) {
        args.splice(1..1, ["--seed".into(), "1".into()]);
    }
    let mut command = Command::new(XTASK);
    command.args(args).current_dir(repository());
    command
}

pub fn xtask<S: AsRef<OsStr>>(args: impl IntoIterator<Item = S>) -> Output {
    run(&mut xtask_command(args), "")
}

/// A problem's `check_stdin` in front of its tuned solver, built once.
pub fn solver(name: &str) -> PathBuf {
    static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
        let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("solvers");
        fs::create_dir_all(package.join("src/bin")).unwrap();
        let mut manifest =
            "[workspace]\n[package]\nname = \"solvers\"\nedition = \"2021\"\n[dependencies]\n"
                .to_owned();
        for name in ["grid-common", "friends4", "sichuan", "puyo", "snake"] {
            manifest += &format!("{name}.path = {:?}\n", repository().join(name));
        }
        for name in ["friends4", "sichuan", "puyo", "snake"] {
            let main = format!(
                "fn main() {{ {name}::check_stdin(); let (mut input, mut text) = (grid_common::Scanner::stdin(), String::new());
                while !input.is_at_end() {{ text = text + input.line() + \"\\n\" }}
                println!(\"{{}}\", {name}::solve(&{name}::parse(&text).unwrap())) }}"
            );
            fs::write(package.join(format!("src/bin/{name}.rs")), main).unwrap();
        }
        fs::write(package.join("Cargo.toml"), manifest).unwrap();
        let mut build = Command::new(env!("CARGO"));
        run(build.args(["build", "--offline", "--target-dir", "target"]).current_dir(&package), "")
            .exits(0);
        package.join("target/debug")
    });
    BUILT.join(name)
}

/// A scratch folder, with a space and Korean in its path.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("코딩 연습 ").unwrap())
    }

    /// A workspace of empty packages, which the caller fills.
    pub fn workspace(members: &[&str]) -> Self {
        let folder = Self::new();
        let shared = "[workspace.package]\nversion = \"0.1.0\"\nedition = \"2021\"";
        folder.write(
            "Cargo.toml",
            format!("[workspace]\nresolver = \"2\"\nmembers = {members:?}\n\n{shared}\n"),
        );
        // So that any crates.io dependency resolves to a version that is downloaded already.
        folder.write("Cargo.lock", fs::read(repository().join("Cargo.lock")).unwrap());
        for member in members {
            folder.manifest(member, "");
        }
        folder
    }

    /// A problem as a folder, with one sample.
    pub fn problem(input: &str, answer: &str) -> Self {
        let folder = Self::new();
        folder.write("sample_1.in", input);
        folder.write("sample_1.out", answer);
        folder
    }

    /// Reads n and prints 2n, with one sample.
    pub fn doubling() -> Self {
        Self::problem("3\n", "6\n")
    }

    /// The same with a trusted solution, and a generator of 1 to 1000.
    pub fn doubling_in_python() -> Self {
        let folder = Self::doubling();
        folder.write("correct.py", "print(2 * int(input()))");
        folder.write("generator.py", "import random\nprint(random.randint(1, 1000))");
        folder
    }

    /// With few inputs to look for clues in, for a program that is slow to start.
    pub fn doubling_among(inputs: &str) -> Self {
        let folder = Self::doubling_in_python();
        folder.replace("generator.py", "randint(1, 1000)", &format!("choice([{inputs}])"));
        folder
    }

    pub fn copy_of(original: &Path) -> Self {
        let folder = Self::new();
        folder.add("", original);
        folder
    }

    pub fn add(&self, place: &str, original: &Path) {
        for (path, content) in files_in(original) {
            self.write(
                Path::new(place).join(path.strip_prefix(original).unwrap()).to_str().unwrap(),
                content,
            );
        }
    }

    /// A folder of this repository with its files' times, so that cargo can keep an earlier build.
    pub fn add_unchanged(&self, place: &str) {
        for (original, content) in files_in(&repository().join(place)) {
            let name = original.strip_prefix(repository()).unwrap().to_str().unwrap();
            let copy = fs::File::options().write(true).open(self.write(name, content)).unwrap();
            copy.set_modified(original.metadata().unwrap().modified().unwrap()).unwrap();
        }
    }

    /// Judges `source`, saved as `file`, on the problem in this folder.
    pub fn judge(&self, file: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Output {
        self.write(file, source);
        self.xtask(&[&["judge", ".", file, "--seed", "1"], options].concat())
    }

    pub fn manifest(&self, package: &str, rest: &str) {
        let head = format!(
            "[package]\nname = {package:?}\nversion.workspace = true\nedition.workspace = true"
        );
        self.write(&format!("{package}/Cargo.toml"), format!("{head}\n{rest}\n"));
    }

    pub fn sample(&self, package: &str, name: &str, input: &str, answer: &str) {
        self.write(&format!("{package}/samples/{name}.in"), input);
        self.write(&format!("{package}/samples/{name}.out"), answer);
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path.to_str().unwrap().into()
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    #[track_caller]
    pub fn replace(&self, file: &str, old: &str, new: &str) {
        assert!(self.read(file).contains(old), "no {old:?} in {file}");
        self.write(file, self.read(file).replace(old, new));
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("CARGO_NET_OFFLINE", "true")
            .env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"))
            .env("CARGO_TARGET_DIR", self.path("target"));
        command
    }

    pub fn xtask(&self, args: &[&str]) -> Output {
        run(self.command(XTASK).args(args), "")
    }

    pub fn files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        files_in(self.0.path())
    }
}

/// Every file with its content, but for what cargo and git keep.
pub fn files_in(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_file() {
            files.push((path.clone(), fs::read(path).unwrap()));
        } else if !path.ends_with("target") && !path.ends_with(".git") {
            files.extend(files_in(&path));
        }
    }
    files.sort();
    files
}
