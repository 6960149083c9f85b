//! The text of one cell, kept inline so that a sprite can be `Copy`.

/// Enough for any 64-bit number.
const CAPACITY: usize = 20;

/// UTF-8, padded with zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Glyph([u8; CAPACITY]);

impl Glyph {
    pub(crate) const fn of(character: char) -> Self {
        let mut bytes = [0; CAPACITY];
        character.encode_utf8(&mut bytes);
        Self(bytes)
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl From<String> for Glyph {
    fn from(text: String) -> Self {
        let mut text = text.replace(char::is_control, " ");
        if text.len() > CAPACITY {
            text.truncate(text.floor_char_boundary(CAPACITY - 1));
            text.push('~');
        }
        let mut bytes = [0; CAPACITY];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self(bytes)
    }
}

impl From<Glyph> for String {
    fn from(glyph: Glyph) -> Self {
        glyph.as_str().into()
    }
}
