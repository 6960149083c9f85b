//! Receiving a problem, or all of a contest, from the browser extension.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::companion::Statement;
use crate::ui;

const MAX_HEAD_BYTES: u64 = 16 << 10;
const MAX_BODY_MIB: usize = 4;
const PATIENCE: Duration = Duration::from_secs(5);
/// For the next problem of a contest.
const PATIENCE_WITH_BATCH: Duration = Duration::from_secs(30);
const EXTENSION_SCHEMES: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// An HTTP status line, and the reason for it.
struct Refusal(&'static str, String);

/// A request that is refused does not end the wait, or any web page could end it.
pub fn receive(port: u16) -> Result<Vec<Statement>> {
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    // A browser may take `localhost` for either. Not every machine has the second.
    let second = TcpListener::bind((Ipv6Addr::LOCALHOST, first.local_addr()?.port())).ok();
    let also = second
        .iter()
        .flat_map(TcpListener::local_addr)
        .map(|address| format!(" also on {address};"));
    ui::say(format!(
        "listening on {};{} click Competitive Companion on the problem's page\n\
         It can parse BOJ and CodeUp, but not Programmers, SWEA, Codetree or JUNGOL.",
        first.local_addr()?,
        also.collect::<String>()
    ));

    let (sender, statements) = mpsc::channel();
    for (listener, sender) in [first].into_iter().chain(second).zip(std::iter::repeat(sender)) {
        // A thread each, since browsers open connections that they never use.
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let sender = sender.clone();
                thread::spawn(move || respond(&stream).map(|statement| _ = sender.send(statement)));
            }
        });
    }
    let mut all = vec![statements.recv()?];
    let batch = all[0].batch.clone();
    let size = batch.as_ref().map_or(1, |batch| batch.size);
    while all.len() < size {
        match statements.recv_timeout(PATIENCE_WITH_BATCH) {
            Ok(statement) if statement.batch == batch => all.push(statement),
            Ok(statement) => {
                ui::note(format!("left out: {:?} is not of this contest", statement.name))
            }
            Err(_) => {
                ui::note(format!("only {} of the contest's {size} problems arrived", all.len()));
                break;
            }
        }
    }
    Ok(all)
}

fn respond(mut stream: &TcpStream) -> Option<Statement> {
    stream.set_read_timeout(Some(PATIENCE)).ok()?;
    stream.peek(&mut [0]).ok().filter(|&count| count > 0)?;
    let result = read(stream);
    let Refusal(status, text) =
        result.as_ref().err().unwrap_or(const { &Refusal("200 OK", String::new()) });
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close"
    );
    let _ = stream
        .write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n{text}", text.len()).as_bytes());
    if result.is_err() {
        ui::note(format!("refused a request, and still listening: {text}"));
        // Closing on unread data would reset the connection before the client sees why.
        let _ =
            std::io::copy(&mut stream.take((4 * MAX_BODY_MIB as u64) << 20), &mut std::io::sink());
    }
    result.ok()
}

fn read(mut stream: &TcpStream) -> Result<Statement, Refusal> {
    let bad = |error: &dyn std::fmt::Display| Refusal("400 Bad Request", format!("{error:#}"));
    let mut reader = BufReader::new(stream).take(MAX_HEAD_BYTES);
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        if reader.read_until(b'\n', &mut head).map_err(|e| bad(&e))? == 0 {
            return Err(bad(&"the headers are cut short or too long"));
        }
    }
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(&head).map_err(|e| bad(&e))?;
    let header = |name: &str| {
        let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        found.map(|header| String::from_utf8_lossy(header.value))
    };

    if let Some(origin) =
        header("Origin").filter(|o| !EXTENSION_SCHEMES.iter().any(|scheme| o.starts_with(scheme)))
    {
        return Err(Refusal("403 Forbidden", format!("it comes from the web page {origin:?}")));
    }
    if request.method != Some("POST") {
        return Err(Refusal("405 Method Not Allowed", "it is not a POST".into()));
    }
    let length: Option<u64> = header("Content-Length").and_then(|length| length.parse().ok());
    let length =
        length.ok_or_else(|| Refusal("411 Length Required", "it has no Content-Length".into()))?;
    if length > (MAX_BODY_MIB as u64) << 20 {
        return Err(Refusal(
            "413 Content Too Large",
            format!("its body is over {MAX_BODY_MIB} MiB"),
        ));
    }
    if header("Expect").is_some() {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n").map_err(|e| bad(&e))?;
    }

    let mut body = Vec::new();
    reader.set_limit(length);
    reader.read_to_end(&mut body).map_err(|e| bad(&e))?;
    Statement::parse(&lab_kit::samples::clean(&body).map_err(|e| bad(&e))?).map_err(|e| bad(&e))
}
