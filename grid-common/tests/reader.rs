use grid_common::{decode, read, InputError};

/// A height, a width and rows of letters, which come back joined by `/`.
fn board(text: &str) -> Result<String, InputError> {
    read(text, |input| {
        let (rows, cols) = (input.number("m", 1..=30)?, input.number("n", 1..=40)?);
        let mut row = || {
            Ok(String::from_utf8_lossy(&input.row(cols, "a letter", |c| c.is_ascii_uppercase())?)
                .into_owned())
        };
        Ok((0..rows).map(|_| row()).collect::<Result<Vec<_>, _>>()?.join("/"))
    })
}

/// Two rows of six cells with nothing above them, where a title is hardest to tell from a row.
fn field(text: &str) -> Result<Vec<u8>, InputError> {
    read(text, |input| Ok(input.grid(2, 6, "a cell", |c| b".RGBPY".contains(&c))?.cells().to_vec()))
}

fn error(text: &str) -> String {
    board(text).unwrap_err().to_string()
}

#[test]
fn ordinary_forms_read_alike() {
    for text in [
        "2 3\nABC\nDEF\n",
        "2 3\r\nABC\r\nDEF",
        "2 3\rABC\rDEF\r\x1A",
        "\u{FEFF}\n\n 2\t3 \n \n\tabc  \nD e\u{A0}F\u{200B}\n",
        "2, 3, [\"ABC\", \"DEF\"]",
        "2\t3\t['ABC','DEF']",
        "2, 3, [“ABC”, ‘DEF’]",
        "2, 3, [ABC, DEF]",
        "2, 3, {\n  \"ABC\",\n  \"DEF\"\n};\n",
    ] {
        assert_eq!(board(text).as_deref(), Ok("ABC/DEF"), "{text:?}");
    }
}

#[test]
fn one_title_is_skipped() {
    for title in [
        "예제 입력 1",
        "Sample Input 1",
        "input",
        "입력:",
        "# case 2",
        "Puyo Puyo",
        "BOJ 11559",
        "\u{FEFF}Example",
    ] {
        assert_eq!(board(&format!("{title}\n1 1\nA")).as_deref(), Ok("A"), "{title}");
        assert_eq!(
            field(&format!("\r\n{title}\r\n......\nRGBPY.")).unwrap(),
            b"......RGBPY.",
            "{title}"
        );
    }
    assert_eq!(error("Sample\nInput 1\n1 1\nA"), "line 2: found \"Input\", expected m, 1 to 30");
}

#[test]
fn a_damaged_or_surplus_row_is_no_title() {
    for row in [
        "......",
        "rgbpy.",
        "..?...",
        "RRGGB",
        "XXXXXX",
        "ABCDEF",
        "R R X . . .",
        "RR GG BX",
        "ㄱ.....",
        "1 1",
        "3 D",
    ] {
        assert!(field(&format!("{row}\n......\nRGBPY.\n")).is_err(), "{row}");
        assert!(board(&format!("{row}\n1 1\nA\n")).is_err(), "{row}");
    }
    assert_eq!(
        error("1, 4, [\"TEST\", \"CASE\"]"),
        "line 1: found \"CASE\", expected the end of the input"
    );
}

#[test]
fn errors_count_lines_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        let text = ["예제 입력 1", "2 3", "", "ABC", "DE"].join(end);
        assert_eq!(error(&text), "line 5: the row has 2 cells, expected 3");
    }
}

#[test]
fn a_foreign_cell_is_found_anywhere_in_a_long_row() {
    for width in [15, 16, 17, 33, 40] {
        for at in 0..width {
            let text = format!("1 {width}\n{}?{}\n", "A".repeat(at), "A".repeat(width - at - 1));
            assert_eq!(error(&text), "line 2: found '?', expected a letter");
        }
    }
}

#[test]
fn numbers_are_whole_and_in_range() {
    let number = |text| read(text, |input| input.number("x", -5..=1_000_000_000_000_000_000_i64));
    assert_eq!(number("-5"), Ok(-5));
    assert_eq!(number("007"), Ok(7));
    assert_eq!(number("1000000000000000000"), Ok(1_000_000_000_000_000_000));
    for text in ["-6", "-", "1.5", "3x", "1e3", "３", "18446744073709551617", "1,000", ""] {
        assert!(number(text).is_err(), "{text}");
    }
}

#[test]
fn words_keep_their_case() {
    let words =
        read("push Back", |input| Ok([input.word("a verb")?, input.word("an end")?].concat()));
    assert_eq!(words.as_deref(), Ok("pushBack"));
    assert!(read(" ", |input| input.word("a verb").map(str::len)).is_err());
}

