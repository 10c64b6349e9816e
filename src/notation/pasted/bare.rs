//! Finds judge text among titles, code fences, comments and quotes.

use std::borrow::Cow;

use super::names::{Role, role_of};
use super::token::is_word_character;

/// The text with everything but its lines of numbers blanked, if it has any. Lines stay in place.
///
/// A line of numbers with a slip in it, such as `58 2O`, is kept, so that the slip is reported.
pub fn numbers_only(text: &str) -> Option<String> {
    let mut numbers = String::with_capacity(text.len());
    let mut has_started = false;
    for line in text.split_inclusive('\n') {
        if has_digit(line)
            && let Some(content) = numbers_on(line.trim_end_matches('\n'), has_started)
        {
            has_started = true;
            numbers += &content;
        }
        if line.ends_with('\n') {
            numbers.push('\n');
        }
    }
    has_started.then_some(numbers)
}

fn numbers_on(line: &str, has_started: bool) -> Option<Cow<'_, str>> {
    if line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
        return Some(line.into());
    }
    let line = without_comment(line);
    let line = without_remark(if has_started { line } else { without_label(line) });
    let is_title = has_word(line) && !(has_started && starts_with_digit(line));
    let numbers = (has_digit(line) && !is_title).then(|| unwrapped(line))?;
    (has_started || !is_tag(&numbers)).then_some(numbers.into())
}

/// Puts spaces for all that separates numbers, for the `.0` of `45.0` and the `N =` of `N = 2`.
fn unwrapped(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let separator_length =
            separator_length(rest, plain.ends_with(|last: char| last.is_ascii_digit()));
        plain.push(if separator_length > 0 { ' ' } else { first });
        rest = &rest[separator_length.max(first.len_utf8())..];
    }
    plain
}

/// The length of the separator that the text starts with, or 0.
fn separator_length(text: &str, after_digit: bool) -> usize {
    let is_count = |letter: u8| b"NMT".contains(&letter.to_ascii_uppercase());
    match *text.as_bytes() {
        [b'\\', b'n' | b'r', ..] | [b'-', b'>' | b' ', ..] => 2,
        [b'.', b'0', b'0'..=b'9', ..] => 0,
        [b'.', b'0', ..] if after_digit => 2,
        [b'-', ..] if after_digit => 1,
        [letter, b' ', b'=', ..] if is_count(letter) => 3,
        [letter, b'=', ..] if is_count(letter) => 2,
        // What spreadsheets, Markdown, string literals and old editors put around numbers.
        [b';' | b':' | b'|' | b'"' | b'\'' | b'`' | b'(' | b')' | b'>' | b'*' | 0x1A, ..] => 1,
        _ => 0,
    }
}

/// Whether a line is a short title such as `TC1` or `1.`.
fn is_tag(line: &str) -> bool {
    let line = line.trim();
    !line.contains([' ', '\t', ','])
        && !line.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
}

fn without_comment(line: &str) -> &str {
    let starts_comment = |rest: &str| {
        ["#", "//", "/*", "<-", "←", "Output:"].iter().any(|marker| rest.starts_with(marker))
    };
    let start = line.char_indices().map(|(at, _)| at).find(|&at| starts_comment(&line[at..]));
    &line[..start.unwrap_or(line.len())]
}

/// Drops the words from `6 45 ladder`.
fn without_remark(line: &str) -> &str {
    let is_numeric = |character: char| character.is_ascii_digit() || " \t,".contains(character);
    let (numbers, remark) =
        line.split_at(line.find(|letter| !is_numeric(letter)).unwrap_or(line.len()));
    let is_pair = numbers.split([' ', '\t', ',']).filter(|number| !number.is_empty()).count() == 2;
    let is_remark = numbers.ends_with([' ', '\t', ',']) && has_word(remark) && !has_digit(remark);
    if is_pair && is_remark { numbers } else { line }
}

/// Drops the start of `Input: 2 1`, `data = """2 1` or `{"input": "2 1`.
fn without_label(line: &str) -> &str {
    let Some((label, rest)) = line.rsplit_once([':', '=']) else { return line };
    let name = label.rsplit(|letter| !is_word_character(letter)).find(|word| !word.is_empty());
    let opens_string = rest.trim_start().starts_with(['"', '\'', '`']);
    let has_several = rest.split_whitespace().nth(1).is_some();
    match name.map(role_of) {
        Some(Role::Jumps(_) | Role::Setting(_)) => line,
        Some(Role::Board) if label.contains('{') => rest.trim_end().trim_end_matches('}'),
        Some(Role::Board) => rest,
        _ if (opens_string || has_several) && !has_word(rest) => rest,
        _ => line,
    }
}

/// Whether there are more letters in a row than a slip of the finger would give.
fn has_word(line: &str) -> bool {
    let is_word = |letters: &str| letters.len() >= 3;
    line.split(|letter: char| !letter.is_alphabetic()).any(is_word)
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

fn starts_with_digit(line: &str) -> bool {
    line.trim_start().starts_with(|first: char| first.is_ascii_digit())
}
