//! A problem as a folder, in the layout of testcase.ac's problem data.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use yaml_rust2::{Yaml, YamlLoader};

use super::case_files::{self, CaseFile, Input};
use super::compare::Layout;
use super::helpers::{Roles, Script};
use super::workspace::JudgeInfo;
use crate::program::{self, Language, Limits};
use crate::{text, ui};

pub struct Folder {
    pub files: Vec<CaseFile>,
    pub roles: Roles,
    pub metadata: Metadata,
}

/// `metadata.yaml`.
#[derive(Default)]
pub struct Metadata {
    pub title: Option<String>,
    pub is_special_judge: bool,
    link: String,
    time_limit_ms: Option<u32>,
    memory_limit_mb: Option<u32>,
    has_no_input: bool,
    /// A language for some of the files.
    codes: HashMap<String, String>,
}

impl Folder {
    pub fn read(path: &Path) -> Result<Self> {
        let file = path.join("metadata.yaml");
        let metadata = file.exists().then(|| Metadata::parse(&text::read(&file)?)).transpose();
        let metadata = metadata.with_context(|| ui::path(&file))?.unwrap_or_default();
        let entries =
            fs::read_dir(path).with_context(|| format!("cannot read {}", ui::path(path)))?;
        let names = entries.flatten().filter(|entry| entry.path().is_file());
        let names = names
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .sorted()
            .collect_vec();

        let scripts = |prefix: &str| {
            let is_wanted = |name: &&String| {
                name.to_lowercase().starts_with(prefix) && program::can_run(name.as_ref())
            };
            let script = |name: &String| Script {
                path: path.join(name),
                dialect: metadata.codes.get(name).and_then(|code| code.parse().ok()),
            };
            let all = names.iter().filter(is_wanted).map(script).collect_vec();
            // What an editor compiled beside a source is the same program again.
            let has_source = all.iter().any(|script| Language::of_file(&script.path).is_some());
            all.into_iter()
                .filter(move |script| !has_source || Language::of_file(&script.path).is_some())
        };
        let roles = Roles {
            trusted: scripts("correct").next(),
            generators: scripts("generator").collect(),
            validator: scripts("validator.").next(),
            checker: scripts("checker.").next(),
        };

        let mut files = case_files::in_problem_folder(path, &names);
        files.extend(scripts("singlegen").map(|script| CaseFile {
            name: ui::path(&script.path),
            answer: Some(script.path.with_added_extension("out")).filter(|answer| answer.is_file()),
            input: Input::PrintedBy(script),
        }));
        if metadata.has_no_input {
            files.push(CaseFile {
                name: "the empty input".into(),
                input: Input::Empty,
                answer: None,
            });
        }
        Ok(Self { files, roles, metadata })
    }
}

impl Metadata {
    fn parse(text: &str) -> Result<Self> {
        let Some(yaml) = YamlLoader::load_from_str(text)?.into_iter().find(|yaml| !yaml.is_null())
        else {
            return Ok(Self::default());
        };
        ensure!(yaml.is_hash(), "expected lines such as `timeLimitMs: 2000`");
        let is_absent = |key: &str| yaml[key].is_badvalue() || yaml[key].is_null();
        let text = |value: &Yaml| match value {
            Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
            other => other.as_i64().map(|number| number.to_string()),
        };
        let limit = |key: &str| {
            let value = text(&yaml[key])
                .and_then(|value| value.parse::<f64>().ok())
                .filter(|value| (0.0..1e9).contains(value));
            ensure!(value.is_some() || is_absent(key), "{key} is not a number from 0 to a billion");
            Ok(value.filter(|&value| value > 0.0).map(|value| value.ceil() as u32))
        };
        let switch = |key: &str| {
            yaml[key]
                .as_bool()
                .or(is_absent(key).then_some(false))
                .with_context(|| format!("{key} is not true or false"))
        };
        let codes = yaml["codes"].as_hash().into_iter().flatten();
        Ok(Self {
            title: text(&yaml["title"]),
            is_special_judge: switch("isSpecialJudge")?,
            link: text(&yaml["externalLink"]).unwrap_or_default(),
            time_limit_ms: limit("timeLimitMs")?,
            memory_limit_mb: limit("memoryLimitMb")?,
            has_no_input: switch("outputOnly")?,
            codes: codes.filter_map(|(file, code)| text(file).zip(text(code))).collect(),
        })
    }

    pub fn has_limits(&self) -> bool {
        self.time_limit_ms.is_some() && self.memory_limit_mb.is_some()
    }

    pub fn limits(&self) -> Limits {
        let usual = JudgeInfo::default();
        Limits::of_judge(
            self.time_limit_ms.unwrap_or(usual.time_limit_ms),
            self.memory_limit_mb.unwrap_or(usual.memory_limit_mb),
        )
    }

    pub fn layout(&self) -> Layout {
        if self.link.contains("acmicpc.net") {
            Layout::Boj
        } else {
            Layout::Lines
        }
    }
}
