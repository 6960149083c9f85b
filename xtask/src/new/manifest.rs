//! Edits to manifests that keep their comments and order.

use anyhow::{Context, Result};
use toml_edit::{value, Array, DocumentMut, Item, RawString, Table, Value};

use super::companion::Statement;

/// Lists `name` after the last member that `is_problem`, and among the default members if any are named.
pub fn add_member(
    manifest: &mut String,
    name: &str,
    is_problem: impl Fn(&str) -> bool,
) -> Result<()> {
    edit(manifest, |document| {
        let workspace = document.get_mut("workspace").context("it has no [workspace]")?;
        let members =
            list_mut(workspace, "members").context("it has no list of workspace members")?;
        add_to_list(members, name, &is_problem);
        if let Some(defaults) = list_mut(workspace, "default-members") {
            add_to_list(defaults, name, &is_problem);
        }
        Ok(())
    })
}

/// Takes a member off both lists.
pub fn remove_member(manifest: &mut String, is_it: impl Fn(&str) -> bool) -> Result<()> {
    edit(manifest, |document| {
        let workspace = document.get_mut("workspace").context("it has no [workspace]")?;
        for key in ["members", "default-members"] {
            let Some(list) = list_mut(workspace, key) else { continue };
            let place = list.iter().position(|member| member.as_str().is_some_and(&is_it));
            let Some(place) = place else { continue };
            let removed = list.remove(place);
            if let Some(next) = list.get_mut(place) {
                inherit_comments(next, &removed);
            }
        }
        Ok(())
    })
}

/// The comments above a member head the list or a part of it, so they stay when it goes.
fn inherit_comments(next: &mut Value, removed: &Value) {
    let prefix = |member: &Value| {
        member.decor().prefix().and_then(RawString::as_str).unwrap_or("").to_owned()
    };
    let inherited = match prefix(removed).rsplit_once('\n') {
        Some((comments, _margin)) => comments.to_owned() + &prefix(next),
        None => prefix(removed),
    };
    next.decor_mut().set_prefix(inherited);
}

fn list_mut<'a>(table: &'a mut Item, key: &str) -> Option<&'a mut Array> {
    table.as_table_like_mut()?.get_mut(key)?.as_array_mut()
}

fn add_to_list(members: &mut Array, name: &str, is_problem: &dyn Fn(&str) -> bool) {
    let names: Vec<&str> = members.iter().map(|member| member.as_str().unwrap_or("")).collect();
    if !names.contains(&name) {
        let last_problem = names.iter().rposition(|member| is_problem(member));
        let at = last_problem.map_or(names.len(), |last| last + 1);
        insert_in_style(members, at, name);
    }
}

/// A comment at the end of the line before belongs, to the parser, to what comes after it.
fn insert_in_style(list: &mut Array, at: usize, name: &str) {
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or("").to_owned();
    let before =
        at.checked_sub(1).and_then(|index| list.get(index)).map(|last| text(last.decor().prefix()));
    let Some(margin) = before.as_ref().and_then(|prefix| Some(&prefix[prefix.rfind('\n')?..]))
    else {
        return list.insert(at, name);
    };
    let after = match list.get(at) {
        Some(next) => text(next.decor().prefix()),
        None if list.trailing_comma() => text(Some(list.trailing())),
        None => list.get_mut(at - 1).map_or(String::new(), |last| {
            let suffix = text(last.decor().suffix());
            last.decor_mut().set_suffix("");
            suffix
        }),
    };
    let (comment, rest) = after.split_at(after.find('\n').unwrap_or(0));
    match list.get_mut(at) {
        Some(next) => next.decor_mut().set_prefix(rest),
        None => list.set_trailing(rest),
    }
    list.insert_formatted(at, Value::from(name).decorated(format!("{comment}{margin}"), ""));
}

pub fn describe(manifest: &mut String, statement: &Statement) -> Result<()> {
    edit(manifest, |document| {
        let judge = &mut document["package"]["metadata"]["judge"];
        judge["title"] = value(&statement.name);
        judge["url"] = value(statement.url.as_deref().unwrap_or(""));
        judge["time-limit-ms"] = value(statement.time_limit_ms());
        judge["memory-limit-mb"] = value(statement.memory_limit_mb());
        if !statement.has_limits() {
            judge["own-limits"] = value(true);
        }
        Ok(())
    })
}

