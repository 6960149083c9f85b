//! Code that a judge cannot build, or that would mean something else in one file.

use anyhow::{bail, Result};

use crate::plan::{Crate, ImportKind};
use crate::scopes::Scopes;
use crate::text::{SourcePlace, Text};
use crate::{paths, tokens, trim};

/// Where a position in the source only decorates a message that no judge reads.
const DIAGNOSTICS: [&str; 5] = ["eprint", "eprintln", "panic", "unreachable", "dbg"];

pub struct Obstacle {
    origin: SourcePlace,
    reason: String,
}

/// `unit` is the crate at `index`, among crates whose scopes are `all`.
pub fn find(unit: &Crate, text: &Text, all: &[Scopes], index: usize) -> Result<Vec<Obstacle>> {
    let scopes = &all[index];
    let is_library = index > 0;
    let is_declared_elsewhere = |name: &str| {
        all.iter()
            .enumerate()
            .skip(1)
            .any(|(other, scopes)| other != index && scopes.declares(name))
    };
    let mut hazards = Vec::new();
    tokens::each_ident(text.tokens()?, |name, site| {
        let at = site.range(0).start;
        let is_call = site.macro_arguments().is_some();
        let is_foreign =
            || site.is(-1, "crate") || paths::crate_reference(name, site, scopes).is_some();
        let import = unit.imports.iter().find(|import| import.alias == name && is_foreign());
        let reason = match (name, import.map(|import| &import.kind)) {
            (_, Some(ImportKind::Unavailable(package))) => format!(
                "this uses the crate {package}, which a judge does not have; if yours does, \
                 add crates = [\"{package}\"] under [package.metadata.judge]"
            ),
            (_, Some(ImportKind::Bundled))
                if !site.is_path_separator(-2)
                    && scopes.has_glob(at)
                    && is_declared_elsewhere(name) =>
            {
                format!(
                    "a glob may have brought in another `{name}`; \
                     write `::{name}` for the crate, or import the other by name"
                )
            }
            ("include" | "include_str" | "include_bytes", _) if is_call => {
                format!("this {name}! cannot be written in; use a module or a plain path")
            }
            ("env" | "option_env", _) if is_call => {
                format!("{name}! would read the judge's environment instead of cargo's")
            }
            ("file" | "line" | "column" | "module_path", _)
                if is_call && !site.is_within_call_of(&DIAGNOSTICS) =>
            {
                format!("{name}! would have another value in one file")
            }
            // grid-common names a type only in an error message.
            ("type_name", _)
                if unit.name != trim::LIBRARY
                    && site.is_path_separator(1)
                    && site.is(3, "<")
                    && !site.is_within_call_of(&DIAGNOSTICS) =>
            {
                "type_name would have another value in one file".into()
            }
            ("crate", _)
                if is_library
                    && site.is_path_separator(1)
                    && !site.is(-1, "$")
                    && scopes.is_in_exported_macro(at) =>
            {
                "`crate` in an exported macro means whichever crate calls it; write `$crate`".into()
            }
            _ => return,
        };
        hazards.push(Obstacle { origin: text.origin(at).clone(), reason });
    });
    Ok(hazards)
}

/// Fails on the first hazard whose line is still in `text`.
pub fn refuse(hazards: &[Obstacle], text: &Text) -> Result<()> {
    match hazards.iter().find(|hazard| text.has_line_from(&hazard.origin)) {
        Some(Obstacle { origin, reason }) => bail!("{origin}: {reason}"),
        None => Ok(()),
    }
}
