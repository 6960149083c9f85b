//! A folder's `metadata.yaml`.

use std::collections::HashMap;
use std::path::Path;

use crate::workspace::JudgeInfo;
use anyhow::{bail, Context, Result};
use runner::{Dialect, Limits, Site};
use support::{files, layout, say, Message};
use yaml_rust2::{Yaml, YamlLoader};

use crate::compare::Spacing;

const TESTCASE_AC_TIME_MS: u32 = 2000;

#[derive(Default)]
pub struct Metadata {
    pub title: Option<String>,
    pub is_special_judge: bool,
    pub has_no_input: bool,
    pub warnings: Vec<Message>,
    pub link: String,
    time_limit_ms: Option<u32>,
    memory_limit_mb: Option<u32>,
    /// A language for some of the files.
    dialects: HashMap<String, Dialect>,
}

impl Metadata {
    pub fn read(path: &Path) -> Result<Self> {
        if !path.exists() {
            return Ok(Self::default());
        }
        Self::parse(&files::read(path)?).with_context(|| layout::path(path))
    }

    fn parse(text: &str) -> Result<Self> {
        let mut metadata = Self::default();
        let documents = YamlLoader::load_from_str(text)?;
        let Some(yaml) = documents.iter().find(|yaml| !yaml.is_null()) else { return Ok(metadata) };
        for (key, value) in yaml.as_hash().with_context(say::expected_yaml_lines)? {
            if !value.is_null() {
                metadata.set(&scalar(key).unwrap_or_default(), value)?;
            }
        }
        Ok(metadata)
    }

    /// A key counts however its words are joined: `timeLimitMs`, `timeLimitMS` or `time_limit_ms`.
    fn set(&mut self, key: &str, value: &Yaml) -> Result<()> {
        match key.to_lowercase().replace(['_', '-'], "").as_str() {
            "title" => self.title = scalar(value),
            "externallink" => self.link = scalar(value).unwrap_or_default(),
            "timelimitms" => self.time_limit_ms = limit(key, value)?,
            "memorylimitmb" => self.memory_limit_mb = limit(key, value)?,
            "isspecialjudge" => self.is_special_judge = switch(key, value)?,
            "outputonly" => self.has_no_input = switch(key, value)?,
            "codes" => self.set_dialects(value),
            "authors" => {}
            _ => self.warnings.push(say::unknown_key(key)),
        }
        Ok(())
    }

    fn set_dialects(&mut self, codes: &Yaml) {
        for (file, name) in codes.as_hash().into_iter().flatten() {
            let file = scalar(file).unwrap_or_default();
            let name = scalar(name).unwrap_or_default();
            match name.parse() {
                Ok(dialect) => _ = self.dialects.insert(file, dialect),
                // A file that cannot be run at all is named for that.
                Err(_) if !runner::can_run(file.as_ref()) => {}
                Err(_) => self.warnings.push(say::unknown_language(file, name)),
            }
        }
    }

    pub fn dialect_of(&self, file: &str) -> Option<Dialect> {
        self.dialects.get(file).cloned()
    }

    /// The keys that say something else than a crate's manifest does.
    pub fn differences_from(&self, manifest: &JudgeInfo) -> Vec<&'static str> {
        let keys = [
            ("title", self.title.as_ref().is_some_and(|title| *title != manifest.title)),
            ("externalLink", !self.link.is_empty() && self.link != manifest.url),
            ("timeLimitMs", self.time_limit_ms.is_some_and(|ms| ms != manifest.time_limit_ms)),
            (
                "memoryLimitMb",
                self.memory_limit_mb.is_some_and(|mb| mb != manifest.memory_limit_mb),
            ),
        ];
        keys.into_iter().filter(|(_, differs)| *differs).map(|(key, _)| key).collect()
    }

    pub fn has_time_limit(&self) -> bool {
        self.time_limit_ms.is_some()
    }

    pub fn has_limits(&self) -> bool {
        self.time_limit_ms.is_some() && self.memory_limit_mb.is_some()
    }

    pub fn limits(&self) -> Limits {
        let usual = JudgeInfo::default();
        Limits::of_judge(
            self.time_limit_ms.unwrap_or(if self.link.is_empty() {
                usual.time_limit_ms
            } else {
                TESTCASE_AC_TIME_MS
            }),
            self.memory_limit_mb.unwrap_or(usual.memory_limit_mb),
        )
    }

    /// The extra time and memory for slower languages are BOJ's. Other judges give none.
    pub fn has_allowances(&self) -> bool {
        self.link.is_empty()
            || Site::of_link(&self.link).is_some_and(|site| site.has_allowances == Some(true))
    }

    /// A link marks a folder of testcase.ac's, which compares as BOJ does whatever the judge.
    pub fn layout(&self) -> Spacing {
        if !self.link.is_empty() {
            Spacing::Boj
        } else {
            Spacing::Lines
        }
    }
}

fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}

/// 0 stands for a limit that is not known.
fn limit(key: &str, value: &Yaml) -> Result<Option<u32>> {
    match scalar(value).and_then(|text| text.parse::<f64>().ok()) {
        Some(0.0) => Ok(None),
        Some(limit) if (0.0..1e9).contains(&limit) => Ok(Some(limit.ceil() as u32)),
        _ => bail!(say::not_a_limit(key)),
    }
}

fn switch(key: &str, value: &Yaml) -> Result<bool> {
    value.as_bool().with_context(|| say::not_a_switch(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_brings_its_judges_rules() {
        let rules = |text: &str| {
            let metadata = Metadata::parse(text).unwrap();
            (metadata.limits().time.as_millis(), metadata.layout(), metadata.has_allowances())
        };
        assert_eq!(rules(""), (1000, Spacing::Lines, true));
        assert_eq!(rules("time_limit_ms: 500"), (500, Spacing::Lines, true));
        assert_eq!(
            rules("externalLink: https://boj.kr/1\ntimeLimitMs: 0"),
            (2000, Spacing::Boj, true)
        );
        assert_eq!(rules("externalLink: https://koi.or.kr/1"), (2000, Spacing::Boj, false));
    }

    #[test]
    fn a_bad_value_names_its_key() {
        for (text, key) in [("timeLimitMs: soon", "timeLimitMs"), ("outputOnly: 3", "outputOnly")] {
            assert!(Metadata::parse(text).err().unwrap().to_string().starts_with(key));
        }
    }
}
