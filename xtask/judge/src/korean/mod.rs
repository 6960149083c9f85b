//! Korean: `locales/ko.ftl` for our messages, and a lab's phrase book for its own.

mod phrase_book;

use std::sync::OnceLock;

use engine::Lab;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use messages::{say, Argument, Message};

use self::phrase_book::PhraseBook;

const MESSAGES: &str = include_str!("../../locales/ko.ftl");
const LAB_KIT_PHRASES: &str = include_str!("../../locales/lab-kit.ko.txt");

static LAB_PHRASES: OnceLock<PhraseBook> = OnceLock::new();

pub fn is_wanted() -> bool {
    let chosen = std::env::var("GRID_JUDGE_LANG").ok().filter(|language| !language.is_empty());
    let language = chosen.or_else(sys_locale::get_locale).unwrap_or_default();
    language.split(['-', '_', '.']).next().is_some_and(|code| code.eq_ignore_ascii_case("ko"))
}

pub fn install_if_wanted() {
    if is_wanted() {
        let bundle = bundle();
        messages::translate_with(Box::new(move |message| translate(&bundle, message)));
    }
}

/// A lab that cannot give its phrases stays English.
pub fn learn_phrases_of(lab: &Lab) {
    if is_wanted() {
        let _ = LAB_PHRASES.set(phrase_book_of(lab));
    }
}

/// lab-kit's phrases alone would leave a lab that has only English half translated.
fn phrase_book_of(lab: &Lab) -> PhraseBook {
    match lab.korean().unwrap_or_default() {
        own if own.is_empty() => PhraseBook::parse(""),
        own => PhraseBook::parse(&format!("{own}\n{LAB_KIT_PHRASES}")),
    }
}

fn bundle() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(Vec::from_iter("ko".parse()));
    // Terminals draw the marks that would isolate each argument.
    bundle.set_use_isolating(false);
    let resource =
        FluentResource::try_new(MESSAGES.into()).unwrap_or_else(|(readable, _)| readable);
    bundle.add_resource_overriding(resource);
    bundle
}

fn translate(bundle: &FluentBundle<FluentResource>, message: &Message) -> Option<String> {
    if message.id() == say::lab_phrase("").id() {
        return LAB_PHRASES.get()?.translate(message.english());
    }
    let mut arguments = FluentArgs::new();
    for (name, argument) in message.arguments() {
        match argument {
            Argument::Message(inner) => arguments.set(*name, inner.to_string()),
            Argument::Text(_) | Argument::Count(_) => arguments.set(*name, argument.to_string()),
        }
    }
    let pattern = bundle.get_message(message.id())?.value()?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    errors.is_empty().then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_is_translated_with_its_own_arguments() {
        let bundle = bundle();
        for signature in say::signatures() {
            let message = bundle.get_message(signature.id);
            let pattern = message.and_then(|message| message.value()).expect(signature.id);
            let arguments =
                signature.arguments.iter().map(|&name| (name, format!("<{name}>"))).collect();
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
            assert_eq!(errors, [], "{}", signature.id);
            // English alone needs a count to choose between "is" and "are".
            for name in signature.arguments.iter().filter(|&&name| name != "count") {
                assert!(text.contains(&format!("<{name}>")), "{} drops {name}", signature.id);
            }
        }
    }

    #[test]
    fn every_phrase_of_the_four_labs_is_translated() {
        for name in ["friends4", "sichuan", "puyo", "snake"] {
            let problem = engine::Problem::find(name, &[]).unwrap();
            let sources = engine::Sources::new(&problem, problem.lab().unwrap(), None).unwrap();
            let lab = sources.lab.as_ref().unwrap();
            let mut inputs: Vec<String> =
                problem.files.iter().filter_map(|file| file.stored_input()).collect();
            inputs.extend(
                (0..300).map(|index| {
                    sources.generate_small(1, index).unwrap().unwrap().input.to_string()
                }),
            );

            let mut phrases = std::collections::BTreeSet::new();
            phrases.extend(
                lab.probe(&inputs[0], 1)
                    .unwrap()
                    .mistakes
                    .into_iter()
                    .map(|known| known.description),
            );
            for input in inputs.iter().filter(|input| input.len() < 500) {
                let replay = lab.replay(input).unwrap();
                phrases.extend(replay.steps.into_iter().take(200).map(|step| step.caption));
                phrases.extend(replay.counter.into_iter().chain([replay.legend]));
                phrases.extend(lab.facts(input).unwrap());
                phrases.extend(lab.changes(input).unwrap().into_iter().map(|(how, _)| how));
            }
            let book = phrase_book_of(lab);
            for phrase in &phrases {
                let korean = book.translate(phrase).unwrap_or_else(|| panic!("{name}: {phrase}"));
                assert!(
                    !support::pattern("[a-z]{2}").is_match(&korean),
                    "{name}: {phrase} is {korean}"
                );
            }
            assert!(phrases.len() > 40, "{name}");
        }
    }

    #[test]
    fn every_label_fits_its_column() {
        for line in MESSAGES.lines().filter(|line| line.starts_with("label_")) {
            let field = messages::layout::Field::whole(line.split_once(" = ").unwrap().1, "");
            assert_eq!(terminal::Styled::from(field).width(), 10, "{line}");
        }
    }

    #[test]
    fn no_translation_is_left_without_a_message() {
        let ids = MESSAGES.lines().filter(|line| line.starts_with(char::is_lowercase));
        for id in ids.filter_map(|line| line.split(' ').next()) {
            assert!(say::signatures().any(|signature| signature.id == id), "{id}");
        }
    }
}
