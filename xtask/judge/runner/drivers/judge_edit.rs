/// The switch that edits sit behind. It counts the passes, and logs their lines to a trace file.
pub mod judge_edit {
    use std::cell::Cell;
    use std::fs::File;
    use std::io::Write;
    use std::sync::atomic::{AtomicBool, AtomicI64, AtomicUsize, Ordering::Relaxed};
    use std::time::Duration;

    const MAX_LINES: usize = 1 << 16;
    const DEEP_BYTES: usize = 32 << 20;
    const FIRST_ROUND: usize = 1024;
    const UNREAD: usize = usize::MAX;

    static CHOSEN: AtomicUsize = AtomicUsize::new(UNREAD);
    static PASSES_LEFT: AtomicI64 = AtomicI64::new(i64::MAX);
    static IS_TRACED: AtomicBool = AtomicBool::new(false);
    static CURRENT_LINE: AtomicUsize = AtomicUsize::new(0);
    static PASSES: AtomicUsize = AtomicUsize::new(0);
    static DEEP_LINES: AtomicUsize = AtomicUsize::new(0);
    static HAS_RUN: std::sync::Mutex<[bool; MAX_LINES]> = std::sync::Mutex::new([false; MAX_LINES]);

    pub fn chosen() -> usize {
        CHOSEN.load(Relaxed)
    }

    pub fn at(line: usize) -> usize {
        if chosen() == UNREAD {
            start();
        }
        if PASSES_LEFT.fetch_sub(1, Relaxed) <= 0 {
            eprintln!("#out of passes#");
            std::process::exit(1);
        }
        if IS_TRACED.load(Relaxed) {
            CURRENT_LINE.store(line, Relaxed);
            note_the_pass(line);
            watch_the_stack(line);
        }
        chosen()
    }

    fn start() {
        let edit = std::env::var("GRID_JUDGE_EDIT").unwrap_or_default();
        let (number, passes) = edit.split_once(' ').unwrap_or_default();
        CHOSEN.store(number.parse().unwrap_or(0), Relaxed);
        PASSES_LEFT.store(passes.parse().unwrap_or(i64::MAX), Relaxed);
        if std::env::var_os("GRID_JUDGE_TRACE_FILE").is_some() {
            IS_TRACED.store(true, Relaxed);
            std::thread::spawn(|| loop {
                std::thread::sleep(Duration::from_millis(2));
                log("", CURRENT_LINE.load(Relaxed));
            });
        }
    }

    /// Logs each line once, and once more whenever the count of passes has doubled.
    fn note_the_pass(line: usize) {
        let passes = PASSES.fetch_add(1, Relaxed) + 1;
        let mut has_run = HAS_RUN.lock().unwrap();
        if passes >= FIRST_ROUND && passes.is_power_of_two() {
            has_run.fill(false);
            log("again ", line);
        }
        if !std::mem::replace(&mut has_run[line % MAX_LINES], true) {
            log(if passes < FIRST_ROUND { "" } else { "late " }, line);
        }
    }

    /// Logs the lines that run once the stack is deep, a few of them.
    fn watch_the_stack(line: usize) {
        thread_local!(static TOP: Cell<usize> = const { Cell::new(0) });
        let here = &line as *const usize as usize;
        let top = TOP.with(|top| top.replace(top.get().max(here)));
        if top > here + DEEP_BYTES && DEEP_LINES.fetch_add(1, Relaxed) < 20 {
            log("deep ", line);
        }
    }

    fn log(remark: &str, line: usize) {
        let path = std::env::var_os("GRID_JUDGE_TRACE_FILE").unwrap_or_default();
        if let Ok(mut file) = File::options().create(true).append(true).open(path) {
            let _ = file.write_all(format!("{}{}\n", remark, line).as_bytes());
        }
    }
}
