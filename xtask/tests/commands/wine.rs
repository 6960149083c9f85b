//! The Windows build, under Wine. `WINDOWS_BUILD` names its executable, and `WINDOWS_TOOLS` the
//! folder of the Windows builds of Python, the JDK and MinGW.

use std::process::Command;

use crate::support::{run, Folder, Output};

const HEADERS: &str =
    "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <windows.h>\n";
/// Prints the largest of N numbers.
const LARGEST: &str = "int n, x, best = 0; scanf(\"%d\", &n); while (n--) { scanf(\"%d\", &x); if (x > best) best = x; } printf(\"%d\\n\", best);";

fn compile(folder: &Folder, name: &str, body: &str) {
    folder.write(
        "source.txt",
        format!("{HEADERS}int main(int argc, char** argv) {{ {body} return 0; }}"),
    );
    let args = ["-xc", "source.txt", "-Wl,--stack,536870912", "-o", name];
    run(folder.command("x86_64-w64-mingw32-gcc").args(args), "").exits(0);
}

fn grid_judge(folder: &Folder, args: &[&str]) -> Output {
    let tools = std::env::var("WINDOWS_TOOLS").expect("WINDOWS_TOOLS should be set");
    let folders = ["python", "jdk/Library/bin", "gcc/Library/mingw-w64/bin"];
    let path = folders.map(|folder| format!("Z:{tools}/{folder}").replace('/', "\\")).join(";");
    let mut wine = folder.command("wine");
    wine.arg(std::env::var_os("WINDOWS_BUILD").expect("WINDOWS_BUILD should be set")).args(args);
    wine.env("WINEPATH", path).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
    wine.env_remove("XDG_CACHE_HOME").env_remove("JAVA_HOME");
    // Now and then Wine fails to start a process, with ERROR_INTERNAL_ERROR.
    let mut outcomes = (0..3).map(|_| run(&mut wine, ""));
    outcomes
        .find(|outcome| !outcome.stderr.contains("os error 1359"))
        .expect("Wine should start processes")
}

