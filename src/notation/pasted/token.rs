//! Splits code in any common language into tokens.
//!
//! Comments, type arguments and quotes are dropped, so `"6"` is a number and `"snakes"` a word.

use crate::notation::decode::is_blank;

/// How far ahead the end of `<int, int>` or `[N + 1]` is looked for. It keeps the time linear.
const LONGEST_TYPE: usize = 48;
const NUMBER_SUFFIXES: [&str; 15] = [
    "l", "ll", "u", "ul", "n", "i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64",
    "usize",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Number(i64),
    Fraction,
    HugeNumber,
    Word(&'a str),
    /// `[4]` or `[i]` straight after a name, with its number if it is one.
    Index(Option<i64>),
    Open(char),
    Close(char),
    /// `=` or `:=`
    Assign,
    /// `+=`
    Append,
    Colon,
    /// `=>` or `->`
    Arrow,
    Comma,
    /// `;`, or `==` in front of an expected result.
    End,
    Newline,
    /// `.` or `::` in front of a name.
    Member,
    Dash,
    Operator,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Touching {
    Number,
    Word,
    Index,
    Other,
}

pub struct Tokens<'a> {
    rest: &'a str,
    line: u32,
    at_line_start: bool,
    /// What the next character touches.
    touching: Touching,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, first_line: u32) -> Self {
        Self { rest: text, line: first_line, at_line_start: true, touching: Touching::Other }
    }

    /// The length of what comes next, and its token unless it is to be skipped.
    fn look_ahead(&self, first: char) -> (usize, Option<Token<'a>>) {
        let rest = self.rest;
        let after_word = self.touching == Touching::Word;
        let after_number = self.touching == Touching::Number;
        let (length, token) = match rest.as_bytes() {
            [b',', ..] => (1, Token::Comma),
            [b'0'..=b'9', ..] => return self.number(),
            [b'-', b'0'..=b'9', ..] if !after_number => return self.number(),
            [b'\n', ..] => (1, Token::Newline),
            [b'\\', b'n', ..] => (2, Token::Newline),
            [b'\\', b'\n' | b'r' | b't', ..] | [b'*', b'*', ..] => return (2, None),
            [b'#', ..] if rest.starts_with("#define") => return ("#define".len(), None),
            [b'#', ..] | [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => {
                return (rest.find('\n').unwrap_or(rest.len()), None);
            }
            [b'/', b'*', ..] => match rest[2..].find("*/") {
                Some(inside) => return (inside + 4, None),
                None => (rest.len(), Token::Open('*')),
            },
            [b'>', ..] if self.at_line_start => return (1, None),
            [b'<', ..] => match type_arguments(rest) {
                Some(length) => return (length, None),
                None => (1, Token::Operator),
            },
            [b'[', ..] => return self.square_bracket(),
            [b' ', b'[', ..] if after_word && let Some(inside) = dimension(&rest[1..]) => {
                (inside.len() + 3, Token::Index(inside.parse().ok()))
            }
            [b'(' | b'{', ..] => (1, Token::Open(first)),
            [b')' | b'}' | b']', ..] => (1, Token::Close(first)),
            [b'=', b'=', b'=', ..] => (3, Token::End),
            [b'=', b'=', ..] => (2, Token::End),
            [b';', ..] => (1, Token::End),
            [b'-', b'-', b'>', ..] => (3, Token::Arrow),
            [b'=' | b'-', b'>', ..] => (2, Token::Arrow),
            [b':', b'=', ..] => (2, Token::Assign),
            [b'+', b'=', ..] => (2, Token::Append),
            [b'>' | b'!' | b'-' | b'*', b'=', ..] => (2, Token::Operator),
            [b'=', ..] => (1, Token::Assign),
            [b':', b':', ..] => (2, Token::Member),
            [b':', ..] => (1, Token::Colon),
            [b'.', b'.', ..] => (2, Token::Operator),
            [b'.', b'0'..=b'9', ..] => (1, Token::Fraction),
            [b'.', next, ..] if next.is_ascii_alphabetic() => (1, Token::Member),
            [b'-', ..] => (1, Token::Dash),
            [b'+' | b'*' | b'/' | b'%' | b'|' | b'^' | b'~' | b'>', ..] => (1, Token::Operator),
            _ if is_word_character(first) => {
                let word = leading(rest, is_word_character);
                (word.len(), Token::Word(word))
            }
            _ => return (first.len_utf8(), None),
        };
        (length, Some(token))
    }

    fn number(&self) -> (usize, Option<Token<'a>>) {
        let bytes = self.rest.as_bytes();
        let continues = |at: usize| match bytes[at..] {
            [b'.', b'0'..=b'9', ..] => true,
            [b'+' | b'-', b'0'..=b'9', ..] => matches!(bytes[at - 1], b'e' | b'E'),
            _ => bytes[at].is_ascii_alphanumeric() || bytes[at] == b'_',
        };
        let length = (1..bytes.len()).find(|&at| !continues(at)).unwrap_or(bytes.len());
        let (text, after) = self.rest.split_at(length);
        let numbers_a_list = self.at_line_start && after.starts_with(". ");
        (length, (!numbers_a_list).then(|| number(text)))
    }

    fn square_bracket(&self) -> (usize, Option<Token<'a>>) {
        let rest = self.rest;
        if rest.starts_with("[::-1]") {
            return ("[::-1]".len(), Some(Token::Operator));
        }
        if matches!(self.touching, Touching::Word | Touching::Index)
            && let Some(inside) = index(rest)
        {
            let number = inside.trim_matches([' ', '"', '\'']).parse().ok();
            return (inside.len() + 2, Some(Token::Index(number)));
        }
        go_array_type(rest).map_or((1, Some(Token::Open('['))), |length| (length, None))
    }
}

impl<'a> Iterator for Tokens<'a> {
    /// A token and its line.
    type Item = (Token<'a>, u32);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let first = self.rest.chars().next()?;
            let (length, token) = self.look_ahead(first);
            let (text, rest) = self.rest.split_at(length);
            let line = self.line;
            if matches!(first, '\n' | '/' | '\\') {
                self.line += text.bytes().filter(|&byte| byte == b'\n').count() as u32;
            }
            self.at_line_start =
                first == '\n' || (self.at_line_start && (first == '>' || is_blank(first)));
            self.rest = rest;
            self.touching = match token {
                Some(Token::Number(_)) => Touching::Number,
                Some(Token::Word(_)) => Touching::Word,
                Some(Token::Index(_)) => Touching::Index,
                _ => Touching::Other,
            };
            if let Some(token) = token {
                return Some((token, line));
            }
        }
    }
}

