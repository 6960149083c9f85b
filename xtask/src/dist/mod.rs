//! `cargo xtask dist`: grid-judge as a wheel and as an archive, with the labs compiled in.
//!
//! maturin builds the wheel, from a crate that is written for the purpose.

mod package;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{ensure, Context, Result};
use engine::workspace::Workspace;
use support::terminal::{Status, Styled};
use support::{files, layout, terminal};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// Build grid-judge as a wheel and an archive, for people without Rust
#[derive(clap::Parser)]
pub struct Args {
    /// Build for another system, such as x86_64-pc-windows-gnu
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// Build without optimising, which is quicker
    #[arg(long)]
    debug: bool,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    let out = workspace.target.join("dist");
    let folder = workspace.target.join("dist-build");
    package::write(workspace, &folder)?;

    let wheels = tempfile::tempdir()?;
    let built = build_wheel(&folder, args, wheels.path())?;
    let wheel = out.join(built.file_name().unwrap_or_default());
    files::replace(&wheel, fs::read(&built)?)?;
    let archive = write_archive(&wheel)?;
    terminal::print(Styled::command(
        "wheel",
        &format!("pipx install {}", engine::path_argument(&wheel)),
    ));
    terminal::print(Styled::command("archive", &layout::path(&archive)));
    Ok(Status::Passed)
}

fn build_wheel(folder: &Path, args: &Args, wheels: &Path) -> Result<PathBuf> {
    let mut maturin = Command::new("maturin");
    maturin.current_dir(folder).env("CARGO_TARGET_DIR", folder.join("target"));
    maturin.args(["build", "--strip", "--out"]).arg(wheels);
    if !args.debug {
        maturin.arg("--release");
    }
    if let Some(target) = &args.target {
        maturin.args(["--target", target]);
    }
    let is_for_linux = args.target.as_deref().unwrap_or(std::env::consts::OS).contains("linux");
    if is_for_linux && has_zig() {
        maturin.args(["--zig", "--compatibility", "manylinux2014"]);
    } else if is_for_linux {
        terminal::eprint(Styled::from(
            "warning: this wheel needs a glibc as new as this machine's; `pip install ziglang` lifts that",
        ));
    }
    let status =
        maturin.status().context("cannot start maturin; install it with `pip install maturin`")?;
    ensure!(status.success(), "maturin could not build the wheel");

    Ok(fs::read_dir(wheels)?.next().context("maturin wrote no wheel")??.path())
}

/// Zig's linker can target an older glibc than the machine has.
fn has_zig() -> bool {
    let output = Command::new("python3").args(["-m", "ziglang", "version"]).output();
    output.is_ok_and(|output| output.status.success())
}

/// The wheel's own programs, beside it under the name of its system.
fn write_archive(wheel: &Path) -> Result<PathBuf> {
    let name = wheel.file_stem().unwrap_or_default().to_string_lossy();
    let path = wheel.with_file_name(format!(
        "{}.zip",
        name.replace("grid_judge", "grid-judge").replace("-py3-none", "")
    ));
    let mut contents = ZipArchive::new(File::open(wheel)?)?;
    let mut archive = ZipWriter::new(io::Cursor::new(Vec::new()));
    for index in 0..contents.len() {
        let mut file = contents.by_index(index)?;
        let Some((_, program)) = file.name().split_once(".data/scripts/") else { continue };
        archive.start_file(program, SimpleFileOptions::default().unix_permissions(0o755))?;
        io::copy(&mut file, &mut archive)?;
    }
    archive.flush()?;
    files::replace(&path, archive.finish()?.into_inner())?;
    Ok(path)
}
