//! The loop of saves and keys, in a terminal or with plain lines.

use std::io::{self, IsTerminal};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode;
use support::terminal::Styled;
use support::{interrupt, progress, say, terminal};

use super::keyboard::{Keyboard, Typed};
use super::page::Page;
use super::saves::Saves;
use super::screen::{Frame, Screen};
use super::tutor::{Judged, Tutor, Update};

/// Between two looks at the files.
const TICK: Duration = Duration::from_millis(30);
/// For cancelled work to tidy up when the user quits.
const GRACE: Duration = Duration::from_millis(500);
const PAGE_ROWS: usize = 10;

enum Job {
    Judge,
    Hint,
    Run(String),
}

/// What a job has to show.
enum Delivery {
    Update(Update),
    Judged(Judged),
    Hint(Styled),
    Run(Page),
}

enum View {
    Result,
    /// The rules, or one run.
    Aside(Page),
    /// The user's own input, so far.
    Typing(String),
}

struct Desk<'scope, 'env> {
    tutor: &'env Tutor<'env>,
    scope: &'scope Scope<'scope, 'env>,
    /// `None` where lines are printed instead.
    screen: Option<Screen>,
    view: View,
    result: Judged,
    hint: Option<Styled>,
    /// The result is not yet that of the file as it was last saved.
    is_stale: bool,
    worker: Option<ScopedJoinHandle<'scope, ()>>,
    /// It starts once the worker has ended.
    waiting: Option<Job>,
    deliveries: (Sender<Delivery>, Receiver<Delivery>),
}

pub fn open(tutor: &Tutor, wants_hint: bool) -> Result<()> {
    interrupt::catch();
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let has_screen = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
    if has_screen {
        progress::draw_no_line();
    } else {
        terminal::print(tutor.heading() + "\n\n" + tutor.rules().in_lines());
    }
    thread::scope(|scope| {
        let mut desk = Desk {
            tutor,
            scope,
            screen: has_screen.then(Screen::enter).transpose()?,
            view: View::Result,
            result: Judged::of(Page::default()),
            hint: None,
            is_stale: true,
            worker: None,
            waiting: wants_hint.then_some(Job::Hint),
            deliveries: mpsc::channel(),
        };
        let outcome = desk.run(Keyboard::start(has_screen));
        desk.close();
        outcome
    })
}

impl Desk<'_, '_> {
    fn run(&mut self, mut keyboard: Keyboard) -> Result<()> {
        let mut saves = Saves::of(&self.tutor.file, self.tutor.language);
        while !interrupt::is_final() {
            if saves.poll() {
                self.judge_again();
            }
            self.advance();
            self.draw()?;
            let wants_to_quit = match keyboard.wait(TICK) {
                Some(Typed::Key(key)) => self.press(key)?,
                Some(Typed::Line(line)) => self.enter(&line)?,
                Some(Typed::End) => true,
                Some(Typed::Other) | None => false,
            };
            if wants_to_quit {
                break;
            }
        }
        Ok(())
    }

    fn close(mut self) {
        interrupt::cancel();
        self.screen = None;
        let asked = Instant::now();
        while self.is_busy() {
            // Cargo cannot be cancelled, and can finish its build without us.
            if asked.elapsed() > GRACE && !interrupt::is_final() {
                std::process::exit(0);
            }
            thread::sleep(interrupt::TICK);
        }
    }

    fn is_busy(&self) -> bool {
        self.worker.as_ref().is_some_and(|worker| !worker.is_finished())
    }

    fn judge_again(&mut self) {
        if self.is_busy() {
            interrupt::cancel();
        }
        self.is_stale = true;
        self.hint = None;
        self.waiting = None;
        if !matches!(self.view, View::Typing(_)) {
            self.turn_to(View::Result);
        }
    }

