//! Text with its colours kept apart from it, so that the text itself can be escaped.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::{Add, AddAssign};

use crate::layout::Field;
use crate::Message;
use console::Style;

#[derive(Clone, Default)]
pub struct Styled(Vec<Span>);

#[derive(Clone)]
struct Span {
    style: Style,
    text: String,
}

impl Styled {
    pub fn new(style: Style, text: impl Display) -> Self {
        Self(vec![Span { style, text: text.to_string() }])
    }

    pub fn bold(text: impl Display) -> Self {
        Self::new(Style::new().bold(), text)
    }

    pub fn dim(text: impl Display) -> Self {
        Self::new(Style::new().dim(), text)
    }

    pub fn good(text: impl Display) -> Self {
        Self::new(Style::new().green(), text)
    }

    pub fn bad(text: impl Display) -> Self {
        Self::new(Style::new().red().bold(), text)
    }

    /// A labelled command, whole, so that it can be copied.
    pub fn command(label: impl Display, command: &str) -> Self {
        let field = Field::whole(label, command);
        Self::bold(field.label) + Self::new(Style::new().cyan(), field.value)
    }

    /// One below the other.
    pub fn lines(lines: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let mut all = Self::default();
        for (index, line) in lines.into_iter().enumerate() {
            if index > 0 {
                all += "\n";
            }
            all += line;
        }
        all
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|span| span.text.is_empty())
    }

    /// In columns, for one line.
    pub fn width(&self) -> usize {
        console::measure_text_width(&self.render(false))
    }

    #[must_use]
    pub fn padded(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self + " ".repeat(missing)
    }

    #[must_use]
    pub fn indented(mut self) -> Self {
        let mut is_at_line_start = true;
        for span in &mut self.0 {
            let mut text = String::new();
            for piece in span.text.split_inclusive('\n') {
                if is_at_line_start && piece != "\n" {
                    text.push_str("    ");
                }
                text.push_str(piece);
                is_at_line_start = piece.ends_with('\n');
            }
            span.text = text;
        }
        self
    }

    pub(crate) fn render(&self, in_colour: bool) -> String {
        let mut all = String::new();
        for Span { style, text } in &self.0 {
            all += &style.clone().force_styling(in_colour).apply_to(escaped(text)).to_string();
        }
        all
    }
}

/// `text` with escape codes and invisible characters spelt out. Line ends and tabs stay.
pub fn escaped(text: &str) -> Cow<'_, str> {
    if text::is_plain_ascii(text) || !text.contains(is_invisible) {
        return text.into();
    }
    let mut spelt = String::new();
    for character in text.chars() {
        if is_invisible(character) {
            spelt.extend(character.escape_default());
        } else {
            spelt.push(character);
        }
    }
    spelt.into()
}

pub(crate) fn is_invisible(c: char) -> bool {
    match c {
        // BaekjoonHub names its folders with one of these spaces, and a path must be pasteable.
        ' '..='~' | '\n' | '\t' | '\u{2002}'..='\u{2006}' => false,
        '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}'
        | '\u{FEFF}' => true,
        _ => c.is_control() || c.is_whitespace(),
    }
}

impl From<String> for Styled {
    fn from(text: String) -> Self {
        Self(vec![Span { style: Style::new(), text }])
    }
}

impl From<&str> for Styled {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Message> for Styled {
    fn from(message: Message) -> Self {
        message.to_string().into()
    }
}

impl From<Field> for Styled {
    fn from(field: Field) -> Self {
        Self::bold(field.label) + field.value
    }
}

impl<T: Into<Styled>> AddAssign<T> for Styled {
    fn add_assign(&mut self, more: T) {
        self.0.extend(more.into().0);
    }
}

impl<T: Into<Styled>> Add<T> for Styled {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self += more;
        self
    }
}
