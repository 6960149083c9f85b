//! Running a problem's binary from one of its tests.

use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const MAX_STDERR_BYTES: u64 = 16 << 20;

pub(super) struct Binary(PathBuf);

pub(super) struct Printed {
    /// After the exit status, if that is a failure.
    pub answer: String,
    pub stderr: String,
}

impl Binary {
    /// `built_at` is where cargo put the binary when the test was compiled. The workspace may
    /// have been copied or moved since, so the one that goes with this test comes first.
    pub fn locate(built_at: &str) -> Self {
        let test = std::env::current_exe().unwrap_or_default();
        let profile_folder = test.ancestors().nth(2).unwrap_or(&test);
        let own = profile_folder.join(Path::new(built_at).file_name().unwrap_or_default());
        Self(if own.is_file() { own } else { built_at.into() })
    }

    /// The crate's lab, if it has one.
    pub fn lab(&self) -> Option<Self> {
        let name = self.0.file_stem()?.to_str()?;
        let lab = self.0.with_file_name(format!("{name}-lab{}", std::env::consts::EXE_SUFFIX));
        lab.is_file().then_some(Self(lab))
    }

    pub fn run(&self, input: &str, variables: &[(&str, &str)]) -> Printed {
        self.try_run(input, variables).expect("the binary should run")
    }

    fn try_run(&self, input: &str, variables: &[(&str, &str)]) -> io::Result<Printed> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut stdout = tempfile::tempfile()?;
        let mut child = Command::new(&self.0)
            .envs(variables.iter().copied())
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(Stdio::piped())
            .spawn()?;

        let mut stderr = Vec::new();
        if let Some(mut pipe) = child.stderr.take() {
            (&mut pipe).take(MAX_STDERR_BYTES).read_to_end(&mut stderr)?;
            io::copy(&mut pipe, &mut io::sink())?;
        }
        let status = child.wait()?;
        let mut printed = Vec::new();
        stdout.rewind()?;
        stdout.read_to_end(&mut printed)?;

        let mut answer = text::trimmed(&text::decode(&printed));
        if !status.success() {
            answer = format!("({status})\n{answer}");
        }
        Ok(Printed { answer, stderr: text::with_lf(&text::from_output(stderr)) })
    }
}