    /// Takes what the worker has delivered, and gives it the next job once it has ended.
    fn advance(&mut self) {
        let has_ended = !self.is_busy();
        while let Ok(delivery) = self.deliveries.1.try_recv() {
            if !interrupt::has_happened() {
                self.take(delivery);
            }
        }
        if !has_ended {
            return;
        }
        interrupt::resume();
        // A hint is about the latest judging, and so has to wait for it.
        let job = match self.waiting.take_if(|job| !self.is_stale || matches!(job, Job::Run(_))) {
            Some(job) => Some(job),
            None => self.is_stale.then_some(Job::Judge),
        };
        let was_at_work = self.worker.take().is_some();
        match job {
            Some(job) => self.start(job),
            None if was_at_work => self.print(Styled::from("\n") + self.keys()),
            None => {}
        }
    }

    fn start(&mut self, job: Job) {
        let (tutor, verdict) = (self.tutor, self.result.verdict);
        let sender = self.deliveries.0.clone();
        self.worker = Some(self.scope.spawn(move || {
            let deliver = |delivery| _ = sender.send(delivery);
            // A fault of one text, or a file that is gone for now, may end with the next save.
            deliver(match job {
                Job::Judge => {
                    let judged = tutor.judge(&|update| deliver(Delivery::Update(update)));
                    let failed = |error| Judged::of(Page::of_error(&error));
                    Delivery::Judged(judged.unwrap_or_else(failed))
                }
                Job::Hint => {
                    let hint = tutor.hint(verdict);
                    Delivery::Hint(hint.unwrap_or_else(|error| Page::of_error(&error).top))
                }
                Job::Run(input) => Delivery::Run(
                    tutor.run_on(&input).unwrap_or_else(|error| Page::of_error(&error)),
                ),
            });
        }));
    }