fn judge_source(folder: &Folder, file: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Output {
    folder.write(file, source);
    grid_judge(folder, &[&["judge", ".", file, "--seed", "1"], options].concat())
}

fn judge(folder: &Folder, body: &str, options: &[&str]) -> Output {
    compile(folder, "내 풀이.exe", body);
    grid_judge(folder, &[&["judge", ".", "내 풀이.exe", "--seed", "1"], options].concat())
}

/// `program` doubles a number. Its other lines stand where `HERE` does.
fn every_verdict(file: &str, program: &str, [wrong, endless, crash]: [&str; 3]) {
    let folder = Folder::problem("3\r\n", "6\r\n");
    // As Notepad saves it on a Korean Windows: CP949 and CRLF.
    let saved = |line: &str| {
        let text = program.replace("HERE", line).replace('\n', "\r\n");
        text.split("한글").map(str::as_bytes).collect::<Vec<_>>().join(&b"\xC7\xD1\xB1\xDB"[..])
    };
    let roomy = ["--time-limit", "20", "--no-fix"];
    judge_source(&folder, file, saved(""), &roomy).exits(0);
    judge_source(&folder, file, saved(endless), &["--time-limit", "1", "--no-fix"])
        .exits(1)
        .says("TLE");
    judge_source(&folder, file, saved(crash), &roomy).exits(1).says("RE runtime error");
    judge_source(&folder, file, saved("한글 ("), &roomy)
        .exits(1)
        .says("CE compile error")
        .says(file);

    compile(&folder, "correct.exe", "int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n);");
    folder.write("generator.py", "import random\r\nprint(random.randint(8, 11))\r\n");
    let report = judge_source(&folder, file, saved(wrong), &[&roomy[..], &["--json"]].concat())
        .exits(1)
        .json();
    assert_eq!([&report["verdict"], &report["input"]], ["WA", "10\n"]);
}

#[test]
#[ignore = "needs Wine and the Windows builds"]
fn every_verdict_in_python() {
    let program = "n = int(input())  # 한글\nHERE\nprint(2 * n)\n";
    every_verdict("내 풀이.py", program, ["n = min(n, 9)", "while True: pass", "n = [][n]"]);
}

#[test]
#[ignore = "needs Wine and the Windows builds"]
fn every_verdict_in_java() {
    let program = "public class Main { // 한글\npublic static void main(String[] a) {\nint n = new java.util.Scanner(System.in).nextInt();\nHERE\nSystem.out.println(2 * n);\n} }\n";
    every_verdict(
        "Main.java",
        program,
        ["n = Math.min(n, 9);", "while (n > 0) {}", "n = a[n].length();"],
    );
}

#[test]
#[ignore = "needs Wine and the Windows builds"]
fn every_verdict_with_a_gcc_too_old_for_cpp17() {
    let program = "#include <iostream> // 한글\nint main() {\nvolatile int n; int read; std::cin >> read; n = read;\nHERE\nstd::cout << 2 * n << std::endl;\n}\n";
    every_verdict("내 풀이.cpp", program, ["if (n > 9) n = 9;", "while (n > 0) {}", "return 3;"]);
}

#[test]
#[ignore = "needs Wine and the Windows builds"]
fn functions_in_each_language() {
    let folder = Folder::problem("[1, 2], \"가\"\r\n", "\"가3\"\r\n");
    for (file, source) in [
        ("a.py", "def solution(a, s):\n    return s + str(sum(a))"),
        ("Solution.java", "class Solution { public String solution(int[] a, String s) { return s + (a[0] + a[1]); } }"),
        ("a.cpp", "#include <string>\n#include <vector>\nstd::string solution(std::vector<int> a, std::string s) { return s + char('0' + a[0] + a[1]); }"),
    ] {
        judge_source(&folder, file, source, &["--time-limit", "20"]).exits(0).says("as a function");
    }
}

#[test]
#[ignore = "needs Wine and the Windows builds"]
fn a_guess_a_fix_a_watched_variable_and_the_doctor() {
    let folder = Folder::problem("3\r\n1 5 2\r\n", "5\r\n");
    folder.write("블로그 풀이.py", "input()\nprint(max(map(int, input().split())))");
    let skips_the_last = "input()\nprint(max(map(int, input().split()[:-1])))";
    let options = ["--trusted", "블로그 풀이.py", "--guess", "--no-fix", "--json"];
    assert_eq!(
        judge_source(&folder, "내 풀이.py", skips_the_last, &options).exits(1).json()["guessed"],
        true
    );

    let doubling = Folder::doubling_in_python();
    judge_source(&doubling, "두 배.py", "n = int(input())\nprint(3 * n)", &["--random", "40"])
        .exits(1)
        .says("두 배.py:2")
        .says("+ print(2 * n)");
    folder.write("뿌요.py", include_str!("programs/puyo.py"));
    grid_judge(&folder, &["show", "puyo", "sample-1", "--program", "뿌요.py", "--watch", "seen"])
        .exits(0)
        .says("seen, line 11");
    grid_judge(&folder, &["doctor"])
        .exits(0)
        .says("python ok")
        .says("java ok")
        .says("cpp ok")
        .says("go missing");
}

#[test]
#[ignore = "needs Wine, MinGW and the Windows build"]
fn every_verdict_on_a_folder_with_spaces_and_hangul() {
    let folder = Folder::problem("3\r\n1 5 2\r\n", "5\r\n");
    let few = ["--random", "20", "--time-limit", "20"];
    compile(&folder, "correct.exe", LARGEST);
    judge(&folder, "for (;;) memset(malloc(1 << 20), 1, 1 << 20);", &["--time-limit", "60"])
        .exits(1)
        .says("MLE");
    judge(&folder, "SetErrorMode(SEM_NOGPFAULTERRORBOX); *(volatile int*)0 = 1;", &few)
        .exits(1)
        .says("RE runtime error");

    let with_child =
        "STARTUPINFOA s = {sizeof s}; PROCESS_INFORMATION p; char line[] = \"lingering.exe\";
        while (!CreateProcessA(0, line, 0, 0, 1, 0, 0, 0, &s, &p)) Sleep(10);
        while (GetFileAttributesA(\"started\") == INVALID_FILE_ATTRIBUTES) Sleep(10); for (;;);";
    compile(&folder, "lingering.exe", "fclose(fopen(\"started\", \"w\")); Sleep(600000);");
    judge(&folder, with_child, &["--time-limit", "2"]).exits(1).says("TLE");
    assert!(folder.path("started").exists());
    let is_gone = || {
        run(Command::new("pgrep").args(["-r", "R,S,D", "-x", "lingering.exe"]), "").status
            == Some(1)
    };
    // Wine takes a moment to end a process that it has been told to.
    assert!((0..300).any(|_| is_gone() || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        false
    }));

    compile(&folder, "generator.exe", "srand(atoi(argv[1])); rand(); printf(\"6\\n\"); for (int i = 0; i < 6; i++) printf(\"%d%c\", rand() % 9 + 1, i < 5 ? ' ' : '\\n');");
    compile(&folder, "validator.exe", "int n, x; if (scanf(\"%d\", &n) != 1 || n < 1) return 1; while (scanf(\"%d\", &x) == 1) { if (x < 1) return 1; n--; } if (n) return 1;");
    judge(&folder, LARGEST, &few).exits(0).says("20 generated");
    let skips_the_last = LARGEST.replace("x > best", "x > best && n");
    let report = judge(&folder, &skips_the_last, &["--json", "--time-limit", "20"]).exits(1).json();
    assert_eq!([&report["verdict"], &report["input"]], ["WA", "1\n1\n"]);
}
