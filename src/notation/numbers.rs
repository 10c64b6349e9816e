//! Splits judge text into numbers, keeping the line of each.

use std::num::IntErrorKind;

use super::decode::is_blank;
use super::{FaultCode, InputFault, quoted};

#[derive(Debug, Clone, Copy)]
pub struct Word<'a> {
    text: &'a str,
    pub line: u32,
    pub after_comma: bool,
}

impl Word<'_> {
    pub fn number(self) -> Option<i64> {
        self.text.parse().ok()
    }

    /// Why [`number`](Self::number) gave nothing.
    pub fn fault(self) -> InputFault {
        let overflows = self.text.parse::<i64>().is_err_and(|error| {
            matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow)
        });
        let (code, what) = if overflows {
            (FaultCode::NumberTooLarge, "is past every limit")
        } else if self.text.contains("\\n") {
            (
                FaultCode::NotANumber,
                "is not a whole number; it has a backslash and an n where a line break was meant",
            )
        } else {
            (FaultCode::NotANumber, "is not a whole number")
        };
        InputFault::on_line(self.line, code, format!("{} {what}", quoted(self.text)))
    }

    fn count(self, of_what: &str) -> Result<u64, InputFault> {
        let number = self.number().ok_or_else(|| {
            let mut fault = self.fault();
            fault.detail += &format!(
                "; judge text has the number of {of_what} here, and JSON starts with {{ or ["
            );
            fault
        })?;
        u64::try_from(number).map_err(|_| {
            InputFault::on_line(
                self.line,
                FaultCode::CountMismatch,
                format!("there cannot be {number} {of_what}"),
            )
        })
    }
}

/// The words of a text. Blanks and commas separate them.
#[derive(Debug, Clone)]
pub struct Words<'a> {
    rest: &'a str,
    /// The line of the last word given.
    pub line: u32,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The next word as a count. A count is only ever counted down, never allocated by.
    pub fn next_count(&mut self, of_what: &str) -> Result<u64, InputFault> {
        match self.next() {
            Some(word) => word.count(of_what),
            None => Err(count_mismatch(
                self.line,
                &format!("the text ends before the number of {of_what}"),
            )),
        }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let separates = |character| character == ',' || is_blank(character);
        let (gap, rest) = self.rest.split_at(self.rest.find(|character| !separates(character))?);
        let (text, rest) = rest.split_at(rest.find(separates).unwrap_or(rest.len()));
        let (mut after_comma, mut previous) = (false, 0);
        for byte in gap.bytes() {
            self.line += u32::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
            after_comma |= byte == b',';
            previous = byte;
        }
        self.rest = rest;
        Some(Word { text, line: self.line, after_comma })
    }
}

pub fn count_mismatch(line: u32, what: &str) -> InputFault {
    let detail = format!(
        "the counts do not add up: {what}. If this came from a file, note that `curl -d @file` \
         strips newlines, where `curl --data-binary @file` does not"
    );
    InputFault::on_line(line, FaultCode::CountMismatch, detail)
}
