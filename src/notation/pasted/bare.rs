//! Finds judge text among titles, code fences, comments and quotes.

use super::names::{Role, role_of};
use super::token::is_word_character;

/// Characters that spreadsheets, Markdown and string literals put around numbers.
const WRAPPING: [char; 9] = [';', '|', '"', '\'', '`', '(', ')', '>', '*'];

/// The text with everything but its lines of numbers blanked, if it has any. Lines stay in place.
///
/// A line of numbers with a slip in it, such as `58 2O`, is kept, so that the slip is reported.
pub fn numbers_only(text: &str) -> Option<String> {
    let mut numbers = String::with_capacity(text.len());
    let mut has_started = false;
    for line in text.split_inclusive('\n') {
        let content = without_comment(line.trim_end_matches('\n'));
        let content = if has_started { content } else { without_label(content) };
        let content = without_remark(content);
        let is_title = has_word(content) && !(has_started && starts_with_digit(content));
        if has_digit(content) && !is_title {
            has_started = true;
            let content = content.replace("\\n", " ").replace("\\r", " ").replace("->", " ");
            numbers += &content.replace(WRAPPING, " ");
        }
        if line.ends_with('\n') {
            numbers.push('\n');
        }
    }
    has_started.then_some(numbers)
}

fn without_comment(line: &str) -> &str {
    let starts = ["#", "//", "/*", "<-", "←"].iter().filter_map(|marker| line.find(marker));
    &line[..starts.min().unwrap_or(line.len())]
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
