//! What can be asked for while practising: a judging, a hint, one run, and the rules.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result};
use engine::{BuiltIn, Case, Origin, Problem, Verdict};
use explain::Depth;
use runner::{Language, Limits};
use support::layout::{self, Field};
use support::terminal::{Status, Styled};
use support::{files, lock, say};

use super::hints::{Hint, Hints};
use super::lesson::Lesson;
use super::page::{self, Page};
use super::starter::{other_problems_starter, Starter};
use super::{course, submit};
use crate::args::{JudgeArgs, PracticeArgs};
use crate::call;
use crate::judging::{News, Session, Wishes};
use crate::report::text::{self, line};
use crate::report::{Counterexample, Report};

/// In the current folder. It holds the current counterexample, for a debugger to read.
pub const FOLDER: &str = ".practice";
/// For a run whose prints the user is waiting to see.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Tutor<'a> {
    problem: Problem,
    built_in: &'a [BuiltIn],
    pub file: PathBuf,
    /// The user has named no file, and practises in Rust.
    is_in_the_crate: bool,
    pub language: Language,
    limits: Limits,
    starter: Starter,
    /// With none, there is nothing to hold back, and every report explains all that it can.
    lesson: Option<Lesson>,
    hints: Hints,
    judge_args: JudgeArgs,
    /// The latest counterexample, as the program gets it.
    current: Mutex<Option<String>>,
}

/// What there is to show before a judging has ended.
pub enum Update {
    Stuck(Page),
    /// Its explanation, or the file to paste, is still to come.
    Verdict(Page),
}

pub struct Judged {
    pub page: Page,
    /// Of the failure that is shown, if there has been one.
    pub verdict: Option<Verdict>,
    /// The file is still the starter.
    pub is_untouched: bool,
}

impl Judged {
    pub fn of(page: Page) -> Self {
        Self { page, verdict: None, is_untouched: false }
    }

    pub fn status(&self) -> Status {
        match self.verdict {
            Some(Verdict::Accepted) => Status::Passed,
            _ => Status::Failed,
        }
    }
}

fn input_path() -> PathBuf {
    Path::new(FOLDER).join("input.txt")
}

impl<'a> Tutor<'a> {
    pub fn new(name: &str, args: &PracticeArgs, built_in: &'a [BuiltIn]) -> Result<Self> {
        let problem = crate::problems::find(name, built_in)?;
        let file = match (&args.file, &problem.package) {
            (Some(file), _) => file.clone(),
            (None, Some(package)) => package.practice_path(),
            (None, None) => anyhow::bail!(say::name_a_file_to_practise_in()),
        };
        let asked = args.options.language.as_ref().map(|dialect| dialect.language);
        let language = asked.or(Language::of_file(&file));
        let language = language
            .with_context(|| say::not_a_file_to_practise_in(&file, Language::extensions()))?;
        let mut at_its_site = problem.clone();
        at_its_site.site = args.options.site.or(problem.site);
        let settings = args.options.settings(&at_its_site, args.judging.time_limit)?;

        Ok(Self {
            judge_args: JudgeArgs {
                problem: name.into(),
                source: Some(file.clone()),
                options: args.options.clone(),
                judging: args.judging.clone(),
                ..JudgeArgs::default()
            },
            limits: settings.limits_for(Some(language)),
            starter: Starter::new(language, &problem),
            lesson: Lesson::read(&problem.folder),
            hints: Hints::of(&problem, &file)?,
            is_in_the_crate: args.file.is_none(),
            current: Mutex::new(None),
            problem,
            built_in,
            language,
            file,
        })
    }

    /// Returns whether it did, which is only where there is no such file.
    pub fn write_starter(&self) -> Result<bool> {
        if self.file.symlink_metadata().is_ok() {
            return Ok(false);
        }
        files::create(&self.file, &self.starter.text())?;
        self.hints.start_over();
        Ok(true)
    }

    pub fn has_hints(&self) -> bool {
        self.lesson.is_some()
    }

    pub fn heading(&self) -> Styled {
        let seconds = self.limits.time.as_secs_f64().to_string();
        let mut limits = say::limits_are(seconds, (self.limits.memory_bytes >> 20) as usize);
        if self.problem.has_own_limits {
            limits = match self.problem.time_of_site() {
                Some(_) => say::memory_limit_is_ours(limits),
                None => say::limits_are_ours(limits),
            };
        }
        let file = layout::path(&self.file);
        Styled::bold(&self.problem.title) + Styled::dim(format!("  {file}  {limits}"))
    }

