use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use serde_json::{json, Value};

use crate::support::{repository, Folder, XTASK};

const TITLE: &str = "합 \"{{package}}\" {0} */\n[dependencies]\n\\";

pub fn statement() -> Value {
    json!({
        "name": TITLE, "url": "https://example.com/1?a=\"b\"", "group": "ignored",
        "timeLimit": 2000, "memoryLimit": 512, "input": {"type": "stdin"},
        "tests": [{"input": "1 2\r\n", "output": "3"}, {"input": "-5 5\n", "output": "0\n"}],
    })
}

/// With no other problem, so that none that the user has added is in the way.
pub fn workspace() -> Folder {
    let folder = Folder::new();
    let root = std::fs::read_to_string(repository().join("Cargo.toml")).unwrap();
    let shared = &root[root.find("[workspace.package]").unwrap()..];
    let members = "[\n    \"sum\",\n    \"grid-common\",\n    \"xtask/lab-kit\",\n]";
    folder.write(
        "Cargo.toml",
        format!("[workspace]\nresolver = \"2\"\nmembers = {members}\n\n{shared}"),
    );
    folder.write("Cargo.lock", std::fs::read(repository().join("Cargo.lock")).unwrap());
    for member in ["grid-common", "xtask/lab-kit"] {
        folder.add_unchanged(member);
    }
    folder.manifest("sum", "");
    folder.write("sum/src/main.rs", "fn main() {}");
    folder.write("sum/src/bin/sum-lab.rs", "fn main() {}");
    folder
}

#[test]
fn a_statement_becomes_a_crate_and_its_text_stays_text() {
    let folder = workspace();
    let root = folder.read("Cargo.toml");
    folder
        .xtask(&[
            "new",
            "a-plus-b",
            "--from",
            &folder.write("p.json", format!("\u{FEFF}{}", statement())),
        ])
        .exits(0);

    assert_eq!(folder.read("Cargo.toml").replacen("    \"a-plus-b\",\n", "", 1), root);
    let manifest: toml_edit::DocumentMut = folder.read("a-plus-b/Cargo.toml").parse().unwrap();
    let judge = &manifest["package"]["metadata"]["judge"];
    assert_eq!(judge["title"].as_str(), Some(TITLE));
    assert_eq!(
        [&judge["time-limit-ms"], &judge["memory-limit-mb"]]
            .map(|limit| limit.as_integer().unwrap()),
        [2000, 512]
    );
    let read = |file: &str| folder.read(&format!("a-plus-b/samples/{file}"));
    assert_eq!(
        ["sample-1.in", "sample-1.out", "sample-2.in"].map(read),
        ["1 2\n", "3\n", "-5 5\n"]
    );
    folder.xtask(&["verify", "?"]).says("a-plus-b, sum");
}

#[test]
fn a_refusal_changes_nothing() {
    let folder = workspace();
    let variant = |file: &str, field: &str, value: Value| {
        let mut statement = statement();
        statement[field] = value;
        folder.write(file, statement.to_string());
    };
    variant("interactive.json", "interactive", json!(true));
    variant("file.json", "output", json!({"type": "file", "fileName": "out.txt"}));
    variant("no-tests.json", "tests", json!(7));
    variant("negative.json", "timeLimit", json!(-1));
    folder.write("cut.json", "{\"name\":");

    let before = folder.files();
    for (args, cause) in [
        (&["sum"][..], "is taken"),
        (&["grid_common"], "is taken"),
        (&["itertools"], "is taken"),
        (&["14503"], "cannot name a crate"),
        (&["../up"], "cannot name a crate"),
        (&["로봇"], "cannot name a crate"),
        (&["match"], "is reserved"),
        (&["std"], "is reserved"),
        (&["sum", "--lab"], "has a lab already"),
        (&["ok", "--from", "interactive.json"], "is interactive"),
        (&["ok", "--from", "file.json"], "reads or writes files"),
        (&["ok", "--from", "no-tests.json"], "expected a sequence"),
        (&["ok", "--from", "negative.json"], "timeLimit is -1"),
        (&["ok", "--from", "cut.json"], "line 1 column 8"),
        (&["ok", "--from", "absent.json"], "cannot read absent.json"),
    ] {
        folder.xtask(&[&["new"], args].concat()).exits(2).says(cause);
    }
    assert!(folder.files() == before);
}

