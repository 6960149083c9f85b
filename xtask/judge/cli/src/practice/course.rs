//! The problems in their suggested order, and which of them are solved.

use std::path::{Path, PathBuf};

use anyhow::Result;
use engine::{path_argument, BuiltIn, Problem};
use itertools::Itertools;
use support::files::Store;
use support::layout::tool_name;
use support::terminal::Styled;
use support::{files, say};

use super::lesson::Lesson;
use crate::catalogue;

pub fn list(built_in: &[BuiltIn]) -> Styled {
    let problems = in_order(built_in);
    let widest = |text: fn(&Problem) -> &str| {
        problems.iter().map(|problem| Styled::from(text(problem)).width()).max().unwrap_or(0) + 2
    };
    let name_width = widest(|problem| &problem.name);
    let title_width = widest(|problem| &problem.title);
    let mut lines = Vec::new();
    for problem in &problems {
        let mark = if is_solved(problem) { Styled::good(say::solved()) } else { Styled::default() };
        let site =
            problem.site.map(|site| site.title).into_iter().chain(catalogue::number(problem));
        lines.push(
            mark.padded(8)
                + Styled::bold(&problem.name).padded(name_width)
                + Styled::from(problem.title.as_str()).padded(title_width)
                + Styled::dim(site.format(" ")),
        );
    }
    if let Some(next) = problems.iter().find(|problem| !is_solved(problem)) {
        lines.push(Styled::default());
        lines.push(command(next, Some(Path::new("any.py"))));
        lines.push(Styled::dim(say::in_other_languages()));
    }
    Styled::lines(lines)
}

/// The command for the first problem that is not solved, in the language of `file`.
pub fn next(built_in: &[BuiltIn], file: Option<&Path>) -> Styled {
    match in_order(built_in).iter().find(|problem| !is_solved(problem)) {
        Some(problem) => command(problem, file),
        None => Styled::good(say::all_solved()),
    }
}

pub fn mark_solved(problem: &Problem) -> Result<()> {
    files::replace(&mark_of(problem), "")
}

fn is_solved(problem: &Problem) -> bool {
    mark_of(problem).exists()
}

fn mark_of(problem: &Problem) -> PathBuf {
    // `cargo clean` must not take it.
    Store::of_user().0.join("solved").join(&problem.name)
}

/// Those with no place of their own come last.
fn in_order(built_in: &[BuiltIn]) -> Vec<Problem> {
    let mut problems = catalogue::all(built_in);
    problems.sort_by_cached_key(|problem| {
        Lesson::read(&problem.folder).and_then(|lesson| lesson.place).unwrap_or(usize::MAX)
    });
    problems
}

/// Its file is named after the problem, and lies beside the one that it is `like`.
fn command(problem: &Problem, like: Option<&Path>) -> Styled {
    let mut command = format!("{} practice {}", tool_name(), problem.name);
    if let Some(like) = like {
        let extension = like.extension().unwrap_or_default();
        let file = like.with_file_name(&problem.name).with_added_extension(extension);
        command += &format!(" {}", path_argument(&file));
    }
    Styled::command(say::label_next(), &command)
}
