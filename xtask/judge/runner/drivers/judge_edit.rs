
/// The switch that edits sit behind. With a trace file, its argument is a line to log instead.
pub mod judge_edit {
    use std::fs::File;
    use std::io::Write;
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
    use std::time::Duration;

    const MAX_LINES: usize = 1 << 16;
    const UNREAD: usize = usize::MAX;

    static CHOSEN: AtomicUsize = AtomicUsize::new(UNREAD);
    static IS_TRACED: AtomicBool = AtomicBool::new(false);
    static CURRENT_LINE: AtomicUsize = AtomicUsize::new(0);
    static HAS_RUN: std::sync::Mutex<[bool; MAX_LINES]> = std::sync::Mutex::new([false; MAX_LINES]);

    pub fn is(number: usize) -> bool {
        if CHOSEN.load(Relaxed) == UNREAD {
            start();
        }
        if IS_TRACED.load(Relaxed) {
            CURRENT_LINE.store(number, Relaxed);
            if !std::mem::replace(&mut HAS_RUN.lock().unwrap()[number % MAX_LINES], true) {
                log(number);
            }
        }
        number == CHOSEN.load(Relaxed)
    }

    fn start() {
        let edit = std::env::var("GRID_JUDGE_EDIT").unwrap_or_default();
        CHOSEN.store(edit.parse().unwrap_or(0), Relaxed);
        if std::env::var_os("GRID_JUDGE_TRACE_FILE").is_some() {
            IS_TRACED.store(true, Relaxed);
            std::thread::spawn(|| loop {
                std::thread::sleep(Duration::from_millis(2));
                log(CURRENT_LINE.load(Relaxed));
            });
        }
    }

    fn log(line: usize) {
        let path = std::env::var_os("GRID_JUDGE_TRACE_FILE").unwrap_or_default();
        if let Ok(mut file) = File::options().create(true).append(true).open(path) {
            let _ = file.write_all(format!("{}\n", line).as_bytes());
        }
    }
}
