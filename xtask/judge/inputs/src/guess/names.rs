//! Naming the fields of a guessed format: after a function's parameters, or else with letters.

use crate::format::{Block, FieldId, FieldKind, Format, Frame, Layout, RowStyle};

const SINGLE_LETTERS: &str = "NMKPQRSUVW";
const ITEM_LETTERS: &str = "ABCDEFGH";
const COLUMN_LETTERS: &str = "xyzuvwpq";

/// `parameters` has a name for each block, or is empty.
pub fn given(mut format: Format, parameters: &[String]) -> Format {
    if let Frame::Counted(counter) = format.frame {
        format.fields[counter].name = "T".into();
    }
    for (index, block) in format.blocks.clone().iter().enumerate() {
        let parameter = parameters.get(index);
        for &size in &block.unwritten {
            let item = if block.layout.sizes()[0].mentions(size) { "" } else { "[i]" };
            let name = parameter.map(|name| format!("len({name}{item})"));
            set_name(&mut format, size, name, SINGLE_LETTERS);
        }
        name_contents(&mut format, block, parameter);
    }
    format
}

fn name_contents(format: &mut Format, block: &Block, parameter: Option<&String>) {
    for (place, field) in block.layout.fields().into_iter().enumerate() {
        let (name, letters) = match &block.layout {
            Layout::Line(_) => (parameter.cloned(), SINGLE_LETTERS),
            Layout::Ragged { length, .. } if field == *length => {
                (parameter.map(|name| format!("len({name}[i])")), SINGLE_LETTERS)
            }
            Layout::Rows(rows) if rows.style == RowStyle::Places => {
                (parameter.map(|name| format!("{name}[{place}]")), COLUMN_LETTERS)
            }
            Layout::Rows(_) | Layout::Commands { .. } if !block.layout.is_list() => {
                (parameter.map(|name| format!("{name}[i][{place}]")), COLUMN_LETTERS)
            }
            _ => (parameter.cloned(), ITEM_LETTERS),
        };
        set_name(format, field, name, letters);
    }
}

/// With no `name`, it gets the first of the `letters` that is free.
fn set_name(format: &mut Format, field: FieldId, name: Option<String>, letters: &str) {
    let free = letters.chars().map(String::from).find(|name| format.field_named(name).is_none());
    let numbered = format!("{}{field}", &letters[..1]);
    format.fields[field].name = name.or(free).unwrap_or(numbered);
    if let FieldKind::Word { length, .. } = format.fields[field].kind {
        format.fields[length].name = format.name_for_length_of(field);
    }
}
