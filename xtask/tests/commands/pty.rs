//! A command in a pseudo-terminal, and the screen that it draws.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use portable_pty::{native_pty_system, Child, CommandBuilder, MasterPty, PtySize};

use crate::support::repository;

/// Only so that a hang fails. The first frame may have to wait for a lab to be built.
const PATIENCE: Duration = Duration::from_secs(90);

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub emulator: vt100::Parser,
    pub child: Box<dyn Child + Send + Sync>,
    modes_at_start: String,
}

pub fn command(program: impl AsRef<Path>, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program.as_ref());
    command.args(args);
    command.cwd(repository());
    command.env("TERM", "xterm-256color");
    command.env("GRID_JUDGE_LANG", "en");
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command
}

impl Terminal {
    pub fn open(program: impl AsRef<Path>, args: &[&str], no_color: bool) -> Self {
        let mut command = command(program, args);
        if no_color {
            command.env("NO_COLOR", "1");
        }
        Self::running(command)
    }

    /// Of 80 by 24.
    pub fn running(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            keyboard,
            output,
            emulator: vt100::Parser::default(),
            child,
            modes_at_start,
        }
    }

    /// Types `keys`, then waits until the screen shows `text`.
    #[track_caller]
    pub fn expect(&mut self, keys: &str, text: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while !self.emulator.screen().contents().contains(text) {
            let bytes = self.output.recv_timeout(PATIENCE);
            self.emulator.process(&bytes.unwrap_or_else(|_| {
                panic!("no {text:?} in:\n{}", self.emulator.screen().contents())
            }));
        }
    }

    pub fn contents(&self) -> String {
        self.emulator.screen().contents()
    }

    pub fn has_colour(&self) -> bool {
        let mut cells = itertools::iproduct!(0..24, 0..80)
            .filter_map(|(row, col)| self.emulator.screen().cell(row, col));
        cells.any(|cell| (cell.fgcolor(), cell.bgcolor()) != Default::default())
    }

    #[track_caller]
    pub fn assert_restored(mut self, status: u32) {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {
                    self.child.kill().unwrap();
                    panic!("still open on:\n{}", self.emulator.screen().contents());
                }
            }
        }
        assert_eq!(self.child.wait().unwrap().exit_code(), status);
        assert!(
            !self.emulator.screen().alternate_screen() && !self.emulator.screen().hide_cursor()
        );
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_at_start);
    }
}
