//! `practice`: the rules, a starter, a judging on every save, and hints on request.

mod events;
mod hints;
mod lesson;
mod signature;
mod starter;
mod submit;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use engine::{BuiltIn, Problem};
use itertools::Itertools;
use runner::Language;
use support::layout::{self, Field};
use support::terminal::{Status, Styled};
use support::{files, interrupt, say, terminal};

use self::events::{Event, Events};
use self::hints::{Hint, Hints};
use self::lesson::Lesson;
use self::starter::Starter;
use crate::args::{JudgeArgs, PracticeArgs};
use crate::judging::{Depth, Session};
use crate::report;

struct Practice<'a> {
    problem: Problem,
    built_in: &'a [BuiltIn],
    file: PathBuf,
    starter: Starter,
    /// With none, there is nothing to hold back, and every report explains all that it can.
    lesson: Option<Lesson>,
    hints: Hints,
    judge_args: JudgeArgs,
}

pub fn run(args: &PracticeArgs, built_in: &[BuiltIn]) -> Result<Status> {
    let practice = Practice::new(args, built_in)?;
    let is_new = practice.file.symlink_metadata().is_err();
    if is_new {
        files::create(&practice.file, &practice.starter.text())?;
        practice.hints.start_over();
    }
    if is_new || !args.once {
        practice.introduce(is_new);
    }
    if args.once {
        let status = practice.judge_first(args.hint)?;
        let has_more_hints = practice.lesson.is_some() && !practice.hints.are_used_up();
        if status == Status::Failed && has_more_hints && !is_new {
            terminal::print(Styled::dim(say::add_hint_option()));
        }
        return Ok(status);
    }
    practice.judge_every_save(args.hint)
}

impl<'a> Practice<'a> {
    fn new(args: &PracticeArgs, built_in: &'a [BuiltIn]) -> Result<Self> {
        let problem = crate::problems::find(&args.problem, built_in)?;
        let file = match (&args.file, &problem.package) {
            (Some(file), _) => file.clone(),
            (None, Some(package)) => package.practice_path(),
            (None, None) => anyhow::bail!(say::name_a_file_to_practise_in()),
        };
        let asked = args.options.language.as_ref().map(|dialect| dialect.language);
        let language = asked.or(Language::of_file(&file));
        let language = language
            .with_context(|| say::not_a_file_to_practise_in(&file, Language::extensions()))?;

        Ok(Self {
            judge_args: JudgeArgs {
                problem: args.problem.clone(),
                source: Some(file.clone()),
                options: args.options.clone(),
                judging: args.judging.clone(),
                ..JudgeArgs::default()
            },
            starter: Starter::new(language, &problem),
            lesson: Lesson::read(&problem.folder),
            hints: Hints::of(&problem, &file)?,
            problem,
            built_in,
            file,
        })
    }

    fn introduce(&self, is_new: bool) {
        let Problem { title, link, .. } = &self.problem;
        terminal::print(Styled::bold(title) + "  " + Styled::dim(link) + "\n");
        if let Some(lesson) = &self.lesson {
            terminal::print(format!("{}\n", lesson.rules));
        }
        if let Some(sample) = self.problem.first_stored_case() {
            terminal::print(Field::new(say::label_sample(), &self.as_given(&sample.input)));
            terminal::print(Field::new(say::label_answer(), sample.answer_text()));
        }
        let file =
            if is_new { say::starter_written(&self.file) } else { say::verbatim(&self.file) };
        terminal::print(Styled::command(say::label_file(), &file.to_string()) + "\n");
    }

    /// An input as the starter gets it: on stdin, or as the arguments of a call.
    fn as_given(&self, input: &str) -> String {
        match self.problem.comparison.arguments(input) {
            Ok(arguments) if self.starter.is_function => {
                format!("solution({})", arguments.iter().join(", "))
            }
            _ => input.into(),
        }
    }

    fn judge_every_save(&self, wants_hint: bool) -> Result<Status> {
        interrupt::catch();
        let events = Events::start(&self.file)?;
        let mut outcome = self.judge_first(wants_hint);
        loop {
            if interrupt::is_final() {
                return outcome;
            }
            if interrupt::is_cancelled() {
                terminal::print(Styled::dim(say::run_cancelled()));
            } else {
                // A fault of one text, or a file that is gone for now, may end with the next save.
                if let Err(error) = &outcome {
                    terminal::print_error(error);
                }
                let keys = if self.lesson.is_some() {
                    say::practice_keys_with_hint()
                } else {
                    say::practice_keys()
                };
                terminal::print(Styled::from("\n") + Styled::bold(keys));
            }
            outcome = match events.next()? {
                Event::Quit => return Ok(Status::Passed),
                Event::Judge => {
                    let heading = say::judging_a_save(&self.file);
                    terminal::print(Styled::dim(format!("\n---- {heading} ----")));
                    self.judge(self.usual_depth())
                }
                Event::Hint => self.give_hint(),
            };
        }
    }

    fn judge_first(&self, wants_hint: bool) -> Result<Status> {
        if wants_hint && self.lesson.is_some() && self.hints.upcoming() == Hint::Mistake {
            return self.give_hint();
        }
        let status = self.judge(self.usual_depth())?;
        if wants_hint {
            self.give_hint()?;
        }
        Ok(status)
    }

    fn usual_depth(&self) -> Depth {
        match self.lesson {
            Some(_) => Depth::Counterexample,
            None => Depth::Explanation,
        }
    }

    /// Only the last hint judges, so the others count as passed.
    fn give_hint(&self) -> Result<Status> {
        let Some(lesson) = &self.lesson else {
            terminal::print(say::no_hints(&self.problem.name));
            return Ok(Status::Passed);
        };
        let (heading, text) = match self.hints.take_next()? {
            Hint::Trap => (say::hint_trap(), &lesson.trap),
            Hint::Method => (say::hint_method(), &lesson.method),
            Hint::Mistake => {
                terminal::print(Styled::from("\n") + Styled::bold(say::hint_mistake()));
                return self.judge(Depth::Explanation);
            }
        };
        terminal::print(Styled::from("\n") + Styled::bold(heading) + "\n" + text.as_str());
        Ok(Status::Passed)
    }

    fn judge(&self, depth: Depth) -> Result<Status> {
        if self.starter.is_untouched(&files::read(&self.file)?) {
            terminal::print(say::invitation(&self.file));
            return Ok(Status::Failed);
        }
        let session = Session::open(&self.judge_args, self.built_in, depth)?;
        let mut report = session.judge()?;
        if report.status() == Status::Passed {
            report.submit = Some(submit::advice(&report, &self.file, self.built_in.is_empty())?);
        }
        if !interrupt::is_cancelled() {
            terminal::print(report::text::closing(&report));
        }
        if let (Status::Passed, Some(lesson)) = (report.status(), &self.lesson) {
            terminal::print(lesson_line(&lesson.path));
        }
        Ok(report.status())
    }
}

fn lesson_line(path: &Path) -> Field {
    Field::whole(say::label_lesson(), &layout::path(path))
}
