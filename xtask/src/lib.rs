//! The commands of `cargo xtask` and `grid-judge`. No problem is linked in.
//!
//! The workspace's own tasks are here, and they alone change its files. `practice`, `judge`,
//! `show` and `doctor` are `grid-judge`'s. A command that is not compiled in is handed on to its `Part`.

#[cfg(feature = "bundle")]
mod bundle;
#[cfg(feature = "author")]
mod dist;
#[cfg(feature = "author")]
mod new;
#[cfg(any(feature = "verify", feature = "bundle"))]
mod options;
mod part;
#[cfg(any(feature = "verify", feature = "bundle"))]
mod samples;
#[cfg(feature = "verify")]
mod verify;

use std::process::ExitCode;

use self::part::Part;

// See .cargo/config.toml.
const _: Option<&str> = option_env!("GRID_WORKSPACE");

const COMMANDS: &str = "\
Commands:
  practice  Solve a problem from a blank file, judged on every save
  verify    Run every sample, snapshot and property test
  bundle    Write PROBLEM/submit/main.rs, the one file to paste into a judge
  judge     Find a small input that a solution gets wrong, and say why
  show      Watch an input play out, by the rules or in your own program
  doctor    Check which languages can be judged on this machine
  new       Add a problem, or a lab to one
  remove    Take a problem out of the workspace
  dist      Build grid-judge as a wheel and an archive, for people without Rust
  help      Print this message or the help of a command

Options:
  -h, --help  Print help";

/// `name` is what the user typed to get here.
#[doc(hidden)]
pub fn main(name: &'static str) -> ExitCode {
    let mut args: Vec<_> = std::env::args_os().skip(1).collect();
    if args.len() > 1 && args[0] == "help" {
        args = vec![args[1].clone(), "--help".into()];
    }
    let command = args.first().map(|command| command.to_string_lossy().into_owned());
    let help = format!(
        "Practise coding tests: check, submit, judge and watch solutions\n\n\
         Usage: {name} <COMMAND>\n\n{COMMANDS}"
    );
    let part = match command.as_deref() {
        Some("verify") => Part::Verify,
        Some("bundle") => Part::Bundle,
        Some("new" | "remove" | "dist") => Part::Author,
        Some("practice" | "judge" | "show" | "doctor") => Part::Judge,
        Some("help" | "-h" | "--help") => {
            println!("{help}");
            return ExitCode::SUCCESS;
        }
        other => {
            if let Some(other) = other {
                eprintln!("error: unrecognized subcommand {other:?}\n");
            }
            eprintln!("{help}");
            return ExitCode::from(2);
        }
    };
    #[cfg(any(feature = "tasks", feature = "judge"))]
    engine::workspace::set_checkout(concat!(env!("CARGO_MANIFEST_DIR"), "/..").into());
    #[cfg(feature = "tasks")]
    support::layout::set_tool_name(name);
    match part {
        #[cfg(feature = "verify")]
        Part::Verify => verify::TASK.start(&args[1..]),
        #[cfg(feature = "bundle")]
        Part::Bundle => bundle::TASK.start(&args[1..]),
        #[cfg(feature = "author")]
        Part::Author => match command.as_deref() {
            Some("new") => run_task(name, &args, new::run),
            Some("remove") => run_task(name, &args, new::remove::run),
            _ => run_task(name, &args, dist::run),
        },
        #[cfg(feature = "judge")]
        Part::Judge => grid_judge::run(name, &args, &[]),
        #[allow(unreachable_patterns)]
        _ => part.hand_on(&args),
    }
}

#[cfg(feature = "author")]
fn run_task<A: clap::Parser>(
    name: &str,
    args: &[std::ffi::OsString],
    task: fn(&engine::workspace::Workspace, &A) -> anyhow::Result<support::terminal::Status>,
) -> ExitCode {
    let command = A::command().bin_name(format!("{name} {}", args[0].display()));
    let matches = command.get_matches_from(args);
    support::terminal::run(|| {
        task(&engine::workspace::Workspace::discover()?, &A::from_arg_matches(&matches)?)
    })
}
