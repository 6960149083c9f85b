//! `practice`: the rules, a starter, a judging on every save, and hints on request.

mod course;
mod desk;
mod hints;
mod keyboard;
mod lesson;
mod page;
mod saves;
mod screen;
mod signature;
mod starter;
mod submit;
mod tutor;

use anyhow::Result;
use engine::BuiltIn;
use support::terminal::{Status, Styled};
use support::{say, terminal};

pub use self::starter::other_problems_starter;
pub use self::tutor::FOLDER;
use self::tutor::{Tutor, Update};
use crate::args::PracticeArgs;

pub fn run(args: &PracticeArgs, built_in: &[BuiltIn]) -> Result<Status> {
    let Some(problem) = &args.problem else {
        terminal::print(course::list(built_in));
        return Ok(Status::Passed);
    };
    let tutor = Tutor::new(problem, args, built_in)?;
    let is_new = tutor.write_starter()?;
    if args.once {
        return once(&tutor, is_new, args.hint);
    }
    desk::open(&tutor, args.hint)?;
    Ok(Status::Passed)
}

fn once(tutor: &Tutor, is_new: bool, wants_hint: bool) -> Result<Status> {
    if is_new {
        terminal::print(tutor.heading() + "\n\n" + tutor.rules().in_lines() + "\n");
    }
    let result = tutor.judge(&|update| {
        if let Update::Stuck(page) = update {
            terminal::eprint(page.in_lines());
        }
    })?;
    terminal::print(result.page.in_lines());
    if wants_hint {
        terminal::print(Styled::from("\n") + tutor.hint(result.verdict)?);
    } else if result.status() == Status::Failed && tutor.has_hints() && !is_new {
        terminal::print(Styled::dim(say::add_hint_option()));
    }
    Ok(result.status())
}
