//! Reading text, however it was saved, and searching it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs::EUC_KR;
use regex_lite::Regex;

use crate::ui;

/// As UTF-8 with LF line ends and no BOM. UTF-16 and Korean Windows' CP949 are read too.
pub fn read(path: &Path) -> Result<String> {
    let text = fs::read(path).and_then(|bytes| lab_kit::samples::clean(&as_unicode(bytes)));
    text.with_context(|| format!("cannot read {}", ui::path(path)))
}

/// Turns CP949 into UTF-8, and leaves anything else as it is.
pub fn as_unicode(bytes: Vec<u8>) -> Vec<u8> {
    let has_bom = matches!(bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0xEF, 0xBB, 0xBF, ..]);
    if has_bom || str::from_utf8(&bytes).is_ok() {
        return bytes;
    }
    let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(&bytes);
    korean.map(|text| text.into_owned().into_bytes()).unwrap_or(bytes)
}

/// With one at the end, as a judge's input has.
pub fn with_final_newline(mut text: String) -> String {
    text.extend((!text.is_empty() && !text.ends_with('\n')).then_some('\n'));
    text
}

/// # Panics
/// If `regex` is not one. Escape whatever a user wrote.
pub fn pattern(regex: &str) -> Regex {
    Regex::new(regex).expect("the patterns are our own")
}
