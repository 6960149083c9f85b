//! An item of the limits as tokens. A word that is missing here is foreign, and leaves its item unread.

use std::sync::LazyLock;

use support::{pattern, Regex};

use crate::format::{Operator, Relation, Sign};
use crate::number;

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Name(&'a str),
    /// `[0]`, or else `[i]`.
    Subscript(Option<usize>),
    Number(i128),
    Quoted(&'a str),
    /// The names in `[a, b]`, or in `"a b" 형태`.
    Parts(Vec<&'a str>),
    Operator(Operator),
    Sign(Sign),
    /// It follows its number, as 이상 does.
    Bound(Sign),
    /// It comes before its number, as 최대 does.
    Extreme(Sign),
    Than,
    /// The verb of `보다 1 작습니다`.
    By(Operator),
    To,
    Between,
    Unit(Unit),
    Length,
    Width,
    Item,
    /// The items that are strings, however deep they lie.
    Strings,
    Natural,
    Letters(&'static str),
    MadeOf,
    OneOf,
    Same,
    Distinct,
    Sorted,
    Square,
    Rectangle,
    Open,
    Close,
    And,
    /// What comes before it is spoken of.
    Topic,
    /// What comes before it holds what is spoken of.
    In,
    /// It joins two clauses.
    Joint,
    Stop,
    /// What its sentence says holds only sometimes, or never.
    Condition,
    Foreign,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Things,
    Letters,
    Amount,
}

impl Token<'_> {
    pub fn is_of_arithmetic(&self) -> bool {
        matches!(
            self,
            Self::Name(_)
                | Self::Subscript(_)
                | Self::Number(_)
                | Self::Operator(_)
                | Self::Sign(_)
        )
    }
}

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const DIGITS: &str = "0123456789";
const AT_LEAST: Sign = Sign { relation: Relation::AtMost, is_reversed: true };
const ABOVE: Sign = Sign { relation: Relation::Less, is_reversed: true };
const BELOW: Sign = Sign { relation: Relation::Less, is_reversed: false };
const DIFFERS: Sign = Sign { relation: Relation::Differs, is_reversed: false };
pub const AT_MOST: Sign = Sign { relation: Relation::AtMost, is_reversed: false };
pub const EQUAL: Sign = Sign { relation: Relation::Equal, is_reversed: false };

/// The longest match counts, and of two such the first. Those with no token restrict no input.
#[rustfmt::skip]
const VOCABULARY: &[(&str, Option<Token>)] = &[
    ("<=|[≤≦]", Some(Token::Sign(AT_MOST))),
    (">=|[≥≧]", Some(Token::Sign(AT_LEAST))),
    ("[<＜]", Some(Token::Sign(BELOW))),
    ("[>＞]", Some(Token::Sign(ABOVE))),
    ("!=|≠", Some(Token::Sign(DIFFERS))),
    ("==?", Some(Token::Sign(EQUAL))),
    (r"\+", Some(Token::Operator(Operator::Add))),
    ("[-−–]", Some(Token::Operator(Operator::Subtract))),
    ("[*×·]", Some(Token::Operator(Operator::Multiply))),
    ("/", Some(Token::Operator(Operator::Divide))),
    (r"\^", Some(Token::Operator(Operator::Power))),
    ("이상|보다 (크거나 같은?|같거나 (크|큰|큽))", Some(Token::Bound(AT_LEAST))),
    ("이하|이내|보다 (작거나 같|같거나 작)은?|[을를] (넘|넘기|초과하)지 않는?", Some(Token::Bound(AT_MOST))),
    ("초과|보다 [크큰큽]", Some(Token::Bound(ABOVE))),
    ("미만|보다 작은?", Some(Token::Bound(BELOW))),
    ("[이가] (아닌|아닙)", Some(Token::Bound(DIFFERS))),
    ("최소|적어도", Some(Token::Extreme(AT_LEAST))),
    ("최대", Some(Token::Extreme(AT_MOST))),
    ("보다", Some(Token::Than)),
    ("작습니다", Some(Token::By(Operator::Subtract))),
    ("큽니다", Some(Token::By(Operator::Add))),
    ("[~∼]|부터|에서", Some(Token::To)),
    ("까지|사이", Some(Token::Between)),
    ("개|명|권|편|척|채|벌|대|장|곡|마리|가지|종류|켤레|그루|송이|팀", Some(Token::Unit(Unit::Things))),
    ("글자|자리|자", Some(Token::Unit(Unit::Letters))),
    ("분|초|시간|일|원|쪽|점|층|칸|회|번", Some(Token::Unit(Unit::Amount))),
    (r"((세로|행|로우)(\((행|row)\))?의? ?)?(길이|크기|개수)|(원소|행)들?의? ?(개수|수)|자릿수", Some(Token::Length)),
    (r"(각 )?(가로|열|컬럼)(\((열|column)\))?의? ?(길이|크기|개수)", Some(Token::Width)),
    ("원소|요소|(각|모든) ?(행|수|숫자|칸|값)|담긴 (수|숫자)", Some(Token::Item)),
    ("(각|모든) ?(문자열|단어)", Some(Token::Strings)),
    ("자연수|양의 정수", Some(Token::Natural)),
    ("(영문자?|영어)? ?(알파벳 ?)?소문자( 알파벳)?", Some(Token::Letters(LETTERS.split_at(26).0))),
    ("(영문자?|영어)? ?(알파벳 ?)?대문자( 알파벳)?", Some(Token::Letters(LETTERS.split_at(26).1))),
    ("(영문자?|영어)? ?(알파벳 ?)?대소문자|알파벳|영문자", Some(Token::Letters(LETTERS))),
    ("(아라비아 )?숫자", Some(Token::Letters(DIGITS))),
    ("공백", Some(Token::Letters(" "))),
    ("이루어[져진집]|이뤄[져진집]|구성(된|됩)?|만 (사용|포함)(합|됩)", Some(Token::MadeOf)),
    ("(둘 )?중 ?(하나|한 ?가지)", Some(Token::OneOf)),
    ("(서로 )?(같|동일[하합])", Some(Token::Same)),
    ("중복(되는|된|해서?|되어|되지|[은이])? ?((원소|값|수|숫자|문자열|단어)[은는이가을를] )?((존재하|주어지|들어가? ?있|들어가|가지)지 )?(없|않)|(서로|모두) (다릅|다른|다르)", Some(Token::Distinct)),
    ("(오름차순|비내림차순)으로 정렬된?", Some(Token::Sorted)),
    ("정사각형?|행과 열의 (크기|길이|개수)[가는] (서로 )?(같|동일[하합])", Some(Token::Square)),
    ("직사각형", Some(Token::Rectangle)),
    (r"\(", Some(Token::Open)),
    (r"\)", Some(Token::Close)),
    (",|[와과]|또는|혹은|그리고|및", Some(Token::And)),
    ("[은는:]|[이가] ", Some(Token::Topic)),
    // The 는 of a verb marks no topic.
    ("[하되있내]는|담은", Some(Token::Foreign)),
    ("에는", Some(Token::In)),
    ("(이|으|하)?(며|고),?|으?로,", Some(Token::Joint)),
    (r"\.(\s|\z)", Some(Token::Stop)),
    ("면|경우|때|않|없|아니|제외|테스트|배점|예를|예시", Some(Token::Condition)),
    (r"\s+(이는 )?|의|인|들|만|만?으?로|[을를]|입니다|이다|습?니다|되어|있|주어집|가집|[와과] 같은 (형|구조|꼴)[태식]?", None),
    ("각|각각|각기|모든|모두|항상|오직|임의의|총|값|범위|형태|형식|모양|구조|꼴|고정된", None),
    (r"(\d ?차원 ?)?(배열|리스트)|\d ?차원|문자열?|정수형?|격자", None),
    ("(중복(된|되는) (원소|값|수|숫자)[이가] 있을|중복될) 수도? 있", None),
];

static WORDS: LazyLock<Vec<(Regex, Option<Token>)>> = LazyLock::new(|| {
    let anchored = |words: &str| pattern(&format!(r"\A(?:{words})"));
    VOCABULARY.iter().map(|(words, token)| (anchored(words), token.clone())).collect()
});
static LITERAL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r#"\A(?:(?<name>[A-Za-z_]\w*)|\[(?<index>\d+|[ij])\]|\[(?<listed>[^\[\]]+,[^\[\]]+)\]"#,
        r#"|["“](?<spaced>[^"”]+ [^"”]+)["”]의? ?형[태식]|["“](?<word>[^"”]+)["”]|['‘](?<letter>[^'’]+)['’])"#
    ))
});

