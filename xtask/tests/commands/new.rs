use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use serde_json::{json, Value};

use crate::support::{files_in, repository, run, Folder, XTASK};

const TITLE: &str = "합 \"{{package}}\" {0} */\n[dependencies]\n\\";

fn statement() -> Value {
    json!({
        "name": TITLE, "url": "https://example.com/1?a=\"b\"", "group": "ignored",
        "timeLimit": 2000, "memoryLimit": 512, "input": {"type": "stdin"},
        "tests": [{"input": "1 2\r\n", "output": "3"}, {"input": "-5 5\n", "output": "0\n"}],
    })
}

fn copy_of_the_repository() -> Folder {
    let folder = Folder::new();
    for (path, content) in files_in(repository()) {
        folder.write(path.strip_prefix(repository()).unwrap().to_str().unwrap(), content);
    }
    folder
}

#[test]
fn a_statement_becomes_a_crate_and_its_text_stays_text() {
    let folder = copy_of_the_repository();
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
    folder.xtask(&["verify", "?"]).says("a-plus-b, friends4");
}

#[test]
fn a_refusal_changes_nothing() {
    let folder = copy_of_the_repository();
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
        (&["puyo"][..], "is taken"),
        (&["grid_common"], "is taken"),
        (&["itertools"], "is taken"),
        (&["14503"], "cannot name a crate"),
        (&["../up"], "cannot name a crate"),
        (&["로봇"], "cannot name a crate"),
        (&["match"], "is reserved"),
        (&["std"], "is reserved"),
        (&["puyo", "--lab"], "has a lab already"),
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
fn listening_takes_one_problem_from_an_extension_and_none_from_a_page() {
    let folder = copy_of_the_repository();
    let mut command = folder.command(XTASK);
    let mut new = command
        .args(["new", "sum", "--listen", "--port", "0"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut said = BufReader::new(new.stdout.take().unwrap()).lines();
    let first = said.next().unwrap().unwrap();
    let address = first.strip_prefix("listening on ").unwrap().split(';').next().unwrap();
    assert!(address.starts_with("127.0.0.1:"));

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
    let (body, extension) = (statement().to_string(), "chrome-extension://abc");
    let _idle = TcpStream::connect(address).unwrap();
    assert_eq!(post("https://example.com", body.len(), &body), "403");
    assert_eq!(post("null", body.len(), &body), "403");
    assert_eq!(post(extension, 1 << 30, ""), "413");
    assert_eq!(post(extension, 2, "{}"), "400");
    assert!(!folder.path("sum").exists());
    assert_eq!(post(extension, body.len(), &body), "200");
    assert!(new.wait().unwrap().success());
    assert_eq!(folder.read("sum/samples/sample-2.out"), "0\n");
}

#[test]
#[ignore = "builds a copy of the workspace"]
fn from_new_to_a_submission_and_a_lab() {
    let folder = copy_of_the_repository();
    let lint = || {
        run(
            folder.command(env!("CARGO")).args([
                "clippy",
                "-p",
                "a-plus-b",
                "--all-targets",
                "--",
                "-Dwarnings",
            ]),
            "",
        )
        .exits(0)
    };
    folder
        .xtask(&["new", "a-plus-b", "--from", &folder.write("p.json", statement().to_string())])
        .exits(0);
    lint();
    folder.xtask(&["verify", "a-plus-b", "--bless"]).exits(1).says("FAIL 0/2");

    let solution = "use grid_common::{read, InputError};
        #[derive(Clone)] pub struct Terms(i32, i32);
        pub fn parse(text: &str) -> Result<Terms, InputError> { read(text, |i| Ok(Terms(i.number(\"a\", -9..=9)?, i.number(\"b\", -9..=9)?))) }
        pub fn solve(terms: &Terms) -> i32 { terms.0 + terms.1 }";
    folder.write("a-plus-b/src/lib.rs", solution);
    folder.xtask(&["bundle", "a-plus-b"]).exits(0);
    folder.xtask(&["verify", "a-plus-b", "--bless"]).exits(0);
    folder.xtask(&["judge", "a-plus-b"]).exits(0).says("has no lab");
    folder.xtask(&["show", "a-plus-b"]).exits(2).says("new a-plus-b --lab");

    folder.xtask(&["new", "a-plus-b", "--lab"]).exits(0);
    lint();
    folder
        .xtask(&["verify", "a-plus-b"])
        .exits(1)
        .says("not yet implemented")
        .says("a-plus-b ok 2/2 ok 2/2");
    folder.xtask(&["judge", "a-plus-b"]).exits(2).says("the reference in a-plus-b-lab failed");

    for (file, code) in [
        ("mod", "writeln!(_f, \"{} {}\", self.0, self.1)"),
        ("reference", "(0.._case.1.abs()).fold(_case.0, |sum, _| sum + _case.1.signum())"),
        ("generate", "crate::Terms(_size.pick(_rng, -9..=9), _size.pick(_rng, -9..=9))"),
        ("generate", "vec![crate::Terms(0, 0), crate::Terms(9, 9)]"),
        ("shrink", "vec![crate::Terms(0, _case.1), crate::Terms(_case.0, 0)]"),
    ] {
        let file = format!("a-plus-b/src/lab/{file}.rs");
        folder.write(
            &file,
            folder
                .read(&file)
                .replacen("todo!", &format!("{code} //"), 1)
                .replace("-> usize", "-> i32"),
        );
    }
    folder.xtask(&["verify", "a-plus-b", "--bless"]).exits(0);
    folder.xtask(&["show", "a-plus-b"]).exits(0).says("answer: 3");
    folder.replace("a-plus-b/src/lib.rs", "terms.0 + terms.1", "terms.0 + terms.1.min(8)");
    assert_eq!(folder.xtask(&["judge", "a-plus-b", "--json"]).exits(1).json()["input"], "0 9\n");
}
