//! The two headers that take seconds to compile, compiled once for all the programs that use them.

use std::path::Path;
use std::sync::Mutex;

use support::lock;

use crate::build::{Compilation, Compiled};
use crate::source::SourceFile;
use crate::Launch;

/// So that programs which are built side by side wait for one header, and do not each make it.
static TURN: Mutex<()> = Mutex::new(());

/// GCC, with the options of the program that will use the header. It passes over one made with others.
pub struct Precompiler<'a> {
    pub compile: Launch,
    pub compiler_version: &'a str,
    pub cache: &'a Path,
}

impl Precompiler<'_> {
    /// The options that have a program use it.
    pub fn standard_library(&self) -> Option<Vec<String>> {
        let all = SourceFile::new("bits/all.h", "#include <bits/stdc++.h>\n");
        Some(vec![format!("-I{}", self.build(all, "bits/stdc++.h.gch")?)])
    }

    pub fn testlib(&self, text: &str) -> Option<Vec<String>> {
        let folder = self.build(SourceFile::new("testlib.h", text), "testlib.h.gch")?;
        Some(vec!["-include".into(), format!("{folder}/testlib.h")])
    }

    /// Returns its folder, as seen from that of any other build.
    fn build(&self, header: SourceFile, output: &str) -> Option<String> {
        let compile =
            self.compile.clone().args(["-x", "c++-header"]).arg(&header.name).args(["-o", output]);
        let compilation = Compilation {
            main: String::new(),
            files: vec![header],
            compiler_version: self.compiler_version.into(),
            attempts: vec![compile],
            server: None,
        };
        let _turn = lock(&TURN);
        match compilation.run(self.cache).ok()? {
            Compiled::Folder { folder, .. } => {
                Some(format!("../{}", folder.file_name()?.to_str()?))
            }
            Compiled::Errors(_) => None,
        }
    }
}