    pub fn rules(&self) -> Page {
        let mut page = Page::of(Styled::dim(&self.problem.link));
        if let Some(lesson) = &self.lesson {
            page.text = lesson.rules.as_str().into();
        }
        if let Some(sample) = self.problem.first_stored_case() {
            let given = self.as_given(&sample.input, self.starter.is_function);
            page.input = Styled::lines([
                Field::new(say::label_sample(), &given),
                Field::new(say::label_answer(), sample.answer_text()),
            ]);
        }
        page
    }

    /// An input as the program gets it: on stdin, or as the arguments of a call.
    fn as_given(&self, input: &str, is_function: bool) -> String {
        if !is_function {
            return input.into();
        }
        call::written(input, &self.problem.comparison, self.language)
            .unwrap_or_else(|| input.into())
    }

    pub fn judge(&self, show: &(dyn Fn(Update) + Sync)) -> Result<Judged> {
        if self.starter.is_untouched(&files::read(&self.file)?) {
            let mut page = Page::of(Styled::bold(say::invitation(&self.file)));
            let warning = other_problems_starter(&self.problem, Some(&self.file));
            page.text = Styled::lines(warning.map(|warning| line(say::label_warning(), warning)));
            return Ok(Judged { is_untouched: true, ..Judged::of(page) });
        }
        let stuck_on = OnceLock::new();
        let tell = |news: News| match news {
            News::Stuck { stuck, is_function } => {
                let page = page::stuck(stuck, &self.study(&stuck.case, is_function));
                show(Update::Stuck(page.clone()));
                stuck_on.get_or_init(|| (stuck.case.input.clone(), page));
            }
            // The symptoms alone take no time, and may show that a print is all that failed.
            News::Counterexample(report, found) if !self.has_hints() => {
                let given = self.as_given(&found.failure.case.input, report.called.is_some());
                show(Update::Verdict(page::failure(report, found, &given, false)));
            }
            News::Counterexample(..) | News::Failed(..) => {}
        };
        let depth =
            if self.has_hints() { Depth::Symptoms } else { self.judge_args.judging.depth() };
        let session = Session::open(&self.judge_args, self.built_in)?;
        let report = self.report(&session, depth, &tell)?;

        let Some(found) = report.counterexample() else {
            let mut page = page::without_counterexample(&report);
            if report.status() == Status::Passed {
                show(Update::Verdict(page.clone()));
                page.add(self.after_an_ac(&report)?);
            }
            return Ok(Judged { verdict: Some(report.verdict()), ..Judged::of(page) });
        };
        let shown = found.explained();
        let given = self.study(&shown.case, report.called.is_some());
        let mut page = page::failure(&report, found, &given, !self.has_hints());
        // Another failure may have come first, and must not make the loop seem to be gone.
        let other_loop = if shown.attempt.verdict.is_over_limit() { None } else { stuck_on.get() };
        if let Some((input, stuck)) = other_loop {
            show(Update::Verdict(page.clone()));
            if session.run_on(input, PATIENCE)?.is_ok_and(|run| run.verdict.is_over_limit()) {
                page.add(Page { top: Styled::bold(say::also_stuck()), ..stuck.clone() }.in_lines());
            }
        }
        Ok(Judged { verdict: Some(shown.attempt.verdict), ..Judged::of(page) })
    }

