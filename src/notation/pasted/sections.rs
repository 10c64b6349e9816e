//! Cuts the expected output and its explanation out of pasted text.

use std::borrow::Cow;

use super::names::{Role, role_of};
use super::token::is_word_character;
use crate::notation::decode::is_blank;

/// A longer line is never a label.
const LONGEST_LABEL: usize = 60;
const OUTPUT_WORDS: &[&str] = &[
    "output",
    "out",
    "stdout",
    "expected",
    "answer",
    "ans",
    "result",
    "minimum",
    "explanation",
    "constraints",
    "출력",
    "예제출력",
    "정답",
    "답",
    "결과",
    "설명",
];
const INPUT_WORDS: &[&str] = &[
    "input",
    "in",
    "stdin",
    "example",
    "sample",
    "test",
    "testcase",
    "case",
    "입력",
    "예제입력",
    "예제",
];
const OTHER_LABEL_WORDS: &[&str] = &[
    "the", "my", "your", "correct", "is", "rolls", "moves", "copy", "기대", "예상", "예시", "복사",
];

/// The text of one example, with `\n` between its lines and look-alike characters made ASCII.
pub struct Section {
    pub text: String,
    pub first_line: u32,
}

#[derive(PartialEq, Eq)]
enum Label {
    Input,
    Output,
}

pub fn sections(text: &str) -> Vec<Section> {
    let text = plain_characters(text);
    let mut sections = Vec::new();
    let mut section = Section { text: String::new(), first_line: 1 };
    let (mut in_output, mut has_digits, mut open_brackets) = (false, false, 0);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if line == "\n" {
            section.text.push('\n');
            continue;
        }
        let label = if open_brackets > 0 { None } else { label_of(line) };
        if in_output && label == Some(Label::Input) {
            sections.push(section);
            section = Section { text: String::new(), first_line: number };
            (in_output, has_digits) = (false, false);
        }
        let is_output_label = label == Some(Label::Output);
        // An output above the board takes up its own line only.
        in_output = (is_output_label && has_digits) || (in_output && !gives_a_part(line));
        if in_output || is_output_label {
            section.text.push('\n');
            continue;
        }
        for byte in line.bytes() {
            has_digits |= byte.is_ascii_digit();
            open_brackets += i32::from(b"[{".contains(&byte)) - i32::from(b"]}".contains(&byte));
        }
        if line.trim_start().starts_with('|') {
            // A row of a Markdown table.
            section.text += &line.replace('|', " ");
        } else {
            section.text += line;
        }
    }
    sections.push(section);
    sections
}

fn plain_characters(text: &str) -> Cow<'_, str> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    if text.is_ascii() && !text.contains('\r') {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        match character {
            '\r' => plain.push('\n'),
            '！'..='～' => plain.push(char::from((character as u32 - FULL_WIDTH_OFFSET) as u8)),
            '\u{2010}'..='\u{2014}' | '\u{2212}' => plain.push('-'),
            '‘' | '’' | '“' | '”' => plain.push('"'),
            '→' | '⇒' | '➜' | '⟶' => plain.push_str("->"),
            '×' => plain.push('x'),
            '…' => plain.push_str("..."),
            _ if !character.is_ascii() && is_blank(character) => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain.into()
}

/// Knows lines such as `Sample Output 1`, `**Output:** 4`, `=> 4` and `## Example 2`.
fn label_of(line: &str) -> Option<Label> {
    let head_length = line.bytes().take(LONGEST_LABEL).position(|byte| byte == b':');
    let (head, value) =
        head_length.map_or((line, ""), |length| (&line[..length], &line[length + 1..]));
    if ["=>", "->"].iter().any(|arrow| line.trim_start().starts_with(arrow)) {
        return Some(Label::Output);
    }
    let is_comment = head.trim_start().starts_with(['#', '/']) && !value.trim().is_empty();
    if is_comment || head.len() > LONGEST_LABEL || head.contains(['=', ',', '{']) {
        return None;
    }
    // A label may be numbered, but `47 12 Output: 3` has a jump in front of it.
    let mut numbers =
        head.split(|digit: char| !digit.is_ascii_digit()).filter(|run| !run.is_empty());
    if numbers.nth(1).is_some() {
        return None;
    }
    let mut label = None;
    for word in head.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()) {
        let is_among = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
        if is_among(OUTPUT_WORDS) {
            label = Some(Label::Output);
        } else if is_among(INPUT_WORDS) {
            label.get_or_insert(Label::Input);
        } else if !is_among(OTHER_LABEL_WORDS) {
            return None;
        }
    }
    label
}

/// Whether a line below an output goes back to the board, as `snakes = [...]` does.
fn gives_a_part(line: &str) -> bool {
    let Some(end) = line.find(['=', ':', '(']) else { return false };
    let (head, value) = (line[..end].trim(), line[end + 1..].trim());
    let is_assignment = line[end..].starts_with('=') && !head.ends_with(['<', '>']);
    let is_sentence = !is_assignment && head.contains(' ');
    let is_part = |word| match role_of(word) {
        Role::Jumps(_) | Role::Letter(_) | Role::Board => true,
        Role::Setting(_) => is_assignment || value.parse::<i64>().is_ok(),
        _ => false,
    };
    (is_assignment && value.contains(['[', '{']) && value.contains([',', ':']))
        || (!is_sentence && head.split(|letter| !is_word_character(letter)).any(is_part))
}
