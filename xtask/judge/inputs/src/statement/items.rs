//! Reading one item of the limits, clause by clause.
//!
//! A clause is understood if rows of `patterns` have taken every word of it that could restrict
//! an input, or if it only explains something.

use itertools::Itertools;
use support::{pattern, Captures, Regex};

use super::patterns::{self, Row, Subject};
use super::references::{Parameter, References, UNKNOWN};
use super::topics;
use crate::format::Fact;

const TOPIC: &str = r"((?:⟨[^⟩]+⟩(?:, ?|[와과] ))*⟨[^⟩]+⟩) ?(?:[은는:]|에는|[이가] )";
/// Words that may make a rule of whatever they stand in.
const RESTRICTING: &str = "않|없|항상|반드시|만 |보장|이상|이하|미만|초과|최소|최대|적어도|홀수|짝수|배수|소수|제곱|합[은이의 ]|총합|정렬|다[른릅르]|같[은습고]|동일|유일|한 ?번|중복|트리|순열|올바른|특수|포함|등장|형식|불가능|그래프|[≤<≥>=≠~]";
/// What such a clause says holds only sometimes, or of only some tests.
const CONDITIONAL: &str = "[이라다으]면|경우|제외|테스트|배점";
const EXPLAINING: &str = r"의미|나타[내냅낸]|뜻|가리킵|(배열|리스트|문자열|번호|개수|수|시간|좌표|정보|이름) ?(입니다|이다|이|로)?\z|(필요한|[하드]는) [가-힣 ]+입니다\z|[들담][어겨] ?있(습니다|다|으)?\z";
/// A clause with none of these tells what something does, and not what the input is like.
const DESCRIBING_INPUT: &str = r"입니다|이다|이\z|주어|입력|존재|이루|이뤄|구성|단위|만족|있|시작|표[현시]|가[집진]|갖|됩|[^다]\z";
/// A sentence that says what to return, gives an example, or allows something.
const ASIDE: &str = r"(?i)\A예를 들[어면]|\A다른 예|return|리턴|반환|수도? 있(습니다|다)\z";
/// Even such a sentence may promise something of the input.
const PROMISING: &str = "입력|주어|이하|넘지|미만|보다 작";

#[derive(Default)]
pub struct Item {
    pub facts: Vec<Fact>,
    /// Whether nothing else in it could restrict an input.
    pub is_whole: bool,
    /// Where it names no parameter, its topic and the name that this was taken for.
    pub assumed: Option<(String, String)>,
}

pub struct ItemReader<'a> {
    references: References<'a>,
    rows: Vec<Row>,
    restricting: Regex,
    /// The list that the latest clause was about, whose parts the next may name.
    latest_list: Option<&'a Parameter>,
}

impl<'a> ItemReader<'a> {
    pub fn new(parameters: &'a [Parameter]) -> Self {
        Self {
            references: References::new(parameters),
            rows: patterns::rows(),
            restricting: pattern(RESTRICTING),
            latest_list: None,
        }
    }

    /// Items are read in their order, since one may introduce a name for the next.
    pub fn read(&mut self, text: &str) -> Item {
        let mut item = Item { is_whole: true, ..Item::default() };
        let text = self.normalised(text);
        if may_have_lost_an_exponent(&text) {
            return Item::default();
        }
        item.assumed =
            topics::subject_of(&self.references.marked(&text), self.references.parameters);
        let text = match &item.assumed {
            Some((topic, subject)) => text.replacen(topic, &in_words(subject), 1),
            None => text,
        };
        let mut subjects = Vec::new();
        for sentence in pattern(r"\.(\s+|\z)")
            .split(&text)
            .map(str::trim)
            .filter(|sentence| !sentence.is_empty())
        {
            if pattern(ASIDE).is_match(sentence) && !pattern(PROMISING).is_match(sentence) {
                continue;
            }
            for clause in clauses_of(sentence) {
                item.is_whole &= self.clause(&clause, &mut subjects, &mut item.facts);
            }
        }
        item
    }

