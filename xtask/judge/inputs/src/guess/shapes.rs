//! Words that have a shape, such as `deposit bob 50`, which random letters would break.

use itertools::Itertools;

use super::Sample;
use crate::format::{FieldId, FieldKind, Format, Layout, Token};

/// Has each such field take only the words that it has in `generated`, and returns their names.
pub fn keep_shaped_words(format: &mut Format, generated: &[Sample]) -> Vec<String> {
    let mut names = Vec::new();
    for field in 0..format.fields.len() {
        let FieldKind::Word { length, .. } = format.fields[field].kind else { continue };
        let words = words_of(format, field, generated);
        if !have_a_shape(&words) {
            continue;
        }
        format.comparisons.retain(|comparison| !comparison.mentions(length));
        format.fields[field].kind = FieldKind::Choice { words, are_text: true };
        names.push(format.fields[field].name.clone());
    }
    names
}

fn words_of(format: &Format, field: FieldId, samples: &[Sample]) -> Vec<Token> {
    let readings = samples.iter().flat_map(|sample| format.readings(&sample.input)).flatten();
    let mut words = Vec::new();
    for reading in readings {
        for (block, table) in format.blocks.iter().zip(&reading.tables) {
            let Some(column) = block.layout.fields().iter().position(|&own| own == field) else {
                continue;
            };
            match block.layout {
                Layout::Line(_) | Layout::Rows(_) => {
                    words.extend(table.iter().map(|row| row[column].clone()))
                }
                Layout::Board(_) => words.extend(table.concat()),
                Layout::Ragged { .. } | Layout::Commands { .. } => {}
            }
        }
    }
    words.into_iter().unique().collect()
}

/// Whether they all have several parts, or the same runs of letters, digits and signs.
fn have_a_shape(words: &[Token]) -> bool {
    let skeletons = words.iter().map(|word| skeleton(&word.to_string())).collect_vec();
    let are_all_spaced = skeletons.iter().all(|skeleton| skeleton.contains(' '));
    let are_alike =
        skeletons.iter().all_equal_value().is_ok_and(|shared| shared.chars().count() > 1);
    !words.is_empty() && (are_all_spaced || are_alike)
}

fn skeleton(word: &str) -> String {
    let classes = word.chars().map(|own| match own {
        'a'..='z' => 'a',
        'A'..='Z' => 'A',
        '0'..='9' => '0',
        _ => own,
    });
    classes.dedup().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_all_words_keep_is_a_shape() {
        for (words, has_shape) in [
            (["deposit bob 50", "undo alice"], true),
            (["img12.png", "photo7.gif"], true),
            (["Muzi", "Prodo"], true),
            (["apple", "kiwi"], false),
            (["(()", ")()("], false),
            (["a1", "1a"], false),
        ] {
            assert_eq!(have_a_shape(&words.map(Token::of)), has_shape, "{words:?}");
        }
    }
}
