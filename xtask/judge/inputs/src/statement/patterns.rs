//! The ways in which statements word their limits, one row for each.
//!
//! A row sees a clause whose parameters `references` has marked. In its pattern, `BOUND` is a
//! number or a sum of them, `NAME` is a marked parameter, and `VALUE` is a number or a quoted word.

use itertools::Itertools;
use support::{pattern, Captures, Regex};

use crate::format::{Fact, Moments, Token};

const NAME: &str = r"⟨[^⟩?]+⟩";
const TERM: &str = r"(?:\d{1,3}(?:,\d{3})+|\d+|NAME)";
const BOUND: &str = r"(\(?-?TERM(?: ?[-+*^] ?TERM)*\)?) ?(?:개|명|대|분|초|원|글자|자|층|칸)? ?";
const VALUE: &str = r#"(?:"[^"]+"|'[^']+'|-?\d+|\b[A-Za-z]+\b)"#;

/// Returns what a match says of one subject of its clause.
type Meaning = fn(&Captures, &Subject) -> Option<Vec<Fact>>;

/// What a clause is about.
pub struct Subject<'a> {
    /// Empty if it names nothing.
    pub name: &'a str,
    /// The whole clause.
    pub clause: &'a str,
}

pub struct Row {
    pub pattern: Regex,
    pub meaning: Meaning,
    /// Such a rule holds whatever else its clause says.
    pub stands_alone: bool,
}

/// An earlier row takes its words away from the later ones.
#[rustfmt::skip]
const ROWS: [(&str, Meaning); 20] = [
    (r"(?:NAME|[-\d\s,+*/×^()])+(?:(?:[≤≥<>≠]=?|[!=]?=)(?:NAME|[-\d\s,+*/×^()])+)+", comparisons),
    (r#""(\d\d:\d\d(?::\d\d)?)" ?(?:~|부터|에서|이상) ?"(\d\d:\d\d(?::\d\d)?)"( ?(까지|사이|이하))?"#, times),
    (r"(NAME)[은는] (NAME)[와과] (?:항상 )?(?:같|동일)|(NAME)[와과] (NAME)[은는] (?:서로 |항상 )?(?:같|동일)", equal),
    (r"(NAME)[은는] (NAME)보다 (\d+) (작|큽)", differs_by),
    (r"정사각형|행과 열의 (?:크기|길이|개수)[가는] (?:서로 )?(?:같|동일)", square),
    (r"직사각형 ?(?:형태|모양)|⟨len\(\w+\[i\]\)⟩[은는] (?:모두 )?(?:같|동일)", rectangle),
    (r"BOUND(?:~|부터|에서) ?BOUND(?:까지의?|사이[의인]?|범위의?)?", between),
    (r"BOUND(?:이상|보다 (?:크거나 같|같거나 [크큽]))", |found, subject| bound(&found[1], "<=", subject.measured(), Side::Low)),
    (r"BOUND(?:이하|이내|보다 (?:작거나 같|같거나 작)|[을를] (?:넘|초과하)기?지 않)", |found, subject| bound(&found[1], "<=", subject.measured(), Side::High)),
    (r"BOUND(?:초과|보다 [크큰큽])", |found, subject| bound(&found[1], "<", subject.measured(), Side::Low)),
    (r"BOUND(?:미만|보다 작)", |found, subject| bound(&found[1], "<", subject.measured(), Side::High)),
    (r"(?:길이[가는]? |⟨len[^⟩]+⟩[은는] (?:항상 )?)(\d+) ?(?:인|입니다|이다|이며|\z)", |found, subject| compare(&subject.length(), "=", &found[1])),
    (r"(VALUE(?:(?:, ?| 또는 | 혹은 | ?[와과] )VALUE)+) ?(?:둘 )?중 ?(?:하나|한 ?가지)", one_of),
    (r"(VALUE(?:(?:, ?| ?또는 | ?혹은 |[와과] )VALUE)+) ?(?:입니다|이다|의 값만)", one_of),
    (r"(NAME)(?:이며|입니다|이고|중 하나|들로만 이루어)", member),
    (r"([^⟨⟩]+?)(?:으?로만? ?(?:이루어|이뤄|구성)|만으로 (?:이루어|구성)|만 (?:사용|포함))", alphabet),
    (r"자연수|양의 정수", natural),
    (r"(?:(?:같은|동일한) [^,⟨]*)?중복[^,]*(?:없|않)|(?:모두 )?서로 (?:다릅|다르다|다른 [가-힣]+만|다른 (?:자연수|정수|수))|모두 다릅|같은 [가-힣]+[은는이가] (?:없|존재하지 않|2개 이상 담겨 ?있지 않)", |_, subject| Some(vec![Fact::Distinct(subject.name.into())])),
    (r"(?:오름차순|비내림차순)으로 정렬(?:되어|된)", |_, subject| Some(vec![Fact::Sorted(subject.name.into())])),
    (r"(?:\A|[은는] )(?:모두 )?정수(?:입니다|이다|\z)", |_, _| Some(Vec::new())),
];

enum Side {
    Low,
    High,
}

pub fn rows() -> Vec<Row> {
    let rows = ROWS.into_iter().enumerate().map(|(index, (text, meaning))| {
        let text = text
            .replace("BOUND", BOUND)
            .replace("TERM", TERM)
            .replace("NAME", NAME)
            .replace("VALUE", VALUE);
        Row { pattern: pattern(&text), meaning, stands_alone: index == 0 }
    });
    rows.collect()
}

impl Subject<'_> {
    fn length(&self) -> String {
        if self.name.starts_with("len(") {
            self.name.into()
        } else {
            format!("len({})", self.name)
        }
    }

    /// What a number in the clause bounds: the subject, or its length.
    fn measured(&self) -> String {
        // In `가로의 길이 n은`, the word only says what the subject is.
        let said = self
            .clause
            .split_once(&format!("⟨{}⟩", self.name))
            .map_or(self.clause, |(_, said)| said);
        let counts = said.contains("길이")
            || said.contains("크기가")
            || pattern(r"\d ?(개|글자|자) ?이[상하내].*(이루어|구성)").is_match(self.clause);
        if counts {
            self.length()
        } else {
            self.name.into()
        }
    }
}