    fn take(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::Update(Update::Stuck(page)) => {
                self.print_page(&page);
                self.result = Judged::of(page);
            }
            Delivery::Update(Update::Verdict(page)) => self.result = Judged::of(page),
            Delivery::Judged(judged) => {
                self.print_page(&judged.page);
                self.is_stale = false;
                self.result = judged;
            }
            Delivery::Hint(hint) => {
                self.print(Styled::from("\n") + hint.clone());
                self.hint = Some(hint);
                self.turn_to(View::Result);
                self.scroll(isize::MAX);
            }
            Delivery::Run(page) => self.set_aside(page),
        }
    }

    /// Returns whether to quit. The Hangul letters are what the same keys type while the keyboard
    /// is set to Korean.
    fn press(&mut self, key: KeyCode) -> Result<bool> {
        if let View::Typing(text) = &mut self.view {
            match key {
                KeyCode::Char(letter) => text.push(letter),
                KeyCode::Tab => text.push(' '),
                KeyCode::Backspace => _ = text.pop(),
                KeyCode::Enter => self.end_line(),
                KeyCode::Esc => self.turn_to(View::Result),
                _ => {}
            }
            return Ok(false);
        }
        match key {
            KeyCode::Char('q' | 'Q' | 'ㅂ') => return Ok(true),
            KeyCode::Char('r' | 'R' | 'ㄱ') => self.judge_again(),
            KeyCode::Char('h' | 'H' | 'ㅗ') => self.waiting = Some(Job::Hint),
            KeyCode::Char('?') => self.set_aside(self.tutor.rules()),
            KeyCode::Char('t' | 'T' | 'ㅅ') => self.try_on(self.tutor.current_input()),
            KeyCode::Char('i' | 'I' | 'ㅑ') => {
                self.print(say::type_an_input().into());
                self.turn_to(View::Typing(String::new()));
            }
            KeyCode::Char('p' | 'P' | 'ㅔ') => self.replay()?,
            KeyCode::Esc | KeyCode::Enter => self.turn_to(View::Result),
            KeyCode::Up => self.scroll(-1),
            KeyCode::Down => self.scroll(1),
            KeyCode::PageUp => self.scroll(-(PAGE_ROWS as isize)),
            KeyCode::PageDown | KeyCode::Char(' ') => self.scroll(PAGE_ROWS as isize),
            _ => {}
        }
        Ok(false)
    }

    /// A line from a pipe is part of an input, or else one key.
    fn enter(&mut self, line: &str) -> Result<bool> {
        if let View::Typing(text) = &mut self.view {
            text.push_str(line);
            self.end_line();
            return Ok(false);
        }
        line.trim().parse().map_or(Ok(false), |letter| self.press(KeyCode::Char(letter)))
    }

    /// An empty line ends the input.
    fn end_line(&mut self) {
        let View::Typing(text) = &mut self.view else { return };
        if !text.is_empty() && !text.ends_with('\n') {
            return text.push('\n');
        }
        let input = std::mem::take(text);
        self.turn_to(View::Result);
        self.try_on((!input.is_empty()).then_some(input));
    }

    /// A judging that this interrupts starts again afterwards.
    fn try_on(&mut self, input: Option<String>) {
        let Some(input) = input else { return };
        if self.is_busy() {
            interrupt::cancel();
        }
        self.waiting = Some(Job::Run(input));
    }

    fn replay(&mut self) -> Result<()> {
        let had_screen = self.screen.take().is_some();
        let mut show = self.tutor.replay()?;
        if !had_screen {
            show.stdin(Stdio::null());
        }
        let output = show.stderr(Stdio::piped()).spawn()?.wait_with_output()?;
        self.screen = had_screen.then(Screen::enter).transpose()?;
        if !output.status.success() {
            self.set_aside(Page::of(text::decode(&output.stderr)));
        }
        Ok(())
    }

    fn set_aside(&mut self, page: Page) {
        self.print_page(&page);
        self.turn_to(View::Aside(page));
    }

    fn turn_to(&mut self, view: View) {
        self.view = view;
        self.scroll(isize::MIN);
    }

    fn scroll(&mut self, rows: isize) {
        if let Some(screen) = &mut self.screen {
            screen.scroll = screen.scroll.saturating_add_signed(rows);
        }
    }

    fn print_page(&self, page: &Page) {
        self.print(Styled::from("\n") + page.in_lines());
    }

    /// Only where there is no screen.
    fn print(&self, text: Styled) {
        if self.screen.is_none() {
            terminal::print(text);
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        if matches!(self.view, View::Typing(_)) {
            self.scroll(isize::MAX);
        }
        let status = match progress::title() {
            Some(title) => format!("{title}..."),
            None if self.is_busy() => format!("{}...", say::judging()),
            None => say::judged_on_every_save().to_string(),
        };
        let frame =
            Frame { heading: &self.tutor.heading(), page: &self.page(), status, keys: self.keys() };
        self.screen.as_mut().map_or(Ok(()), |screen| screen.draw(&frame))
    }

    fn page(&self) -> Page {
        let mut page = match &self.view {
            View::Typing(text) => return Page::of(format!("{}\n\n{text}_", say::type_an_input())),
            View::Aside(page) => return page.clone(),
            View::Result => self.result.page.clone(),
        };
        match &self.hint {
            Some(hint) => page.add(hint.clone()),
            None if self.result.is_untouched => {
                let rules = self.tutor.rules();
                page = Page { top: page.in_lines() + "\n" + rules.top, ..rules };
            }
            None => {}
        }
        page
    }

    fn keys(&self) -> Styled {
        let mut keys = Vec::new();
        match self.view {
            View::Typing(_) if self.screen.is_some() => return key("Esc", say::key_back()),
            View::Aside(_) if self.screen.is_some() => keys.push(key("Esc", say::key_back())),
            _ => keys.push(key("r", say::key_judge())),
        }
        if self.tutor.has_hints() {
            keys.push(key("h", say::key_hint()));
        }
        keys.extend([
            key("t", say::key_try()),
            key("i", say::key_input()),
            key("p", say::key_replay()),
            key("?", say::key_rules()),
            key("q", say::key_quit()),
        ]);
        keys.into_iter().reduce(|line, key| line + "  " + key).unwrap_or_default()
    }
}

fn key(name: &str, meaning: support::Message) -> Styled {
    Styled::bold(name) + format!(" {meaning}")
}
