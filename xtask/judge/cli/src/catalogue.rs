//! All the problems that a name can stand for: the workspace's, or else those that are built in.

use engine::workspace::Workspace;
use engine::{BuiltIn, Problem};

/// Without those that cannot be read, which say why when they are named.
pub fn all(built_in: &[BuiltIn]) -> Vec<Problem> {
    match Workspace::discover() {
        Ok(workspace) if built_in.is_empty() || workspace.has_our_tools() => {
            workspace.usable().flat_map(|package| Problem::of_crate(&workspace, package)).collect()
        }
        _ => built_in.iter().flat_map(|problem| Problem::find(problem.name, built_in)).collect(),
    }
}

/// By its title or a word of that, or by its number on its site.
pub fn find(name: &str, built_in: &[BuiltIn]) -> Option<Problem> {
    let plain = |text: &str| text.replace(' ', "").to_lowercase();
    let is_named = |problem: &Problem| {
        let mut titles = problem.title.split(' ').chain([problem.title.as_str()]);
        titles.any(|title| plain(title) == plain(name)) || number(problem) == Some(name)
    };
    let mut named = all(built_in).into_iter().filter(is_named);
    match (named.next(), named.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    }
}

/// What its link ends with.
pub fn number(problem: &Problem) -> Option<&str> {
    let last = problem.link.trim_end_matches('/').rsplit('/').next()?;
    last.parse::<u64>().is_ok().then_some(last)
}
