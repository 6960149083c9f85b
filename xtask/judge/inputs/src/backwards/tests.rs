//! Each validator here has limits that can be read off its text.

use std::collections::BTreeMap;

use runner::Limits;

use super::*;

struct Validator {
    backwards: Backwards,
    _folder: tempfile::TempDir,
}

impl Validator {
    fn of(body: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("validator.cpp");
        let source = format!("#include \"testlib.h\"\nint main() {{\n{body}\ninf.readEof();\n}}\n");
        std::fs::write(&path, source).unwrap();
        let settings = Settings::new(Limits::TOOL, folder.path().join("builds"));
        Self {
            backwards: Backwards::new(&Script::new(path), settings, false).unwrap(),
            _folder: folder,
        }
    }

    fn inputs(&self) -> Vec<String> {
        let indices = 0..self.backwards.count().unwrap();
        let cases = indices.filter_map(|index| self.backwards.make(index, i64::MAX).unwrap());
        cases.map(|case| case.input.to_string()).collect()
    }

    fn sizes_in(&self, input: &str) -> BTreeMap<String, i64> {
        let sizes = self.backwards.sizes_in(input).unwrap();
        sizes.into_iter().map(|size| (size.name, size.value)).collect()
    }
}

fn first_lines(inputs: &[String]) -> Vec<&str> {
    inputs.iter().filter_map(|input| input.lines().next()).collect()
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_board_whose_symbols_are_counted_reaches_both_limits() {
    let validator = Validator::of(
        r#"int n = inf.readInt(4, 50, "N"), twos = 0; inf.readSpace();
        int m = inf.readInt(1, 10, "M"); inf.readEoln();
        for (int i = 0; i < n; i++) { for (int x : inf.readInts(n, 0, 2, "cell")) twos += x == 2; inf.readEoln(); }
        ensure(m <= twos && twos <= 10);"#,
    );
    let inputs = validator.inputs();
    let largest = inputs.iter().find(|input| input.starts_with("50 10\n")).unwrap();
    assert_eq!(largest.split_whitespace().skip(2).filter(|&cell| cell == "2").count(), 10);
    assert!(inputs
        .iter()
        .any(|input| input.starts_with("50 ") && input.matches('1').count() > 1000));
    assert_eq!(validator.sizes_in("4 1\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 1\n")["N"], 4);
    assert!(validator.sizes_in("4 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 1\n").is_empty());
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_bound_on_the_area_gives_tall_wide_and_square_boards() {
    let validator = Validator::of(
        r#"int n = inf.readInt(1, 900, "N"); inf.readSpace();
        int m = inf.readInt(1, 900, "M"); inf.readEoln();
        ensure(n * m <= 900);
        while (n--) { inf.readInts(m, 1, 99, "cell"); inf.readEoln(); }"#,
    );
    let inputs = validator.inputs();
    for sizes in ["900 1", "1 900", "30 30"] {
        assert!(first_lines(&inputs).contains(&sizes), "{sizes} in {:?}", first_lines(&inputs));
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_loop_to_the_end_of_the_input_goes_as_far_as_a_check_lets_it_and_otherwise_stays_short() {
    let most_lines = |check: &str| {
        let body = format!(
            "for (int n = 1; !inf.eof(); n++) {{ inf.readInt(1, 9); inf.readEoln(); {check} }}"
        );
        Validator::of(&body).inputs().iter().map(|input| input.lines().count()).max()
    };
    assert_eq!(most_lines("ensure(n <= 777);"), Some(777));
    assert_eq!(most_lines(""), Some(2));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn tokens_a_look_ahead_and_skipped_blanks_are_written_and_read_back() {
    let validator = Validator::of(
        r#"int n = inf.readInt(1, 40, "N"); inf.readEoln();
        inf.readTokens(n, "[a-c]{1,7}", "word"); inf.readEoln();
        int count = 1; inf.readInt(1, 9, "first");
        while (inf.curChar() == ' ') { inf.readSpace(); inf.readInt(1, 9, "next"); ensure(++count <= 25); }
        inf.skipBlanks();"#,
    );
    let inputs = validator.inputs();
    let counts = inputs[0].lines().map(|line| line.split(' ').count()).collect_vec();
    assert_eq!(counts, [1, 40, 25]);
    assert!(inputs[0].ends_with('\n'));
    let sizes = validator.sizes_in("2\nab cabc\n1 2 3\n");
    assert_eq!([sizes["N"], sizes["len(word)"]], [2, 4]);
}
