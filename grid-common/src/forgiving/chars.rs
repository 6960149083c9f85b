//! The characters that stand between the values of an input.

/// What may stand inside a row: spaces, invisible characters, Ctrl-Z.
pub(crate) fn is_blank(c: char) -> bool {
    let invisible = matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\x1A');
    invisible || c.is_whitespace() && c != '\r' && c != '\n'
}

/// What may stand between values: blanks, line ends, the punctuation of an array.
pub(crate) fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '\n') || is_blank(c) || "\r,;[]{}()\"'`“”‘’".contains(c)
}
