//! Compilers that stay, and so start only once. `drivers/JudgeCompiler.java` is the other half.

use std::fs;
use std::path::Path;
use std::sync::Mutex;

use anyhow::Result;
use itertools::Itertools;
use support::lock;

use crate::server::{Reply, Server};
use crate::{Launch, Limits};

/// Where a build keeps what its compiler said.
pub const LOG: &str = "compiler.log";
/// Each with the command that started it.
static IDLE: Mutex<Vec<(String, Server)>> = Mutex::new(Vec::new());

/// What a compiler made of a source.
pub struct Answer {
    pub has_succeeded: bool,
    pub log: String,
}

/// Has `server` do what `compiler` would in `folder`. `None` if it cannot, as a JRE cannot.
pub fn compile(server: &Launch, compiler: &Launch, folder: &Path) -> Result<Option<Answer>> {
    // The folder's own name is ASCII, where its path may be anything.
    let (Some(cache), Some(name)) = (folder.parent(), folder.file_name()) else { return Ok(None) };
    let mut command = server.command();
    command.current_dir(cache);
    let key = format!("{command:?}");
    let idle = lock(&IDLE).extract_if(.., |(other, _)| *other == key).next();
    let mut running = match idle {
        Some((_, running)) => running,
        None => Server::start(&mut command, "#reply#")?,
    };

    let compiler = compiler.command();
    let fields = [name].into_iter().chain(compiler.get_args());
    running.send(&fields.map(|field| field.to_string_lossy()).join("\t"));
    let Reply::Line(status) = running.receive_within(Limits::TOOL.time)? else { return Ok(None) };
    lock(&IDLE).push((key, running));
    let log = fs::read_to_string(folder.join(LOG))?;
    Ok(Some(Answer { has_succeeded: status.trim() == "0", log }))
}

pub fn stop_all() {
    lock(&IDLE).clear();
}
