//! From bytes, as editors and shells save them, to text.

use std::borrow::Cow;

use super::{Cause, FaultCode, InputFault, Rejection};

pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// Decodes UTF-8, or UTF-16 that has a byte order mark. The text is not blank.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Rejection> {
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            Err(bad_encoding(b"", "the text is UTF-32"))
        }
        [0xFF, 0xFE, units @ ..] => utf16(units, u16::from_le_bytes),
        [0xFE, 0xFF, units @ ..] => utf16(units, u16::from_be_bytes),
        [0, 1..=127, ..] | [1..=127, 0, ..] => {
            Err(bad_encoding(b"", "the text looks like UTF-16 with no byte order mark"))
        }
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => {
            str::from_utf8(rest).map(Cow::Borrowed).map_err(|error| {
                let (before, after) = rest.split_at(error.valid_up_to());
                bad_encoding(before, &format!("byte {:#04X} is not UTF-8", after[0]))
            })
        }
    }?;
    if text.chars().all(is_blank) {
        let fault = InputFault::on_line(1, FaultCode::EmptyBody, "the input is empty");
        return Err(Rejection::new(Cause::EmptyBody, fault));
    }
    Ok(text)
}

/// White space, and the invisible characters that copying from a web page brings along.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{FEFF}' | '\u{200B}' | '\u{2060}')
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, Rejection> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(
            decoded.map_err(|_| {
                bad_encoding(text.as_bytes(), "the UTF-16 has half a surrogate pair")
            })?,
        );
    }
    if odd_byte.is_empty() {
        Ok(text.into())
    } else {
        Err(bad_encoding(
            text.as_bytes(),
            "the UTF-16 ends in the middle of a character (`curl -d @file` damages it; `--data-binary @file` does not)",
        ))
    }
}

fn bad_encoding(text_before: &[u8], cause: &str) -> Rejection {
    let line = 1 + text_before.iter().filter(|&&byte| byte == b'\n').count() as u32;
    let detail = format!("{cause}; save it as UTF-8");
    Rejection::new(Cause::BadEncoding, InputFault::on_line(line, FaultCode::BadEncoding, detail))
}