fn unmarked(text: &str) -> String {
    text.replace(['⟨', '⟩'], "")
}

fn compare(left: &str, sign: &str, right: &str) -> Option<Vec<Fact>> {
    Some(vec![Fact::Compare(unmarked(&format!("{left} {sign} {right}")))])
}

fn bound(bound: &str, sign: &str, subject: String, side: Side) -> Option<Vec<Fact>> {
    match side {
        Side::Low => compare(balanced(bound), sign, &subject),
        Side::High => compare(&subject, sign, balanced(bound)),
    }
}

/// Without the commas and the lone brackets that a match has picked up at its ends.
fn balanced(text: &str) -> &str {
    let text = text.trim_matches([' ', ',']);
    match text.matches('(').count().cmp(&text.matches(')').count()) {
        std::cmp::Ordering::Greater => {
            text.strip_prefix('(').or(text.strip_suffix('(')).map_or(text, balanced)
        }
        std::cmp::Ordering::Less => {
            text.strip_suffix(')').or(text.strip_prefix(')')).map_or(text, balanced)
        }
        std::cmp::Ordering::Equal => text,
    }
}

fn comparisons(found: &Captures, _: &Subject) -> Option<Vec<Fact>> {
    let text = balanced(&found[0]);
    // With a side missing, it compares something that has no name.
    let has_both_ends =
        !text.starts_with(['≤', '≥', '<', '>', '=']) && !text.ends_with(['≤', '≥', '<', '>', '=']);
    (has_both_ends && text.contains('⟨')).then(|| vec![Fact::Compare(unmarked(text))])
}

fn times(found: &Captures, subject: &Subject) -> Option<Vec<Fact>> {
    Some(vec![Fact::Between(subject.name.into(), Moments::between(&found[1], &found[2])?)])
}

fn equal(found: &Captures, _: &Subject) -> Option<Vec<Fact>> {
    let (left, right) = found.iter().skip(1).flatten().collect_tuple()?;
    compare(left.as_str(), "=", right.as_str())
}