    /// The counterexample that the user is studying stays as it is, for as long as it fails.
    fn report<'s>(
        &self,
        session: &'s Session,
        depth: Depth,
        tell: &(dyn Fn(News) + Sync),
    ) -> Result<Report<'s>> {
        let studied =
            files::read(&input_path()).map(|given| self.input_of(&given)).unwrap_or_default();
        let may_shrink =
            |case: &Case| !matches!(case.origin, Origin::Earlier(_)) || *case.input != studied;
        session.judge(Wishes { depth, is_practice: true, may_shrink: &may_shrink, tell })
    }

    fn input_of(&self, given: &str) -> String {
        let input = call::read(given, &self.problem.comparison);
        input.unwrap_or_else(|| text_of(given))
    }

    /// Makes it the current counterexample, and returns it as the program gets it.
    fn study(&self, case: &Case, is_function: bool) -> String {
        let given = self.as_given(&case.input, is_function);
        *lock(&self.current) = Some(given.clone());
        // In a folder that cannot be written to, only the debugger and the replay go without.
        let _ = keep(&given, case.answer.as_deref());
        given
    }

    fn after_an_ac(&self, report: &Report) -> Result<Styled> {
        let advice = submit::advice(report, &self.file, self.built_in.is_empty())?;
        let mut lines = vec![text::block(say::label_submit(), advice)];
        if let Some(lesson) = &self.lesson {
            lines.push(Field::whole(say::label_lesson(), &layout::path(&lesson.path)).into());
        }
        if self.problem.package.is_some() || self.problem.is_built_in() {
            course::mark_solved(&self.problem)?;
            let like = (!self.is_in_the_crate).then_some(self.file.as_path());
            lines.push(course::next(self.built_in, like));
        }
        Ok(Styled::lines(lines))
    }

    /// The next one for a program whose latest failure has this `verdict`.
    pub fn hint(&self, verdict: Option<Verdict>) -> Result<Styled> {
        let Some(lesson) = &self.lesson else {
            return Ok(say::no_hints(&self.problem.name).into());
        };
        let has_failed = !matches!(verdict, None | Some(Verdict::Accepted | Verdict::CompileError));
        let failure = if has_failed { lock(&self.current).clone() } else { None };
        let failure = failure.unwrap_or_default();
        let trap = Styled::from(lesson.trap.as_str());
        let (heading, text) = match self.hints.upcoming(&failure) {
            Hint::Mistake if verdict == Some(Verdict::WrongAnswer) => {
                match self.explained(Depth::Mistake, page::likely)? {
                    Some(mistake) => (say::hint_mistake(), mistake),
                    None => (say::hint_trap(), Styled::from(say::no_mistake_fits()) + "\n" + trap),
                }
            }
            Hint::Mistake => (say::hint_trap(), trap),
            Hint::Method => (say::hint_method(), lesson.method.as_str().into()),
            Hint::Edit if has_failed => {
                let edit =
                    self.explained(self.judge_args.judging.depth(), |found| Some(edit(found)))?;
                (say::hint_edit(), edit.unwrap_or_else(|| say::nothing_to_edit().into()))
            }
            Hint::Edit => (say::hint_edit(), say::nothing_to_edit().into()),
        };
        support::interrupt::check()?;
        self.hints.count_one(&failure)?;
        Ok(Styled::bold(heading) + "\n" + text)
    }

    /// Judges again, and takes something from an explanation of this `depth`.
    fn explained(
        &self,
        depth: Depth,
        take: fn(&Counterexample) -> Option<Styled>,
    ) -> Result<Option<Styled>> {
        let session = Session::open(&self.judge_args, self.built_in)?;
        Ok(self.report(&session, depth, &|_| {})?.counterexample().and_then(take))
    }

    /// The latest counterexample, or else the first sample, as the program gets it.
    pub fn current_input(&self) -> Option<String> {
        if let Some(given) = lock(&self.current).clone() {
            return Some(given);
        }
        Some(self.study(&self.problem.first_stored_case()?, self.starter.is_function))
    }

    /// One run on an input as it is `given`, with no shrinking.
    pub fn run_on(&self, given: &str) -> Result<Page> {
        let session = Session::open(&self.judge_args, self.built_in)?;
        Ok(page::run(&session.run_on(&self.input_of(given), PATIENCE)?, given))
    }

    /// The command that replays the [current input](Self::current_input).
    pub fn replay(&self) -> Result<Command> {
        let mut show = Command::new(std::env::current_exe()?);
        show.args(["show", &self.judge_args.problem]);
        show.args(self.current_input().map(|_| input_path()));
        show.arg("--program").arg(&self.file).args(self.judge_args.options.arguments());
        for trusted in self.judge_args.judging.trusted.iter().take(1) {
            show.arg("--trusted").arg(trusted);
        }
        Ok(show)
    }
}

fn keep(given: &str, answer: Option<&str>) -> Result<()> {
    files::replace(&Path::new(FOLDER).join(".gitignore"), "*\n")?;
    files::replace(&input_path(), text_of(given))?;
    let answer_path = input_path().with_extension("out");
    match answer {
        Some(answer) => files::replace(&answer_path, format!("{answer}\n")),
        None => Ok(std::fs::remove_file(answer_path)?),
    }
}

fn text_of(given: &str) -> String {
    ::text::with_final_newline(given.to_owned())
}

/// The fix, or else what the source shows.
fn edit(found: &Counterexample) -> Styled {
    if let Some(fix) = &found.fix {
        return text::fix(fix);
    }
    let notes = found.explanation.notes.iter().map(text::note);
    Styled::lines([say::no_edit_cures().into()].into_iter().chain(notes))
}