#[test]
fn utf16_and_legacy_titles_decode() {
    let units = || "\u{FEFF}예제 1\r\n1 1\r\nA".encode_utf16();
    let in_cp949 = b"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\n1 1\nA".to_vec();
    for bytes in [
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        in_cp949,
    ] {
        assert_eq!(board(&decode(&bytes, 1).unwrap()).as_deref(), Ok("A"));
    }
}

#[test]
fn the_size_limit_is_exact() {
    assert!(decode(&vec![b' '; 1 << 20], 1).is_ok());
    let error = decode(&vec![b' '; (1 << 20) + 1], 1).unwrap_err();
    assert_eq!(error.to_string(), "line 1: found over 1 MiB of input, expected less");
}

#[test]
fn a_failed_read_consumes_nothing() {
    for text in ["2pac", "3.14", "-x", "Up", "100", "AB?"] {
        let word = read(text, |input| {
            assert!(input.number("n", 0..=9).is_err() && input.letter("c", b"U").is_err());
            assert!(input.row(9, "a cell", |c| c.is_ascii_alphanumeric()).is_err());
            assert!(input.grid(2, text.len() as i32, "a cell", |_| true).is_err());
            input.word("a word").map(String::from)
        });
        assert_eq!(word.as_deref(), Ok(text));
    }
}

#[test]
fn each_of_many_failed_reads_knows_its_line() {
    let lines = read(&"name\r\n".repeat(50_000), |input| {
        for line in 1..=50_000 {
            let error = input.number("n", 0..=9).unwrap_err().to_string();
            assert!(error.starts_with(&format!("line {line}:")), "{error}");
            input.word("a name")?;
        }
        Ok(input.error_at(Default::default(), "back").to_string())
    });
    assert_eq!(lines.as_deref(), Ok("line 1: back"));
}

#[test]
fn a_letter_keeps_its_case_where_it_can() {
    let letter =
        |text, letters| read(text, |input| input.letter("a move", letters)).map(char::from);
    assert_eq!([letter("u", b"UuDd"), letter("U", b"UuDd")], [Ok('u'), Ok('U')]);
    assert_eq!([letter("u", b"udlr"), letter("U", b"udlr")], [Ok('u'), Ok('u')]);
}

#[test]
fn a_row_may_start_with_a_space_or_a_bracket() {
    for text in ["3\n  #\n(#)\n   \n", "3  \r\n  #\r\n\r\n(#)\r\n   "] {
        let cells = read(text, |input| {
            let side = input.number("n", 1..=9)?;
            Ok(input.grid(side, side, "a cell", |c| b" #()".contains(&c))?.cells().to_vec())
        });
        assert_eq!(cells.unwrap(), b"  #(#)   ", "{text:?}");
    }
}

#[test]
fn numbers_reach_the_ends_of_their_type() {
    let signed = |text| read(text, |input| input.number("x", i64::MIN..=i64::MAX));
    assert_eq!(signed("9223372036854775807"), Ok(i64::MAX));
    assert_eq!(signed("-9223372036854775808"), Ok(i64::MIN));
    assert_eq!(signed("+5"), Ok(5));
    assert!(signed("9223372036854775808").is_err() && signed("+-5").is_err());
    let unsigned = |text| read(text, |input| input.wide_number("x", 0..=u64::MAX));
    assert_eq!(unsigned("9223372036854775808"), Ok(1 << 63));
    assert_eq!(unsigned(" [+18446744073709551615]"), Ok(u64::MAX));
    assert!(unsigned("18446744073709551616").is_err() && unsigned("-1").is_err());
}

/// This compiles only while `number` asks no more of its type than callers' own code does.
#[test]
fn number_serves_generic_callers_and_names_its_limit() {
    fn error<T>(text: &str, low: T, high: T) -> Option<String>
    where
        T: TryFrom<i64> + PartialOrd + std::fmt::Display + Copy,
    {
        read(text, |input| input.number("x", low..=high)).err().map(|error| error.to_string())
    }
    assert_eq!(error("9223372036854775807", 0, u64::MAX), None);
    assert_eq!(
        error("9223372036854775808", 0, u64::MAX).unwrap(),
        "line 1: x is beyond i64, so read it with wide_number"
    );
    assert_eq!(
        error("9223372036854775808", 0, 9).unwrap(),
        "line 1: found \"9223372036854775808\", expected x, 0 to 9"
    );
}

#[test]
fn a_line_that_reads_as_data_is_no_title() {
    let pair = |text| read(text, |input| Ok([input.word("a")?, input.word("b")?].join("+")));
    let error = pair("ABC ABCDAB ABCDABCDABDE\nABC DABD").unwrap_err().to_string();
    assert_eq!(error, "line 1: found \"ABCDABCDABDE\", expected the end of the input");
    assert_eq!(pair("예제 입력 1\nABC DABD").as_deref(), Ok("ABC+DABD"));
}
