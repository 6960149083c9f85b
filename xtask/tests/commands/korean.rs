use crate::support::{run, xtask_command, Folder, Output};

fn in_language(language: &str, args: &[&str]) -> Output {
    run(xtask_command(args).env("GRID_JUDGE_LANG", language), "")
}

#[test]
fn the_report_is_korean_and_the_json_is_not() {
    let folder = Folder::new();
    let source = folder
        .write("a.rs", include_str!("programs/snake.rs").replace("body.len();", "body.len() - 1;"));
    let args = ["judge", "snake", &source, "--seed", "7", "--no-fix"];
    let text = in_language("ko", &args)
        .exits(1)
        .says("틀렸습니다")
        .says("머리보다 꼬리를 먼저 옮깁니다")
        .stdout;
    // Each of these syllables is two columns wide.
    assert!(text.contains("\n정답:     4\n내 출력:  5\n"), "{text}");

    let [korean, english] = ["ko", "en"]
        .map(|language| in_language(language, &[&args[..], &["--json"]].concat()).exits(1).json());
    for field in ["verdict", "input", "mistake", "clues", "notes", "warnings"] {
        assert_eq!(korean[field], english[field]);
    }
}

#[test]
fn so_are_the_help_its_errors_and_a_replay() {
    for command in ["judge", "show", "doctor"] {
        let help = in_language("ko", &[command, "--help"]).exits(0).says("사용법").stdout;
        let is_korean = |line: &str| line.contains(|c| ('가'..='힣').contains(&c));
        assert!(help.lines().filter(|line| line.len() > 50).all(is_korean), "{help}");
    }
    in_language("ko", &["judge", "snake", "--nope"]).exits(2).says("알 수 없는 인자");
    in_language("ko", &["judge", "snake", "--seed", "x"]).exits(2).says("0 이상의 정수");
    in_language("ko", &["show", "puyo"])
        .exits(0)
        .says("1연쇄: 빨간 뿌요 4개가 터집니다")
        .says("답: 3");
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_language_chooses_unless_it_is_overruled() {
    let help = |chosen: &str| {
        run(
            xtask_command(["show", "--help"])
                .env("LANGUAGE", "")
                .env("LC_ALL", "ko_KR.UTF-8")
                .env("GRID_JUDGE_LANG", chosen),
            "",
        )
    };
    help("").says("사용법");
    help("en").says("Usage");
}