/// Adds the tables and keys of `fragment`. What the manifest has already stays, except that a
/// bare `workspace = true` gives way, and a dependency of the solution never becomes optional.
pub fn add_lab(manifest: &mut String, fragment: &str) -> Result<()> {
    let mut fragment: DocumentMut = fragment.parse()?;
    edit(manifest, |document| {
        let own = document.get("dependencies").and_then(Item::as_table_like);
        for (name, _) in own.into_iter().flat_map(|dependencies| dependencies.iter()) {
            if let Some(dependencies) = fragment["dependencies"].as_table_mut() {
                dependencies.remove(name);
            }
            if let Some(lab) = fragment["features"]["lab"].as_array_mut() {
                lab.retain(|entry| entry.as_str() != Some(&format!("dep:{name}")));
            }
        }
        for (key, item) in fragment.iter() {
            match (document.get_mut(key), item) {
                (Some(Item::Table(old)), Item::Table(new)) => {
                    for (key, item) in new.iter().filter_map(|(name, _)| new.get_key_value(name)) {
                        if old.get(key).is_none_or(only_inherits) {
                            old.insert_formatted(key, item.clone());
                        }
                    }
                }
                (Some(Item::ArrayOfTables(old)), Item::ArrayOfTables(new)) => {
                    old.extend(new.iter().map(placed_last))
                }
                (_, Item::ArrayOfTables(new)) => {
                    document[key] = Item::ArrayOfTables(new.iter().map(placed_last).collect())
                }
                (_, Item::Table(new)) => document[key] = Item::Table(placed_last(new)),
                _ => {}
            }
        }
        Ok(())
    })
}

fn only_inherits(item: &Item) -> bool {
    item.as_table_like().is_some_and(|keys| keys.len() == 1 && keys.contains_key("workspace"))
}

fn placed_last(table: &Table) -> Table {
    let mut table = table.clone();
    table.set_position(None);
    table
}

fn edit(manifest: &mut String, change: impl FnOnce(&mut DocumentMut) -> Result<()>) -> Result<()> {
    let mut document: DocumentMut = manifest.parse()?;
    change(&mut document)?;
    *manifest = document.to_string();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{add_lab, add_member};

    #[test]
    fn a_lab_leaves_the_users_own_settings_alone() {
        let own = [
            "[package]\ndefault-run = \"other\"\n",
            "[dev-dependencies]\ninsta = { workspace = true, features = [\"json\"] } # mine\n",
        ];
        let mut manifest = own.concat() + "lab-kit.workspace = true\n";
        add_lab(
            &mut manifest,
            include_str!("../../templates/lab/manifest.tmpl").replace("{{package}}", "p").as_str(),
        )
        .unwrap();
        for text in own.into_iter().chain(["features = [\"lab\"]"]) {
            assert!(manifest.contains(text), "no {text:?} in:\n{manifest}");
        }
    }

    #[test]
    fn plain_cargo_commands_cover_a_new_member() {
        let lists = |names| format!("[workspace]\nmembers = {names}\ndefault-members = {names}\n");
        let mut manifest = lists(r#"["a", "common"]"#);
        add_member(&mut manifest, "new", |member| member == "a").unwrap();
        assert_eq!(manifest, lists(r#"["a", "new", "common"]"#));
    }

    #[test]
    fn a_new_member_leaves_each_comment_where_it_was() {
        for (before, after) in [
            (r#"["a", "tool"]"#, r#"["a", "new", "tool"]"#),
            (
                "[\n  \"a\", # first\n  # Tools\n  \"tool\",\n]",
                "[\n  \"a\", # first\n  \"new\",\n  # Tools\n  \"tool\",\n]",
            ),
            (
                "[\n  \"tool\",\n  \"a\", # last\n]",
                "[\n  \"tool\",\n  \"a\", # last\n  \"new\",\n]",
            ),
            ("[\n  \"a\" # last\n]", "[\n  \"a\", # last\n  \"new\"\n]"),
        ] {
            let mut manifest = format!("# Top\n[workspace]\nmembers = {before}\n");
            add_member(&mut manifest, "new", |member| member == "a").unwrap();
            assert_eq!(manifest, format!("# Top\n[workspace]\nmembers = {after}\n"));
        }
    }
}
