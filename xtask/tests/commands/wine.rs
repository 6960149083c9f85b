//! The Windows build, under Wine. `WINDOWS_BUILD` names its executable.

use std::process::Command;

use crate::support::{run, Folder, Outcome};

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

fn judge(folder: &Folder, body: &str, options: &[&str]) -> Outcome {
    compile(folder, "내 풀이.exe", body);
    let mut wine = folder.command("wine");
    wine.arg(std::env::var_os("WINDOWS_BUILD").expect("WINDOWS_BUILD should be set"));
    wine.args(["judge", ".", "내 풀이.exe", "--seed", "1"]).args(options);
    run(wine.env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8").env_remove("XDG_CACHE_HOME"), "")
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