/// `aliases` are the names that earlier items have given, which may be Korean.
pub fn of<'a>(text: &'a str, aliases: &[&str]) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let named = aliases.iter().filter(|&alias| !alias.is_ascii() && rest.starts_with(alias));
        let named = named.map(|alias| (alias.len(), Some(Token::Name(&rest[..alias.len()]))));
        let words = WORDS
            .iter()
            .filter_map(|(words, token)| Some((words.find(rest)?.len(), token.clone())));
        let literal = literal(rest).map(|(len, token)| (len, Some(token)));
        let longest = named.chain(literal).chain(words).rev().max_by_key(|(len, _)| *len);
        let (len, token) = longest.unwrap_or((first.len_utf8(), Some(Token::Foreign)));
        tokens.extend(token);
        rest = &rest[len..];
    }
    tokens
}

/// The name, number or quotation that `text` starts with, and its length.
fn literal(text: &str) -> Option<(usize, Token<'_>)> {
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        let (number, rest) = number::read(text)?;
        return Some((text.len() - rest.len(), number.map_or(Token::Foreign, Token::Number)));
    }
    let found = LITERAL.captures(text)?;
    let part = |name: &str| found.name(name).map(|part| part.as_str());
    let token = if let Some(name) = part("name") {
        Token::Name(name)
    } else if let Some(index) = part("index") {
        Token::Subscript(index.parse().ok())
    } else if let Some(names) = part("listed") {
        Token::Parts(names.split(',').map(|name| name.trim_matches([' ', '"'])).collect())
    } else if let Some(names) = part("spaced") {
        Token::Parts(names.split(' ').collect())
    } else {
        Token::Quoted(part("word").or(part("letter"))?)
    };
    Some((found[0].len(), token))
}