    /// With plain signs and numbers, and without the remarks in brackets that only explain.
    fn normalised(&self, text: &str) -> String {
        let text = text
            .replace(['“', '”'], "\"")
            .replace(['‘', '’'], "'")
            .replace(['−', '–'], "-")
            .replace('≦', "≤")
            .replace('＜', "<");
        let text = pattern(r"(\d+) ?(조|억|천만|백만|만)( ?이[상하]| ?미만|\z| ?[을를≤<])")
            .replace_all(&text, |found: &Captures| {
                let zeros = match &found[2] {
                    "조" => 12,
                    "억" => 8,
                    "천만" => 7,
                    "백만" => 6,
                    _ => 4,
                };
                format!("{}{}{}", &found[1], "0".repeat(zeros), &found[3])
            });
        let text = pattern(r"\(\s*=\s*(\w+)\s*\)").replace_all(&text, " = $1 ").into_owned();
        let remark = pattern(r"\s*\((?:[^()A-Za-z\d]*[가-힣][^()A-Za-z\d]*|column|row)\)");
        let text = remark.replace_all(&text, |found: &Captures| {
            if self.restricting.is_match(&found[0]) {
                found[0].to_owned()
            } else {
                String::new()
            }
        });
        // In `a의 길이 = 땅의 세로 길이 = n`, the words between the signs only explain.
        pattern(r"=\s*[가-힣][가-힣 ]*([=≤<])").replace_all(&text, "$1").into_owned()
    }

    /// Returns whether it was understood. With no subject of its own, it keeps the `subjects` before it.
    fn clause(&mut self, clause: &str, subjects: &mut Vec<String>, facts: &mut Vec<Fact>) -> bool {
        let is_conditional = pattern(CONDITIONAL).is_match(clause);
        let introduction = if is_conditional { None } else { self.learn_names(clause, facts) };
        let marked = self.references.marked(introduction.as_deref().unwrap_or(clause));
        self.update_subjects(&marked, subjects);

        // What comes before a parameter that is the topic only says what that is.
        let topic =
            pattern(TOPIC).find(&marked).filter(|topic| !marked[..topic.start()].contains('⟨'));
        let mut rest = marked[topic.map_or(0, |topic| topic.start())..].to_owned();
        let mut has_matched = introduction.is_some();
        let mut worded = Vec::new();
        let rows = if is_conditional { &[][..] } else { &self.rows };
        for row in rows {
            rest = row
                .pattern
                .replace_all(&rest.clone(), |found: &Captures| {
                    let Some(said) = said_of_each(row, found, subjects, &marked) else {
                        return found[0].to_owned();
                    };
                    has_matched = true;
                    if row.stands_alone {
                        facts.extend(said)
                    } else {
                        worded.extend(said)
                    }
                    " ".into()
                })
                .into_owned();
        }
        let is_clean = !self.restricting.is_match(&rest);
        if is_clean {
            facts.extend(worded);
        }
        let rest = rest.trim();
        let only_explains = pattern(EXPLAINING).is_match(rest)
            || !pattern(DESCRIBING_INPUT).is_match(rest)
            || !rest.contains(char::is_alphabetic);
        is_clean && (has_matched || only_explains)
    }

    fn update_subjects(&mut self, marked: &str, subjects: &mut Vec<String>) {
        match pattern(TOPIC).captures(marked) {
            Some(found) => {
                *subjects = pattern("⟨([^⟩?]+)⟩")
                    .captures_iter(&found[1])
                    .map(|name| name[1].into())
                    .collect()
            }
            None if pattern(r"\A(모든 )?문자열[은의]").is_match(marked) => {
                *subjects = self.references.strings()
            }
            // It is about a part that has no name, or about how many there are of something.
            None if marked.contains(UNKNOWN)
                || pattern(r"(의 수|개수|합)[은는]").is_match(marked) =>
            {
                subjects.clear()
            }
            None => {}
        }
        let mentioned = pattern(r"⟨(?:len\()?(\w+)").captures(marked);
        let list = mentioned
            .and_then(|found| self.references.parameter(&found[1]))
            .filter(|parameter| !parameter.is_number);
        self.latest_list = list.or(self.latest_list);
    }

