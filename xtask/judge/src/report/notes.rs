//! A note as a labelled line.

use explain::Note;
use messages::layout::clipped;
use messages::{say, Message};
use runner::Finding;
use syntax::SlipKind;

pub fn label(note: &Note) -> Message {
    match note {
        Note::Crash(_) => say::label_at(),
        Note::Checked(_) => say::label_checked(),
        Note::CompilerWarnings(_) => say::label_compiler(),
        Note::HotLine { .. } => say::label_time(),
        _ => say::label_note(),
    }
}

pub fn message(note: &Note) -> Message {
    match note {
        Note::Crash(line) => say::verbatim(line.to_string()),
        Note::Checked(found) => finding(found),
        Note::CompilerWarnings(warnings) => say::verbatim(warnings.join("\n")),
        Note::OpensFile(file) => say::opens_file(file.line.place(), &file.name),
        Note::Tolerance(error) => say::far_decimals(format!("{error:e}")),
        Note::StrayPrint(line) => say::stray_print(line.place(), &line.code),
        Note::HotLine { line, percent } => say::hot_line(line.place(), *percent, &line.code),
        Note::Stuck { line, input_bytes } => say::stuck(line.place(), *input_bytes, &line.code),
        Note::TooFewInputsToFix { found, needed } => say::too_few_inputs_to_fix(*found, *needed),
        Note::UnsafeToEdit { line, name } => say::unsafe_to_edit(line.place(), clipped(name, 40)),
        Note::Slip { kind: SlipKind::NoEffect, line } => say::no_effect(line.place(), &line.code),
        Note::Slip { kind: SlipKind::RepeatedEntry, line } => {
            say::repeated_entry(line.place(), &line.code)
        }
        Note::Slip { kind: SlipKind::StringsByIdentity, line } => {
            say::strings_by_identity(line.place(), &line.code)
        }
        Note::FixesTimedOut => say::fixes_timed_out(),
    }
}

pub fn finding(Finding { what, line }: &Finding) -> Message {
    match line {
        Some(line) => say::found_at(what, line.to_string()),
        None => say::verbatim(what),
    }
}