pub fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|character| !belongs(character)).unwrap_or(text.len())]
}

/// Reads `45`, `45.0`, `1e6`, `1_000`, `45L` and `6x6`. Anything else is a word.
fn number(text: &str) -> Token<'_> {
    const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    if let Ok(number) = text.parse() {
        return Token::Number(number);
    }
    let plain = text.to_ascii_lowercase().replace('_', "");
    if let Some((width, height)) = plain.split_once('x')
        && let (true, Ok(width)) = (width == height, width.parse::<i32>())
    {
        return Token::Number(i64::from(width).pow(2));
    }
    let digits = NUMBER_SUFFIXES.iter().filter_map(|suffix| plain.strip_suffix(suffix)).min();
    match digits.unwrap_or(&plain).parse::<f64>() {
        Ok(number) if number.abs() > LARGEST_EXACT => Token::HugeNumber,
        Ok(number) if number.fract() != 0.0 => Token::Fraction,
        Ok(number) => Token::Number(number as i64),
        Err(_) => Token::Word(text),
    }
}

/// What is inside the `[4]`, `[N + 1]` or `[,]` that the text starts with.
fn index(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?;
    let belongs = |byte: u8| byte.is_ascii_alphanumeric() || b" _+,.\"'".contains(&byte);
    let length = inside.bytes().take(LONGEST_TYPE).position(|byte| !belongs(byte))?;
    inside[length..].starts_with(']').then(|| &inside[..length])
}

/// An [`index`] that cannot be a list of two numbers.
fn dimension(text: &str) -> Option<&str> {
    index(text).filter(|inside| !inside.contains([',', ' ', '"', '\'']))
}

/// The length of the brackets in `[]int` or `[4][4]int`.
fn go_array_type(text: &str) -> Option<usize> {
    let mut length = 0;
    for _dimension in 0..3 {
        length += dimension(&text[length..])?.len() + 2;
        if text[length..].starts_with(|next: char| next.is_ascii_alphabetic()) {
            return Some(length);
        }
    }
    None
}

/// The length of the `<vector<int>>`, or the HTML tag, that the text starts with.
fn type_arguments(text: &str) -> Option<usize> {
    if text[1..].starts_with(|next: char| next == ' ' || next.is_ascii_digit()) {
        return None;
    }
    let (mut angles, mut brackets) = (0, 0);
    for (at, byte) in text.bytes().take(LONGEST_TYPE).enumerate() {
        match byte {
            b'<' => angles += 1,
            b'>' if angles == 1 => return (brackets == 0).then_some(at + 1),
            b'>' => angles -= 1,
            b'(' | b'[' => brackets += 1,
            b')' | b']' => brackets -= 1,
            b';' if brackets > 0 => {}
            b' ' | b',' | b':' | b'_' | b'.' | b'?' | b'&' | b'/' => {}
            _ if byte.is_ascii_alphanumeric() => {}
            _ => return None,
        }
    }
    None
}
