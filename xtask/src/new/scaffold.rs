//! The files of a new problem and of a new lab. Only a checked name goes into a template;
//! a title or a URL goes into the manifest alone, as a TOML string.

use std::path::Path;

use anyhow::{Context, Result};
use syn::spanned::Spanned;
use syn::{Item, PathArguments, ReturnType, Type};

use super::changes::Changes;
use super::companion::Statement;
use super::manifest;
use super::name::Name;
use engine::workspace::Workspace;

macro_rules! template {
    ($path:literal) => {
        include_str!(concat!("../../templates/", $path, ".tmpl"))
    };
}

const PROBLEM: [(&str, &str); 3] = [
    ("Cargo.toml", template!("problem/manifest")),
    ("src/main.rs", template!("problem/main.rs")),
    ("tests/snapshots.rs", template!("problem/snapshots.rs")),
];

const LAB: [(&str, &str); 8] = [
    ("src/lab/mod.rs", template!("lab/mod.rs")),
    ("src/lab/reference.rs", template!("lab/reference.rs")),
    ("src/lab/generate.rs", template!("lab/generate.rs")),
    ("src/lab/shrink.rs", template!("lab/shrink.rs")),
    ("src/bin/{{package}}-lab.rs", template!("lab/bin.rs")),
    ("tests/steps.rs", template!("lab/steps.rs")),
    ("tests/properties.rs", template!("lab/properties.rs")),
    ("benches/speed.rs", template!("lab/speed.rs")),
];

const CHECKS_WITHOUT_SOLVER: &str =
    ": samples_agree_with_reference, samples_catch_every_mistake, generator_catches_every_mistake";

pub fn problem(
    changes: &mut Changes,
    workspace: &Workspace,
    name: &Name,
    statement: &Statement,
) -> Result<()> {
    let folder = workspace.root.join(name.package());
    for (path, template) in PROBLEM {
        changes.create(folder.join(path), filled(template, name))?;
    }
    changes.edit(&folder.join("Cargo.toml"), |text| manifest::describe(text, statement))?;

    changes.create_folder(folder.join("samples"));
    for (number, test) in (1..).zip(&statement.tests) {
        for (extension, text) in [("in", &test.input), ("out", &test.output)] {
            let text = text::with_final_newline(text::decode(text.as_bytes()));
            changes.create(folder.join(format!("samples/sample-{number}.{extension}")), text)?;
        }
    }
    for (name, text) in &statement.files {
        changes.create(folder.join(name), text.clone())?;
    }

    // What is no member yet was added just now, with this contest.
    let is_known =
        |member: &str| workspace.members.iter().any(|known| known.folder.ends_with(member));
    let is_problem = |member: &str| workspace.entry(member).is_some() || !is_known(member);
    changes.edit(&workspace.root.join("Cargo.toml"), |text| {
        manifest::add_member(text, name.package(), is_problem)
    })
}

pub fn lab(changes: &mut Changes, folder: &Path, name: &Name) -> Result<()> {
    let library = folder.join("src/lib.rs");
    if !changes.exists(&library) {
        changes.create(library.clone(), filled(template!("lab/lib.rs"), name))?;
    }
    let (parsed, has_solver) = changes.edit(&library, |source| {
        let found = interface(source)
            .context("a lab needs `pub fn parse(text: &str) -> Result<YourType, InputError>`");
        *source = format!("{}\n\n#[cfg(feature = \"lab\")]\npub mod lab;\n", source.trim_end());
        found
    })?;
    // With no solver of its own, the library has nothing to hold against the reference.
    let (solve, checks) = if has_solver {
        ("crate::solve(parsed)", "")
    } else {
        ("reference::play(parsed, &mut Film::off())", CHECKS_WITHOUT_SOLVER)
    };
    for (path, template) in LAB {
        let text = filled(template, name).replace("{{solve}}", solve).replace("{{checks}}", checks);
        changes.create(folder.join(filled(path, name)), text.replace("{{Parsed}}", &parsed))?;
    }
    changes.edit(&folder.join("Cargo.toml"), |text| {
        manifest::add_lab(text, &filled(template!("lab/manifest"), name))
    })
}

/// What a library's `parse` returns, and whether it has a `solve`.
fn interface(source: &str) -> Option<(String, bool)> {
    let syntax = syn::parse_file(source).ok()?;
    let function = |name: &str| {
        syntax.items.iter().find_map(|item| match item {
            Item::Fn(function) if function.sig.ident == name => Some(function),
            _ => None,
        })
    };
    let ReturnType::Type(_, result) = &function("parse")?.sig.output else { return None };
    let Type::Path(result) = &**result else { return None };
    let PathArguments::AngleBracketed(generics) = &result.path.segments.last()?.arguments else {
        return None;
    };
    Some((generics.args.first()?.span().source_text()?, function("solve").is_some()))
}

fn filled(template: &str, name: &Name) -> String {
    let text = template.replace("\r\n", "\n").replace("{{package}}", name.package());
    text.replace("{{library}}", &name.library()).replace("{{Lab}}", &name.lab_type())
}
