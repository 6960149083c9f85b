//! What a problem's statement gives, once it has been read.

use crate::case_files::CaseFile;

#[derive(Clone, Debug, Default)]
pub struct Statement {
    pub title: Option<String>,
    pub link: Option<String>,
    /// The names of the function's parameters.
    pub parameters: Vec<String>,
    pub examples: Vec<CaseFile>,
    /// The text that sets the task.
    pub prose: String,
    /// Each item of its limits, as one line.
    pub items: Vec<String>,
}