fn differs_by(found: &Captures, _: &Subject) -> Option<Vec<Fact>> {
    let sign = if &found[4] == "작" { '-' } else { '+' };
    compare(&found[1], "=", &format!("{} {sign} {}", &found[2], &found[3]))
}

fn list_of<'a>(subject: &Subject<'a>) -> &'a str {
    subject.name.trim_start_matches("len(").split(['[', ')']).next().unwrap_or_default()
}

fn square(_: &Captures, subject: &Subject) -> Option<Vec<Fact>> {
    let list = list_of(subject);
    compare(&format!("len({list}[i])"), "=", &format!("len({list})"))
}

fn rectangle(_: &Captures, subject: &Subject) -> Option<Vec<Fact>> {
    Some(vec![Fact::Rectangle(list_of(subject).into())])
}

fn between(found: &Captures, subject: &Subject) -> Option<Vec<Fact>> {
    let low = format!("{} <= {}", balanced(&found[1]), subject.measured());
    // Digits among letters are an alphabet.
    let is_of_letters = pattern("알파벳|문자로|문자와|공백").is_match(subject.clause)
        && !subject.clause.contains("길이");
    if is_of_letters {
        None
    } else {
        compare(&low, "<=", balanced(&found[2]))
    }
}

fn natural(_: &Captures, subject: &Subject) -> Option<Vec<Fact>> {
    let has_lower_bound = pattern("이상|초과|보다 [크큰]|[≤<~]|부터").is_match(subject.clause);
    if has_lower_bound {
        Some(Vec::new())
    } else {
        compare("1", "<=", &subject.measured())
    }
}

fn one_of(found: &Captures, subject: &Subject) -> Option<Vec<Fact>> {
    let values = pattern(VALUE);
    let words = values
        .find_iter(&found[1])
        .map(|value| Token::of(value.as_str().trim_matches(['"', '\''])));
    Some(vec![Fact::OneOf(subject.name.into(), words.collect())])
}

fn member(found: &Captures, subject: &Subject) -> Option<Vec<Fact>> {
    let source = unmarked(&found[1]);
    source.ends_with("[i]").then(|| vec![Fact::From(subject.name.into(), source)])
}

/// `None` if it names anything that is no set of characters.
fn alphabet(found: &Captures, subject: &Subject) -> Option<Vec<Fact>> {
    let (lower, upper, digits) =
        (('a'..='z').collect::<String>(), ('A'..='Z').collect::<String>(), "0123456789");
    let both = format!("{lower}{upper}");
    let names = pattern(
        r#"(?:알파벳|영문자?|영어?|숫자)? ?(?:대소문자|대문자|소문자)|0 ?(?:부터|에서|~) ?9 ?(?:까지|사이)?의? ?숫자|숫자|공백(?: ?문자)?|알파벳|영문자|["'](.)["']|\b(\w)\b"#,
    );
    // They follow the topic of the clause, if that is in the match.
    let words = pattern("(?:\\A|[^또혹])[은는] ").split(&found[1]).last()?;
    let mut classes = String::new();
    let mut listed = String::new();
    for name in names.captures_iter(words) {
        match (name.get(1).or(name.get(2)), &name[0]) {
            (Some(letter), _) => listed += letter.as_str(),
            (None, class) if class.contains("대소문자") => classes += &both,
            (None, class) if class.contains("대문자") => classes += &upper,
            (None, class) if class.contains("소문자") => classes += &lower,
            (None, class) if class.contains("숫자") => classes += digits,
            (None, class) if class.contains("공백") => classes += " ",
            (None, _) => classes += &both,
        }
    }
    let fillers =
        pattern("길이가|영문|영어|오직|모두|또는|혹은|그리고|및|문자열?들?|[와과의인만들,() ]");
    if !fillers.replace_all(&names.replace_all(words, ""), "").is_empty() {
        return None;
    }
    // In `대문자 'A', 'E'`, the class only says what the listed ones are.
    if listed.chars().any(|letter| classes.contains(letter)) {
        classes.clear();
    }
    let letters = classes.chars().chain(listed.chars()).unique().collect_vec();
    (!letters.is_empty()).then(|| vec![Fact::Alphabet(subject.name.into(), letters)])
}
