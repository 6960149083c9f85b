//! Receiving a problem, or all of a contest, from the browser extension.

use std::convert::Infallible;
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};
use hyper::header::ORIGIN;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use support::terminal;

use super::companion::Statement;

const MAX_BODY_MIB: u64 = 4;
/// For the next problem of a contest.
const BATCH_TIMEOUT: Duration = Duration::from_secs(30);
const EXTENSION_SCHEMES: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

struct Refusal {
    status: StatusCode,
    reason: String,
}

/// A request that is refused does not end the wait, or any web page could end it.
pub fn receive(port: u16) -> Result<Vec<Statement>> {
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    let address = first.local_addr()?;
    let (sender, statements) = mpsc::channel();
    serve(first, sender.clone())?;
    let mut also = String::new();
    // A browser may take `localhost` for either. Not every machine has the second.
    if let Ok(second) = TcpListener::bind((Ipv6Addr::LOCALHOST, address.port())) {
        also = format!(" also on {};", second.local_addr()?);
        serve(second, sender)?;
    }
    terminal::print(format!(
        "listening on {address};{also} click Competitive Companion on the problem's page\n\
         It can parse BOJ and CodeUp, but not Programmers, SWEA, Codetree or JUNGOL."
    ));
    whole_batch(&statements)
}

fn whole_batch(statements: &Receiver<Statement>) -> Result<Vec<Statement>> {
    let mut all = vec![statements.recv()?];
    let batch = all[0].batch.clone();
    let size = batch.as_ref().map_or(1, |batch| batch.size);
    while all.len() < size {
        match statements.recv_timeout(BATCH_TIMEOUT) {
            Ok(statement) if statement.batch == batch => all.push(statement),
            Ok(statement) => {
                terminal::eprint(format!("left out: {:?} is not of this contest", statement.name))
            }
            Err(_) => {
                terminal::eprint(format!(
                    "only {} of the contest's {size} problems arrived",
                    all.len()
                ));
                break;
            }
        }
    }
    Ok(all)
}

fn serve(listener: TcpListener, sender: Sender<Statement>) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    thread::spawn(move || {
        runtime.block_on(async {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(converse(stream, sender.clone()));
            }
        });
    });
    Ok(())
}

/// One request. Its statement is handed on once the reply has gone out, since we may then exit.
async fn converse(stream: tokio::net::TcpStream, sender: Sender<Statement>) {
    let (keep, kept) = mpsc::channel();
    let service = service_fn(move |request| respond(request, keep.clone()));
    let _ = http1::Builder::new()
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service)
        .await;
    if let Ok(statement) = kept.try_recv() {
        let _ = sender.send(statement);
    }
}

async fn respond(
    request: Request<Incoming>,
    sender: Sender<Statement>,
) -> Result<Response<String>, Infallible> {
    let mut response = Response::new(String::new());
    match read(request).await {
        Ok(statement) => _ = sender.send(statement),
        Err(Refusal { status, reason }) => {
            terminal::eprint(format!("refused a request, and still listening: {reason}"));
            *response.status_mut() = status;
            *response.body_mut() = reason;
        }
    }
    Ok(response)
}

async fn read(request: Request<Incoming>) -> Result<Statement, Refusal> {
    let refusal = |status: StatusCode, reason: String| Refusal { status, reason };
    if let Some(origin) = request.headers().get(ORIGIN) {
        if !EXTENSION_SCHEMES.iter().any(|scheme| origin.as_bytes().starts_with(scheme.as_bytes()))
        {
            return Err(refusal(
                StatusCode::FORBIDDEN,
                format!("it comes from the web page {origin:?}"),
            ));
        }
    }
    if request.method() != Method::POST {
        return Err(refusal(StatusCode::METHOD_NOT_ALLOWED, "it is not a POST".into()));
    }
    let Some(length) = request.body().size_hint().exact() else {
        return Err(refusal(StatusCode::LENGTH_REQUIRED, "it has no Content-Length".into()));
    };
    if length > MAX_BODY_MIB << 20 {
        return Err(refusal(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("its body is over {MAX_BODY_MIB} MiB"),
        ));
    }
    let body = request.into_body().collect().await;
    let body = body.map_err(|error| refusal(StatusCode::BAD_REQUEST, error.to_string()))?;
    let statement = Statement::parse(&text::decode(&body.to_bytes()));
    statement.map_err(|error| refusal(StatusCode::BAD_REQUEST, format!("{error:#}")))
}
