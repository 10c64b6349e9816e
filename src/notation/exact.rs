//! Reads a judge's test file to the byte, where the other readers forgive all that they can.

use std::ops::RangeInclusive;

use super::judge_text::counted;
use super::{Cause, FaultCode, FaultList, InputFault, Rejection, quoted};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// The lines of a file, and the faults found so far.
///
/// A method notes a fault and carries on if it can tell what was meant. It gives `None` if not.
pub struct Lines<'a> {
    rest: std::str::SplitInclusive<'a, char>,
    /// The number of the line last read.
    line: u32,
    /// Line endings are wrong throughout a file or not at all, so they are reported once.
    has_carriage_returns: bool,
    faults: FaultList,
}

/// Checks that `bytes` are what `read` takes from them, and nothing more.
pub fn check(bytes: &[u8], read: impl FnOnce(&mut Lines) -> Option<()>) -> Result<(), Rejection> {
    let unmarked = bytes.strip_prefix(BYTE_ORDER_MARK);
    let text = as_text(unmarked.unwrap_or(bytes))?;
    let mut lines = Lines {
        rest: text.split_inclusive('\n'),
        line: 0,
        has_carriage_returns: false,
        faults: FaultList::default(),
    };
    if unmarked.is_some() {
        lines.refuse_at(1, "the file starts with a byte order mark (BOM); save it without one");
    }
    if read(&mut lines).is_some() && lines.next_filled().is_some() {
        lines.refuse("the test is complete, but the file goes on");
    }
    if lines.faults.is_empty() {
        Ok(())
    } else {
        Err(Rejection::new(Cause::MalformedText, lines.faults))
    }
}

fn as_text(bytes: &[u8]) -> Result<&str, Rejection> {
    let refusal = |line: usize, cause: &str| {
        let detail = format!("{cause}; save the file as plain ASCII");
        let fault = InputFault::on_line(line as u32, FaultCode::BadEncoding, detail);
        Rejection::new(Cause::BadEncoding, fault)
    };
    if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = bytes {
        return Err(refusal(1, "the text is UTF-16"));
    }
    str::from_utf8(bytes).map_err(|error| {
        let (before, after) = bytes.split_at(error.valid_up_to());
        let line = before.split(|&byte| byte == b'\n').count();
        refusal(line, &format!("byte {:#04X} is not text", after[0]))
    })
}

impl<'a> Lines<'a> {
    /// The number of the line last read.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// Notes a fault on the line last read.
    pub fn refuse(&mut self, detail: impl Into<String>) {
        self.refuse_at(self.line, detail);
    }

    pub fn refuse_at(&mut self, line: u32, detail: impl Into<String>) {
        self.faults.add(|| InputFault::on_line(line, FaultCode::InvalidValue, detail));
    }

    /// Notes a fault if `value` is not in `range`.
    pub fn require(&mut self, what: &str, value: i64, range: &RangeInclusive<i64>) {
        if !range.contains(&value) {
            let (least, most) = (range.start(), range.end());
            self.refuse(format!("{what} is {value}, but it must be from {least} to {most}"));
        }
    }

    /// The next line, which should hold `what`, without its ending or spaces around it.
    pub fn text(&mut self, what: &str) -> Option<&'a str> {
        let text = self.next_filled();
        if text.is_none() {
            self.refuse_at(self.line + 1, format!("the file ends, but {what} should be here"));
        }
        text
    }

    /// A line of `N` integers with one space between them.
    pub fn integers<const N: usize>(&mut self, what: &str) -> Option<[i64; N]> {
        let text = self.text(what)?;
        if let Some(blank) = text.chars().find(|&blank| blank.is_whitespace() && blank != ' ') {
            self.refuse(format!("numbers are separated by {blank:?}, and not by a space"));
        } else if text.contains("  ") {
            self.refuse("numbers are separated by more than one space");
        }
        let words: Vec<&str> = text.split_whitespace().take(N + 1).collect();
        if words.len() != N {
            let wanted = counted(N as u64, "integer");
            self.refuse(format!("{what} should be here, as {wanted}, but it is {}", quoted(text)));
            return None;
        }
        let read: Vec<Option<i64>> = words.iter().map(|word| self.integer(word)).collect();
        read.into_iter().collect::<Option<Vec<i64>>>()?.try_into().ok()
    }

    /// A word of the line last read, as an integer in its one plain spelling.
    pub fn integer(&mut self, word: &str) -> Option<i64> {
        let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
        let number = word.parse::<i64>().ok();
        let cause = match number {
            Some(number) if number.to_string() == word => return Some(number),
            Some(_) if word.starts_with('+') => "has a plus sign",
            Some(_) if word == "-0" => "has a needless minus sign",
            Some(_) => "has a leading zero",
            None if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                "is past every limit"
            }
            None => "is not an integer",
        };
        self.refuse(format!("{} {cause}", quoted(word)));
        number
    }

    /// The next line that is not blank. There is none once no more faults would be reported.
    fn next_filled(&mut self) -> Option<&'a str> {
        while !self.faults.is_full() {
            let whole = self.rest.next()?;
            self.line += 1;
            let text = self.without_ending(whole);
            if text.trim().is_empty() {
                self.refuse("the line is blank");
                continue;
            }
            if text.starts_with(char::is_whitespace) {
                self.refuse("the line starts with white space");
            }
            if text.ends_with(char::is_whitespace) {
                self.refuse("the line ends with white space");
            }
            return Some(text.trim());
        }
        None
    }

    fn without_ending(&mut self, whole: &'a str) -> &'a str {
        if whole.contains('\r') && !self.has_carriage_returns {
            self.has_carriage_returns = true;
            self.refuse("the line has a carriage return (CRLF); end every line with LF alone");
        }
        if !whole.ends_with('\n') {
            self.refuse("the last line does not end with a newline");
        }
        whole.trim_end_matches(['\r', '\n'])
    }
}