    /// Returns the clause without the words that have introduced names, if it has any.
    fn learn_names(&mut self, clause: &str, facts: &mut Vec<Fact>) -> Option<String> {
        let marked = self.references.marked(clause);
        let own_list = pattern(r"⟨(\w+)(\[i\])?⟩")
            .captures(&marked)
            .and_then(|found| self.references.parameter(&found[1]));
        if let Some(found) =
            pattern(r"⟨len\((\w+)(\[i\])?\)⟩\s*=\s*([A-Za-z]\w*)").captures(&marked)
        {
            self.references.learn(
                &found[3],
                format!("{}{}의 길이", &found[1], found.get(2).map_or("", |item| item.as_str())),
            );
            return None;
        }
        if let Some(found) =
            pattern(r"\b([A-Za-z]\w*) ?[x×] ?([A-Za-z]\w*) ?(?:크기|이다\z|입니다\z)")
                .captures(clause)
        {
            let list = &own_list.filter(|list| !list.is_number)?.name;
            for (name, part) in [(&found[2], "[i]"), (&found[1], "")] {
                self.references.learn(name, format!("{list}{part}의 길이"));
            }
            for (name, part) in [(&found[1], ""), (&found[2], "[i]")] {
                let meaning = self.references.marked(name).replace(['⟨', '⟩'], "");
                facts.push(Fact::Compare(format!("len({list}{part}) = {meaning}")));
            }
            return Some(clause.replace(&found[0], ""));
        }

        let parts = pattern(
            r#"(?:^|[^\w\]])(?:[\[(]([^\[\]()≤<=]+,[^\[\]()≤<=]+)[\])]|"(\w+(?: \w+)+)")\s*(?:의|[와과] 같은)?\s*(?:좌표 )?(형태|형식|구조|꼴|순으로|[을를] 나타|입니다|으?로 이루)"#,
        );
        let found = parts.captures(clause)?;
        let list = own_list.filter(|list| !list.is_number).or(self.latest_list)?;
        let names = match found.get(1) {
            Some(listed) => {
                listed.as_str().split(',').map(|name| name.trim_matches([' ', '"'])).collect_vec()
            }
            None => found[2].split(' ').collect(),
        };
        if list.width != Some(names.len()) || names.iter().any(|name| name.parse::<i64>().is_ok()) {
            return None;
        }
        for (column, name) in names.into_iter().enumerate() {
            self.references.learn(name, format!("{}[i][{column}]", list.name));
        }
        Some(clause.replace(&found[0], " "))
    }
}

/// As a statement would write the name.
fn in_words(name: &str) -> String {
    match name.strip_prefix("len(") {
        Some(list) => format!("{}의 길이", list.trim_end_matches(')')),
        None => name.into(),
    }
}

/// `None` unless the row can say it of every subject.
fn said_of_each(
    row: &Row,
    found: &Captures,
    subjects: &[String],
    clause: &str,
) -> Option<Vec<Fact>> {
    if row.stands_alone {
        return (row.meaning)(found, &Subject { name: "", clause });
    }
    if subjects.is_empty() {
        return None;
    }
    let each: Option<Vec<_>> =
        subjects.iter().map(|name| (row.meaning)(found, &Subject { name, clause })).collect();
    Some(each?.concat())
}

/// They end at a verb that joins the next, or where a new topic follows a comparison.
fn clauses_of(sentence: &str) -> Vec<String> {
    let joined = pattern(r"([가-힣])며,? |(이|있|하)고(?:, | ([^있]))|(배열)로, ")
        .replace_all(sentence, "$1$2$4\n$3");
    let topics = pattern(r"([≤<][^≤<,]*(?:,\d{3})*), (\w+[은는] )").replace_all(&joined, "$1\n$2");
    let bracketed = pattern(r"(\w)\((-?\d[^()]*[≤<])").replace_all(&topics, "$1: ($2");
    bracketed.lines().map(String::from).collect()
}

/// Copying a page makes 109 of 10 to the 9th, and nothing tells the two apart.
fn may_have_lost_an_exponent(text: &str) -> bool {
    pattern(r"(\A|[^\d,^])10([3-9]|1[0-8])(\z|[^\d,]|,\D)").is_match(text)
}
