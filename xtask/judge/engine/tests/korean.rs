//! In a process of its own, since the language is chosen once for all.

use grid_judge_engine::{message_of, Problem, Sources};

#[test]
fn the_four_labs_say_everything_in_korean() {
    support::speak_korean();
    let english_word = support::pattern("[a-z]{2}");
    for name in ["friends4", "sichuan", "puyo", "snake"] {
        let problem = Problem::find(name, &[]).unwrap();
        let sources = Sources::new(&problem, problem.lab().unwrap(), None).unwrap();
        let lab = problem.lab().unwrap().unwrap();
        let mut inputs =
            Vec::from_iter(problem.files.iter().filter_map(|file| file.stored_input()));
        inputs.extend(
            (0..100)
                .map(|index| sources.generate_small(1, index).unwrap().unwrap().input.to_string()),
        );

        let mistakes = lab.probe(&inputs[0], 1).unwrap().mistakes;
        let mut phrases =
            Vec::from_iter(mistakes.iter().map(|known| message_of(&known.description).to_string()));
        for input in inputs.iter().filter(|input| input.len() < 500) {
            let replay = lab.replay(input, true).unwrap();
            phrases.extend(replay.steps.into_iter().take(200).map(|step| step.caption));
            phrases.extend(replay.counter.into_iter().chain([replay.legend]));
            phrases.extend(lab.facts(input).unwrap().iter().map(ToString::to_string));
            phrases.extend(lab.changes(input).unwrap().iter().map(|(how, _)| how.to_string()));
        }
        assert!(phrases.len() > 500, "{name}");
        assert_eq!(phrases.iter().find(|phrase| english_word.is_match(phrase)), None, "{name}");
    }
}