#[test]
fn listening_takes_a_whole_contest_from_an_extension_and_none_from_a_page() {
    let folder = workspace();
    let mut command = folder.command(XTASK);
    let mut new = command
        .args(["new", "round", "--listen", "--port", "0"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut said = BufReader::new(new.stdout.take().unwrap()).lines();
    let first = said.next().unwrap().unwrap();
    let address = first.strip_prefix("listening on ").unwrap().split(';').next().unwrap();
    assert!(address.starts_with("127.0.0.1:"));

    assert!(said.next().unwrap().unwrap().contains("not Programmers"));

    let post = |origin: &str, length: usize, body: &str| {
        let mut stream = TcpStream::connect(address).unwrap();
        write!(
            stream,
            "POST / HTTP/1.1\r\nOrigin: {origin}\r\nContent-Length: {length}\r\n\r\n{body}"
        )
        .unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        String::from_utf8_lossy(&status[9..]).into_owned()
    };
    let mut statement = statement();
    statement["batch"] = json!({"id": "one contest", "size": 2});
    let (body, extension) = (statement.to_string(), "chrome-extension://abc");
    let _idle = TcpStream::connect(address).unwrap();
    assert_eq!(post("https://example.com", body.len(), &body), "403");
    assert_eq!(post("null", body.len(), &body), "403");
    assert_eq!(post(extension, 1 << 30, ""), "413");
    assert_eq!(post(extension, 2, "{}"), "400");
    assert!(!folder.path("round-1").exists());
    assert_eq!([(); 2].map(|()| post(extension, body.len(), &body)), ["200"; 2]);
    assert!(new.wait().unwrap().success());
    assert_eq!([1, 2].map(|n| folder.read(&format!("round-{n}/samples/sample-2.out"))), ["0\n"; 2]);
    assert!(folder.read("Cargo.toml").contains("\"round-1\",\n    \"round-2\","));
}

#[test]
fn several_at_once_are_all_listed() {
    let folder = workspace();
    let names = ["one", "two", "three", "four", "five", "six"];
    std::thread::scope(|scope| {
        for name in names {
            let folder = &folder;
            scope.spawn(move || folder.xtask(&["new", name]).exits(0));
        }
    });
    let manifest = folder.read("Cargo.toml");
    assert!(names.iter().all(|name| manifest.contains(&format!("\"{name}\","))), "{manifest}");
}

#[test]
fn a_problems_folder_becomes_a_crate() {
    let folder = workspace();
    let metadata =
        "title: 두 배\nexternalLink: https://boj.kr/1\ntimeLimitMs: 500\nmemoryLimitMb: 64\n";
    for (name, text) in [
        ("metadata.yaml", metadata),
        ("sample_1.in", "3\r\n"),
        ("sample_1.out", "6"),
        ("testcase_big", "1000\n"),
        ("correct.rs", crate::practice::DOUBLES),
        ("generator.py", "print(1)\n"),
        ("notes.pdf", ""),
    ] {
        folder.write(&format!("from/{name}"), text);
    }
    folder.xtask(&["new", "double", "--from", "from"]).exits(0).says("left out: from/notes.pdf");

    let manifest = folder.read("double/Cargo.toml");
    for line in [
        "title = \"두 배\"",
        "url = \"https://boj.kr/1\"",
        "time-limit-ms = 500",
        "memory-limit-mb = 64",
    ] {
        assert!(manifest.contains(line), "no {line} in:\n{manifest}");
    }
    assert_eq!(
        ["in", "out"].map(|end| folder.read(&format!("double/samples/sample-1.{end}"))),
        ["3\n", "6\n"]
    );
    for name in ["correct.rs", "generator.py"] {
        assert_eq!(folder.read(&format!("double/{name}")), folder.read(&format!("from/{name}")));
    }
    assert_eq!(folder.read("double/samples/sample-2.out"), "2000\n");
    assert!(
        !folder.path("double/sample_1.in").exists() && !folder.path("double/testcase_big").exists()
    );
    folder
        .xtask(&["new", "other", "--from", "sum"])
        .exits(2)
        .says("has no samples and no programs");
}

#[test]
fn removing_a_problem_undoes_new_and_keeps_its_files() {
    let folder = workspace();
    folder.replace("Cargo.toml", "    \"sum\",", "    # Problems\n    \"sum\",");
    let root = folder.read("Cargo.toml");
    for kept in [".removed/robot", ".removed/robot.2"] {
        folder.xtask(&["new", "robot"]).exits(0);
        folder.write("robot/src/main.rs", kept);
        let mut resolve = folder.command(env!("CARGO"));
        crate::support::run(resolve.args(["update", "--workspace"]), "").exits(0);
        assert!(folder.read("Cargo.lock").contains("robot"));
        folder.xtask(&["remove", "robot"]).exits(0).says(kept);
        assert!(!folder.read("Cargo.lock").contains("robot"));
        assert_eq!(folder.read("Cargo.toml"), root);
        assert_eq!(folder.read(&format!("{kept}/src/main.rs")), kept);
    }
    folder.xtask(&["remove", "grid-common"]).exits(2).says("there is no problem named");
    folder.xtask(&["remove", "sum"]).exits(0);
    assert_eq!(folder.read("Cargo.toml"), root.replace("    \"sum\",\n", ""));
}
