//! `practice` in a terminal of 80 by 24.

use std::fmt::Write;

use crate::pty::{command, Terminal};
use crate::support::{repository, xtask, Folder, XTASK};

const PUYO: &str = include_str!("programs/puyo.py");
const SICHUAN: &str = include_str!("programs/sichuan.py");
const FRIENDS4: &str = include_str!("programs/Friends4.java");
const IDLE: &str = "Every save is judged.";

fn practise(folder: &Folder, args: &[&str]) -> Terminal {
    let mut command = command(XTASK, &[&["practice"], args].concat());
    command.cwd(folder.path(""));
    command.env("XDG_CACHE_HOME", folder.path("cache"));
    Terminal::running(command)
}

/// Waits for `text` and for the work to end, and returns the screen.
#[track_caller]
fn settled(terminal: &mut Terminal, keys: &str, text: &str) -> String {
    terminal.expect(keys, text);
    terminal.expect("", IDLE);
    terminal.expect("", "q quit");
    let screen = terminal.contents();
    for word in ["seed", "MiB", "target/", "earlier", "more rows"] {
        assert!(!screen.contains(word), "{word:?} in:\n{screen}");
    }
    screen
}

#[test]
#[ignore = "needs Python"]
fn a_newcomer_solves_puyo_in_python_from_the_screen_alone() {
    let folder = Folder::new();
    let mut terminal = practise(&folder, &["11559", "puyo.py", "--random", "100"]);
    let start = settled(&mut terminal, "", "Write your solution");
    assert!(start.contains("limits: 5 s, 544 MB") && start.contains("RRYGG."), "{start}");
    assert!(folder.read("puyo.py").starts_with("# practice puyo: Puyo Puyo"));

    let draft = PUYO.replace(">= 4", "> 4");
    folder.write("puyo.py", &draft);
    let failure = settled(&mut terminal, "", "samples pass");
    assert_eq!(failure.matches("WA").count(), 1, "{failure}");
    let studied = folder.read(".practice/input.txt");
    assert_eq!(studied.matches(char::is_alphabetic).count(), 4, "{studied}");

    folder.write("puyo.py", format!("print('so far', 0)\n{draft}"));
    settled(&mut terminal, "", "puyo.py:1 prints what is not part");
    assert_eq!(folder.read(".practice/input.txt"), studied);
    settled(&mut terminal, "t", "so far 0");
    let own = format!("i{}\r", "......\r".repeat(11) + "RRRRR.\r");
    settled(&mut terminal, &own, "RRRRR.");
    terminal.expect("", "expected: 1");
    terminal.expect("i12\r\r", "error: ");

    folder.write("puyo.py", &draft);
    settled(&mut terminal, "", "actual:   0");
    settled(&mut terminal, "ㅗ", "needs five puyos");
    terminal.expect("h", "Hint 2 of 3");
    terminal.expect("h", ">= 4");
    terminal.expect("p", "the reference");
    terminal.expect("q", "h hint");
    terminal.expect("?", "How many chains");

    folder.write("puyo.py", PUYO);
    let accepted = settled(&mut terminal, "", "paste puyo.py");
    assert!(accepted.contains("AC  accepted"), "{accepted}");
    terminal.expect("q", "");
    terminal.assert_restored(0);
    assert!(accepted.contains("practice friends4 friends4.py"), "{accepted}");
    practise(&folder, &[]).expect("", "solved  puyo");
}

#[test]
#[ignore = "needs Java"]
fn an_endless_loop_in_java_is_shown_before_its_verdict_and_its_call_can_be_replayed() {
    let folder = Folder::new();
    folder.write("mine.java", FRIENDS4.replace("cell != '.' && ", ""));
    let args =
        ["프렌즈4블록", "mine.java", "--time-limit", "1000", "--random", "50", "--seed", "1"];
    let mut terminal = practise(&folder, &args);
    terminal.expect("", "loop at mine.java:8");
    terminal.expect("", "new String[] {");
    let call = folder.read(".practice/input.txt");
    xtask(["show", "friends4", &call]).exits(0).says("answer: ");

    folder.write("mine.java", FRIENDS4);
    settled(&mut terminal, "", "paste mine.java");
    // It could not wait for this judging to end.
    folder.write("mine.java", FRIENDS4.replace("cell != '.' && ", ""));
    terminal.expect("", "Still running");
    terminal.expect("q", "");
    terminal.assert_restored(0);
}

/// `UPDATE_EXPECT=1` draws them anew.
#[test]
#[ignore = "needs Python"]
fn the_readmes_show_what_practice_draws() {
    for (language, picture, hint, idle) in [
        ("en", "practice.svg", "Hint 1", IDLE),
        ("ko", "practice.ko.svg", "힌트 1", "저장할 때마다"),
    ] {
        let folder = Folder::new();
        folder.write("sichuan.py", SICHUAN.replace("return 'IMPOSSIBLE'", "return order"));
        let mut command = command(XTASK, &["practice", "sichuan", "sichuan.py", "--seed", "1"]);
        command.cwd(folder.path(""));
        command.env("GRID_JUDGE_LANG", language);
        let mut terminal = Terminal::running(command);
        terminal.expect("h", hint);
        terminal.expect("", idle);
        let svg = picture_of(terminal.emulator.screen());
        expect_test::expect_file![repository().join("docs").join(picture)].assert_eq(&svg);
        terminal.expect("q", "");
        terminal.assert_restored(0);
    }
}

/// With one empty row for each run of them.
fn picture_of(screen: &vt100::Screen) -> String {
    const CELL: (u16, u16) = (9, 20);
    let texts = Vec::from_iter(screen.rows(0, 80));
    let is_empty = |row: u16| texts[usize::from(row)].trim().is_empty();
    let rows =
        Vec::from_iter((0..24).filter(|&row| row == 0 || !is_empty(row) || !is_empty(row - 1)));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" font-family=\"Consolas, Menlo, monospace\" font-size=\"15\">\n\
         <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"#1b1d23\"/>\n",
        82 * CELL.0,
        (rows.len() as u16 + 1) * CELL.1
    );
    for (line, row) in (1..).zip(rows) {
        let cells = (0..80).filter_map(|col| Some((col, screen.cell(row, col)?)));
        let mut cells = Vec::from_iter(cells);
        cells.retain(|(_, cell)| !cell.contents().trim().is_empty());
        for run in cells.chunk_by(|(_, a), (_, b)| style_of(a) == style_of(b)) {
            let places =
                Vec::from_iter(run.iter().map(|(col, _)| ((col + 1) * CELL.0).to_string()));
            let text = String::from_iter(run.iter().map(|(_, cell)| cell.contents()));
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            let (x, y, style) = (places.join(" "), line * CELL.1 + 5, style_of(run[0].1));
            writeln!(svg, "<text x=\"{x}\" y=\"{y}\" {style}>{text}</text>").unwrap();
        }
    }
    svg + "</svg>\n"
}

fn style_of(cell: &vt100::Cell) -> String {
    let colour = match cell.fgcolor() {
        vt100::Color::Idx(1) => "#ff7b72",
        vt100::Color::Idx(2) => "#7ee787",
        _ if cell.dim() => "#8b949e",
        _ => "#e6edf3",
    };
    format!("fill=\"{colour}\"{}", if cell.bold() { " font-weight=\"bold\"" } else { "" })
}
