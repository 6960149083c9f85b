//! What a lab says, in English and in Korean.

/// A caption, a fact or a mistake. Any string is one that has only English.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Phrase {
    pub(crate) english: String,
    pub(crate) korean: Option<String>,
}

/// A [`Phrase`] from two templates, as `format!` takes them. The arguments that are themselves
/// phrases are listed after them.
///
/// ```
/// use lab_kit::phrase;
///
/// let (count, colour) = (4, phrase!("red", "빨간"));
/// let caption = phrase!("{count} {colour} puyos", "{colour} 뿌요 {count}개", colour);
/// assert_eq!((caption.english(), caption.korean()), ("4 red puyos", "빨간 뿌요 4개"));
/// ```
#[macro_export]
macro_rules! phrase {
    ($english:literal, $korean:literal $(, $inner:ident)* $(,)?) => {
        $crate::Phrase::new(
            format!($english $(, $inner = $inner.english())*),
            format!($korean $(, $inner = $inner.korean())*),
        )
    };
}

impl Phrase {
    pub fn new(english: impl Into<String>, korean: impl Into<String>) -> Self {
        Self { english: english.into(), korean: Some(korean.into()) }
    }

    pub fn english(&self) -> &str {
        &self.english
    }

    /// Or the English, where there is none.
    pub fn korean(&self) -> &str {
        self.korean.as_deref().unwrap_or(&self.english)
    }

    pub fn into_english(self) -> String {
        self.english
    }
}

impl<T: Into<String>> From<T> for Phrase {
    fn from(english: T) -> Self {
        Self { english: english.into(), korean: None }
    }
}
